import type { Message } from '../../../../../text/message.ts';
import { expression } from '../../common/equations.ts';
import { message, sentences } from '../../common/words.ts';

/** A place's name as the heading of a step: "Hundreds". */
export function heading(place: number): Message {
  return message(`base-ten.heading.${place}`);
}

/** So many of a place's unit: "3 hundreds". */
export function amount(count: number, place: number): Message {
  return message(`base-ten.amount.${place}`, { count });
}

export function times(left: number, right: number): Message {
  return expression(left, 'multiply', right);
}

/** The last step of a calculation. */
export function conclusion(left: Message | number, right: Message | number): Message {
  return message('base-ten.so', { left, right });
}

/** Each makes sense with any number from ten to a million. */
export const SETTINGS = ['plain', 'dragon', 'score', 'mine', 'video'] as const;

/** A question about a number, after a sentence that says what the number counts. */
export function inSetting(setting: (typeof SETTINGS)[number], number: number, question: Message): Message {
  return sentences(message(`base-ten.setting.${setting}`, { number }), question);
}
