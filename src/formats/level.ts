import type { Direction } from '../engine/core/grid.ts';

/** Keys differ in shape as well as colour. A key opens every lock of its kind in its level. */
export const KEYS = ['sun', 'moon', 'star'] as const;
export type Key = (typeof KEYS)[number];

/** What one of a level file's coins is worth. */
export const CENTS_A_COIN = 10;

/** A room's column and row on the map, as `x,y`. */
export type RoomId = string;

export interface Passage {
  to: RoomId;
  /** A secret looks like a cracked wall until it is pushed, and then is an arch. */
  kind: 'arch' | 'door' | 'secret';
  lock: Key | null;
  /** A sealed door opens to a geometry puzzle. */
  sealed?: true;
}

export interface Loot {
  cents: number;
  items: string[];
  keys: Key[];
}

export interface Room {
  x: number;
  y: number;
  /** A passage with no twin in the room beyond is one-way. */
  passages: Partial<Record<Direction, Passage>>;
  /** Creature ids, fought one after another. */
  enemies: string[];
  chest: Loot | null;
}

export interface Level {
  id: string;
  name: string;
  theme: string;
  /** Skill ids from which problems are drawn. */
  skills: string[];
  tier: number;
  /** How many right answers make the exit appear. */
  goal: number;
  /** Creature ids that come looking for a hero who is short of the goal. */
  wanderers: string[];
  rooms: Record<RoomId, Room>;
  start: RoomId;
  facing: Direction;
  /** A teleporter leads to the next level; the fortune ends the dungeon. */
  exit: { room: RoomId; kind: 'teleporter' | 'fortune'; lock?: Key };
}
