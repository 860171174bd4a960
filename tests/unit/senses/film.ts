import { sumOf, upTo } from '../../../src/engine/core/numbers.ts';
import { flashes, isTooOften, luminance, reversals, type Rgb } from './light.ts';

/** One picture of a film, as RGBA. */
export interface Still {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

/** In art pixels. It is so coarse that bricks which slide past even out, which WCAG does not provide for. */
const PATCH = 24;
/** A ten-degree field is a third of the screen each way. It is moved over the picture a block at a time. */
const BLOCK = 8;
const FIELD = { across: 13, down: 10 };
const QUARTER = (FIELD.across * FIELD.down * BLOCK * BLOCK) / 4;

const colorAt = ({ data }: Still, at: number): Rgb => [data[at * 4], data[at * 4 + 1], data[at * 4 + 2]];

/** The indexes of a rectangle, in rows of `pitch`. */
const within = (left: number, top: number, across: number, down: number, pitch: number): number[] =>
  upTo(down).flatMap((y) => upTo(across).map((x) => (top + y) * pitch + left + x));

/** The area of the patches whose mean colour flashes, in art pixels. */
export function flashingPatches(film: Still[]): number {
  const [{ width, height }] = film;
  const patches = upTo(Math.floor(height / PATCH)).flatMap((y) =>
    upTo(Math.floor(width / PATCH)).map((x) => within(x * PATCH, y * PATCH, PATCH, PATCH, width)),
  );
  const meanOf = ({ data }: Still, patch: number[]) =>
    [0, 1, 2].map((channel) => sumOf(patch.map((at) => data[at * 4 + channel])) / patch.length) as Rgb;
  return patches.filter((patch) => flashes(film.map((still) => meanOf(still, patch)))).length * PATCH * PATCH;
}

/** Whether a quarter of some field's pixels brighten together and darken together, more than three times a second. */
export function hasFlashingField(film: Still[]): boolean {
  const [{ width, height }] = film;
  const [columns, rows] = [width / BLOCK, height / BLOCK];
  const turning = film.map(() => ({
    up: new Uint8Array(columns * rows),
    down: new Uint8Array(columns * rows),
  }));
  for (let at = 0; at < width * height; at++) {
    const block = Math.floor(at / width / BLOCK) * columns + Math.floor((at % width) / BLOCK);
    const lights = film.map((still) => luminance(colorAt(still, at)));
    for (const { frame, turn } of reversals(lights, 0.1)) turning[frame][turn > 0 ? 'up' : 'down'][block]++;
  }

  function isFlashing(field: number[]): boolean {
    const changes: { frame: number; turn: number }[] = [];
    for (const [frame, counts] of turning.entries()) {
      const [up, down] = [counts.up, counts.down].map((pixels) => sumOf(field.map((block) => pixels[block])));
      const turn = up > down ? 1 : -1;
      if (Math.max(up, down) > QUARTER && turn !== changes[changes.length - 1]?.turn)
        changes.push({ frame, turn });
    }
    return isTooOften(changes);
  }
  return upTo(rows - FIELD.down + 1).some((y) =>
    upTo(columns - FIELD.across + 1).some((x) => isFlashing(within(x, y, FIELD.across, FIELD.down, columns))),
  );
}
