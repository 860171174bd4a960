import type { Message, MessageParams } from '../../../../../text/message.ts';
import type { NumberEntry } from '../../../entry.ts';
import { message } from '../../common/words.ts';

/** The message `geometry.KEY`. */
export function say(key: string, params?: MessageParams): Message {
  return message(`geometry.${key}`, params);
}

export const IN_DEGREES: NumberEntry = { kind: 'number', form: 'whole', unit: { key: 'geometry.degrees' } };
