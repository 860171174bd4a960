import { range } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { ANSWER_SLOT, list } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { equation, expression, worked } from '../common/equations.ts';
import { so } from '../common/words.ts';
import { groupsOfTens } from './figures/counters.ts';

const ASKS = ['product', 'quotient', 'factor'] as const;
type Ask = (typeof ASKS)[number];
type Form = [ask: Ask, leftScale: number, rightScale: number];

/** The fact `left × right`, with each factor made 1, 10, 100 or 1,000 times as large. */
interface Scaled {
  left: number;
  right: number;
  leftScale: number;
  rightScale: number;
}

const MOST_PICTURED = 5;
const FORMS: Form[][] = [
  [['product', 1, 10]],
  [
    ['product', 1, 10],
    ['product', 10, 1],
    ['product', 1, 100],
    ['quotient', 1, 10],
  ],
  [
    ['product', 10, 10],
    ['product', 100, 1],
    ['product', 1, 1000],
    ['quotient', 1, 100],
    ['quotient', 10, 1],
  ],
  [
    ['product', 10, 100],
    ['product', 100, 10],
    ['quotient', 10, 10],
    ['quotient', 10, 100],
    ['factor', 10, 10],
    ['factor', 100, 10],
  ],
];

function productSteps({ left, right, leftScale, rightScale }: Scaled): Message[] {
  const scale = leftScale * rightScale;
  const split = (digit: number, by: number): Message[] =>
    by === 1 ? [] : [equation(digit * by, expression(digit, 'multiply', by))];
  const both = leftScale > 1 && rightScale > 1;
  return [
    { key: 'related-facts.start', params: { fact: worked(left, 'multiply', right) } },
    {
      key: 'related-facts.split',
      params: { splits: list([...split(left, leftScale), ...split(right, rightScale)]) },
    },
    both
      ? {
          key: 'related-facts.both-scales',
          params: { sum: worked(leftScale, 'multiply', rightScale), scale },
        }
      : { key: 'related-facts.one-scale', params: { scale } },
    {
      key: 'related-facts.so',
      params: {
        sum: worked(left * right, 'multiply', scale),
        fact: worked(left * leftScale, 'multiply', right * rightScale),
      },
    },
  ];
}

function quotientSteps({ left, right, leftScale, rightScale }: Scaled, fact: Message): Message[] {
  const tried = left * leftScale * right;
  const start = { key: 'related-facts.start', params: { fact: worked(left * right, 'divide', left) } };
  const attempt = {
    key: 'related-facts.try',
    params: { right, sum: worked(left * leftScale, 'multiply', right) },
  };
  if (rightScale === 1) return [start, attempt, so(fact)];
  return [
    start,
    attempt,
    { key: 'related-facts.too-small', params: { total: tried * rightScale, scale: rightScale, tried } },
    { key: 'related-facts.so', params: { sum: worked(right, 'multiply', rightScale), fact } },
  ];
}

/** 30 × 500 = ?, from 3 × 5. */
export const relatedFacts = defineSkill({
  id: 'related-facts',
  standards: ['4.N.11', '3.NBT.A.3', '4.NBT.A.1'],
  prerequisites: ['times-facts', 'division-facts'],
  grades: [3, 3.7, 4.1, 4.6],
  params: {
    ask: oneOf(ASKS),
    left: whole(2, 12),
    right: whole(2, 12),
    leftScale: whole(1, 1000),
    rightScale: whole(1, 1000),
  },

  draw(random, tier) {
    const [ask, leftScale, rightScale] = pickForTier(random, tier, FORMS);
    if (tier === 1) {
      return {
        ask,
        leftScale,
        rightScale,
        left: between(random, 2, MOST_PICTURED),
        right: between(random, 2, MOST_PICTURED),
      };
    }
    const left = pick(random, tier === 4 ? [...range(3, 9), 11, 12] : range(2, 9));
    return { ask, leftScale, rightScale, left, right: between(random, 3, 9) };
  },

  pose(params) {
    const { ask, left, right, leftScale, rightScale } = params;
    insist([10, 100, 1000].includes(leftScale * rightScale), 'scales that make 10, 100 or 1,000');
    insist([1, 10, 100].includes(leftScale), 'a scale that is a power of ten');
    const [first, second] = [left * leftScale, right * rightScale];
    const total = first * second;
    const write = (unknown: Message | number): Message =>
      ({
        product: equation(expression(first, 'multiply', second), unknown),
        quotient: equation(expression(total, 'divide', first), unknown),
        factor: equation(expression(first, 'multiply', unknown), total),
      })[ask];
    const asked = { prompt: write(ANSWER_SLOT), entry: WHOLE_NUMBER };
    if (ask !== 'product') {
      const hint = {
        key: 'related-facts.hint.quotient',
        params: { fact: expression(left * right, 'divide', left) },
      };
      return { ...asked, answer: String(second), hint, steps: quotientSteps(params, write(second)) };
    }
    const pictured = leftScale === 1 && rightScale === 10 && Math.max(left, right) <= MOST_PICTURED;
    return {
      ...asked,
      ...(pictured && { figure: groupsOfTens(left, right) }),
      answer: String(total),
      hint: pictured
        ? { key: 'related-facts.hint.rods' }
        : { key: 'related-facts.hint.product', params: { fact: expression(left, 'multiply', right) } },
      steps: productSteps(params),
    };
  },

  mistakes: {
    'related-fact-lost-zero': ({ ask, left, right, leftScale, rightScale }) =>
      ask === 'product' ? (left * right * leftScale * rightScale) / 10 : null,
    'related-fact-every-zero': ({ ask, left, right, leftScale, rightScale }) => {
      const zeros = /0*$/.exec(String(left * right * leftScale * rightScale))?.[0] ?? '';
      return ask === 'product' ? null : `${right}${zeros}`;
    },
  },
});
