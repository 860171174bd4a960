import { range } from '../../../../../engine/core/numbers.ts';
import { between, type Random, shuffled } from '../../../../../engine/core/random.ts';
import { fromDigits, lengthOf, unitOf, valueAt } from './digits.ts';

export function drawNumber(random: Random, length: number): number {
  return between(random, unitOf(length - 1), unitOf(length) - 1);
}

/** A number with no zero and no repeated digit, so that "the 7" can mean only one thing. */
export function drawDistinct(random: Random, length: number): number {
  return fromDigits(shuffled(random, [1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, length));
}

/** The same number with a zero in some of the places between its first digit and its last. */
export function withZeros(random: Random, number: number, zeros: number): number {
  const inner = range(1, lengthOf(number) - 2);
  return shuffled(random, inner)
    .slice(0, zeros)
    .reduce((left, place) => left - valueAt(left, place), number);
}
