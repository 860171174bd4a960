import type { JSX } from 'preact';
import { upTo } from '../../../../../engine/core/numbers.ts';
import type { Message } from '../../../../../text/message.ts';
import { added, equation } from '../../../../maths/skills/common/equations.ts';
import { message } from '../../../../maths/skills/common/words.ts';
import { spokenText } from '../../../../maths/spoken.ts';
import { Icon } from '../../../../ui/glyph.tsx';
import { useRich } from '../../../../ui/problem/rich.tsx';
import { useSay, useServices } from '../../../../ui/services.ts';
import { type Amount, sizeOf, totalOf } from '../../../rules/specials/card-hand.ts';
import { amountName, cardName } from '../../../rules/specials/fractions.ts';

/** The bar runs this many times as far as the target, and shrinks its scale if the cards go farther still. */
const PAST_THE_TARGET = 1.2;
/** The share of the bar that one digit takes. A segment with no room for its name leaves that to the sum. */
const DIGIT_SHARE = 0.024;

const percent = (share: number): string => `${100 * share}%`;

export function sumOf(played: readonly Amount[]): Message {
  const terms = added(played.map(cardName));
  return played.length > 1 ? equation(terms, amountName(totalOf(played))) : terms;
}

interface Props {
  target: Amount;
  played: Amount[];
}

/** The cards that have been played, end to end and true to scale, against the target's flag. */
export function SpellBar({ target, played }: Props): JSX.Element {
  const { text } = useServices();
  const say = useSay();
  const rich = useRich();
  const total = totalOf(played);
  const [goal, filled] = [sizeOf(target).valueOf(), sizeOf(total).valueOf()];
  const length = Math.max(goal * PAST_THE_TARGET, filled);
  const isOver = sizeOf(total).gt(sizeOf(target));
  const label = message(isOver ? 'card-attack.bar-over' : 'card-attack.bar', {
    total: amountName(total),
    target: amountName(target),
  });
  const wholes = upTo(Math.floor(length) + 1);
  return (
    <div class="spell-bar" role="img" aria-label={spokenText(label, text)}>
      {played.map((card, i) => {
        const share = sizeOf(card).valueOf() / length;
        return (
          <span key={i} class={`spell-segment spell-color-${i}`} style={{ width: percent(share) }}>
            {share >= DIGIT_SHARE * (String(card.bottom).length + 1) && rich(cardName(card))}
          </span>
        );
      })}
      {isOver && (
        <span
          class="spell-overshoot"
          style={{ left: percent(goal / length), right: percent(1 - filled / length) }}
        />
      )}
      {wholes.map((whole) => (
        <span class="spell-whole" style={{ left: percent(whole / length) }}>
          <span>{say('number', { number: whole })}</span>
        </span>
      ))}
      <span class="spell-target" style={{ left: percent(goal / length) }}>
        <Icon name="flag" />
        {!isOver && <span class="spell-goal">{rich(amountName(target))}</span>}
      </span>
    </div>
  );
}

/** The running sum, with an empty place for each card that may still be played. */
export function SpellSum({ played, spare }: { played: Amount[]; spare: number }): JSX.Element {
  const rich = useRich();
  const terms = [
    ...played.map((card, i) => <span class={`spell-term spell-color-${i}`}>{rich(cardName(card))}</span>),
    ...Array.from({ length: spare }, () => <span class="spell-term spare" />),
  ];
  return (
    <p class="spell-sum" aria-hidden="true">
      {terms.flatMap((term, i) => [i > 0 && <span class={i < played.length ? '' : 'spare'}>+</span>, term])}
      {played.length > 0 && terms.length > 1 && (
        <>
          <span>=</span>
          <span class="spell-total">{rich(amountName(totalOf(played)))}</span>
        </>
      )}
    </p>
  );
}

/** A card's fraction, over a little bar that shows its size. */
export function CardFace({ card }: { card: Amount }): JSX.Element {
  const { top, bottom } = card;
  return (
    <>
      {useRich()(cardName(card))}
      <span class="card-gauge" style={{ '--parts': bottom > 12 ? 10 : bottom }}>
        <span style={{ width: percent(top / bottom) }} />
      </span>
    </>
  );
}
