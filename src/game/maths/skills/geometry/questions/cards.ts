import type { Message } from '../../../../../text/message.ts';
import type { ChoiceEntry } from '../../../entry.ts';
import type { Figure } from '../../../figures/figure.ts';
import { symbol } from '../../../numerals.ts';
import { describeResponse } from '../../../response.ts';
import { dealt } from '../../common/cards.ts';
import { letter, say } from './words.ts';

/** Cards in the order given, each with the message `geometry.card.ID`. */
export function wordCards(ids: readonly string[]): ChoiceEntry {
  return { kind: 'choice', cards: ids.map((id) => ({ id, label: say(`card.${id}`) })) };
}

/** Cards lettered from the left. */
export function figureCards(deal: number, figures: Record<string, Figure>): ChoiceEntry {
  const cards = dealt(deal, Object.entries(figures)).map(([id, figure], place) => ({
    id,
    label: symbol(letter(place)),
    figure,
  }));
  return { kind: 'choice', cards };
}

/** The label of a card, as the parameter `card` of a step. */
export function named(entry: ChoiceEntry, id: string): { card: Message } {
  return { card: describeResponse(entry, id) };
}
