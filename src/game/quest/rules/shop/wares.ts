import type { Item } from '../../../../formats/quest-content.ts';
import type { Hero } from '../../../../formats/quest-save.ts';
import { piecesOf } from '../campaign.ts';
import { itemOf } from '../lookup.ts';
import type { QuestContent } from '../state.ts';
import type { Side } from './visit.ts';

export const NICKEL = 5;
export const DOLLAR = 100;

export const inNickels = (cents: number): number => Math.floor(cents / NICKEL) * NICKEL;

/** What the shop pays for one: half its price, or all of it for a treasure that the shop never sells. */
export function resaleOf({ kind, price, stocked }: Item): number {
  return kind === 'treasure' && stocked === undefined ? price : inNickels(price / 2);
}

/** What a right verdict can earn on one. It is under half the margin, since an item is both bought and sold. */
export function rewardOf(item: Item): number {
  const tenth = Math.max(NICKEL, inNickels(item.price / 10));
  return item.stocked === undefined
    ? tenth
    : Math.min(tenth, Math.floor((item.price - resaleOf(item) - 1) / 2));
}

export function priceOf(item: Item, side: Side): number {
  return side === 'buy' ? item.price : resaleOf(item);
}

/** What is for sale. It grows with the pieces won or the dungeon that the hero is in, whichever is further. */
export function stockOf(content: QuestContent, finished: readonly string[], level: string): string[] {
  const dungeon = content.dungeons.findIndex(({ levels }) => levels.includes(level));
  const reach = 1 + Math.max(dungeon, piecesOf(content, finished).length);
  return Object.entries(content.items).flatMap(([id, { stocked }]) =>
    stocked && stocked <= reach ? id : [],
  );
}

export function isWorn({ worn }: Hero, id: string): boolean {
  return Object.values(worn).includes(id);
}

/** How many the hero could trade now. A second piece of the same gear would be of no use to her. */
export function mostOf(content: QuestContent, hero: Hero, side: Side, id: string): number {
  const item = itemOf(content, id);
  if (!item) return 0;
  const carried = hero.items[id] ?? 0;
  if (side === 'sell') return carried;
  const affordable = Math.floor(hero.cents / item.price);
  if (item.kind !== 'gear') return affordable;
  return carried > 0 || isWorn(hero, id) ? 0 : Math.min(1, affordable);
}
