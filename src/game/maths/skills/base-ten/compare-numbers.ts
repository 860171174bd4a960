import { between, chance, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { list, numeral } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, textLike } from '../../skill.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { added, equation } from '../common/equations.ts';
import { SIGN_CHOICE, signOf, SIGNS } from '../common/signs.ts';
import { message } from '../common/words.ts';
import { placeChart } from './figures/place-chart.ts';
import { digitAt, digitsOf, fromDigits, lengthOf, partsOf, placesOf, unitOf } from './places/digits.ts';
import { drawDistinct, withZeros } from './places/draw.ts';
import { heading } from './places/wording.ts';

type Kind = 'chart' | 'sign' | 'expanded' | 'rising' | 'falling';
/** Negative if the first number counts as the lesser. */
type Comparison = (first: number, second: number) => number;

const byValue: Comparison = (first, second) => first - second;
const byFirstDigits: Comparison = (first, second) =>
  Number(String(first).padEnd(6, '0')) - Number(String(second).padEnd(6, '0'));
const byLastDigits: Comparison = (first, second) =>
  fromDigits(digitsOf(first).reverse()) - fromDigits(digitsOf(second).reverse());

const unpack = (numbers: string): number[] => numbers.split(' ').map(Number);
const isOrder = (kind: Kind): boolean => kind === 'rising' || kind === 'falling';

function inOrder(kind: Kind, numbers: readonly number[], compare: Comparison): number[] {
  return [...numbers].sort((first, second) => compare(first, second) * (kind === 'falling' ? -1 : 1));
}

/** What a child who compares in this way would answer. */
function responseBy(compare: Comparison, kind: Kind, packed: string): string {
  const numbers = unpack(packed);
  const [left = 0, right = 0] = numbers;
  return isOrder(kind) ? inOrder(kind, numbers, compare).join() : signOf(compare(left, right));
}

/** The greatest place in which two numbers differ. */
function decidingPlace(left: number, right: number): number | null {
  const places = placesOf(Math.max(left, right)).reverse();
  return places.find((place) => digitAt(left, place) !== digitAt(right, place)) ?? null;
}

function reason(left: number, right: number): Message {
  const place = decidingPlace(left, right);
  const params = { left, right, sign: SIGNS[signOf(left - right)] };
  if (place === null) return message('compare-numbers.step.same', params);
  if (lengthOf(left) !== lengthOf(right))
    return message('compare-numbers.step.longer', { ...params, longer: Math.max(left, right) });
  const digits = { first: digitAt(left, place), second: digitAt(right, place) };
  return message('compare-numbers.step.place', { ...params, ...digits, place: heading(place) });
}

function chooseSign(kind: Kind, numbers: number[]): Question {
  const [left = 0, right = 0] = numbers;
  insist(numbers.length === 2, 'a sign stands between two numbers');
  const written = kind === 'expanded' ? added(partsOf(left)) : left;
  const start = lengthOf(left) === lengthOf(right) ? 'from-left' : 'count-digits';
  return {
    prompt: message('compare-numbers.sign', { left: written, right }),
    ...(kind === 'chart' && { figure: placeChart(numbers) }),
    entry: SIGN_CHOICE,
    answer: signOf(left - right),
    hint: message(`compare-numbers.hint.${kind === 'expanded' ? 'expanded' : 'places'}`),
    steps: [
      ...(kind === 'expanded' ? [equation(written, left)] : []),
      message(`compare-numbers.step.${start}`),
      reason(left, right),
    ],
    picture: placeChart(numbers, decidingPlace(left, right)),
  };
}

