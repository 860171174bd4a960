import type { Palette } from '../formats/art.ts';

/** Light is counted in whole steps along a colour's ramp. A table has one row of 64 colours a step. */
export const DARKEST_STEP = -8;
export const BRIGHTEST_STEP = 7;
const ROW = 64;

/** Where the row for a step of light begins in a table. */
export function shadeRow(step: number): number {
  return (Math.max(DARKEST_STEP, Math.min(BRIGHTEST_STEP, Math.floor(step))) - DARKEST_STEP) * ROW;
}

/** Colours are never blended: light moves a colour along the palette's ramps, and these tables say where to. */
export class Shades {
  /** For sprites: plainly lighter or darker. */
  readonly plain: Uint32Array;
  /** For walls and floors: in bright light, stone turns warm and the rest lightens by one step at most. */
  readonly firelit: Uint32Array;
  private readonly darkerPixel = new Map<number, number>();

  constructor(private readonly palette: Palette) {
    this.plain = this.table((color, step) => this.stepped(color, step));
    this.firelit = this.table((color, step) => {
      if (step < 1) return this.stepped(color, Math.max(step, -4));
      if (palette.torchlit[color] === color) return this.stepped(color, step > 1 && color > 0 ? 1 : 0);
      return palette.torchlit[this.stepped(color, Math.min(step, 3) - 2)] as number;
    });
    palette.darker.forEach((darker, color) => this.darkerPixel.set(this.pixel(color), this.pixel(darker)));
  }

  /** A palette colour as the framebuffer holds it: bytes red, green, blue, alpha. */
  pixel(color: number): number {
    const rgb = this.palette.colors[color] ?? 0;
    return (0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
  }

  /** One step darker than a pixel that is already drawn. */
  darken(pixel: number): number {
    return this.darkerPixel.get(pixel) ?? pixel;
  }

  private stepped(color: number, steps: number): number {
    const next = steps < 0 ? this.palette.darker : this.palette.lighter;
    let result = color;
    for (let i = Math.abs(steps); i > 0; i--) result = next[result] as number;
    return result;
  }

  private table(shade: (color: number, step: number) => number): Uint32Array {
    // A gap in a wall's art looks up no colour, and must not be a hole in the canvas.
    const table = new Uint32Array(shadeRow(BRIGHTEST_STEP) + ROW).fill(this.pixel(0));
    for (let step = DARKEST_STEP; step <= BRIGHTEST_STEP; step++) {
      this.palette.colors.forEach(
        (_, color) => (table[shadeRow(step) + color] = this.pixel(shade(color, step))),
      );
    }
    return table;
  }
}
