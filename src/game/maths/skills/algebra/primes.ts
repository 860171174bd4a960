import { range } from '../../../../engine/core/numbers.ts';
import {
  between,
  chance,
  createRandom,
  pick,
  type Random,
  shuffled,
} from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { list, withRemainder } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { choice, DEAL, drawDeal } from '../common/cards.ts';
import { forTier, insist, pickForTier } from '../common/draw.ts';
import { equation, expression, worked } from '../common/equations.ts';
import { factorsOf, isPrime } from '../common/factors.ts';
import { factorRainbow } from './figures/arches.ts';
import { twosAndThrees } from './figures/counters.ts';
import { numberChoice } from './parts/cards.ts';

const ASKS = ['dots', 'sort', 'prime', 'composite', 'next'] as const;
type Ask = (typeof ASKS)[number];

interface Params {
  ask: Ask;
  /** The number to sort, the right card, or the number after which to look for a prime. */
  number: number;
  deal: number;
}

const ASKS_BY_TIER: Ask[][] = [
  ['dots'],
  ['sort', 'sort', 'prime', 'composite'],
  ['sort', 'prime', 'composite', 'next'],
  ['sort', 'prime', 'composite', 'next'],
];
/** From 4 to 24, a number is composite just when 2 or 3 divides it. */
const DOTS = { least: 4, most: 20 };
const NUMBERS_BY_TIER = [range(DOTS.least, DOTS.most), range(2, 25), range(20, 60), range(49, 100)];
const LAST_PRIME = 97;
/** One of these divides every composite number to 100. */
const TRIALS = [2, 3, 5, 7];

const isOddComposite = (number: number): boolean => number % 2 === 1 && number > 1 && !isPrime(number);
const nextPrime = (number: number): number => (isPrime(number + 1) ? number + 1 : nextPrime(number + 1));

function split(number: number): Message {
  const factor = factorsOf(number)[1] ?? number;
  return equation(number, expression(factor, 'multiply', number / factor));
}

/** The wrong cards: numbers near the right one, and often 1 or 2, about which children are unsure. */
function wrongCards({ ask, number, deal }: Params): number[] {
  const random = createRandom(deal);
  const near = (suits: (other: number) => boolean): number[] =>
    shuffled(random, range(Math.max(3, number - 14), Math.min(100, number + 14)).filter(suits));
  const withSmall = chance(random, 0.5);
  if (ask === 'composite') return [...(withSmall ? [2] : []), ...near(isPrime)].slice(0, 3);
  const evens = near((other) => other % 2 === 0);
  return [...(withSmall ? [1] : []), ...near(isOddComposite).slice(0, 1), ...evens].slice(0, 3);
}

/** Shows that a number is prime, by trying each prime up to its square root. */
function primeSteps(number: number): Message[] {
  const tried = TRIALS.filter((trial) => trial * trial <= number);
  const so = { key: 'primes.so-prime', params: { number } };
  if (tried.length === 0) return [{ key: 'primes.only-pair', params: { number } }, so];
  const divisions = tried.map((trial) =>
    equation(expression(number, 'divide', trial), withRemainder(Math.floor(number / trial), number % trial)),
  );
  const lines = [divisions.slice(0, 2), divisions.slice(2)].filter((line) => line.length > 0);
  return [
    ...lines.map((line) => ({ key: 'primes.try', params: { sums: list(line) } })),
    { key: 'primes.stop', params: { number, next: nextPrime(Math.max(...tried)) } },
    so,
  ];
}

function compositeSteps(number: number): Message[] {
  return [
    { key: 'primes.splits', params: { sum: split(number) } },
    { key: 'primes.so-composite', params: { number } },
  ];
}

function dotSteps(number: number): Message[] {
  const across = [2, 3].find((size) => number % size === 0);
  if (!across) return [{ key: 'primes.rows-short' }, { key: 'primes.so-prime', params: { number } }];
  return [
    { key: 'primes.rows-full', params: { across, sum: worked(number / across, 'multiply', across) } },
    { key: 'primes.so-composite', params: { number } },
  ];
}

