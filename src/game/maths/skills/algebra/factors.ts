import { range } from '../../../../engine/core/numbers.ts';
import { pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { dotArray } from '../../figures/dot-array.ts';
import { list } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { DEAL, drawDeal } from '../common/cards.ts';
import { forTier, insist, pickForTier } from '../common/draw.ts';
import { expression, worked } from '../common/equations.ts';
import { factorsOf } from '../common/factors.ts';
import { factorRainbow } from './figures/arches.ts';
import { numberChoice } from './parts/cards.ts';

const ASKS = ['array', 'partner', 'which', 'missing', 'pairs'] as const;
type Ask = (typeof ASKS)[number];

interface Params {
  number: number;
  /** One of its factors, other than 1 and itself. */
  factor: number;
  deal: number;
}

/** What a way of asking adds to the whole-number entry and the picture that most of them share. */
type Wording = Pick<Question, 'prompt' | 'answer' | 'hint' | 'steps'> & Partial<Question>;

const ASKS_BY_TIER: Ask[][] = [
  ['array'],
  ['partner', 'which'],
  ['partner', 'which', 'missing', 'pairs'],
  ['which', 'missing', 'pairs', 'pairs'],
];
const NUMBERS_BY_TIER = [range(6, 25), range(12, 40), range(18, 60), range(48, 100)];
const LONGEST_ARRAY_SIDE = 10;

/** The smaller factor of each pair. */
const lowFactors = (number: number): number[] => factorsOf(number).filter((low) => low * low <= number);

function pairsStep(number: number): Message {
  const pairs = list(lowFactors(number).map((low) => expression(low, 'multiply', number / low)));
  return { key: 'factors.pairs', params: { pairs } };
}

function partner({ number, factor }: Params): Wording {
  const params = { number, factor, other: number / factor };
  return {
    prompt: { key: 'factors.ask.partner', params: { number, factor } },
    answer: String(params.other),
    hint: { key: 'factors.hint.partner' },
    steps: [
      { key: 'factors.pair-means', params },
      { key: 'factors.think', params: { sum: worked(factor, 'multiply', params.other) } },
      { key: 'factors.so-pair', params },
    ],
  };
}

function array(params: Params): Wording {
  const { number, factor } = params;
  insist(Math.max(factor, number / factor) <= LONGEST_ARRAY_SIDE, 'an array small enough to draw');
  return {
    ...partner(params),
    prompt: { key: 'factors.ask.array', params: { number, factor } },
    figure: {
      ...dotArray(number / factor, [factor]),
      description: { key: 'algebra.figure.equal-rows', params: { number, factor } },
    },
    hint: { key: 'factors.hint.array' },
  };
}

function which({ number, factor, deal }: Params): Wording {
  const strangers = range(3, number + 3).filter((other) => number % other !== 0);
  // Strangers lie on either side of the factor, so that its size does not give it away.
  const near = strangers.sort((a, b) => Math.abs(a - factor) - Math.abs(b - factor) || a - b).slice(0, 3);
  const others = near.filter((_, i) => i !== deal % 3);
  const params = { number, factor, others: list(others), double: 2 * number };
  return {
    prompt: { key: 'factors.ask.which', params },
    entry: numberChoice([factor, 2 * number, ...others], deal),
    answer: String(factor),
    hint: { key: 'factors.hint.which', params },
    steps: [
      { key: 'factors.not-a-multiple', params },
      { key: 'factors.strangers', params },
      { key: 'factors.so-factor', params: { ...params, sum: worked(factor, 'multiply', number / factor) } },
    ],
  };
}

function missing({ number, factor }: Params): Wording {
  const listed = list(factorsOf(number).filter((other) => other !== factor));
  return {
    prompt: { key: 'factors.ask.missing', params: { number, listed } },
    answer: String(factor),
    workspace: true,
    hint: { key: 'factors.hint.missing', params: { number } },
    steps: [
      { key: 'factors.try', params: { number } },
      pairsStep(number),
      { key: 'factors.so-missing', params: { factor } },
    ],
  };
}

function pairs({ number }: Params): Wording {
  const count = lowFactors(number).length;
  return {
    prompt: { key: 'factors.ask.pairs', params: { number } },
    answer: String(count),
    workspace: true,
    hint: { key: 'factors.hint.pairs' },
    steps: [
      { key: 'factors.try', params: { number } },
      pairsStep(number),
      { key: 'factors.so-count', params: { number, count } },
    ],
  };
}

/** The factors that suit a way of asking. Cards stay small enough to try by dividing. */
function factorsFor(ask: Ask, number: number): number[] {
  return factorsOf(number).filter((factor) => {
    const other = number / factor;
    if (factor === 1 || other === 1) return false;
    if (ask === 'array') return factor <= 5 && other <= LONGEST_ARRAY_SIDE;
    if (ask === 'which') return factor > 2 && factor <= 12;
    return ask !== 'partner' || factor <= 9;
  });
}

/** Factors and factor pairs of the numbers to 100. */
export const factors = defineSkill({
  id: 'factors',
  standards: ['4.OA.B.4'],
  prerequisites: ['missing-factor'],
  grades: [2.9, 3.7, 4.1, 4.6],
  params: { ask: oneOf(ASKS), number: whole(4, 100), factor: whole(2, 50), deal: DEAL },

  draw(random, tier) {
    const ask = pickForTier(random, tier, ASKS_BY_TIER);
    // Each factor is a chance to be drawn, so numbers that are rich in factors come up most.
    const options = forTier(tier, NUMBERS_BY_TIER).flatMap((number) =>
      factorsFor(ask, number).map((factor) => ({ number, factor })),
    );
    return { ask, ...pick(random, options), deal: drawDeal(random) };
  },

  pose({ ask, ...params }) {
    const { number, factor } = params;
    insist(number % factor === 0 && factor < number, 'a factor of its number');
    return {
      entry: WHOLE_NUMBER,
      ...(ask !== 'array' && { picture: factorRainbow(factorsOf(number)) }),
      ...{ array, partner, which, missing, pairs }[ask](params),
    };
  },

  mistakes: {
    'factor-pair-adds-up': ({ ask, number, factor }) =>
      ask === 'array' || ask === 'partner' ? number - factor : null,
    'factor-multiple-mixed-up': ({ ask, number }) => (ask === 'which' ? 2 * number : null),
    'factor-pair-missed': ({ ask, number }) => (ask === 'pairs' ? lowFactors(number).length - 1 : null),
    'factor-pairs-counted-twice': ({ ask, number }) => (ask === 'pairs' ? factorsOf(number).length : null),
  },
});
