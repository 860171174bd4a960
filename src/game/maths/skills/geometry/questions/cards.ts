import { between, createRandom, type Random, shuffled } from '../../../../../engine/core/random.ts';
import type { Message } from '../../../../../text/message.ts';
import type { ChoiceEntry } from '../../../entry.ts';
import type { Figure } from '../../../figures/figure.ts';
import { symbol } from '../../../numerals.ts';
import { describeResponse } from '../../../response.ts';
import { whole } from '../../../skill.ts';
import { letter, say } from './words.ts';

const LAST_DEAL = 9999;

/** The parameter from which the order of some cards follows. */
export const DEAL = whole(0, LAST_DEAL);

export function drawDeal(random: Random): number {
  return between(random, 0, LAST_DEAL);
}

export function dealt<T>(deal: number, items: readonly T[]): T[] {
  return shuffled(createRandom(deal), items);
}

/** Cards in the order given, each with the message `geometry.card.ID`. */
export function wordCards(ids: readonly string[]): ChoiceEntry {
  return { kind: 'choice', cards: ids.map((id) => ({ id, label: say(`card.${id}`) })) };
}

export function labelCards(deal: number, labels: Record<string, Message>): ChoiceEntry {
  return { kind: 'choice', cards: dealt(deal, Object.entries(labels)).map(([id, label]) => ({ id, label })) };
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
