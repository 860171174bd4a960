import { Framebuffer } from '../../../../../engine/framebuffer.ts';
import { type Art, type Bitmap, CLEAR } from '../../../../../engine/sprites.ts';
import { shadesFor } from '../../../../ui/sprite.tsx';

/** A wide creature loses its wing tips, so that its face stays large enough to know. */
const WIDTH_KEPT = 0.75;

const channelsOf = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];

/** Of some palette places, the one nearest to their average, so that no new color comes in. */
function typicalOf(places: number[], colors: number[]): number {
  const channels = places.map((place) => channelsOf(colors[place] ?? 0));
  const mean = [0, 1, 2].map(
    (i) => channels.reduce((sum, color) => sum + (color[i] ?? 0), 0) / places.length,
  );
  const errors = channels.map((color) => Math.hypot(...color.map((value, i) => value - (mean[i] ?? 0))));
  return places[errors.indexOf(Math.min(...errors))] ?? CLEAR;
}

/** A square copy of a sprite, standing on its bottom edge, with a fresh outline. */
function shrink({ width, height, pixels }: Bitmap, size: number, art: Art): Bitmap {
  const filled = [...pixels.keys()].filter((i) => pixels[i] !== CLEAR);
  const [xs, ys] = [filled.map((i) => i % width), filled.map((i) => Math.floor(i / width))];
  const [left, right, bottom] = [Math.min(...xs), Math.max(...xs) + 1, Math.min(height, Math.max(...ys) + 1)];
  const scale = Math.max(WIDTH_KEPT * (right - left), bottom - Math.min(...ys)) / (size - 2);
  const blocks = Array.from({ length: size * size }, (): number[] => []);
  for (const i of filled) {
    const x = Math.floor(size / 2 + ((i % width) + 0.5 - (left + right) / 2) / scale);
    const y = Math.floor(size - 1 - (bottom - Math.floor(i / width) - 0.5) / scale);
    if (x > 0 && x < size - 1) blocks[y * size + x]?.push(pixels[i] as number);
  }
  const body = blocks.map((block) =>
    block.length > 0.4 * scale * scale ? typicalOf(block, art.palette.colors) : CLEAR,
  );
  const isEdge = (i: number): boolean =>
    [i - 1, i + 1, i - size, i + size].some((next) => (body[next] ?? CLEAR) !== CLEAR);
  const outlined = body.map((place, i) => (place === CLEAR && isEdge(i) ? art.color('s0') : place));
  return { width: size, height: size, pixels: Uint8Array.from(outlined) };
}

/** A little copy of a creature, as a CSS image that a whole horde can share. */
export function miniatureOf(art: Art, creature: string, size: number): string {
  const frame = new Framebuffer(size, size, shadesFor(art));
  const canvas = document.createElement('canvas');
  frame.draw(shrink(art.still(`creatures/${creature}`), size, art), 0, 0);
  frame.present(canvas);
  return `url(${canvas.toDataURL()})`;
}
