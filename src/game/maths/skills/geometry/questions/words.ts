import type { Message, MessageParams } from '../../../../../text/message.ts';
import { type NumberEntry, squareName } from '../../../entry.ts';

/** The message `geometry.KEY`. */
export function say(key: string, params?: MessageParams): Message {
  return { key: `geometry.${key}`, ...(params && { params }) };
}

/** A, B, C and so on, from 0. */
export function letter(place: number): string {
  return squareName(place, 0).slice(0, 1);
}

export const IN_DEGREES: NumberEntry = { kind: 'number', form: 'whole', unit: { key: 'geometry.degrees' } };
