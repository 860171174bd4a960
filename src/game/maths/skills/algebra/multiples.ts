import { range } from '../../../../engine/core/numbers.ts';
import { between } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { list } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { DEAL, drawDeal } from '../common/cards.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { worked } from '../common/equations.ts';
import { factorsOf } from '../common/factors.ts';
import { jumps } from './figures/arches.ts';
import { numberChoice } from './parts/cards.ts';

const ASKS = ['count', 'which', 'frog', 'packs', 'after'] as const;
type Ask = (typeof ASKS)[number];

interface Params {
  ask: Ask;
  base: number;
  /** The answer is this many times the base. */
  times: number;
  /** How far a number that is not a multiple lies below the answer. */
  short: number;
  deal: number;
}

const ASKS_BY_TIER: Ask[][] = [
  ['count'],
  ['which', 'frog'],
  ['which', 'packs', 'after'],
  ['which', 'frog', 'packs', 'after'],
];
const BASES_BY_TIER = [
  [2, 3, 5, 10],
  [3, 4, 5, 6],
  [4, 6, 7, 8, 9],
  [3, 4, 6, 7, 8],
];
const LARGEST = 100;

const isChoice = (ask: Ask): boolean => ask !== 'count' && ask !== 'after';
const largestFactorBelow = (base: number): number => Math.max(...factorsOf(base).slice(0, -1));

/** The number nearest the answer that ends in the base but is no multiple of it. A base of 2 or 5 has none. */
function lookalike({ base, times }: Params): number | null {
  const distance = (number: number): number => Math.abs(number - base * times);
  const endings = range(1, 9)
    .map((tens) => 10 * tens + base)
    .filter((number) => number % base !== 0);
  return endings.sort((a, b) => distance(a) - distance(b) || a - b)[0] ?? null;
}

/** The multiples that lead up to the answer. */
function lastJumps({ base, times }: Params): number[] {
  return range(Math.max(0, times - 6), times).map((count) => count * base);
}

function count(params: Params): Question {
  const { base, times } = params;
  const stops = lastJumps(params);
  return {
    prompt: { key: 'multiples.ask.count', params: { base } },
    figure: jumps(stops, true),
    entry: WHOLE_NUMBER,
    answer: String(base * times),
    hint: { key: 'multiples.hint.count', params: { base } },
    steps: [
      { key: 'maths.step.skip-count', params: { size: base, counted: list(stops.slice(0, -1)) } },
      { key: 'multiples.next', params: { sum: worked(base * (times - 1), 'add', base) } },
    ],
  };
}

function after(params: Params): Question {
  const { base, times, short } = params;
  const start = base * times - short;
  return {
    prompt: { key: 'multiples.ask.after', params: { base, start } },
    entry: WHOLE_NUMBER,
    answer: String(base * times),
    workspace: true,
    hint: { key: 'multiples.hint.after', params: { base } },
    steps: [
      { key: 'multiples.below', params: { start, sum: worked(times - 1, 'multiply', base) } },
      { key: 'multiples.next', params: { sum: worked(base * (times - 1), 'add', base) } },
    ],
    picture: jumps(lastJumps(params), false),
  };
}

function which(params: Params): Question {
  const { ask, base, times, short, deal } = params;
  const multiple = base * times;
  // The near miss lies above or below, so that the answer is not always the largest card.
  const near = deal % 2 === 0 && multiple + short <= LARGEST ? multiple + short : multiple - short;
  const others = [...new Set([largestFactorBelow(base), lookalike(params) ?? near, near])].sort(
    (a, b) => a - b,
  );
  return {
    prompt: { key: `multiples.ask.${ask}`, params: { base } },
    entry: numberChoice([multiple, ...others], deal),
    answer: String(multiple),
    hint: { key: 'multiples.hint.which', params: { base } },
    steps: [
      { key: 'multiples.means', params: { base } },
      { key: 'multiples.skipped', params: { base, others: list(others) } },
      { key: 'multiples.so', params: { base, multiple, sum: worked(times, 'multiply', base) } },
    ],
    picture: jumps(lastJumps(params), false),
  };
}

/** Whether a number to 100 is a multiple of a one-digit number. */
export const multiples = defineSkill({
  id: 'multiples',
  standards: ['4.OA.B.4'],
  prerequisites: ['times-facts'],
  grades: [2.4, 3.5, 4.1, 4.5],
  params: { ask: oneOf(ASKS), base: whole(2, 10), times: whole(3, 50), short: whole(1, 9), deal: DEAL },

  draw(random, tier) {
    const ask = pickForTier(random, tier, ASKS_BY_TIER);
    const base = pickForTier(random, tier, BASES_BY_TIER);
    const times =
      tier === 4 ? between(random, 11, Math.floor(LARGEST / base)) : between(random, tier === 3 ? 5 : 3, 10);
    return { ask, base, times, short: between(random, 1, base - 1), deal: drawDeal(random) };
  },

  pose(params) {
    const { ask, base, times, short } = params;
    insist(
      short < base && base * times <= LARGEST,
      'a multiple up to 100, and a number between two multiples',
    );
    return ask === 'count' ? count(params) : ask === 'after' ? after(params) : which(params);
  },

  mistakes: {
    'factor-multiple-mixed-up': ({ ask, base }) => (ask === 'which' ? largestFactorBelow(base) : null),
    'multiple-by-last-digit': (params) => (isChoice(params.ask) ? lookalike(params) : null),
    'multiple-from-any-start': ({ ask, base, times, short }) =>
      ask === 'after' ? base * times - short + base : null,
  },
});
