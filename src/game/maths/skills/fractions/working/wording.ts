import type { Message, MessageParams } from '../../../../../text/message.ts';
import type { FractionEntry } from '../../../entry.ts';
import { fraction } from '../../../numerals.ts';

export const AS_FRACTION: FractionEntry = { kind: 'fraction', form: 'fraction' };
export const AS_MIXED: FractionEntry = { kind: 'fraction', form: 'mixed' };
export const IN_ANY_FORM: FractionEntry = { kind: 'fraction', form: 'any' };

/** An amount below 1 needs no slot for wholes. From 1 up, a fraction and a mixed number are both right. */
export function entryFor(top: number, bottom: number): FractionEntry {
  return top < bottom ? AS_FRACTION : IN_ANY_FORM;
}

type Say = (name: string, params?: MessageParams) => Message;

/** Writes the messages whose keys start with a prefix, giving each of them the numbers that they share. */
export function speaker(prefix: string, shared: MessageParams = {}): Say {
  return (name, params) => ({ key: `${prefix}.${name}`, params: { ...shared, ...params } });
}

/** Wholes beside a fraction that may be more than 1, as in the "2 5/4" of regrouping. */
export function wholesAnd(whole: number, top: number, bottom: number): Message {
  const part = fraction(top, bottom);
  return whole === 0 ? part : { key: 'maths.mixed', params: { whole, part } };
}

/** The same as a response. */
export function wholesAndText(whole: number, top: number, bottom: number): string {
  if (top === 0) return String(whole);
  return `${whole === 0 ? '' : `${whole} `}${top}/${bottom}`;
}

/** A count of parts as wholes and the parts left over. */
export function wholesOf(top: number, bottom: number): [wholes: number, rest: number] {
  return [Math.floor(top / bottom), top % bottom];
}
