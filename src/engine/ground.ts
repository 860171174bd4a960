import type { Point } from './core/grid.ts';
import type { Framebuffer } from './framebuffer.ts';
import { shadeRow } from './shades.ts';

/** A ground's light is kept in these parts of a step. */
export const LIGHT_PARTS = 64;

/** A floor and its walls seen from above: for each pixel, a palette colour and how brightly it is lit. */
export interface Ground {
  width: number;
  height: number;
  colors: Uint8Array;
  light: Int16Array;
  /** How it last looked with no lantern. Whoever changes its colours or its light sets `table` to null. */
  shaded: { table: Uint32Array | null; darkness: number; pixels: Uint32Array };
}

/** Darkness over a whole ground, but for a pool about a lantern. */
export interface Gloom {
  steps: number;
  lantern: Point;
  radius: number;
}

/** It spans a quarter of a step, so bands are dithered only where they meet. */
const BAYER = Uint8Array.of(0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);
/** The share of the darkness that a lantern lifts at its middle. */
const LANTERN = 0.7;
const LOWEST_STEP = -32;
const ROWS = Uint16Array.from({ length: 64 }, (_, i) => shadeRow(i + LOWEST_STEP));

/** A ground that is all of the palette's first colour, in plain light. */
export function createGround(width: number, height: number): Ground {
  const area = width * height;
  const shaded = { table: null, darkness: 0, pixels: new Uint32Array(area) };
  return { width, height, colors: new Uint8Array(area), light: new Int16Array(area), shaded };
}

function shade(ground: Ground, table: Uint32Array, darkness: number): Uint32Array {
  const { width, height, colors, light, shaded } = ground;
  const { pixels } = shaded;
  if (shaded.table === table && shaded.darkness === darkness) return pixels;
  const base = -LOWEST_STEP * LIGHT_PARTS - darkness;
  for (let y = 0, at = 0; y < height; y++) {
    const dither = (y & 3) * 4;
    for (let x = 0; x < width; x++, at++) {
      const level = base + (light[at] as number) + (BAYER[dither + (x & 3)] as number);
      pixels[at] = table[(ROWS[level >> 6] as number) + (colors[at] as number)] as number;
    }
  }
  Object.assign(shaded, { table, darkness });
  return pixels;
}

function drawPool(frame: Framebuffer, ground: Ground, corner: Point, gloom: Gloom, darkness: number): void {
  const { pixels, width, height } = frame;
  const { colors, light } = ground;
  const table = frame.shades.firelit;
  const base = -LOWEST_STEP * LIGHT_PARTS - darkness;
  const reach = gloom.radius * gloom.radius;
  const lift = (darkness * LANTERN) / reach;
  const lanternX = Math.round(gloom.lantern.x) | 0;
  for (let y = corner.y; y < corner.y + height; y++) {
    const left = Math.round(reach - 1.5 * (y - gloom.lantern.y) ** 2);
    if (left <= 0) continue;
    const half = Math.floor(Math.sqrt(left)) | 0;
    const last = Math.min(corner.x + width - 1, lanternX + half);
    const dither = (y & 3) * 4;
    const row = (y - corner.y) * width - corner.x;
    for (let x = Math.max(corner.x, lanternX - half), at = y * ground.width + x; x <= last; x++, at++) {
      const lifted = ((left - (x - lanternX) * (x - lanternX)) * lift) | 0;
      const level = base + lifted + (light[at] as number) + (BAYER[dither + (x & 3)] as number);
      pixels[row + x] = table[(ROWS[level >> 6] as number) + (colors[at] as number)] as number;
    }
  }
}

/** Fills the frame from `corner` of a ground, which must cover it. Only the lantern's pool is shaded every time. */
export function drawGround(frame: Framebuffer, ground: Ground, corner: Point, gloom: Gloom): void {
  const { pixels, width, height } = frame;
  const darkness = Math.round(gloom.steps * LIGHT_PARTS);
  const shaded = shade(ground, frame.shades.firelit, darkness);
  const first = corner.y * ground.width + corner.x;
  if (ground.width === width) pixels.set(shaded.subarray(first, first + pixels.length));
  else {
    for (let row = 0, from = first; row < height; row++, from += ground.width)
      pixels.set(shaded.subarray(from, from + width), row * width);
  }
  if (darkness > 0) drawPool(frame, ground, corner, gloom, darkness);
}
