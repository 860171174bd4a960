import Fraction from 'fraction.js';
import type { Notation } from './notation.ts';
import { readDecimal, readInteger, type Decimal } from './numerals.ts';

/** An exact amount, and the way in which it was written. */
export type Amount =
  | ({ kind: 'number' } & Decimal)
  | { kind: 'money'; amount: Fraction; places: number }
  | { kind: 'fraction' | 'mixed'; amount: Fraction; numerator: bigint; denominator: bigint };

/** `7 R 2`. The remainder is null in `7 R`. */
export interface Division {
  kind: 'division';
  quotient: bigint;
  remainder: bigint | null;
}

export type Reading = Amount | Division;

const DIVISION = /^(.+?) ?r ?(.*)$/i;
const FRACTION = /^(.+?) ?\/ ?(.+)$/;
/** In `1 000/4` the space groups; anywhere else before a numerator it ends the whole part. */
const MIXED = /^(.+?)(?: ?- ?| )(0|[1-9][^ ]*)$/;
const CENTS = /^(.+?) ?¢$/;
const CURRENCY = /^(?!¢)\p{Sc} ?(.+)$|^(.+?) ?\p{Sc}$/u;
const NEGATIVE = /^- ?(.+)$/;
const FULL_STOP = /^(.*\d) ?\.$/;

/** Reads plain text (see `plainText`) as one written number. It never works out a sum. */
export function readAnswer(text: string, notation: Notation): Reading | null {
  const reading = readDivision(text, notation) ?? readSigned(text, notation);
  if (reading) return reading;
  const [, sentence] = FULL_STOP.exec(text) ?? [];
  return sentence ? readAnswer(sentence, notation) : null;
}

function readDivision(text: string, notation: Notation): Division | null {
  const [, before = '', after = ''] = DIVISION.exec(text) ?? [];
  const quotient = readInteger(before, notation);
  const remainder = readInteger(after, notation);
  if (quotient === null || (remainder === null && after !== '')) return null;
  return { kind: 'division', quotient, remainder };
}

function readSigned(text: string, notation: Notation): Amount | null {
  const [, unsigned] = NEGATIVE.exec(text) ?? [];
  const read = readAmount(unsigned ?? text, notation);
  return read && unsigned ? { ...read, amount: read.amount.neg() } : read;
}

function readAmount(text: string, notation: Notation): Amount | null {
  const decimal = readDecimal(text, notation);
  if (decimal) return { kind: 'number', ...decimal };
  return readFraction(text, notation) ?? readMoney(text, notation);
}

function readFraction(text: string, notation: Notation): Amount | null {
  const [, top = '', bottom = ''] = FRACTION.exec(text) ?? [];
  const [, wholeText, numeratorText = top] = MIXED.exec(top) ?? [];
  const whole = readInteger(wholeText ?? '0', notation);
  const numerator = readInteger(numeratorText, notation);
  const denominator = readInteger(bottom, notation);
  if (whole === null || numerator === null || !denominator) return null;
  const amount = new Fraction(numerator, denominator).add(whole);
  return { kind: wholeText ? 'mixed' : 'fraction', amount, numerator, denominator };
}

function readMoney(text: string, notation: Notation): Amount | null {
  const [, cents] = CENTS.exec(text) ?? [];
  const [, afterSign, beforeSign] = CURRENCY.exec(text) ?? [];
  const decimal = readDecimal(cents ?? afterSign ?? beforeSign ?? '', notation);
  if (!decimal) return null;
  return cents
    ? { kind: 'money', amount: decimal.amount.div(100), places: decimal.places + 2 }
    : { kind: 'money', amount: decimal.amount, places: decimal.places };
}
