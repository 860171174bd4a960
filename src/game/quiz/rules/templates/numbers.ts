import { between, type Random } from '../../../../engine/core/random.ts';

/** Far more than a sum's floating-point error, and far less than any digit that is shown. */
const SLACK = 1e-7;

export const square = (value: number): number => value * value;

export const power = (base: number, exponent: number): number =>
  exponent === 0 ? 1 : base * power(base, exponent - 1);

/** Halves go away from zero, as they do on paper. */
export function rounded(value: number, places: number): number {
  const scale = power(10, places);
  return (Math.sign(value) * Math.round(Math.abs(value) * scale + SLACK)) / scale;
}

/** One of `low`, `low + step` and so on, up to `high`. */
export const stepped = (random: Random, low: number, high: number, step: number): number =>
  rounded(low + step * between(random, 0, Math.round((high - low) / step)), 4);

/** A step of the working, without floating-point dust. */
export const tidy = (value: number): number => rounded(value, 4);

/** A number that follows an operator in a formula: bracketed if it is negative. */
export const term = (value: number): string => (value < 0 ? `(${tidy(value)})` : `${tidy(value)}`);

/** The end of a formula, which says whether the result has been rounded. */
export function equals(value: number, places = 2): string {
  const shown = rounded(value, places);
  return `${Math.abs(shown - value) < SLACK ? '=' : '\\approx'} ${shown}`;
}

export const fraction = (top: number | string, bottom: number | string): string =>
  `\\frac{${top}}{${bottom}}`;

/** "1, 2 and 3". */
export const listed = (items: readonly (number | string)[]): string =>
  items.join(', ').replace(/, ([^,]*)$/, ' and $1');

/** An option's text. Trailing zeros stay, so that its length says nothing about how round it is. */
export function written(value: number, places: number): string {
  const digits = Math.abs(value)
    .toFixed(places)
    .replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
  return value < 0 ? `−${digits}` : digits;
}
