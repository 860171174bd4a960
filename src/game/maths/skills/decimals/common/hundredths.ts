import { between, type Random } from '../../../../../engine/core/random.ts';
import type { Message } from '../../../../../text/message.ts';
import type { NumberEntry } from '../../../entry.ts';
import { decimal, decimalText } from '../../../numerals.ts';

// Every amount in this topic is a whole number of hundredths.

export const DECIMAL: NumberEntry = { kind: 'number', form: 'decimal' };
export const MONEY: NumberEntry = { kind: 'number', form: 'money' };

/** The count and the number of places with which an amount is written most briefly. */
export function briefest(amount: number): [units: number, places: number] {
  if (amount % 100 === 0) return [amount / 100, 0];
  return amount % 10 === 0 ? [amount / 10, 1] : [amount, 2];
}

export function written(amount: number): Message {
  return decimal(...briefest(amount));
}

export function writtenText(amount: number): string {
  return decimalText(...briefest(amount));
}

export function digitsOf(amount: number): { ones: number; tenths: number; hundredths: number } {
  return { ones: Math.floor(amount / 100), tenths: Math.floor(amount / 10) % 10, hundredths: amount % 10 };
}

/** 0.1 to 0.9. */
export function drawTenths(random: Random): number {
  return 10 * between(random, 1, 9);
}

/** 0.11 to 0.99, with no zero after the point. */
export function drawHundredths(random: Random): number {
  return drawTenths(random) + between(random, 1, 9);
}

/** Less than 1, and two times in three a case where a zero matters: 0.07 or 0.7. */
export function drawTricky(random: Random): number {
  const kind = between(random, 1, 3);
  if (kind === 1) return between(random, 1, 9);
  return kind === 2 ? drawTenths(random) : drawHundredths(random);
}

/** Hundredths written from the tenths place: 0.7 for 7 hundredths, and 3.4 for 34 of them. */
export function hundredthsAsTenths(amount: number): string | null {
  const part = amount % 100;
  if (part % 10 === 0 || (amount > 100 && part > 10)) return null;
  return writtenText(amount - part + part * 10);
}

/** Tenths written in the hundredths place: 0.03 for 3 tenths. */
export function tenthsAsHundredths(amount: number): string | null {
  const part = amount % 100;
  return part % 10 === 0 ? writtenText(amount - part + part / 10) : null;
}
