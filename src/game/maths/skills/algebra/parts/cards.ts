import { between, createRandom, type Random, shuffled } from '../../../../../engine/core/random.ts';
import type { Message } from '../../../../../text/message.ts';
import type { ChoiceEntry } from '../../../entry.ts';
import { numeral } from '../../../numerals.ts';
import { whole } from '../../../skill.ts';

const LAST_DEAL = 999;

/** The parameter from which the order of a choice's cards follows. */
export const DEAL = whole(0, LAST_DEAL);

export function drawDeal(random: Random): number {
  return between(random, 0, LAST_DEAL);
}

/** A choice among labels, given by id. They are shuffled by `deal`, or without it stay in their order. */
export function choice(labels: Record<string, Message>, deal?: number): ChoiceEntry {
  const cards = Object.entries(labels).map(([id, label]) => ({ id, label }));
  return { kind: 'choice', cards: deal === undefined ? cards : shuffled(createRandom(deal), cards) };
}

/** A choice among numbers. Each card's id is its number. */
export function numberChoice(numbers: readonly number[], deal: number): ChoiceEntry {
  return choice(Object.fromEntries(numbers.map((number) => [number, numeral(number)])), deal);
}

/** The last step of a choice, which quotes the right card. */
export function soPick(card: Message): Message {
  return { key: 'algebra.so-pick', params: { card } };
}
