import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DIRECTIONS, type Direction, STEP } from '../../../../engine/core/grid.ts';
import { clamp } from '../../../../engine/core/numbers.ts';
import { KEYS } from '../../../../formats/level.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { roomOf } from '../../rules/lookup.ts';
import { gazetteer } from './bearings.ts';
import { chartOf, MARKS, sightOf, type Spot } from './chart.ts';
import { type Frame, LevelMap, MapMark } from './level-map.tsx';
import type { PlayProps } from './props.ts';

/** In rooms: the least that the map shows, the most that can be read at once, and how far a press moves it. */
const SMALLEST = 4;
const LEGIBLE = 13;
const STRIDE = 6;

function frameAround(rooms: Spot[]): Frame {
  const span = (axis: keyof Spot): [middle: number, size: number] => {
    const places = rooms.map((room) => room[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return [(least + most) / 2, Math.max(SMALLEST, most - least + 1.25)];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
}

/** The full map. One that is too large to read opens on the hero, and can be moved or seen whole. */
export function Atlas({ session, shown }: PlayProps): JSX.Element {
  const say = useSay();
  const { level, view } = shown;
  const { hero, progress } = view;
  const chart = useMemo(
    () => chartOf(level, progress, sightOf({ hero, content: session.assets.content })),
    [view],
  );
  const places = useMemo(() => gazetteer(level, progress, chart), [chart]);
  const locks = KEYS.flatMap((key) => chart.marks.find(({ lock }) => lock === key) ?? []);
  const whole = frameAround(chart.rooms);
  const isLarge = Math.max(whole.width, whole.height) > LEGIBLE + 1;
  const here = roomOf(level, progress.room);
  const [middle, setMiddle] = useState<Spot | null>(isLarge ? here : null);

  function kept(spot: Spot): Spot {
    const inside = (axis: keyof Spot, size: number): number => {
      const slack = Math.max(0, size - LEGIBLE) / 2;
      return clamp(spot[axis], whole[axis] - slack, whole[axis] + slack);
    };
    return { x: inside('x', whole.width), y: inside('y', whole.height) };
  }
  function pan(way: Direction): void {
    const { x, y } = kept(middle ?? here);
    setMiddle({ x: x + STEP[way].x * STRIDE, y: y + STEP[way].y * STRIDE });
  }

  const frame = middle ? { ...kept(middle), width: LEGIBLE, height: LEGIBLE } : whole;
  return (
    <div class="atlas">
      <div class="card">
        <LevelMap chart={chart} frame={frame} progress={progress} />
      </div>
      <div class="atlas-notes">
        <h2 class="gold">{say(shown.name)}</h2>
        {level.goal > 0 && <p>{say('goal.label', { right: progress.rightAnswers, goal: level.goal })}</p>}
        {isLarge && (
          <div class="panning">
            {DIRECTIONS.map((way) => (
              <Button
                key={way}
                class={`blue pan-${way}`}
                label={say(`map.pan.${way}`)}
                onPress={() => pan(way)}
              >
                <Glyph name="next" />
              </Button>
            ))}
            <Button onPress={() => setMiddle(middle ? null : here)}>
              {say(middle ? 'map.zoom-out' : 'map.zoom-in')}
            </Button>
          </div>
        )}
        <ul class="for-reader" aria-label={say('bearings.places')}>
          {places.map((place) => (
            <li>{say(place)}</li>
          ))}
        </ul>
        <ul class="legend" aria-hidden="true">
          {MARKS.filter((mark) => chart.marks.some((marked) => marked.mark === mark)).map((mark) => (
            <li key={mark}>
              {(mark === 'lock' ? locks : [{ mark }]).map((sample) => (
                <svg class="map" viewBox="-3 -3 7 7">
                  <MapMark {...sample} x={0} y={0} />
                </svg>
              ))}
              {say(`map.${mark}`)}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
