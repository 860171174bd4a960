import { between, createRandom, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { type ChoiceEntry, letter } from '../../entry.ts';
import type { Figure } from '../../figures/figure.ts';
import { symbol } from '../../numerals.ts';
import { whole } from '../../skill.ts';

export const LAST_DEAL = 9999;

/** The parameter from which the order of some cards follows. */
export const DEAL = whole(0, LAST_DEAL);

export function drawDeal(random: Random): number {
  return between(random, 0, LAST_DEAL);
}

export function dealt<T>(deal: number, items: readonly T[]): T[] {
  return shuffled(createRandom(deal), items);
}

/** A choice among labels, given by id. They are shuffled by `deal`, or without it stay in their order. */
export function choice(labels: Record<string, Message>, deal?: number): ChoiceEntry {
  const cards = Object.entries(labels).map(([id, label]) => ({ id, label }));
  return { kind: 'choice', cards: deal === undefined ? cards : dealt(deal, cards) };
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
