import type { Palette } from '../formats/art.ts';

/** Light is counted in whole steps along a colour's ramp. A table has one row of 64 colours a step. */
export const DARKEST_STEP = -8;
const BRIGHTEST_STEP = 7;
const ROW = 64;
const BLACK = 0xff000000;

/** Where the row for a step of light begins in a table. */
export function shadeRow(step: number): number {
  return (Math.max(DARKEST_STEP, Math.min(BRIGHTEST_STEP, Math.floor(step))) - DARKEST_STEP) * ROW;
}

/** Other colours for the walls and floors of one place. The lists hold 0xRRGGBB, by palette place. */
export interface Tint {
  /** What the palette's first colours become away from a flame, and near one. */
  shade: readonly number[];
  lit: readonly number[];
  /** Palette places that give their own light, which only fog dims. */
  glowing: readonly number[];
}

/** The steps of darkness that a glowing colour shines through. */
const GLOW_STEPS = 2;

/** Lifts the shadows for sunlight, and keeps outlines dark. */
function lifted(channel: number): number {
  return Math.round(255 * (Math.max(0, channel - 20) / 235) ** 0.62);
}

/** 0xRRGGBB as the framebuffer holds it: bytes red, green, blue, alpha. */
function packed(rgb: number, bright: boolean): number {
  const channel = (shift: number): number => (bright ? lifted((rgb >> shift) & 0xff) : (rgb >> shift) & 0xff);
  return (0xff000000 | (channel(0) << 16) | (channel(8) << 8) | channel(16)) >>> 0;
}

/** Colours are never blended: light moves a colour along the palette's ramps, and these tables say where to. */
export class Shades {
  /** For sprites: plainly lighter or darker. */
  readonly plain: Uint32Array;
  /** For walls and floors: in bright light, stone turns warm and the rest lightens by one step at most. */
  firelit: Uint32Array;
  private readonly pixels: number[];
  private tint: Tint | null = null;
  private readonly darkerPixel = new Map<number, number>();

  constructor(
    private readonly palette: Palette,
    private readonly bright = false,
  ) {
    this.pixels = palette.colors.map((rgb) => packed(rgb, bright));
    this.plain = this.table((color, step) => this.pixel(this.stepped(color, step)));
    this.firelit = this.tinted();
  }

  /** Colours walls and floors with a tint from now on, or with null as the palette has them. */
  useTint(tint: Tint | null): void {
    if (tint === this.tint) return;
    this.tint = tint;
    this.firelit = this.tinted();
  }

  /** A palette colour as the framebuffer holds it. */
  pixel(color: number): number {
    return this.pixels[color] ?? BLACK;
  }

  /** One step darker than a pixel that is already drawn. */
  darken(pixel: number): number {
    return this.darkerPixel.get(pixel) ?? pixel;
  }

  private tinted(): Uint32Array {
    const { colors, darker, torchlit } = this.palette;
    const { shade = [], lit = [], glowing = [] } = this.tint ?? {};
    const cool = (color: number): number => packed(shade[color] ?? (colors[color] as number), this.bright);
    const warm = (color: number): number =>
      packed(lit[color] ?? (colors[torchlit[color] as number] as number), this.bright);
    for (const pixel of [warm, cool, (color: number): number => this.pixel(color)]) {
      darker.forEach((next, color) => this.darkerPixel.set(pixel(color), pixel(next)));
    }
    return this.table((color, step) => {
      if (glowing.includes(color)) return cool(this.stepped(color, Math.min(0, step + GLOW_STEPS)));
      if (step < 1) return cool(this.stepped(color, Math.max(step, -4)));
      if (torchlit[color] === color) return cool(this.stepped(color, step > 1 && color > 0 ? 1 : 0));
      return warm(this.stepped(color, Math.min(step, 3) - 2));
    });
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
      this.palette.colors.forEach((_, color) => (table[shadeRow(step) + color] = shade(color, step)));
    }
    return table;
  }
}
