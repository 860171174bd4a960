import type { Loot } from '../../../formats/level.ts';
import type { Message } from '../../../text/message.ts';
import { money } from '../../maths/numerals.ts';
import type { QuestEvent } from '../rules/state.ts';

export const creatureName = (id: string): Message => ({ key: `creature.${id}` });
export const itemName = (id: string): Message => ({ key: `item.${id}` });
export const levelName = (id: string): Message => ({ key: `level.${id}` });
export const keyName = (id: string): Message => ({ key: `quest.key.${id}` });

export function listOf([first, ...rest]: Message[]): Message | null {
  if (!first) return null;
  const more = listOf(rest);
  return more ? { key: rest.length > 1 ? 'list.comma' : 'list.and', params: { first, more } } : first;
}

function lootNews({ keys, items, cents }: Loot): Message {
  const counted = [...new Set(items)].map((id): Message => {
    const count = items.filter((item) => item === id).length;
    return count > 1 ? { key: 'quest.several', params: { count, item: itemName(id) } } : itemName(id);
  });

  const found = listOf([...keys.map(keyName), ...counted, ...(cents > 0 ? [money(cents)] : [])]);
  return found ? { key: 'news.looted', params: { found } } : { key: 'news.empty-chest' };
}

/** What the message line says of an event. Null clears the line, and undefined leaves it as it is. */
export function newsOf(event: QuestEvent, level: Message): Message | null | undefined {
  switch (event.type) {
    case 'level-begun':
      return {
        key: event.changed ? 'news.level-changed' : 'news.level-begun',
        params: { level },
      };
    case 'turned':
    case 'walked':
    case 'asked':
    case 'answered':
    case 'round-done':
      return null;
    case 'bumped':
    case 'teleported':
    case 'fortune-opened':
    case 'bonus-offered':
    case 'fled':
    case 'cornered':
    case 'secret-found':
    case 'unsealed':
    case 'leapt':
    case 'returned':
    case 'uncharged':
      return { key: `news.${event.type}` };
    case 'locked':
    case 'unlocked':
      return { key: `news.${event.type}`, params: { key: keyName(event.key) } };
    case 'exit-asleep':
    case 'boss-asleep':
      return { key: `news.${event.type}`, params: { missing: event.missing } };
    case 'looted':
      return lootNews(event.loot);
    case 'encounter':
    case 'enemy-down':
    case 'rallied':
    case 'boss-holds':
      return { key: `news.${event.type}`, params: { creature: creatureName(event.creature) } };
    case 'battle-won':
      return {
        key: event.exitWoke ? 'news.exit-woke' : 'news.battle-won',
        params: { money: money(event.cents) },
      };
    case 'item-used':
    case 'item-wasted':
    case 'equipped':
    case 'unequipped':
      return { key: `news.${event.type}`, params: { item: itemName(event.item) } };
    case 'retype':
      return event.reason;
    default:
      return undefined;
  }
}
