import type { Message } from '../../../../../text/message.ts';
import type { ChoiceEntry } from '../../../entry.ts';
import { describeResponse } from '../../../response.ts';
import { say } from './words.ts';

/** Cards in the order given, each with the message `geometry.card.ID`. */
export function wordCards(ids: readonly string[]): ChoiceEntry {
  return { kind: 'choice', cards: ids.map((id) => ({ id, label: say(`card.${id}`) })) };
}

/** The label of a card, as the parameter `card` of a step. */
export function named(entry: ChoiceEntry, id: string): { card: Message } {
  return { card: describeResponse(entry, id) };
}
