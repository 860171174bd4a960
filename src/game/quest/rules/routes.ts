import { type Direction, DIRECTIONS } from '../../../engine/core/grid.ts';
import { type Key, KEYS, type Level, type RoomId } from '../../../formats/level.ts';
import { roomOf } from './lookup.ts';

/** The first and the last step of a shortest way to a room. */
export interface Route {
  first: Direction | null;
  last: Direction | null;
}

/** Every room that can be reached with these keys, nearest first. */
export function routesFrom(level: Level, start: RoomId, keys: readonly Key[]): Map<RoomId, Route> {
  const routes = new Map<RoomId, Route>([[start, { first: null, last: null }]]);
  for (const [id, { first }] of routes) {
    const { passages } = roomOf(level, id);
    for (const direction of DIRECTIONS) {
      const passage = passages[direction];
      if (!passage || routes.has(passage.to) || (passage.lock && !keys.includes(passage.lock))) continue;
      routes.set(passage.to, { first: first ?? direction, last: direction });
    }
  }
  return routes;
}

/** The way that a hero faces on first walking into each room. A chest stands ahead and to the right of that. */
export function arrivalFacings(level: Level): (room: RoomId) => Direction {
  const routes = routesFrom(level, level.start, KEYS);
  return (room) => routes.get(room)?.last ?? level.facing;
}
