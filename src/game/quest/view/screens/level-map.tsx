import type { JSX } from 'preact';
import { DIRECTIONS, STEP } from '../../../../engine/core/grid.ts';
import type { Level, Room, RoomId } from '../../../../formats/level.ts';
import type { Progress } from '../../../../formats/quest-save.ts';
import { useSay } from '../../../ui/services.ts';
import { isGuarded } from '../../rules/explore.ts';
import { answersMissing } from '../../rules/goal.ts';
import { showsLock } from '../../rules/passages.ts';
import { roomOf } from '../../rules/lookup.ts';

/** In art pixels. A room is nine across, with its outline. */
const PITCH = 12;
const CLOSE = { width: 43, height: 31 };

/** Drawn about a room's middle pixel. Each has a shape of its own, so none is told by colour alone. */
const MARKS = {
  hero: 'M0-2h1v2h1v1h1v2h-2v-1h-1v1h-2v-2h1v-1h1z',
  enemy: 'M-2-2h1v1h3v-1h1v5h-5zM-1 0v1h1v-1zM1 0v1h1v-1z',
  chest: 'M-2-1h5v4h-5zM0 0v1h1v-1z',
  exit: 'M-1-2h3v1h1v3h-1v1h-3v-1h-1v-3h1zM-1-1v3h3v-3z',
  unknown: 'M-1-2h3v3h-1v-2h-2zM0 0h1v1h-1zM0 2h1v1h-1z',
  lock: 'M-1-2h3v5h-3zM0-1v1h1v-1z',
};
export type Mark = keyof typeof MARKS;

export function MapMark({
  mark,
  x = 0,
  y = 0,
  degrees = 0,
  tint = '',
}: {
  mark: Mark;
  x?: number;
  y?: number;
  degrees?: number;
  tint?: string;
}): JSX.Element {
  return (
    <path
      class={`mark-${mark} ${tint}`}
      d={MARKS[mark]}
      transform={`translate(${x} ${y}) rotate(${degrees} .5 .5)`}
    />
  );
}

function markOf(level: Level, progress: Progress, id: RoomId): Mark | null {
  const visited = progress.visited.includes(id);
  if (visited && isGuarded(level, progress, id)) return 'enemy';
  if (id === level.exit.room) return 'exit';
  if (!visited) return 'unknown';
  return roomOf(level, id).chest && !progress.opened.includes(id) ? 'chest' : null;
}

/** The rooms that the hero has been in or can see into, and the exit once it is awake. */
function knownRooms(level: Level, progress: Progress): [RoomId, Room][] {
  const beside = progress.visited.flatMap((id) =>
    Object.values(level.rooms[id]?.passages ?? {}).map(({ to }) => to),
  );
  const known = new Set([...progress.visited, ...beside]);
  if (answersMissing(level, progress) === 0) known.add(level.exit.room);
  return Object.entries(level.rooms).filter(([id]) => known.has(id));
}

function wholeBox(rooms: Room[]): number[] {
  const span = (axis: 'x' | 'y'): [number, number] => {
    const places = rooms.map((room) => room[axis] * PITCH);
    const size = Math.max(4 * PITCH, Math.max(...places) - Math.min(...places) + PITCH + 2);
    return [(Math.max(...places) + Math.min(...places) - size + 1) / 2, size];
  };
  const [[left, width], [top, height]] = [span('x'), span('y')];
  return [left, top, width, height];
}

/** North is up. `close` shows the rooms around the hero, and otherwise all that are known. */
export function LevelMap({
  level,
  progress,
  close,
}: {
  level: Level;
  progress: Progress;
  close?: boolean;
}): JSX.Element {
  const say = useSay();
  const here = roomOf(level, progress.room);
  const rooms = knownRooms(level, progress).filter(
    ([, { x, y }]) => !close || Math.max(Math.abs(x - here.x), Math.abs(y - here.y)) <= 2,
  );
  const box = close
    ? [
        here.x * PITCH - (CLOSE.width - 1) / 2,
        here.y * PITCH - (CLOSE.height - 1) / 2,
        CLOSE.width,
        CLOSE.height,
      ]
    : wholeBox(rooms.map(([, room]) => room));
  const ways = rooms
    .filter(([id]) => progress.visited.includes(id))
    .flatMap(([, room]) =>
      DIRECTIONS.flatMap((side) => {
        const passage = room.passages[side];
        const place = { x: (room.x + STEP[side].x / 2) * PITCH, y: (room.y + STEP[side].y / 2) * PITCH };
        return passage ? [{ ...place, upright: STEP[side].x === 0, lock: showsLock(progress, passage) }] : [];
      }),
    );
  const label = say('map.label', {
    facing: { key: `map.${progress.facing}` },
    rooms: progress.visited.length,
  });

  return (
    <svg class="map" role="img" aria-label={label} viewBox={box.join(' ')}>
      {rooms.map(([id, { x, y }]) => (
        <rect
          key={id}
          class={progress.visited.includes(id) ? 'room' : 'room unseen'}
          x={x * PITCH - 3.5}
          y={y * PITCH - 3.5}
          width="8"
          height="8"
        />
      ))}
      {ways.map(({ x, y, upright, lock }) => (
        <g>
          <path class="way" d={upright ? `M${x - 1} ${y - 2}h3v5h-3z` : `M${x - 2} ${y - 1}h5v3h-5z`} />
          {lock && <MapMark mark="lock" x={x} y={y} tint={lock} />}
        </g>
      ))}
      {rooms.map(([id, { x, y }]) => {
        const mark = id === progress.room ? 'hero' : markOf(level, progress, id);
        const degrees = mark === 'hero' ? DIRECTIONS.indexOf(progress.facing) * 90 : 0;
        return mark && <MapMark key={id} mark={mark} x={x * PITCH} y={y * PITCH} degrees={degrees} />;
      })}
    </svg>
  );
}
