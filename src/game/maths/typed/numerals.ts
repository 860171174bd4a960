import Fraction from 'fraction.js';
import type { Notation } from './notation.ts';

export interface Decimal {
  amount: Fraction;
  /** The decimal mark as it was typed, if there was one. */
  mark: string | null;
  /** How many digits follow the mark. */
  places: number;
}

const DIGITS = /^\d+$/;
/** A grouped number never starts with a zero, which is how 0,750 is told from 1,750. */
const FIRST_GROUP = /^[1-9]\d{0,2}$/;
const GROUP_SIZE = 3;
const LAST_MARK = /^(.*)([.,])(\d*)$/;

/** Reads digits that are not grouped, or are rightly grouped by the locale's mark or by spaces. */
export function readInteger(text: string, notation: Notation): bigint | null {
  if (DIGITS.test(text)) return BigInt(text);
  const groups = text.split(text.includes(' ') ? ' ' : notation.groupMark);
  return isGrouping(groups, notation) ? BigInt(groups.join('')) : null;
}

function isGrouping([first = '', ...rest]: string[], { groupSize }: Notation): boolean {
  const fits = (size: number): boolean =>
    first.length <= size &&
    rest.every((group, index) => group.length === (index === rest.length - 1 ? GROUP_SIZE : size));
  return FIRST_GROUP.test(first) && DIGITS.test(rest.join('')) && (fits(groupSize) || fits(GROUP_SIZE));
}

/** Reads a whole number or a decimal. A point or comma that cannot be grouping is the decimal mark. */
export function readDecimal(text: string, notation: Notation): Decimal | null {
  const integer = readInteger(text, notation);
  if (integer !== null) return { amount: new Fraction(integer), mark: null, places: 0 };

  const [, before = '', mark = '', after = ''] = LAST_MARK.exec(text) ?? [];
  if (before + after === '' || before.includes(mark)) return null;
  const whole = readInteger(before || '0', notation);
  if (whole === null) return null;
  const amount = new Fraction(BigInt(`${whole}${after}`), BigInt(`1${'0'.repeat(after.length)}`));
  return { amount, mark, places: after.length };
}
