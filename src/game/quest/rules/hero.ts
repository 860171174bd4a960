import type { Loot } from '../../../formats/level.ts';
import { BASE_POWER, type GearSlot, type Perk } from '../../../formats/quest-content.ts';
import type { Hero } from '../../../formats/quest-save.ts';
import { itemOf } from './lookup.ts';
import type { QuestContent, Turn } from './state.ts';

/** In half hearts, with no equipment. */
const BASE_HEALTH = 10;

/** A hero, and the content that says what her things do. */
export interface Equipped {
  hero: Hero;
  content: QuestContent;
}

export function newHero(): Hero {
  const charges = { shield: 0, double: 0, clover: 0, freeze: 0 };
  return { health: BASE_HEALTH, cents: 0, items: {}, worn: {}, charges };
}

export function copyOfHero({ items, worn, charges, ...rest }: Hero): Hero {
  return { ...rest, items: { ...items }, worn: { ...worn }, charges: { ...charges } };
}

/** How much of a perk the hero's equipment gives. */
export function perkOf({ hero, content }: Equipped, perk: Perk): number {
  return Object.values(hero.worn).reduce((sum, id) => {
    const item = itemOf(content, id);
    return sum + (item?.kind === 'gear' ? (item.perks[perk] ?? 0) : 0);
  }, 0);
}

export function fullHealthOf(equipped: Equipped): number {
  return BASE_HEALTH + 2 * perkOf(equipped, 'hearts');
}

/** The damage of a right answer. */
export function powerOf(equipped: Equipped): number {
  return BASE_POWER + perkOf(equipped, 'power');
}

export function heal(equipped: Equipped, amount: number): void {
  equipped.hero.health = Math.min(fullHealthOf(equipped), equipped.hero.health + amount);
}

/** Adds to the bag, or with a negative count takes from it. */
export function stow({ items }: Hero, id: string, count: number): void {
  const total = (items[id] ?? 0) + count;
  if (total > 0) items[id] = total;
  else Reflect.deleteProperty(items, id);
}

function takeOff({ state }: Turn, slot: GearSlot): string | undefined {
  const { hero } = state;
  const id = hero.worn[slot];
  if (id !== undefined) stow(hero, id, 1);
  Reflect.deleteProperty(hero.worn, slot);
  return id;
}

export function unequip(turn: Turn, slot: GearSlot): void {
  const item = takeOff(turn, slot);
  heal(turn.state, 0);
  if (item !== undefined) turn.events.push({ type: 'unequipped', item });
}

/** New hearts come empty, or changing clothes would heal. */
export function equip(turn: Turn, id: string): void {
  const { state, events } = turn;
  const item = itemOf(state.content, id);
  if (item?.kind !== 'gear' || !state.hero.items[id]) return;
  takeOff(turn, item.slot);
  stow(state.hero, id, -1);
  state.hero.worn[item.slot] = id;
  heal(state, 0);
  events.push({ type: 'equipped', item: id });
}

/** Takes an item. Equipment goes straight on if it costs more than what is in its slot. */
export function receive(turn: Turn, id: string, count = 1): void {
  const { hero, content } = turn.state;
  stow(hero, id, count);
  const item = itemOf(content, id);
  if (item?.kind !== 'gear') return;
  const worn = itemOf(content, hero.worn[item.slot] ?? '');
  // Charms and tools are a matter of taste, so the child's choice of them stands.
  const isBetter = (item.slot === 'weapon' || item.slot === 'armor') && item.price > (worn?.price ?? 0);
  if (!worn || isBetter) equip(turn, id);
}

export function collect(turn: Turn, { cents, items, keys }: Loot): void {
  const { hero, progress } = turn.state;
  hero.cents += cents;
  for (const item of items) receive(turn, item);
  progress.keys = [...new Set([...progress.keys, ...keys])];
}
