import { range } from '../../../../engine/core/numbers.ts';
import { between, pick, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { ANSWER_SLOT } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { forTier, pickForTier } from '../common/draw.ts';
import { calculate, equation, expression, type Term, worked } from '../common/equations.ts';
import { bothOrders } from './figures/counters.ts';
import {
  groupedFirst,
  groupedLast,
  IDENTITY,
  type Joining,
  OPERATIONS,
  ruleOf,
  swapped,
} from './parts/properties.ts';

const ASKS = [
  'swap',
  'identity',
  'group-first',
  'group-middle',
  'easy',
  'easy-dungeon',
  'easy-school',
] as const;
type Ask = (typeof ASKS)[number];

interface Params {
  ask: Ask;
  operation: Joining;
  a: number;
  b: number;
  c: number;
}

const ASKS_BY_TIER: Ask[][] = [
  ['swap', 'swap', 'swap', 'identity'],
  ['swap', 'identity', 'group-first', 'group-middle', 'easy'],
  ['swap', 'identity', 'group-first', 'group-middle', 'easy', 'easy'],
  ['group-middle', 'easy', 'easy', 'easy-dungeon', 'easy-school'],
];
const MOST_PICTURED = 6;
const NUMBERS_BY_TIER = [range(2, MOST_PICTURED), range(3, 9), range(6, 49), range(12, 99)];
const EASY_FACTORS: [number, number][] = [
  [4, 25],
  [2, 50],
  [5, 20],
  [25, 4],
  [20, 5],
];
/** A child who takes = for "work it out" gives up on a product larger than the tables hold. */
const LARGEST_WORKED_OUT = 144;

/** Three numbers, of which the first and the last make ten or a hundred. */
function drawEasy(random: Random, tier: number, operation: Joining): Pick<Params, 'a' | 'b' | 'c'> {
  const small = tier === 2;
  const b = small
    ? between(random, 6, 9)
    : pick(random, [7, 9, 11, 13, 17, 19, 23, 27].slice(0, tier === 3 ? 4 : 8));
  if (operation === 'multiply') {
    const [a, c] = small
      ? pick(random, [
          [2, 5],
          [5, 2],
        ] as const)
      : pick(random, EASY_FACTORS);
    return { a, b, c };
  }
  if (small) {
    const a = pick(
      random,
      range(2, 8).filter((first) => first !== b && 10 - first !== b),
    );
    return { a, b, c: 10 - a };
  }
  const a = 10 * between(random, 1, 8) + pick(random, [2, 4, 5, 6, 8]);
  return { a, b: b + 10 * between(random, 1, 6), c: 100 - a };
}

function fillIn({ ask, operation, a, b, c }: Params): Question {
  const property = ask === 'swap' ? 'commutative' : ask === 'identity' ? 'identity' : 'associative';
  const answer = ask === 'identity' ? IDENTITY[operation] : ask === 'group-first' ? a : b;
  const write = (unknown: Term): Message => {
    if (ask === 'swap') return swapped(a, b, operation, unknown);
    if (ask === 'identity') return equation(expression(a, operation, unknown), a);
    const [first, middle] = ask === 'group-first' ? [unknown, b] : [a, unknown];
    return equation(groupedFirst(a, b, c, operation), groupedLast(first, middle, c, operation));
  };
  const pictured = ask === 'swap' && Math.max(a, b) <= MOST_PICTURED;
  return {
    prompt: write(ANSWER_SLOT),
    ...(pictured && { figure: bothOrders(a, b, operation) }),
    entry: WHOLE_NUMBER,
    answer: String(answer),
    hint: { key: `use-properties.hint.${property}` },
    steps: [
      { key: `use-properties.notice.${property}`, params: { a, b, c } },
      ruleOf(property, operation),
      { key: 'use-properties.missing', params: { number: answer, fact: write(answer) } },
    ],
  };
}

function makeEasy({ ask, operation, a, b, c }: Params): Question {
  const pair = calculate(a, operation, c);
  const asGiven = expression(expression(a, operation, b), operation, c);
  const key = ask === 'easy' ? 'use-properties.easy' : `use-properties.${ask}-${operation}`;
  return {
    prompt: { key, params: { a, b, c, sum: asGiven } },
    entry: WHOLE_NUMBER,
    answer: String(calculate(pair, operation, b)),
    workspace: true,
    hint: { key: `use-properties.hint.easy-${operation}` },
    steps: [
      {
        key: 'use-properties.regroup',
        params: { fact: equation(asGiven, groupedFirst(a, c, b, operation)) },
      },
      { key: 'use-properties.pair', params: { sum: worked(a, operation, c) } },
      { key: 'use-properties.finish', params: { sum: worked(pair, operation, b) } },
    ],
  };
}

const isEasy = (ask: Ask): boolean => ask.startsWith('easy');

/** 37 × 46 = ? × 37, and 4 × 7 × 25 the easy way. */
export const useProperties = defineSkill({
  id: 'use-properties',
  standards: ['4.N.9', '3.OA.B.5'],
  prerequisites: ['times-facts'],
  grades: [2.5, 3.4, 4, 4.5],
  params: {
    ask: oneOf(ASKS),
    operation: oneOf(OPERATIONS),
    a: whole(2, 99),
    b: whole(2, 99),
    c: whole(2, 99),
  },

  draw(random, tier) {
    const ask = pickForTier(random, tier, ASKS_BY_TIER);
    const operation = pick(random, tier === 1 ? OPERATIONS : (['add', 'multiply', 'multiply'] as const));
    if (isEasy(ask)) return { ask, operation, ...drawEasy(random, tier, operation) };
    const [a = 2, b = 3, c = 4] = shuffled(random, forTier(tier, NUMBERS_BY_TIER));
    return { ask, operation, a, b, c };
  },

  pose: (params) => (isEasy(params.ask) ? makeEasy(params) : fillIn(params)),

  mistakes: {
    'equals-means-work-out': ({ ask, operation, a, b, c }) => {
      if (ask !== 'swap' && ask !== 'group-first') return null;
      const two = calculate(a, operation, b);
      const leftSide = ask === 'swap' ? two : calculate(two, operation, c);
      return leftSide > LARGEST_WORKED_OUT ? null : leftSide;
    },
    'identity-mixed-up': ({ ask, operation }) => (ask === 'identity' ? 1 - IDENTITY[operation] : null),
    'regroup-drops-number': ({ ask, operation, a, c }) => (isEasy(ask) ? calculate(a, operation, c) : null),
  },
});
