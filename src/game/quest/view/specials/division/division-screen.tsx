import type { ComponentChildren, JSX } from 'preact';
import type { Message } from '../../../../../text/message.ts';
import type { Problem } from '../../../../maths/problem.ts';
import { describeResponse } from '../../../../maths/response.ts';
import { message } from '../../../../maths/skills/common/words.ts';
import { Icon } from '../../../../ui/glyph.tsx';
import type { Answering } from '../../../../ui/problem/answering.ts';
import { Controls } from '../../../../ui/problem/controls.tsx';
import { verdictOf } from '../../../../ui/problem/lesson.tsx';
import { useRich } from '../../../../ui/problem/rich.tsx';
import { askingProps } from '../../../../ui/problem/screen-props.ts';
import { Slots } from '../../../../ui/problem/slots.tsx';
import { useSay, useServices } from '../../../../ui/services.ts';
import { useWatched } from '../../../../ui/watched.ts';
import { isHoard, roundsOf, shareOf, splitOf } from '../../../rules/specials/division.ts';
import { Hud } from '../../screens/hud.tsx';
import type { PlayProps } from '../../screens/props.ts';
import { Wrist } from '../../screens/wrist.tsx';
import { MovePlate, MoveScreen, MoveTimer } from '../moves.tsx';
import { Caption, isWatching, mannerOf, useSteps, type Watching } from '../watching.tsx';
import './division.css';
import { Field } from './field.tsx';

/** One picture of the split, and what is said about it. */
interface Beat {
  dealt: number;
  lines: Message[];
}

/** With less height than this, in art pixels, the creature's name gives way to its horde. */
const ROOM_FOR_A_NAME = 270;

function askOf(problem: Problem): Message {
  const isExact = problem.entry.kind === 'number' && problem.entry.form === 'whole';
  return message(isExact ? 'split-attack.ask' : 'split-attack.ask-remainder', splitOf(problem));
}

function beatsOf(phase: Watching): Beat[] {
  const { problem } = phase;
  const split = splitOf(problem);
  const { total, groups } = split;
  const share = shareOf(split);
  const rounds = roundsOf(split).map((dealt, i) => ({ dealt, lines: problem.steps.slice(i, i + 1) }));
  const result = problem.steps.slice(rounds.length, -1);
  if (phase.kind === 'cast')
    return [{ dealt: share, lines: [message('split-attack.cast', { groups, share, left: total % groups })] }];
  if (phase.kind === 'example') {
    return [
      { dealt: 0, lines: [message('split-attack.example.start', split)] },
      ...rounds,
      { dealt: share, lines: [message('split-attack.example.finish', { share })] },
    ];
  }
  const verdict = verdictOf(phase);
  const advice = phase.mistake === null ? [] : [message(`mistake.${phase.mistake}`)];
  // A horde can be counted at a glance. A hoard's bags have to be followed, one place at a time.
  if (!isHoard(split)) return [{ dealt: share, lines: [verdict, ...(advice.length > 0 ? advice : result)] }];
  return rounds.map(({ dealt, lines }, i) => ({
    dealt,
    lines: [verdict, ...(i === 0 ? advice : []), ...lines],
  }));
}

interface SceneProps {
  play: PlayProps;
  problem: Problem;
  /** What stands for the answer in the equation. */
  answer: ComponentChildren;
  dealt: number;
  /** Shown over the field. */
  heading?: ComponentChildren;
  children: ComponentChildren;
}

function Scene({ play, problem, answer, dealt, heading, children }: SceneProps): JSX.Element {
  const { session, shown } = play;
  const { phase, battle } = shown.view;
  const rich = useRich();
  const isRoomy = useWatched(useServices().picture).height >= ROOM_FOR_A_NAME;
  return (
    <>
      <Hud session={session} shown={shown}>
        <p class={phase.kind === 'problem' ? 'split-sum prompt' : 'split-sum'}>
          {rich(problem.prompt, answer)}
        </p>
      </Hud>
      {isRoomy && <MovePlate play={play} />}
      <div class="stage">
        <div class="panel split-arena">
          {heading && (
            <div class="split-heading">
              {heading}
              {!isRoomy && <MoveTimer play={play} />}
            </div>
          )}
          {battle && (
            <Field
              art={session.assets.art}
              creature={battle.creature}
              split={splitOf(problem)}
              dealt={dealt}
              zapped={phase.kind === 'cast'}
            />
          )}
        </div>
      </div>
      <Wrist session={session} shown={shown}>
        {children}
      </Wrist>
    </>
  );
}

function Asking({ play, answering }: { play: PlayProps; answering: Answering }): JSX.Element {
  const say = useSay();
  const hands = useWatched(useServices().hands);
  const { problem, draft, hinted, remark } = answering;
  const heading = (
    <p role="status" class={remark || hinted ? 'gold' : ''}>
      {hinted && !remark && <Icon name="bulb" />}
      {say(remark ?? (hinted ? problem.hint : askOf(problem)))}
    </p>
  );
  return (
    <MoveScreen
      play={play}
      class="division"
      {...askingProps(answering, hands, 'battle.zap')}
      onPress={answering.onPress}
    >
      <Scene
        play={play}
        problem={problem}
        answer={draft.kind === 'slots' && <Slots answering={answering} draft={draft} />}
        dealt={hinted ? (roundsOf(splitOf(problem))[0] ?? 0) : 0}
        heading={heading}
      >
        <Controls answering={answering} />
      </Scene>
    </MoveScreen>
  );
}

function Showing({ play, phase }: { play: PlayProps; phase: Watching }): JSX.Element {
  const say = useSay();
  const { problem } = phase;
  const beats = beatsOf(phase);
  const { step, isLast, next } = useSteps(play, beats.length);
  const { dealt, lines } = beats[step] as Beat;
  const answer = isLast ? say(describeResponse(problem.entry, problem.answer)) : '?';
  return (
    <MoveScreen play={play} class="division">
      <Scene
        play={play}
        problem={problem}
        answer={<span class={isLast ? 'answer solved' : 'answer empty'}>{answer}</span>}
        dealt={dealt}
      >
        <Caption lines={lines} {...mannerOf(phase, isLast)} onNext={next} />
      </Scene>
    </MoveScreen>
  );
}

/** The Division attack. The battle keeps `answering`, so that what was typed is there after the menu. */
export function DivisionScreen({
  answering,
  ...play
}: PlayProps & { answering: Answering | null }): JSX.Element | null {
  const { phase } = play.shown.view;
  if (isWatching(phase)) return <Showing play={play} phase={phase} />;
  return answering && <Asking play={play} answering={answering} />;
}
