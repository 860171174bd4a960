import { upTo } from '../../../../../engine/core/numbers.ts';

// A place is counted from the right: 0 is the ones, 1 the tens, and 6 the millions.

/** What one is worth in a place. */
export function unitOf(place: number): number {
  return place <= 0 ? 1 : 10 * unitOf(place - 1);
}

export function lengthOf(number: number): number {
  return String(number).length;
}

export function digitAt(number: number, place: number): number {
  return Math.floor(number / unitOf(place)) % 10;
}

export function valueAt(number: number, place: number): number {
  return digitAt(number, place) * unitOf(place);
}

/** A number's places, from the ones up. */
export function placesOf(number: number): number[] {
  return upTo(lengthOf(number));
}

/** A number's digits, from the ones up. */
export function digitsOf(number: number): number[] {
  return placesOf(number).map((place) => digitAt(number, place));
}

/** The number that is read when these are written side by side, the first of them on the right. */
export function fromDigits(digits: readonly number[]): number {
  return Number([...digits].reverse().join(''));
}

/** The parts of a number's expanded form, from the greatest. */
export function partsOf(number: number): number[] {
  return placesOf(number)
    .map((place) => valueAt(number, place))
    .filter((part) => part > 0)
    .reverse();
}

export function withoutZeros(number: number): number {
  return fromDigits(digitsOf(number).filter((digit) => digit > 0));
}

export function roundedDown(number: number, place: number): number {
  return number - (number % unitOf(place));
}

export function rounded(number: number, place: number): number {
  return roundedDown(number, place) + (digitAt(number, place - 1) >= 5 ? unitOf(place) : 0);
}

const LONGEST_ANSWER = 7;

/** A mistaken answer, or null if it has more digits than the pad takes. */
export function ifEnterable(number: number): number | null {
  return lengthOf(number) <= LONGEST_ANSWER ? number : null;
}
