import type { Direction } from '../../../src/engine/core/grid.ts';
import type { Room } from '../../../src/formats/level.ts';
import type { Progress } from '../../../src/formats/quest-save.ts';
import { questContent, type Standing } from '../../driver/seed.ts';

export const CONTENT = questContent();
/** Those of the dungeons, in the order of play. */
export const LEVELS = CONTENT.levels.filter(({ id }) => id !== CONTENT.tutorial);
/** It asks only for plain facts. */
export const FIRST_LEVEL = LEVELS.slice(0, 1);

const FULL_BAG = Object.fromEntries(Object.keys(CONTENT.items).map((id) => [id, 12]));

/** A hero with the most to show: the longest sum of money, every slot filled and every effect at work. */
export const LADEN = {
  cents: 123_456,
  items: FULL_BAG,
  worn: { weapon: 'compass-spear', armor: 'dragon-coat', charm: 'heart-locket', tool: 'glow-lantern' },
  charges: { shield: 2, double: 2, clover: 2, freeze: 4 },
};

export type Place = Standing & { level: string; room: string };

/** The quest's last room that fits, so that the tour outlives changes to the levels. */
export function roomWhere(fits: (room: Room) => boolean, levels = LEVELS): Place {
  for (const level of [...levels].reverse()) {
    const [room] = Object.entries(level.rooms).find(([, one]) => fits(one)) ?? [];
    if (room) return { level: level.id, room };
  }
  throw new Error(`No room of the quest fits ${fits.toString()}`);
}

export const lairOf = (creature: string, levels = LEVELS): Place =>
  roomWhere(({ enemies }) => enemies[0] === creature, levels);

/** The same place, with its whole level seen and no enemies left. */
export function cleared(place: Place, progress: Partial<Progress> = {}): Place {
  const rooms = Object.keys(LEVELS.find(({ id }) => id === place.level)?.rooms ?? {});
  return { ...place, progress: { visited: rooms, cleared: rooms, ...progress } };
}

/** In the first level, facing a door with this lock, or with none. */
export function beforeDoor(locked: boolean): Place {
  const [level] = LEVELS;
  for (const [room, { passages, chest }] of Object.entries(level?.rooms ?? {})) {
    const [facing] =
      Object.entries(passages).find(([, { kind, lock }]) => kind === 'door' && (lock !== null) === locked) ??
      [];
    if (level && facing && !chest && room !== level.exit.room)
      return { level: level.id, room, progress: { facing: facing as Direction, cleared: [room] } };
  }
  throw new Error('The first level has no such door.');
}
