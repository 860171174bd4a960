import { DIRECTIONS, opposite, STEP } from '../../../../engine/core/grid.ts';
import type { Key, Level, Passage, RoomId } from '../../../../formats/level.ts';
import type { Progress } from '../../../../formats/quest-save.ts';
import { isGuarded } from '../../rules/explore.ts';
import { answersMissing } from '../../rules/goal.ts';
import { type Equipped, perkOf } from '../../rules/hero.ts';
import { roomOf } from '../../rules/lookup.ts';
import { isHidden, isSealed, lacksKey, showsLock } from '../../rules/passages.ts';
import { routesFrom } from '../../rules/routes.ts';

export const MARKS = [
  'hero',
  'unknown',
  'chest',
  'enemy',
  'exit',
  'lock',
  'seal',
  'one-way',
  'secret',
] as const;
export type Mark = (typeof MARKS)[number];

/** In rooms. A passage lies halfway between two. */
export interface Spot {
  x: number;
  y: number;
}

export interface Marked extends Spot {
  mark: Mark;
  /** Quarter turns from north. */
  quarters?: number;
  lock?: Key;
}

/** What the hero knows of a level. */
export interface Chart {
  rooms: (Spot & { visited: boolean })[];
  ways: (Spot & { upright: boolean })[];
  marks: Marked[];
}

/** The tools that show more of it. */
export type Sight = Record<'lantern' | 'spyglass', boolean>;

export function sightOf(equipped: Equipped): Sight {
  return { lantern: perkOf(equipped, 'lantern') > 0, spyglass: perkOf(equipped, 'spyglass') > 0 };
}

/** An exit's lock sits on the corner of its room. */
const CORNER = 1 / 3;

/** `within` leaves out whatever is more than that many rooms from the hero. */
export function chartOf(level: Level, progress: Progress, sight: Sight, within = Infinity): Chart {
  const here = roomOf(level, progress.room);
  const visited = new Set(progress.visited);
  const opened = new Set(progress.opened);
  const isKnown = (from: RoomId, passage: Passage): boolean => !isHidden(progress, from, passage);
  const unsecret = progress.mapped || sight.spyglass ? routesFrom(level, level.start, isKnown) : null;
  const isDrawn = (id: RoomId): boolean => visited.has(id) || (progress.mapped && !!unsecret?.has(id));
  const near = Object.entries(level.rooms).filter(
    ([, { x, y }]) => Math.max(Math.abs(x - here.x), Math.abs(y - here.y)) <= within,
  );
  const chart: Chart = { rooms: [], ways: [], marks: [] };
  const glimpsed = new Set<RoomId>();

  for (const [id, room] of near.filter(([id]) => isDrawn(id))) {
    DIRECTIONS.forEach((side, quarters) => {
      const passage = room.passages[side];
      if (!passage) return;
      const spot = { x: room.x + STEP[side].x / 2, y: room.y + STEP[side].y / 2 };
      if (!isKnown(id, passage)) {
        if (sight.lantern && visited.has(id)) chart.marks.push({ ...spot, mark: 'secret' });
        return;
      }
      glimpsed.add(passage.to);
      chart.ways.push({ ...spot, upright: STEP[side].x === 0 });
      const lock = showsLock(progress, passage);
      if (lock) chart.marks.push({ ...spot, mark: 'lock', lock });
      else if (isSealed(progress, id, passage)) chart.marks.push({ ...spot, mark: 'seal' });
      else if (!roomOf(level, passage.to).passages[opposite(side)])
        chart.marks.push({ ...spot, mark: 'one-way', quarters });
    });
  }

  for (const [id, { x, y, chest }] of near) {
    const seen = visited.has(id);
    const isExit = id === level.exit.room;
    const spied = sight.spyglass && !!unsecret?.has(id);
    const hasChest = chest !== null && !opened.has(id) && (seen || spied);
    const callsOut = isExit && (spied || answersMissing(level, progress) === 0);
    if (!isDrawn(id) && !glimpsed.has(id) && !hasChest && !callsOut) continue;
    chart.rooms.push({ x, y, visited: seen });
    if (id === progress.room)
      chart.marks.push({ x, y, mark: 'hero', quarters: DIRECTIONS.indexOf(progress.facing) });
    else if (seen && isGuarded(level, progress, id)) chart.marks.push({ x, y, mark: 'enemy' });
    else if (isExit) chart.marks.push({ x, y, mark: 'exit' });
    else if (hasChest) chart.marks.push({ x, y, mark: 'chest' });
    else if (!isDrawn(id)) chart.marks.push({ x, y, mark: 'unknown' });
    const { lock } = level.exit;
    if (isExit && lacksKey(progress, lock))
      chart.marks.push({ x: x + CORNER, y: y - CORNER, mark: 'lock', lock });
  }
  return chart;
}
