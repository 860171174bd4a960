import type { Message, MessageParams } from '../../../../../text/message.ts';
import { numeral } from '../../../numerals.ts';

export function message(key: string, params?: MessageParams): Message {
  return params ? { key, params } : { key };
}

export function sentences(first: Message, next: Message): Message {
  return message('maths.sentences', { first, next });
}

/** A place's name as the heading of a step: "Hundreds". */
export function heading(place: number): Message {
  return message(`base-ten.heading.${place}`);
}

/** So many of a place's unit: "3 hundreds". */
export function amount(count: number, place: number): Message {
  return message(`base-ten.amount.${place}`, { count });
}

/** Terms with plus signs between them. */
export function added(terms: readonly (Message | number)[]): Message {
  return terms
    .map((term) => (typeof term === 'number' ? numeral(term) : term))
    .reduce((left, right) => message('base-ten.plus', { left, right }));
}

export function times(left: number, right: number): Message {
  return message('base-ten.times', { left, right });
}

export function equation(left: Message | number, right: Message | number): Message {
  return message('base-ten.equation', { left, right });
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
