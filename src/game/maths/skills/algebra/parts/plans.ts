import { between, pick, type Random } from '../../../../../engine/core/random.ts';
import type { Message } from '../../../../../text/message.ts';
import { bracketed, calculate, expression, type Operation } from '../../common/equations.ts';

/** Calculations that feed one another. */
export type Chain = [left: Chain | number, operation: Operation, right: Chain | number];

/** A story's numbers, in the order that it tells them. `d` is 0 where there are only three. */
export interface Amounts {
  a: number;
  b: number;
  c: number;
  d: number;
}

/** How the numbers of some stories fit together. */
interface Plan {
  chain(amounts: Amounts): Chain;
  /** `large` asks for numbers beyond the times tables. */
  draw(random: Random, large: boolean): Amounts;
}

const few = (random: Random): number => between(random, 3, 9);

/** A large amount lies just off a ten, so that rounding it gives a fair estimate. */
function amount(random: Random, large: boolean, leastTens: number, mostTens: number): number {
  return large ? 10 * between(random, leastTens, mostTens) + pick(random, [-2, -1, 1, 2]) : few(random);
}

export const PLANS = {
  'add-subtract': {
    chain: ({ a, b, c }) => [[a, 'add', b], 'subtract', c],
    draw: (random) => ({ a: between(random, 7, 15), b: few(random), c: between(random, 2, 6), d: 0 }),
  },
  'times-add': {
    chain: ({ a, b, c }) => [[a, 'multiply', b], 'add', c],
    draw: (random, large) => ({
      a: few(random),
      b: amount(random, large, 3, 7),
      c: amount(random, large, 2, 6),
      d: 0,
    }),
  },
  'times-subtract': {
    chain: ({ a, b, c }) => [[a, 'multiply', b], 'subtract', c],
    draw: (random, large) => ({
      a: between(random, 4, 9),
      b: amount(random, large, 4, 8),
      c: amount(random, large, 2, 6),
      d: 0,
    }),
  },
  'subtract-divide': {
    chain: ({ a, b, c }) => [[a, 'subtract', b], 'divide', c],
    draw(random, large) {
      const [b, c] = [amount(random, large, 2, 5), few(random)];
      return { a: c * amount(random, large, 2, 3) + b, b, c, d: 0 };
    },
  },
  'add-divide': {
    chain: ({ a, b, c }) => [[a, 'add', b], 'divide', c],
    draw(random, large) {
      const c = few(random);
      const total = c * amount(random, large, 2, 3);
      const a = between(random, Math.ceil(total / 3), Math.floor((2 * total) / 3));
      return { a, b: total - a, c, d: 0 };
    },
  },
  'two-products': {
    chain: ({ a, b, c, d }) => [[a, 'multiply', b], 'add', [c, 'multiply', d]],
    draw: (random) => ({
      a: few(random),
      b: amount(random, true, 4, 6),
      c: few(random),
      d: amount(random, true, 2, 3),
    }),
  },
  'times-subtract-divide': {
    chain: ({ a, b, c, d }) => [[[a, 'multiply', b], 'subtract', c], 'divide', d],
    draw(random) {
      const [a, b, d] = [between(random, 4, 9), between(random, 12, 36), few(random)];
      return { a, b, c: ((a * b) % d) + d * between(random, 1, 2), d };
    },
  },
} satisfies Record<string, Plan>;

export function valueOf(chain: Chain | number): number {
  return typeof chain === 'number' ? chain : calculate(valueOf(chain[0]), chain[1], valueOf(chain[2]));
}

/** Each calculation of a chain, in the order that they are done. */
export function linksOf(chain: Chain | number): Chain[] {
  return typeof chain === 'number' ? [] : [...linksOf(chain[0]), ...linksOf(chain[2]), chain];
}

/** A chain written out, with brackets around what comes before its last calculation. */
export function written([left, operation, right]: Chain, brackets = true): Message {
  const side = (part: Chain | number): Message | number => {
    if (typeof part === 'number') return part;
    return brackets ? bracketed(written(part, false)) : written(part, false);
  };
  return expression(side(left), operation, side(right));
}
