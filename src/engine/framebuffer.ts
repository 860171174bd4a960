import { shadeRow, type Shades } from './shades.ts';
import { type Bitmap, CLEAR } from './sprites.ts';

/** A low-resolution picture that is drawn pixel by pixel and then put on a canvas in one call. */
export class Framebuffer {
  readonly pixels: Uint32Array;
  private readonly image: ImageData;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly shades: Shades,
  ) {
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  fill(x: number, y: number, width: number, height: number, color: number): void {
    const pixel = this.shades.pixel(color);
    const left = Math.max(0, Math.round(x));
    const right = Math.min(this.width, Math.round(x) + width);
    const bottom = Math.min(this.height, Math.round(y) + height);
    if (left >= right) return;
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++) {
      this.pixels.fill(pixel, row * this.width + left, row * this.width + right);
    }
  }

  /** Draws a bitmap at its own size, with its top left corner at (x, y). */
  draw(bitmap: Bitmap, x: number, y: number): void {
    const { pixels, width } = this;
    const table = this.shades.plain;
    const shade = shadeRow(0);
    const left = Math.round(x);
    const top = Math.round(y);
    const lastU = Math.min(bitmap.width, width - left);
    const lastV = Math.min(bitmap.height, this.height - top);
    for (let v = Math.max(0, -top); v < lastV; v++) {
      for (let u = Math.max(0, -left); u < lastU; u++) {
        const color = bitmap.pixels[v * bitmap.width + u] as number;
        if (color !== CLEAR) pixels[(top + v) * width + left + u] = table[shade + color] as number;
      }
    }
  }

  /** Darkens an oval of floor about (x, y). */
  shadow(x: number, y: number, radius: number, isHidden?: (column: number) => boolean): void {
    const { pixels, width, shades } = this;
    const rows = Math.max(1, Math.round(radius / 6));
    for (let dy = -rows; dy <= rows; dy++) {
      if (y + dy < 0 || y + dy >= this.height) continue;
      const half = Math.round(radius * Math.sqrt(1 - (dy * dy) / (rows + 0.5) ** 2));
      for (let column = Math.max(0, x - half); column < Math.min(width, x + half); column++) {
        const at = (y + dy) * width + column;
        if (!isHidden?.(column)) pixels[at] = shades.darken(shades.darken(pixels[at] as number));
      }
    }
  }

  /** Moves every pixel some steps towards black. */
  darken(steps: number): void {
    const { pixels, shades } = this;
    // Neighbours are mostly alike, so the last look-up is kept.
    let from = 0;
    let to = 0;
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] !== from) {
        to = from = pixels[i] as number;
        for (let step = 0; step < steps; step++) to = shades.darken(to);
      }
      pixels[i] = to;
    }
  }

  /** Shows the picture on a canvas, moved by some pixels for a shake. */
  present(canvas: HTMLCanvasElement, shiftX = 0, shiftY = 0): void {
    if (canvas.width !== this.width) canvas.width = this.width;
    if (canvas.height !== this.height) canvas.height = this.height;
    canvas.getContext('2d')?.putImageData(this.image, shiftX, shiftY);
  }
}
