import type { Item } from '../../../formats/quest-content.ts';
import { escape, wayOut } from './flee.ts';
import { fullHealthOf, heal, stow } from './hero.ts';
import { itemOf } from './lookup.ts';
import type { QuestState, Turn } from './state.ts';

type Usable = Extract<Item, { kind: 'use' }>;

function wouldBeWasted(state: QuestState, { effect }: Usable): boolean {
  if (effect === 'heal') return state.hero.health >= fullHealthOf(state);
  if (effect === 'smoke') return !state.battle || !wayOut(state, state.battle);
  return effect === 'map' && state.progress.mapped;
}

/** An item that would do nothing is kept. */
export function useItem(turn: Turn, id: string): void {
  const { state, events } = turn;
  const { hero, battle } = state;
  const item = itemOf(state.content, id);
  if (item?.kind !== 'use' || !hero.items[id]) return;
  if (wouldBeWasted(state, item)) return void events.push({ type: 'item-wasted', item: id });

  stow(hero, id, -1);
  events.push({ type: 'item-used', item: id });
  if (item.effect === 'heal') heal(state, item.amount);
  else if (item.effect === 'map') state.progress.mapped = true;
  else if (item.effect !== 'smoke') hero.charges[item.effect] += item.amount;
  else if (battle) escape(turn, battle);
}
