import type { Message } from '../../../../../text/message.ts';
import type { ChoiceEntry } from '../../../entry.ts';
import { numeral } from '../../../numerals.ts';
import { choice } from '../../common/cards.ts';

/** A choice among numbers. Each card's id is its number. */
export function numberChoice(numbers: readonly number[], deal: number): ChoiceEntry {
  return choice(Object.fromEntries(numbers.map((number) => [number, numeral(number)])), deal);
}

/** The last step of a choice, which quotes the right card. */
export function soPick(card: Message): Message {
  return { key: 'algebra.so-pick', params: { card } };
}
