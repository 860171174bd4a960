import type { Message } from '../../../../text/message.ts';
import { gradeTyped } from '../../../maths/grade.ts';
import { notationOf, plainText } from '../../../maths/typed/notation.ts';
import { readAnswer } from '../../../maths/typed/read.ts';
import { DOLLAR } from './wares.ts';

const BILLS = [1, 5, 10, 20].map((dollars) => dollars * DOLLAR);

/** The cents that were typed, or why they cannot be taken as money. */
export function readPayment(typed: string, total: number, locale: string): number | Message {
  const grade = gradeTyped(typed, { value: `${total}/${DOLLAR}`, form: 'money' }, locale);
  if (grade.verdict === 'retype') return grade.reason;
  const notation = notationOf(locale);
  const reading = readAnswer(plainText(typed, notation), notation);
  const cents = reading && 'places' in reading ? reading.amount.mul(DOLLAR).valueOf() : NaN;
  return Number.isInteger(cents) && cents >= 0 ? cents : { key: 'maths.retype.as-money' };
}

/** Whether a payment shows that the child knew the total: it is exact, or rounded up to the next bill. */
export function showsTotal(paid: number, total: number): boolean {
  return paid === total || BILLS.some((bill) => paid === Math.ceil(total / bill) * bill);
}
