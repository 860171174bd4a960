import type { Loot } from '../../../formats/level.ts';
import type { Belongings } from '../../../formats/quest-save.ts';
import type { Hero, Outcome, Turn } from './state.ts';

/** In half hearts. */
export const FULL_HEALTH = 10;

export function belongingsOf({ coins, items }: Belongings): Belongings {
  return { coins, items: { ...items } };
}

export function restedHero(belongings: Belongings): Hero {
  return { ...belongingsOf(belongings), health: FULL_HEALTH, shield: 0, power: 0 };
}

export function heal(hero: Hero, amount: number): void {
  hero.health = Math.min(FULL_HEALTH, hero.health + amount);
}

export function hurt(hero: Hero, damage: number): Outcome {
  if (hero.shield > 0) {
    hero.shield--;
    return { damage: 0, blocked: true };
  }
  hero.health = Math.max(0, hero.health - damage);
  return { damage, blocked: false };
}

/** The damage of one right answer. A charge of power doubles it, and is used up. */
export function swing(hero: Hero): number {
  if (hero.power === 0) return 1;
  hero.power--;
  return 2;
}

export function collect({ state }: Turn, { coins, items, keys }: Loot): void {
  const { hero, progress } = state;
  hero.coins += coins;
  for (const item of items) hero.items[item] = (hero.items[item] ?? 0) + 1;
  progress.keys = [...new Set([...progress.keys, ...keys])];
}

export function useItem({ state, events }: Turn, id: string): void {
  const { hero } = state;
  // Ids come from imported saves too, where one could be `constructor`.
  const item = Object.keys(state.content.items).includes(id) ? state.content.items[id] : undefined;
  const count = hero.items[id] ?? 0;
  if (!item || !(count > 0)) return;
  if (item.effect === 'heal' && hero.health === FULL_HEALTH) {
    events.push({ type: 'item-wasted', item: id });
    return;
  }
  hero.items[id] = count - 1;
  if (item.effect === 'heal') heal(hero, item.amount);
  else hero[item.effect] += item.amount;
  events.push({ type: 'item-used', item: id });
}
