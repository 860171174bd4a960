import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, pick, type Random } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { fraction, mixed, mixedText } from '../../../maths/numerals.ts';
import { defineSkill, textLike } from '../../../maths/skill.ts';
import { drawUntil, forTier, insist } from '../../../maths/skills/common/draw.ts';
import { added, equation } from '../../../maths/skills/common/equations.ts';
import { message } from '../../../maths/skills/common/words.ts';
import {
  type Amount,
  amountText,
  commonBottom,
  type Hand,
  handOf,
  MOST_PLAYS,
  moveText,
  plainWin,
  readMove,
  renamed,
  sizeOf,
  SLOTS,
  tableAfter,
  totalOf,
  winsOf,
} from './card-hand.ts';
import type { Special } from './special.ts';

interface Tier {
  /** The bottoms that one hand's cards may have. */
  families: number[][];
  /** The target is above the first of these and at most the second, in halves. */
  halves: [number, number];
}

const TIERS: Tier[] = [
  { families: [[6], [8]], halves: [1, 2] },
  { families: [[4], [5], [6], [8]], halves: [2, 5] },
  {
    families: [
      [2, 4, 8],
      [3, 6, 12],
      [2, 3, 6],
    ],
    halves: [1, 3],
  },
  {
    families: [
      [10, 100],
      [10, 100],
      [2, 5, 10],
      [2, 3, 4, 6, 12],
    ],
    halves: [1, 4],
  },
];

/** Hundredths come in fives, so that every card is wide enough to see on the bar. */
const HUNDREDTHS_STEP = 5;
const LONGEST_PLAIN_WIN = 3;
/** The chance that blind play may have in one hand: with any number of cards, and with the luckiest number. */
const MOST_LUCK = { overall: 0.13, atBest: 0.25 };

export const cardName = ({ top, bottom }: Amount): Message => fraction(top, bottom);
export const amountName = ({ top, bottom }: Amount): Message => mixed(top, bottom);

function drawCard(random: Random, bottoms: number[]): Amount {
  const bottom = pick(random, bottoms);
  const step = bottom === 100 ? HUNDREDTHS_STEP : 1;
  return { top: step * between(random, 1, bottom / step - 1), bottom };
}

function drawHand(random: Random, bottoms: number[]): Hand {
  const deck = Array.from({ length: SLOTS + MOST_PLAYS }, () => drawCard(random, bottoms));
  const picks = Array.from({ length: between(random, 2, LONGEST_PLAIN_WIN) }, () =>
    between(random, 0, SLOTS - 1),
  );
  const total = totalOf(picks.map((slot) => deck[slot] as Amount));
  // Among unlike cards the target takes the largest parts that it can, so that renaming is part of the task.
  const plainest = bottoms.find((bottom) => Number.isInteger(renamed(total, bottom).top));
  return { target: renamed(total, plainest ?? total.bottom), deck };
}

function isFair(hand: Hand, { families, halves: [above, most] }: Tier): boolean {
  const unlike = families.some((bottoms) => bottoms.length > 1);
  const { top, bottom } = hand.target;
  if (2 * top <= above * bottom || 2 * top > most * bottom) return false;
  if (new Set(hand.deck.slice(0, SLOTS).map(amountText)).size < Math.min(4, commonBottom(hand.deck) - 1))
    return false;
  const wins = winsOf(hand);
  const plain = plainWin(wins);
  if (!plain || plain.length > LONGEST_PLAIN_WIN) return false;
  if (wins.some((picks) => picks.length === 1 || picks.every((slot) => slot === 0))) return false;
  if (unlike && new Set(tableAfter(hand, plain).played.map((card) => card.bottom)).size === 1) return false;
  const luck = new Map<number, number>();
  for (const picks of wins)
    luck.set(picks.length, (luck.get(picks.length) ?? 0) + picks.reduce((odds) => odds / SLOTS, 1));
  const chances = [...luck.values()];
  const overall = sumOf(chances) / MOST_PLAYS;
  return overall <= MOST_LUCK.overall && Math.max(...chances) <= MOST_LUCK.atBest;
}

/** The win that the hint, the steps and the worked example all follow. */
export function modelWin(hand: Hand): number[] {
  const picks = plainWin(winsOf(hand));
  insist(picks !== undefined && picks.length > 1, 'two or more face-up cards make the target');
  return picks;
}

const cardAttack = defineSkill({
  id: 'card-attack',
  standards: ['4.N.4', '4.NF.A.1', '4.NF.B.3', '4.NF.C.5'],
  prerequisites: ['fraction-of-whole'],
  grades: [3.0, 3.8, 4.3, 4.7],
  params: {
    target: textLike(/^[1-9]\d{0,2}\/(?:[2-68]|1[02]|100)$/),
    deck: textLike(/^(?:[1-9]\d?\/(?:[2-68]|1[02]|100)(?: (?!$)|$)){9}$/),
  },

  draw(random, tier) {
    const rules = forTier(tier, TIERS);
    const { target, deck } = drawUntil(
      () => drawHand(random, pick(random, rules.families)),
      (hand) => isFair(hand, rules),
    );
    return { target: amountText(target), deck: deck.map(amountText).join(' ') };
  },

  pose(params) {
    const hand = handOf(params);
    const { target } = hand;
    const { played } = tableAfter(hand, modelWin(hand));
    const [first, ...rest] = played as [Amount, ...Amount[]];
    const total = totalOf(played);
    const renamings = [...new Map(played.map((card) => [amountText(card), card])).values()]
      .filter(({ bottom }) => bottom !== total.bottom)
      .map((card) => equation(cardName(card), cardName(renamed(card, total.bottom))));
    return {
      prompt: message('card-attack.prompt', { target: amountName(target) }),
      entry: { kind: 'fraction', form: 'any' },
      answer: mixedText(target.top, target.bottom),
      hint: message('card-attack.hint', { first: cardName(first), rest: amountName(totalOf(rest)) }),
      steps: [...renamings, equation(added(played.map(cardName)), amountName(target))],
    };
  },

  mistakes: {
    'cards-stop-at-the-wholes'(params) {
      const size = sizeOf(handOf(params).target);
      return size.gt(1) ? size.floor().toFraction() : null;
    },
    'cards-leave-out-the-wholes'(params) {
      const size = sizeOf(handOf(params).target);
      return size.gt(1) && !size.divisible(1) ? size.mod(1).toFraction() : null;
    },
  },
});

export const FRACTIONS_ATTACK: Special = {
  skill: cardAttack,
  needs: [[], ['mixed-numbers'], ['equivalent-fractions'], ['equivalent-fractions', 'tenths-and-hundredths']],
  respond({ params }, move) {
    const picks = readMove(move);
    if (!picks) return null;
    const { top, bottom } = totalOf(tableAfter(handOf(params), picks).played);
    return mixedText(top, bottom);
  },
  solve: ({ params }) => moveText(modelWin(handOf(params))),
  guess: (_, random) =>
    moveText(Array.from({ length: between(random, 1, MOST_PLAYS) }, () => between(random, 0, SLOTS - 1))),
};
