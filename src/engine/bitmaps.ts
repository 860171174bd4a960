import { CLEAR } from '../formats/frame.ts';
import type { Point } from './core/grid.ts';
import type { Bitmap } from './sprites.ts';

/** The palette's darkest colour. */
const INK = 0;

function pixelAt({ width, height, pixels }: Bitmap, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? (pixels[y * width + x] as number) : CLEAR;
}

function painted(width: number, height: number, colorAt: (x: number, y: number) => number): Bitmap {
  const pixels = new Uint8Array(width * height).map((_, i) => colorAt(i % width, Math.floor(i / width)));
  return { width, height, pixels };
}

/** The picture without its empty margins. */
export function trimmed(bitmap: Bitmap): Bitmap {
  let [left, top, right, bottom] = [bitmap.width, bitmap.height, 0, 0];
  bitmap.pixels.forEach((color, i) => {
    if (color === CLEAR) return;
    const [x, y] = [i % bitmap.width, Math.floor(i / bitmap.width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
  });
  return painted(Math.max(0, right - left), Math.max(0, bottom - top), (x, y) =>
    pixelAt(bitmap, left + x, top + y),
  );
}

/** The picture at half size. Halving thins an outline to nothing in places, so it is drawn anew. */
export function halved(bitmap: Bitmap): Bitmap {
  const small = painted(bitmap.width >> 1, bitmap.height >> 1, (x, y) => {
    const four = [0, 1, 2, 3].map((i) => pixelAt(bitmap, 2 * x + (i & 1), 2 * y + (i >> 1)));
    const filled = four.filter((color) => color !== CLEAR);
    return filled.find((color, i) => filled.indexOf(color) < i) ?? filled[1] ?? CLEAR;
  });
  return painted(small.width, small.height, (x, y) => {
    const color = pixelAt(small, x, y);
    const onEdge = [-1, 1].some(
      (away) => pixelAt(small, x + away, y) === CLEAR || pixelAt(small, x, y + away) === CLEAR,
    );
    return color !== CLEAR && onEdge ? INK : color;
  });
}

/** Pictures laid one over another, from back to front, each with its top left corner at a place. */
export function stacked(
  width: number,
  height: number,
  layers: readonly (Point & { bitmap: Bitmap })[],
): Bitmap {
  return painted(width, height, (x, y) =>
    layers.reduce((under, layer) => {
      const color = pixelAt(layer.bitmap, x - layer.x, y - layer.y);
      return color === CLEAR ? under : color;
    }, CLEAR),
  );
}
