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

/** Fills the frame from `corner` of a ground, which must cover it. */
export function drawGround(frame: Framebuffer, ground: Ground, corner: Point, gloom: Gloom): void {
  const { pixels, width, height } = frame;
  const { colors, light } = ground;
  const table = frame.shades.firelit;
  const darkness = Math.round(gloom.steps * LIGHT_PARTS);
  const base = -LOWEST_STEP * LIGHT_PARTS - darkness;
  const reach = darkness > 0 ? gloom.radius * gloom.radius : 0;
  const lift = (darkness * LANTERN) / reach;
  const lanternX = Math.round(gloom.lantern.x);
  for (let v = 0, out = 0; v < height; v++) {
    const y = corner.y + v;
    const left = Math.round(reach - 1.5 * (y - gloom.lantern.y) ** 2);
    const dither = (y & 3) * 4;
    for (let x = corner.x, at = y * ground.width + x; x < corner.x + width; x++, at++) {
      let level = base + (light[at] as number) + (BAYER[dither + (x & 3)] as number);
      const within = left - (x - lanternX) * (x - lanternX);
      if (within > 0) level += (within * lift) | 0;
      pixels[out++] = table[(ROWS[level >> 6] as number) + (colors[at] as number)] as number;
    }
  }
}
