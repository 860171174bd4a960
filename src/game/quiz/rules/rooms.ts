import * as z from 'zod/mini';
import type { Point } from '../../../engine/core/grid.ts';
import { type IsSolid, TILE } from '../../../engine/core/tiles.ts';

export const COLUMNS = 18;
export const ROWS = 9;

const ramp = z.array(z.string().check(z.regex(/^#[\da-f]{6}$/)));

const roomSchema = z.object({
  id: z.string(),
  floor: z.string(),
  wall: z.string(),
  light: z.string(),
  banner: z.string(),
  carpet: z.string(),
  pool: z.optional(z.string()),
  /** Sprites, by their letter in the map. */
  props: z.record(z.string(), z.string()),
  map: z.array(z.string().check(z.length(COLUMNS))).check(z.length(ROWS)),
  /** What the stone ramp becomes in shade and in light, or null for the palette's own. */
  stone: z.nullable(z.object({ shade: ramp, lit: ramp })),
});
export type Room = z.infer<typeof roomSchema>;

export const dungeonSchema = z.object({ rooms: z.array(roomSchema), lair: roomSchema });
export type Dungeon = z.infer<typeof dungeonSchema>;

/** The map's marks. A light and a banner hang on the wall above their tile. */
export const MARKS = { wall: '#', pool: '~', carpet: '=', light: '!', banner: '|', door: 'D', entrance: '@' };

export const chestMark = (chest: number): string => String(chest + 1);

export function markAt({ map }: Room, column: number, row: number): string {
  return map[row]?.[column] ?? MARKS.wall;
}

export function tilesOf({ map }: Room, mark: string): Point[] {
  const tiles: Point[] = [];
  map.forEach((line, y) => {
    for (let x = line.indexOf(mark); x >= 0; x = line.indexOf(mark, x + 1)) tiles.push({ x, y });
  });
  return tiles;
}

/** The middle, in pixels, of the tiles that have a mark. A chest and a door are two tiles wide. */
export function placeOf(room: Room, mark: string): Point {
  const tiles = tilesOf(room, mark);
  const middle = (axis: 'x' | 'y'): number =>
    (tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length + 0.5) * TILE;
  return { x: middle('x'), y: middle('y') };
}

/** A chest's plinth stands in the way even where a short dungeon leaves it bare. */
export function solidsOf(room: Room): IsSolid {
  return (column, row) => /[#~1-3a-z]/.test(markAt(room, column, row));
}

/** A room that a later release has dropped is played as the first. */
export function roomNamed({ rooms }: Dungeon, id: string): Room {
  return rooms.find((room) => room.id === id) ?? (rooms[0] as Room);
}
