import type { Direction } from '../../../../input/actions.ts';

/** One thing done to an answer in the making. A reducer that has no use for it gives back the same draft. */
export type Edit =
  /** One character: a digit, the point, `/`, `r`, or a space for "go on". */
  | { type: 'text'; text: string }
  | { type: 'erase' }
  | { type: 'move'; direction: Direction }
  /** Turns a dial. Positive is to the right. */
  | { type: 'step'; by: number }
  /** Points at a slot, cell, card, tick, part or square by its place, or at an angle. */
  | { type: 'pick'; index: number }
  /** Begins a carry or a borrow. */
  | { type: 'mark' };

export const isDigit = (text: string): boolean => /^\d$/.test(text);

/** The list without the item if it has it, and otherwise with the item at its end. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
