import { type Direction, DIRECTIONS, opposite, STEP, turned } from '../../../../engine/core/grid.ts';
import type { Level, Passage, RoomId } from '../../../../formats/level.ts';
import type { Progress } from '../../../../formats/quest-save.ts';
import type { Message } from '../../../../text/message.ts';
import { isGuarded } from '../../rules/explore.ts';
import { roomOf } from '../../rules/lookup.ts';
import { isHidden, isSealed, knownPassage, showsLock } from '../../rules/passages.ts';
import { type Route, routesFrom } from '../../rules/routes.ts';
import { creatureName, keyName, listOf } from '../narration.ts';
import type { Chart, Marked } from './chart.ts';

// The picture and the map in words, for a child who sees neither. They tell no more than those show.

/** The other ways, as quarter turns from straight ahead. */
const AROUND = [
  ['left', -1],
  ['right', 1],
  ['down', 2],
] as const;

/** The nearest places are enough to go on with, and a level may have hundreds. */
const MOST_PLACES = 20;

function doorway(progress: Progress, passage: Passage): Message {
  const lock = showsLock(progress, passage);
  if (lock) return { key: 'way.locked', params: { key: keyName(lock) } };
  if (isSealed(progress, progress.room, passage)) return { key: 'way.sealed' };
  return { key: passage.kind === 'door' ? 'way.door' : 'way.arch' };
}

function beyond(level: Level, progress: Progress, passage: Passage): Message {
  const { to } = passage;
  const { enemies, chest } = roomOf(level, to);
  const visited = progress.visited.includes(to);
  const inSight = visited || (passage.kind !== 'door' && !passage.lock && !passage.sealed);
  const [guard] = inSight && isGuarded(level, progress, to) ? enemies : [];
  if (guard) return { key: 'beyond.guarded', params: { creature: creatureName(guard) } };
  if (to === level.exit.room) return { key: 'beyond.exit' };
  if (inSight && chest && !progress.opened.includes(to)) return { key: 'beyond.chest' };
  if (to === level.start) return { key: 'beyond.entrance' };
  return { key: visited ? 'beyond.visited' : 'beyond.new' };
}

export function passageAt(level: Level, progress: Progress, quarters: number): Passage | undefined {
  return knownPassage(level, progress, progress.room, turned(progress.facing, quarters));
}

/** What lies so many quarter turns from straight ahead. */
export function wayAt(level: Level, progress: Progress, quarters: number): Message {
  const passage = passageAt(level, progress, quarters);
  if (!passage) return { key: 'way.wall' };
  const params = { way: doorway(progress, passage), beyond: beyond(level, progress, passage) };
  return { key: 'bearings.way', params };
}

/** All that is new after a turn. */
export function outlook(level: Level, progress: Progress): Message {
  const params = { facing: { key: `map.${progress.facing}` }, way: wayAt(level, progress, 0) };
  return { key: 'bearings.outlook', params };
}

/** The way that the hero faces, and every other way out of the room. */
export function lookAround(level: Level, progress: Progress): Message[] {
  const others = AROUND.filter(([, quarters]) => passageAt(level, progress, quarters));
  return [
    outlook(level, progress),
    ...others.map(([way, quarters]) => ({
      key: `bearings.${way}`,
      params: { way: wayAt(level, progress, quarters) },
    })),
  ];
}

function stepsTo(level: Level, routes: Map<RoomId, Route>, room: RoomId): Direction[] {
  const steps: Direction[] = [];
  let { x, y } = roomOf(level, room);
  for (let last = routes.get(room)?.last; last; last = routes.get(`${x},${y}`)?.last) {
    steps.unshift(last);
    x += STEP[opposite(last)].x;
    y += STEP[opposite(last)].y;
  }
  return steps;
}

/** "2 north and 1 east". */
function legsOf(steps: Direction[]): Message | null {
  const legs: { way: Direction; count: number }[] = [];
  for (const way of steps) {
    const last = legs[legs.length - 1];
    if (last?.way === way) last.count++;
    else legs.push({ way, count: 1 });
  }
  return listOf(
    legs.map(({ way, count }) => ({ key: 'bearings.leg', params: { count, way: { key: `map.${way}` } } })),
  );
}

/** Everything that is marked on the map, nearest first, each with the way there through the rooms on it. */
export function gazetteer(level: Level, progress: Progress, chart: Chart): Message[] {
  const drawn = new Set(chart.ways.map(({ x, y }) => `${x},${y}`));
  const routes = routesFrom(level, progress.room, (from, passage) => {
    const [one, other] = [roomOf(level, from), roomOf(level, passage.to)];
    return (
      !isHidden(progress, from, passage) && drawn.has(`${(one.x + other.x) / 2},${(one.y + other.y) / 2}`)
    );
  });

  /** The last step to a door's mark is the one through it. An exit's lock lies on its room. */
  function wayTo({ x, y }: Marked): Direction[] | null {
    const sides = DIRECTIONS.flatMap((side) => {
      const near = `${x - STEP[side].x / 2},${y - STEP[side].y / 2}`;
      return routes.has(near) ? [[...stepsTo(level, routes, near), side]] : [];
    });
    const room = `${Math.round(x)},${Math.round(y)}`;
    const [nearest] = sides.sort((a, b) => a.length - b.length);
    return nearest ?? (routes.has(room) ? stepsTo(level, routes, room) : null);
  }

  const marks = new Map(chart.marks.map((marked) => [`${marked.x},${marked.y}`, marked]));
  return [...marks.values()]
    .filter(({ mark }) => mark !== 'hero')
    .map((marked) => ({ ...marked, steps: wayTo(marked) }))
    .sort((a, b) => (a.steps?.length ?? routes.size) - (b.steps?.length ?? routes.size))
    .slice(0, MOST_PLACES)
    .map(({ mark, lock, steps }): Message => {
      const place = lock ? { key: 'bearings.lock', params: { key: keyName(lock) } } : { key: `map.${mark}` };
      const legs = steps && legsOf(steps);
      if (legs) return { key: 'bearings.place', params: { place, legs } };
      return { key: steps ? 'bearings.here' : 'bearings.unreached', params: { place } };
    });
}
