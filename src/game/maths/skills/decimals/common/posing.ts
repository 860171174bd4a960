import { createRandom, shuffled } from '../../../../../engine/core/random.ts';
import type { Message, MessageParams } from '../../../../../text/message.ts';
import type { Card, ChoiceEntry } from '../../../entry.ts';
import { symbol } from '../../../numerals.ts';

export function say(key: string, params?: MessageParams): Message {
  return params ? { key, params } : { key };
}

/** Refuses parameters that are each within their limits but make no problem together. */
export function insist(holds: boolean, rule: string): asserts holds {
  if (!holds) throw new RangeError(`These numbers make no problem: ${rule}.`);
}

/** What a list holds for a tier, counted from 1. */
export function forTier<T>(tier: number, byTier: readonly T[]): T {
  const chosen = byTier[tier - 1];
  if (chosen === undefined) throw new RangeError(`There is no tier ${tier}.`);
  return chosen;
}

export const LAST_DEAL = 99;

/** Cards by id, in an order that follows from `deal`. */
export function dealt(labels: Record<string, Message>, deal: number): ChoiceEntry {
  const cards: Card[] = Object.entries(labels).map(([id, label]) => ({ id, label }));
  return { kind: 'choice', cards: shuffled(createRandom(deal), cards) };
}

export type Sign = 'less' | 'equal' | 'greater';

export const SIGNS: Record<Sign, Message> = { less: symbol('<'), equal: symbol('='), greater: symbol('>') };

export const SIGN_CHOICE: ChoiceEntry = {
  kind: 'choice',
  cards: Object.entries(SIGNS).map(([id, label]) => ({ id, label })),
};

/** The sign between two amounts, from the first minus the second. */
export function signOf(difference: number): Sign {
  return difference < 0 ? 'less' : difference > 0 ? 'greater' : 'equal';
}