function sort({ ask, number }: Params): Question {
  insist(
    ask === 'sort' || (number >= DOTS.least && number <= DOTS.most),
    'a number that rows of 2 and 3 settle',
  );
  const prime = isPrime(number);
  return {
    prompt: { key: `primes.ask.${ask}`, params: { number } },
    ...(ask === 'dots' && { figure: twosAndThrees(number) }),
    entry: choice({ prime: { key: 'primes.prime' }, composite: { key: 'primes.composite' } }),
    answer: prime ? 'prime' : 'composite',
    hint: { key: `primes.hint.${ask}`, params: { number } },
    steps: ask === 'dots' ? dotSteps(number) : prime ? primeSteps(number) : compositeSteps(number),
    picture: factorRainbow(factorsOf(number)),
  };
}

function pickCard(params: Params): Question {
  const { ask, number, deal } = params;
  insist(isPrime(number) === (ask === 'prime'), 'a right card of the kind asked for');
  const others = wrongCards(params).sort((a, b) => a - b);
  const splits = {
    key: 'primes.others-split',
    params: { sums: list(others.filter((other) => other > 1).map(split)) },
  };
  const one = others.includes(1) ? [{ key: 'primes.one' }] : [];
  return {
    prompt: { key: `primes.ask.${ask}` },
    entry: numberChoice([number, ...others], deal),
    answer: String(number),
    hint: { key: 'primes.hint.cards' },
    steps:
      ask === 'prime'
        ? [splits, ...one, { key: 'primes.so-prime', params: { number } }]
        : [{ key: 'primes.others-prime', params: { others: list(others) } }, ...compositeSteps(number)],
    picture: factorRainbow(factorsOf(number)),
  };
}

function findNext({ number }: Params): Question {
  insist(number < LAST_PRIME, 'a next prime below 100');
  const prime = nextPrime(number);
  const odds = range(number + 1, prime - 1).filter(isOddComposite);
  const skip = {
    key: `primes.skip-${odds.length > 0 ? 'odds' : 'evens'}`,
    params: { sums: list(odds.map(split)) },
  };
  return {
    prompt: { key: 'primes.ask.next', params: { number } },
    entry: WHOLE_NUMBER,
    answer: String(prime),
    workspace: true,
    hint: { key: 'primes.hint.next' },
    steps: [skip, ...primeSteps(prime)],
  };
}

function drawNumber(random: Random, ask: Ask, numbers: number[]): number {
  if (ask === 'next')
    return pick(
      random,
      numbers.filter((number) => number < LAST_PRIME),
    );
  if (ask === 'prime' || (ask !== 'composite' && chance(random, 0.45))) {
    return pick(random, numbers.filter(isPrime));
  }
  // Even numbers are easy to sort, so most composites are odd.
  const odd = between(random, 1, 3) > 1;
  return pick(
    random,
    numbers.filter((number) => !isPrime(number) && isOddComposite(number) === odd),
  );
}

/** Whether a number to 100 is prime or composite. */
export const primes = defineSkill({
  id: 'primes',
  standards: ['4.OA.B.4'],
  prerequisites: ['factors'],
  grades: [3.1, 3.9, 4.3, 4.7],
  params: { ask: oneOf(ASKS), number: whole(2, 100), deal: DEAL },

  draw(random, tier) {
    const ask = pickForTier(random, tier, ASKS_BY_TIER);
    return { ask, number: drawNumber(random, ask, forTier(tier, NUMBERS_BY_TIER)), deal: drawDeal(random) };
  },

  pose: (params) =>
    ({ dots: sort, sort, prime: pickCard, composite: pickCard, next: findNext })[params.ask](params),

  mistakes: {
    'odd-means-prime': (params) => {
      const { ask, number } = params;
      if (ask === 'next') return number + 1 + (number % 2);
      if (ask === 'prime') return wrongCards(params).find(isOddComposite) ?? null;
      return ask !== 'composite' && isOddComposite(number) ? 'prime' : null;
    },
    'one-taken-for-prime': (params) => (params.ask === 'prime' && wrongCards(params).includes(1) ? 1 : null),
    'two-taken-for-composite': (params) => {
      if (params.ask === 'composite') return wrongCards(params).includes(2) ? 2 : null;
      return params.ask === 'sort' && params.number === 2 ? 'composite' : null;
    },
  },
});
