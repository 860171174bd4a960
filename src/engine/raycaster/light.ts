import { lightOffset } from './surface.ts';

const FOG_BEGINS = 2.6;
const FOG_STEPS_A_CELL = 0.6;
/** With the darkest baked light and both of the shades below, this still fits in a texel. */
const MOST_FOG = 3.8;
const EDGE_STEPS = 1.1;
const SLANT_STEPS = 1;

/** The steps of light that distance takes away. */
export function fogAt(depth: number): number {
  return Math.min(MOST_FOG, Math.max(0, depth - FOG_BEGINS) * FOG_STEPS_A_CELL);
}

/** The steps that a wall loses when seen from the side. `facing` is 1 for a wall that is square to the view. */
export function slantShade(facing: number): number {
  return SLANT_STEPS * (1 - Math.abs(facing));
}

/** The pixel for a texel that has had its light added. */
export function shadeOf(shades: Uint32Array, lit: number): number {
  return shades[((lit >> 4) & 0x3c0) | (lit & 63)] as number;
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/**
 * Light to add to each column, for four rows in turn. It cools the sides of the picture, and dithers the
 * narrow strip in which two bands of light meet.
 */
export function columnLight(width: number): Int32Array {
  const light = new Int32Array(width * 4);
  const warmHalfWidth = Math.min(90, width / 4 + 20);
  for (let x = 0; x < width; x++) {
    const outside = Math.max(0, Math.abs(x + 0.5 - width / 2) - warmHalfWidth);
    const edge = EDGE_STEPS * Math.min(1, outside / (width / 2 - warmHalfWidth + 20));
    for (let row = 0; row < 4; row++) {
      light[row * width + x] = lightOffset(((BAYER[row * 4 + (x & 3)] as number) / 16) * 0.2 - edge);
    }
  }
  return light;
}
