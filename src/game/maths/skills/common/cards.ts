import { between, createRandom, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import type { ChoiceEntry } from '../../entry.ts';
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
