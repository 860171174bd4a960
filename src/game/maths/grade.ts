import Fraction from 'fraction.js';
import type { Message } from '../../text/message.ts';
import { notationOf, plainText } from './typed/notation.ts';
import { readAnswer, type Amount, type Division, type Reading } from './typed/read.ts';

/** The way in which a problem asks for its answer to be written. */
export type Form = 'whole' | 'decimal' | 'fraction' | 'simplest' | 'mixed' | 'money' | 'remainder' | 'any';

export interface Expected {
  /** Exact: a whole number, `n/d`, or `QrR` for a division with a remainder. */
  value: string;
  form: Form;
}

/** `retype` costs the child nothing: they are told the reason and try again. */
export type Grade = { verdict: 'right' } | { verdict: 'wrong' } | { verdict: 'retype'; reason: Message };

/** Longer text is refused unread, which bounds the time that grading can take. */
export const LONGEST_ANSWER = 100;

const RIGHT: Grade = { verdict: 'right' };
const WRONG: Grade = { verdict: 'wrong' };
const CENT_PLACES = 2;

export function gradeTyped(typed: string, expected: Expected, locale: string): Grade {
  if (typed.length > LONGEST_ANSWER) return retype('maths.retype.too-long');
  const notation = notationOf(locale);
  const text = plainText(typed, notation);
  if (text === '') return retype('maths.retype.empty');

  const reading = readAnswer(text, notation);
  if (!reading) return retype('maths.retype.unreadable');
  // Where a whole number is wanted, 45,00 is far more likely a slip in grouping than a decimal.
  if (expected.form === 'whole' && reading.kind === 'number' && reading.mark === notation.groupMark) {
    return retype('maths.retype.unreadable');
  }

  const [quotient = '', remainder] = expected.value.split('r');
  if (remainder !== undefined || expected.form === 'remainder') {
    return gradeDivision(reading, BigInt(quotient), BigInt(remainder ?? 0));
  }
  const amount = new Fraction(expected.value);
  if (reading.kind === 'division') return gradeUnwantedRemainder(reading, amount);
  if (!reading.amount.equals(amount)) return WRONG;
  return FITS[expected.form](reading) ? RIGHT : retype(`maths.retype.as-${expected.form}`);
}

function gradeDivision(reading: Reading, quotient: bigint, remainder: bigint): Grade {
  if (reading.kind === 'division') {
    if (reading.remainder !== null) {
      return reading.quotient === quotient && reading.remainder === remainder ? RIGHT : WRONG;
    }
    return retype(
      reading.quotient === quotient ? 'maths.retype.remainder-missing' : 'maths.retype.unreadable',
    );
  }
  if (reading.amount.equals(quotient)) {
    if (remainder > 0) return retype('maths.retype.remainder-missing');
    return isWhole(reading) ? RIGHT : retype('maths.retype.as-whole');
  }
  // Without the divisor there is no telling whether 7.4 is 7 R 2, so the child gets the benefit of the doubt.
  const mayBeRight = remainder > 0 && reading.amount.floor().equals(quotient);
  return mayBeRight ? retype('maths.retype.with-remainder') : WRONG;
}

function gradeUnwantedRemainder({ quotient, remainder }: Division, amount: Fraction): Grade {
  if (remainder === null) return retype('maths.retype.unreadable');
  const mayBeRight = amount.floor().equals(quotient) && amount.equals(quotient) === (remainder === 0n);
  return mayBeRight ? retype('maths.retype.without-remainder') : WRONG;
}

/** Whether the right amount is written as each form asks. A whole number needs no fraction or decimal part. */
const FITS: Record<Exclude<Form, 'remainder'>, (written: Amount) => boolean> = {
  whole: isWhole,
  decimal: (written) => written.kind === 'number',
  fraction: (written) => isWhole(written) || written.kind === 'fraction',
  simplest: (written) =>
    isWhole(written) || (isLowestTerms(written) && (written.kind === 'fraction' || isProper(written))),
  mixed: (written) => isWhole(written) || isProper(written),
  money: (written) => 'places' in written && written.places <= CENT_PLACES,
  any: () => true,
};

function isWhole(written: Amount): boolean {
  return written.kind === 'number' && written.places === 0;
}

function isProper(written: Amount): boolean {
  return 'numerator' in written && written.numerator > 0 && written.numerator < written.denominator;
}

function isLowestTerms(written: Amount): boolean {
  return 'denominator' in written && written.denominator > 1 && written.denominator === written.amount.d;
}

export function retype(key: string): Grade {
  return { verdict: 'retype', reason: { key } };
}
