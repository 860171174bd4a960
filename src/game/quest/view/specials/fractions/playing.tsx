import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Press } from '../../../../../input/actions.ts';
import type { Message } from '../../../../../text/message.ts';
import { list } from '../../../../maths/numerals.ts';
import { message } from '../../../../maths/skills/common/words.ts';
import { spokenText } from '../../../../maths/spoken.ts';
import { Button } from '../../../../ui/button.tsx';
import { Glyph, Icon } from '../../../../ui/glyph.tsx';
import { erasesWithBack, type Hint } from '../../../../ui/hint-bar.tsx';
import { FlipKey } from '../../../../ui/problem/flip.tsx';
import { BACK, helpHint, PRESS, touchHints, UNDO } from '../../../../ui/problem/hints.ts';
import { ReadAloud } from '../../../../ui/problem/read-aloud.tsx';
import { useRich } from '../../../../ui/problem/rich.tsx';
import { type Services, useSay, useServices } from '../../../../ui/services.ts';
import { useWatched } from '../../../../ui/watched.ts';
import { handOf, MOST_PLAYS, moveText, readMove, tableAfter } from '../../../rules/specials/card-hand.ts';
import { amountName, cardName, modelWin } from '../../../rules/specials/fractions.ts';
import type { Challenge } from '../../../rules/state.ts';
import { Hud } from '../../screens/hud.tsx';
import type { PlayProps } from '../../screens/props.ts';
import { Wrist } from '../../screens/wrist.tsx';
import { MovePlate, MoveScreen, MoveTimer } from '../moves.tsx';
import { useDraft } from '../use-draft.ts';
import { CardFace, SpellBar, SpellSum, sumOf } from './spell.tsx';

function hintsFor({ device }: Services['hands']['value'], hinted: boolean, canUndo: boolean): Hint[] {
  if (device === 'touch') return touchHints(hinted);
  const back = canUndo && erasesWithBack(device) ? UNDO : BACK;
  return [PRESS, back, helpHint(hinted), { action: 'circle', label: 'card-attack.cast' }];
}

/** The hand in play: five cards to pick from, undo, and the key that casts. */
export function Playing({ play, challenge }: { play: PlayProps; challenge: Challenge }): JSX.Element {
  const { session, shown } = play;
  const { problem, hinted } = challenge;
  const { sound, text, hands: watchedHands } = useServices();
  const hands = useWatched(watchedHands);
  const say = useSay();
  const rich = useRich();
  const keys = useRef<HTMLDivElement>(null);
  const movedSinceHint = useRef(false);
  const picks = useDraft(session, problem, (): number[] => []);
  const [remark, setRemark] = useState<Message | null>(null);
  const hand = handOf(problem.params);
  const { faceUp, played } = tableAfter(hand, picks.current);

  function change(next: number[], effect: string): void {
    sound.play(effect);
    setRemark(null);
    movedSinceHint.current = hinted;
    picks.set(next);
  }
  function refuse(key: string): void {
    sound.play('refuse');
    setRemark(message(key, { most: MOST_PLAYS }));
  }
  const pick = (slot: number): void =>
    picks.current.length < MOST_PLAYS
      ? change([...picks.current, slot], 'card')
      : refuse('card-attack.no-more');
  const undo = (): void =>
    picks.current.length > 0 ? change(picks.current.slice(0, -1), 'erase') : sound.play('refuse');
  const cast = (): void =>
    picks.current.length > 0
      ? session.send({ type: 'answer', typed: moveText(picks.current) })
      : refuse('card-attack.pick-first');

  function onPress({ action, device }: Press): boolean {
    if (action === 'circle') cast();
    else if (action === 'delete' || (action === 'x' && erasesWithBack(device) && picks.current.length > 0))
      undo();
    else if (action === 'square') {
      setRemark(null);
      return false;
    } else return false;
    return true;
  }
  function onText(typed: string): void {
    const [slot] = readMove(typed) ?? [];
    if (typed === ' ') keys.current?.querySelector<HTMLElement>(':focus')?.click();
    else if (slot === undefined) sound.play('refuse');
    else {
      pick(slot);
      // Enter ends whatever was typed, here as everywhere.
      keys.current?.querySelector<HTMLElement>('.cast')?.focus();
    }
  }

  const note = remark ?? (hinted ? problem.hint : null);
  const suggested = hinted && played.length === 0 ? modelWin(hand)[0] : undefined;
  const ask = message('card-attack.ask', {
    most: MOST_PLAYS,
    target: amountName(hand.target),
    cards: list(faceUp.map(cardName)),
  });
  const [drawn] = picks.current.slice(-1).flatMap((slot) => faceUp[slot] ?? []);
  const progress = drawn && message('card-attack.drew', { sum: sumOf(played), card: cardName(drawn) });
  const spoken = (...lines: (Message | null | undefined)[]): string[] =>
    lines.flatMap((line) => (line ? spokenText(line, text) : []));
  // A hint that is asked for in the middle of a hand is news until the cards next change.
  const news = spoken(remark ?? (hinted && !movedSinceHint.current ? problem.hint : progress) ?? ask);

  return (
    <MoveScreen
      play={play}
      class="fractions"
      hints={hintsFor(hands, hinted, played.length > 0)}
      typing="number"
      onText={onText}
      onPress={onPress}
    >
      <Hud session={session} shown={shown}>
        <p class="spell-prompt prompt">{rich(problem.prompt)}</p>
      </Hud>
      {!note && <MovePlate play={play} />}
      <div class="stage">
        <div class="note-place">
          {note && (
            <p class="note card">
              {!remark && <Icon name="bulb" />}
              <span>{rich(note)}</span>
              <MoveTimer play={play} />
            </p>
          )}
        </div>
      </div>
      <Wrist session={session} shown={shown}>
        <div ref={keys} class="spell">
          <SpellBar target={hand.target} played={played} />
          <div class="spell-line">
            <SpellSum played={played} spare={MOST_PLAYS - played.length} />
            <ReadAloud sentences={spoken(ask, progress, note)} news={news} />
            <FlipKey />
          </div>
          <p class="for-reader" role="status">
            {news}
          </p>
          <div class="spell-hand" role="group" aria-label={say('card-attack.cards')}>
            {faceUp.map((card, slot) => (
              <Button
                key={slot}
                class={slot === suggested ? 'pick spell-card suggested' : 'pick spell-card'}
                first={slot === 0}
                effect={null}
                onPress={() => pick(slot)}
              >
                <span class="for-reader">
                  {spoken(message('card-attack.card', { number: slot + 1, card: cardName(card) }))}
                </span>
                <kbd aria-hidden="true">{slot + 1}</kbd>
                <span key={picks.current.lastIndexOf(slot)} class="card-face" aria-hidden="true">
                  <CardFace card={card} />
                </span>
              </Button>
            ))}
            <Button class="blue spell-key take-back" effect={null} onPress={undo}>
              <Glyph name="undo" />
              {say('answering.undo')}
            </Button>
            <Button class="green spell-key cast" effect={null} onPress={cast}>
              <Glyph name="check" />
              {say('card-attack.cast')}
            </Button>
          </div>
        </div>
      </Wrist>
    </MoveScreen>
  );
}
