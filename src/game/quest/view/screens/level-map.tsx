import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Key, Level } from '../../../../formats/level.ts';
import type { Progress } from '../../../../formats/quest-save.ts';
import { useSay } from '../../../ui/services.ts';
import { roomOf } from '../../rules/lookup.ts';
import { type Chart, chartOf, type Mark, type Marked, type Sight, type Spot } from './chart.ts';

/** In art pixels. A room is nine across, with its outline. */
const PITCH = 12;
const CLOSE = { width: 43 / PITCH, height: 31 / PITCH };
/** The minimap shows two rooms each way, and a third may have a door into them. */
const CLOSE_REACH = 3;

/** Drawn about a room's middle pixel. Each has a shape of its own, and a lock has its key's, so none is told by colour alone. */
const SHAPES: Record<Exclude<Mark, 'lock'> | Key, string> = {
  hero: 'M0-2h1v2h1v1h1v2h-2v-1h-1v1h-2v-2h1v-1h1z',
  enemy: 'M-2-2h1v1h3v-1h1v5h-5zM-1 0v1h1v-1zM1 0v1h1v-1z',
  chest: 'M-2-1h5v4h-5zM0 0v1h1v-1z',
  exit: 'M-1-2h3v1h1v3h-1v1h-3v-1h-1v-3h1zM-1-1v3h3v-3z',
  unknown: 'M-1-2h3v3h-1v-2h-2zM0 0h1v1h-1zM0 2h1v1h-1z',
  sun: 'M-2-2h1v1h-1zM0-2h1v1h-1zM2-2h1v1h-1zM-1-1h3v3h-3zM-2 0h1v1h-1zM2 0h1v1h-1zM-2 2h1v1h-1zM0 2h1v1h-1zM2 2h1v1h-1z',
  moon: 'M-1-2h3v1h-2v3h2v1h-3v-1h-1v-3h1z',
  star: 'M0-2h1v1h2v1h-1v3h-1v-2h-1v2h-1v-3h-1v-1h2z',
  seal: 'M0-2h1v1h1v1h1v1h-1v1h-1v1h-1v-1h-1v-1h-1v-1h1v-1h1zM0 0v1h1v-1z',
  'one-way': 'M0-1h1v1h1v1h1v1h-5v-1h1v-1h1z',
  secret: 'M0-2h1v2h2v1h-2v2h-1v-2h-2v-1h2z',
};

export function MapMark({ mark, x, y, quarters = 0, lock }: Marked): JSX.Element {
  return (
    <path
      class={`mark-${mark} ${lock ?? ''}`}
      d={SHAPES[mark === 'lock' ? (lock ?? 'sun') : mark]}
      transform={`translate(${Math.round(x * PITCH)} ${Math.round(y * PITCH)}) rotate(${quarters * 90} .5 .5)`}
    />
  );
}

/** The part of a chart that is shown: its middle and its size, in rooms. */
export interface Frame extends Spot {
  width: number;
  height: number;
}

/** Rooms and ways are a path each, so that the largest level is still a handful of elements. */
function drawingOf({ rooms, ways, marks }: Chart): JSX.Element {
  const outline = (visited: boolean): string =>
    rooms
      .filter((room) => room.visited === visited)
      .map(({ x, y }) => `M${x * PITCH - 3.5} ${y * PITCH - 3.5}h8v8h-8z`)
      .join('');
  const gaps = ways.map(({ x, y, upright }) =>
    upright ? `M${x * PITCH - 1} ${y * PITCH - 2}h3v5h-3z` : `M${x * PITCH - 2} ${y * PITCH - 1}h5v3h-5z`,
  );
  return (
    <g>
      <path class="room unseen" d={outline(false)} />
      <path class="room" d={outline(true)} />
      <path class="way" d={gaps.join('')} />
      {marks.map((marked) => (
        <MapMark {...marked} />
      ))}
    </g>
  );
}

/** North is up. */
export function LevelMap({
  chart,
  frame,
  progress,
}: {
  chart: Chart;
  frame: Frame;
  progress: Progress;
}): JSX.Element {
  const say = useSay();
  const drawing = useMemo(() => drawingOf(chart), [chart]);
  const [width, height] = [frame.width * PITCH, frame.height * PITCH];
  const box = [frame.x * PITCH - (width - 1) / 2, frame.y * PITCH - (height - 1) / 2, width, height];
  const label = say('map.label', {
    facing: { key: `map.${progress.facing}` },
    rooms: progress.visited.length,
  });
  return (
    <svg class="map" role="img" aria-label={label} viewBox={box.map(Math.round).join(' ')}>
      {drawing}
    </svg>
  );
}

export function Minimap({
  level,
  progress,
  sight,
}: {
  level: Level;
  progress: Progress;
  sight: Sight;
}): JSX.Element {
  const { x, y } = roomOf(level, progress.room);
  const chart = chartOf(level, progress, sight, CLOSE_REACH);
  return <LevelMap chart={chart} frame={{ x, y, ...CLOSE }} progress={progress} />;
}