function putInOrder(kind: Kind, numbers: number[]): Question {
  insist(
    numbers.length >= 3 && new Set(numbers).size === numbers.length,
    'there are different cards to order',
  );
  const sorted = inOrder(kind, numbers, byValue);
  const [least, greatest] = [message('compare-numbers.least'), message('compare-numbers.greatest')];
  return {
    prompt: message(`compare-numbers.${kind}`),
    entry: {
      kind: 'order',
      cards: numbers.map((number) => ({ id: String(number), label: numeral(number) })),
      ...(kind === 'rising' ? { first: least, last: greatest } : { first: greatest, last: least }),
    },
    answer: sorted.join(),
    hint: message('compare-numbers.hint.places'),
    steps: [
      ...sorted.slice(1).map((next, i) => reason(sorted[i] ?? next, next)),
      message('compare-numbers.step.order', { numbers: list(sorted) }),
    ],
    picture: placeChart(sorted),
  };
}

/** A look-alike, in which two of the digits have changed places. */
function swapped(random: Random, number: number): number {
  const digits = digitsOf(number);
  const [one = 0, other = 0] = shuffled(random, placesOf(number));
  return fromDigits(digits.map((digit, at) => digits[at === one ? other : at === other ? one : at] ?? digit));
}

/** A number that is shorter but starts with a greater digit. */
function shorter(random: Random, number: number): number {
  const length = lengthOf(number);
  const first = between(random, Math.min(9, digitAt(number, length - 1) + 1), 9);
  return first * unitOf(length - 2) + between(random, 0, unitOf(length - 2) - 1);
}

function drawCards(random: Random, kind: Kind, length: number, count: number): number[] {
  const base = withZeros(random, drawDistinct(random, length), kind === 'expanded' ? length - 3 : 0);
  const sibling = (): number =>
    drawUntil(
      () => swapped(random, base),
      (number) => lengthOf(number) === length && number !== base,
    );
  if (kind === 'expanded') return [base, chance(random, 0.3) ? base : sibling()];
  const last = chance(random, count === 2 ? 0.35 : 0.7) ? shorter(random, base) : sibling();
  return shuffled(random, [base, ...Array.from({ length: count - 2 }, sibling), last]);
}

const KINDS_BY_TIER: Kind[][] = [
  ['chart'],
  ['sign', 'sign', 'rising'],
  ['sign', 'sign', 'rising', 'falling'],
  ['sign', 'expanded', 'rising', 'falling'],
];

const sameLengths = (numbers: string): boolean => new Set(unpack(numbers).map(lengthOf)).size === 1;

/** 48,215 < 48,251, and putting numbers in order. */
export const compareNumbers = defineSkill({
  id: 'compare-numbers',
  standards: ['4.NBT.A.2'],
  prerequisites: ['digit-value', 'expanded-form'],
  grades: [2.3, 3.1, 4.0, 4.3],
  params: {
    kind: oneOf(['chart', 'sign', 'expanded', 'rising', 'falling']),
    numbers: textLike(/^[1-9]\d{0,5}( [1-9]\d{0,5}){1,3}$/),
  },

  draw(random, tier) {
    const kind = pickForTier(random, tier, KINDS_BY_TIER);
    const count = !isOrder(kind) ? 2 : tier === 4 ? 4 : 3;
    const numbers = drawUntil(
      () => drawCards(random, kind, tier + 2, count),
      (cards) =>
        !isOrder(kind) ||
        (new Set(cards).size === count && cards.join() !== inOrder(kind, cards, byValue).join()),
    );
    return { kind, numbers: numbers.join(' ') };
  },

  pose: ({ kind, numbers }) => (isOrder(kind) ? putInOrder : chooseSign)(kind, unpack(numbers)),

  mistakes: {
    'compares-first-digits-only': ({ kind, numbers }) =>
      sameLengths(numbers) ? null : responseBy(byFirstDigits, kind, numbers),
    'compares-from-the-ones': ({ kind, numbers }) =>
      sameLengths(numbers) && kind !== 'expanded' ? responseBy(byLastDigits, kind, numbers) : null,
    'orders-numbers-backward': ({ kind, numbers }) =>
      isOrder(kind) ? responseBy((first, second) => second - first, kind, numbers) : null,
  },
});
