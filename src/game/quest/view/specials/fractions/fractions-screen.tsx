import type { JSX } from 'preact';
import type { Message } from '../../../../../text/message.ts';
import { message } from '../../../../maths/skills/common/words.ts';
import { verdictOf } from '../../../../ui/problem/lesson.tsx';
import { useRich } from '../../../../ui/problem/rich.tsx';
import {
  type Hand,
  handOf,
  readMove,
  sizeOf,
  tableAfter,
  totalOf,
} from '../../../rules/specials/card-hand.ts';
import { amountName, cardName, modelWin } from '../../../rules/specials/fractions.ts';
import type { Miss } from '../../../rules/state.ts';
import { listOf } from '../../narration.ts';
import { Hud } from '../../screens/hud.tsx';
import type { PlayProps } from '../../screens/props.ts';
import { Wrist } from '../../screens/wrist.tsx';
import { challengeOf, MoveScreen } from '../moves.tsx';
import { useDraft } from '../use-draft.ts';
import { Caption, isWatching, mannerOf, useSteps, type Watching } from '../watching.tsx';
import './fractions.css';
import { Playing } from './playing.tsx';
import { CardFace, SpellBar, SpellSum } from './spell.tsx';

/** The cards on the bar at one moment, and what is said about them. */
interface Beat {
  picks: number[];
  lines: Message[];
}

function exampleBeats(hand: Hand): Beat[] {
  const win = modelWin(hand);
  const turns = tableAfter(hand, win).played.map((card, i, played) => ({
    picks: win.slice(0, i + 1),
    lines: [
      message(`card-attack.example.${i === 0 ? 'first' : 'next'}`, {
        card: cardName(card),
        total: amountName(totalOf(played.slice(0, i + 1))),
      }),
    ],
  }));
  return [
    { picks: [], lines: [message('card-attack.example.start')] },
    ...turns,
    { picks: win, lines: [message('card-attack.example.finish')] },
  ];
}

/** First the child's own cards, if she cast any, and then some that would have won. */
function lessonBeats(hand: Hand, miss: Miss, picks: number[]): Beat[] {
  const renamings = listOf(miss.problem.steps.slice(0, -1));
  const way = [
    message('card-attack.one-way', { target: amountName(hand.target) }),
    ...(renamings ? [message('card-attack.remember', { renamings })] : []),
  ];
  if (miss.response === '')
    return [{ picks: modelWin(hand), lines: miss.timedOut ? [verdictOf(miss), ...way] : way }];
  const total = totalOf(tableAfter(hand, picks).played);
  const verdict = sizeOf(total).gt(sizeOf(hand.target)) ? 'too-much' : 'too-little';
  const advice = miss.mistake === null ? [] : [message(`mistake.${miss.mistake}`)];
  return [
    { picks, lines: [message(`card-attack.${verdict}`, { total: amountName(total) }), ...advice] },
    { picks: modelWin(hand), lines: way },
  ];
}

function beatsOf(phase: Watching, hand: Hand, picks: number[]): Beat[] {
  if (phase.kind === 'example') return exampleBeats(hand);
  if (phase.kind !== 'cast') return lessonBeats(hand, phase, picks);
  const lines = [message('card-attack.landed', { target: amountName(hand.target) })];
  return [{ picks: readMove(phase.played) ?? [], lines }];
}

function Showing({ play, phase }: { play: PlayProps; phase: Watching }): JSX.Element {
  const { session, shown } = play;
  const { problem, kind } = phase;
  const rich = useRich();
  const hand = handOf(problem.params);
  // An example has a hand of its own, which must not take the place of the one that waits.
  const draft = useDraft(session, shown.view.battle?.challenge?.problem ?? problem, (): number[] => []);
  const beats = beatsOf(phase, hand, draft.current);
  const { step, isLast, next } = useSteps(play, beats.length);
  const { picks, lines } = beats[step] as Beat;
  const { faceUp, played } = tableAfter(hand, picks);
  const coming = beats[step + 1]?.picks[picks.length];
  const isTheWay = kind === 'lesson' && step > 0;
  function onNext(): void {
    if (isLast && kind !== 'example') draft.forget();
    next();
  }
  return (
    <MoveScreen play={play} class="fractions">
      <Hud session={session} shown={shown}>
        <p class="spell-prompt">{rich(problem.prompt)}</p>
      </Hud>
      <div class="stage" />
      <Wrist session={session} shown={shown}>
        <div class={kind === 'cast' ? 'spell full' : 'spell'}>
          <SpellBar target={hand.target} played={played} />
          <SpellSum played={played} spare={0} />
          {kind === 'example' && (
            <div class="spell-hand on-show" aria-hidden="true">
              {faceUp.map((card, slot) => (
                <span class={slot === coming ? 'key pick spell-card suggested' : 'key pick spell-card'}>
                  <span key={picks.lastIndexOf(slot)} class="card-face">
                    <CardFace card={card} />
                  </span>
                </span>
              ))}
            </div>
          )}
        </div>
        <Caption
          lines={lines}
          {...mannerOf(phase, isLast)}
          {...(isTheWay && { tone: 'example' })}
          onNext={onNext}
        />
      </Wrist>
    </MoveScreen>
  );
}

export function FractionsScreen(play: PlayProps): JSX.Element | null {
  const { view } = play.shown;
  const { phase } = view;
  if (isWatching(phase)) return <Showing play={play} phase={phase} />;
  const challenge = challengeOf(view);
  return challenge && <Playing play={play} challenge={challenge} />;
}
