import type { Direction } from '../engine/core/grid.ts';

/** Keys differ in shape as well as colour. A key opens every lock of its kind in its level. */
export const KEYS = ['sun', 'moon', 'star'] as const;
export type Key = (typeof KEYS)[number];

/** A room's column and row on the map, as `x,y`. */
export type RoomId = string;

export interface Passage {
  to: RoomId;
  kind: 'arch' | 'door';
  lock: Key | null;
}

export interface Loot {
  coins: number;
  items: string[];
  keys: Key[];
}

export interface Room {
  x: number;
  y: number;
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
  exit: { room: RoomId; kind: 'teleporter' | 'fortune' };
}
