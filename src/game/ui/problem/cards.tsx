import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { OrderEntry } from '../../maths/entry.ts';
import { FigureView } from '../figure.tsx';
import { useSay } from '../services.ts';
import type { Answering } from './answering.ts';
import type { CardsDraft } from './drafts/cards.ts';
import { useRich } from './rich.tsx';
import { SubmitKey, UndoKey } from './submit-key.tsx';

interface Props {
  answering: Answering;
  draft: CardsDraft;
}

/** Labels up to this long share one row, in large type. */
const SHORT_LABEL = 7;

/** The cards to pick from. A choice takes a second press on its card, so that a stray one costs nothing. */
export function Hand({ answering, draft }: Props): JSX.Element {
  const say = useSay();
  const rich = useRich();
  const { entry, picked } = draft;
  const hand = useRef<HTMLDivElement>(null);
  const isChoice = entry.kind === 'choice';
  const isFull = !isChoice && picked.length === entry.cards.length;
  useLayoutEffect(() => {
    if (isFull) hand.current?.querySelector<HTMLElement>('.submit')?.focus();
  }, [isFull]);

  const longest = Math.max(...entry.cards.map(({ label }) => say(label).length));
  const style = entry.cards.some(({ figure }) => figure)
    ? 'drawn'
    : longest > SHORT_LABEL
      ? 'worded'
      : 'short';
  return (
    <div ref={hand} class={`hand hand-${entry.kind} hand-${style} ${longest === 1 ? 'hand-signs' : ''}`}>
      <div class="hand-cards" role={isChoice ? 'radiogroup' : 'group'} aria-label={say('answering.cards')}>
        {entry.cards.map(({ id, label, figure }, index) => {
          const isPicked = picked.includes(id);
          const press = (): void =>
            isChoice && isPicked ? answering.submit() : answering.edit({ type: 'pick', index });
          return (
            <button
              key={id}
              type="button"
              class={isPicked ? 'key pick picked' : 'key pick'}
              data-default
              {...(isChoice ? { role: 'radio', 'aria-checked': isPicked } : { 'aria-pressed': isPicked })}
              onClick={press}
            >
              <span>{rich(label)}</span>
              {figure && <FigureView figure={figure} />}
            </button>
          );
        })}
      </div>
      <div class="hand-keys">
        {!isChoice && <UndoKey answering={answering} />}
        <SubmitKey answering={answering} />
      </div>
    </div>
  );
}

/** The row that the cards are laid in. Tapping one takes it back. */
export function Row({ answering, draft, entry }: Props & { entry: OrderEntry }): JSX.Element {
  const say = useSay();
  const rich = useRich();
  const ends = { first: entry.first, last: entry.last };
  return (
    <div class="order-row">
      <ol aria-label={say('answering.row', ends)} aria-live="polite">
        {entry.cards.map((_, place) => {
          const index = entry.cards.findIndex(({ id }) => id === draft.picked[place]);
          const card = entry.cards[index];
          return (
            <li
              key={place}
              aria-current={place === draft.picked.length}
              onClick={() => card && answering.edit({ type: 'pick', index })}
            >
              <span>{card ? rich(card.label) : place === draft.picked.length && '?'}</span>
            </li>
          );
        })}
      </ol>
      <p aria-hidden="true">
        <span>{say(ends.first)}</span>
        <span>{say(ends.last)}</span>
      </p>
    </div>
  );
}
