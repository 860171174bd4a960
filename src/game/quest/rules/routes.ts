import { type Direction, DIRECTIONS } from '../../../engine/core/grid.ts';
import type { Level, Passage, RoomId } from '../../../formats/level.ts';
import { roomOf } from './lookup.ts';

/** The first and the last step of a shortest way to a room. */
export interface Route {
  first: Direction | null;
  last: Direction | null;
}

/** Every room that can be reached through the passages that `passes` allows, nearest first. */
export function routesFrom(
  level: Level,
  start: RoomId,
  passes: (from: RoomId, passage: Passage) => boolean,
): Map<RoomId, Route> {
  const routes = new Map<RoomId, Route>([[start, { first: null, last: null }]]);
  for (const [id, { first }] of routes) {
    const { passages } = roomOf(level, id);
    for (const direction of DIRECTIONS) {
      const passage = passages[direction];
      if (!passage || routes.has(passage.to) || !passes(id, passage)) continue;
      routes.set(passage.to, { first: first ?? direction, last: direction });
    }
  }
  return routes;
}

/** The way that a hero faces on first walking into each room. A chest stands ahead and to the right of that. */
export function arrivalFacings(level: Level): (room: RoomId) => Direction {
  const routes = routesFrom(level, level.start, () => true);
  return (room) => routes.get(room)?.last ?? level.facing;
}
