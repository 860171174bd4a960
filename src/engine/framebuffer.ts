import { shadeRow, type Shades } from './shades.ts';
import { type Bitmap, CLEAR } from './sprites.ts';
import { Stamp } from './stamp.ts';

/** A low-resolution picture that is drawn pixel by pixel and then put on a canvas in one call. */
export class Framebuffer {
  readonly pixels: Uint32Array;
  private readonly image: ImageData;
  private readonly bytes: DataView;
  private readonly inPlainLight: Uint32Array;
  private readonly stamps = new WeakMap<Bitmap, Stamp>();
  private shownOn: { canvas: HTMLCanvasElement; context: CanvasRenderingContext2D | null } | null = null;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly shades: Shades,
  ) {
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.bytes = new DataView(this.image.data.buffer);
    this.inPlainLight = shades.plain.subarray(shadeRow(0));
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

  /** Draws a bitmap at its own size, with its top left corner at (x, y). It must never change afterwards. */
  draw(bitmap: Bitmap, x: number, y: number): void {
    // One -0 from rounding would have the loops compiled for fractions.
    const left = Math.round(x) | 0;
    const top = Math.round(y) | 0;
    if (left < 0 || top < 0 || left + bitmap.width > this.width || top + bitmap.height > this.height)
      return this.drawClipped(bitmap, left, top);
    (this.stamps.get(bitmap) ?? this.stampOf(bitmap)).press(this.bytes, top * this.width + left);
  }

  /** Darkens an oval of floor about (x, y). */
  shadow(x: number, y: number, radius: number, isHidden?: (column: number) => boolean): void {
    const { pixels, width, shades } = this;
    const rows = Math.max(1, Math.round(radius / 6));
    // Neighbours are mostly alike, so the last look-up is kept.
    let from = 0;
    let to = 0;
    for (let dy = -rows; dy <= rows; dy++) {
      if (y + dy < 0 || y + dy >= this.height) continue;
      const half = Math.round(radius * Math.sqrt(1 - (dy * dy) / (rows + 0.5) ** 2));
      for (let column = Math.max(0, x - half); column < Math.min(width, x + half); column++) {
        const at = (y + dy) * width + column;
        if (isHidden?.(column)) continue;
        if (pixels[at] !== from) to = shades.darken(shades.darken((from = pixels[at] as number)));
        pixels[at] = to;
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
    if (this.shownOn?.canvas !== canvas) this.shownOn = { canvas, context: canvas.getContext('2d') };
    this.shownOn.context?.putImageData(this.image, shiftX, shiftY);
  }

  private stampOf(bitmap: Bitmap): Stamp {
    const stamp = new Stamp(bitmap, this.inPlainLight, this.width);
    this.stamps.set(bitmap, stamp);
    return stamp;
  }

  private drawClipped(bitmap: Bitmap, left: number, top: number): void {
    const { pixels, width } = this;
    const { pixels: colors, width: pitch } = bitmap;
    const table = this.inPlainLight;
    const firstU = left < 0 ? -left : 0;
    const across = Math.min(pitch, width - left) - firstU;
    const lastV = Math.min(bitmap.height, this.height - top);
    for (let v = top < 0 ? -top : 0; v < lastV; v++) {
      let from = v * pitch + firstU;
      for (let at = (top + v) * width + left + firstU, end = at + across; at < end; at++) {
        const color = colors[from++] as number;
        if (color !== CLEAR) pixels[at] = table[color] as number;
      }
    }
  }
}
