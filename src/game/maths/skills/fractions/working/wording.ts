import type { Message, MessageParams } from '../../../../../text/message.ts';
import type { FractionEntry } from '../../../entry.ts';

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
