import { encode } from 'fast-png';
import type { Palette, SpriteData } from '../../src/formats/art.ts';
import { CLEAR as PACKED_CLEAR, decodeFrame, encodeFrame } from '../../src/formats/frame.ts';
import { channels } from './palette.ts';

export const CLEAR = -1;

/** Palette colours, row by row. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Int8Array;
}

export function createBitmap(width: number, height: number, color = CLEAR): Bitmap {
  return { width, height, pixels: new Int8Array(width * height).fill(color) };
}

function holds(bitmap: Bitmap, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < bitmap.width && y < bitmap.height;
}

/** Everything beyond the edges is clear. */
export function pixelAt(bitmap: Bitmap, x: number, y: number): number {
  return holds(bitmap, x, y) ? (bitmap.pixels[y * bitmap.width + x] ?? CLEAR) : CLEAR;
}

export function setPixel(bitmap: Bitmap, x: number, y: number, color: number): void {
  if (holds(bitmap, x, y)) bitmap.pixels[y * bitmap.width + x] = color;
}

/** Visits every pixel that is not clear. */
export function eachPixel(bitmap: Bitmap, visit: (x: number, y: number, color: number) => void): void {
  bitmap.pixels.forEach((color, i) => {
    if (color !== CLEAR) visit(i % bitmap.width, Math.floor(i / bitmap.width), color);
  });
}

export function paste(target: Bitmap, source: Bitmap, left: number, top: number, scale = 1): void {
  eachPixel(source, (x, y, color) => {
    for (let down = 0; down < scale; down++) {
      for (let across = 0; across < scale; across++) {
        setPixel(target, left + x * scale + across, top + y * scale + down, color);
      }
    }
  });
}

export function toFrame(bitmap: Bitmap): string {
  return encodeFrame(bitmap.pixels.map((color) => (color === CLEAR ? PACKED_CLEAR : color)));
}

export function fromFrame({ width, height }: SpriteData, frame: string): Bitmap {
  const packed = new Int8Array(decodeFrame(frame, width * height));
  return { width, height, pixels: packed.map((color) => (color === PACKED_CLEAR ? CLEAR : color)) };
}

/** The first frame of a sprite's idle clip. */
export function stillOf(sprite: SpriteData): Bitmap {
  return fromFrame(sprite, sprite.clips.idle?.frames[0] ?? '');
}

/** An indexed PNG that lists only the colours in use, because small ones are inlined in the style sheet. */
export function toPng({ width, height, pixels }: Bitmap, palette: Palette): Uint8Array {
  // Clear sorts first, where the PNG's short table of transparent entries can reach it.
  const used = [...new Set(pixels)].sort((a, b) => a - b);
  const entries = used.map((color) => [...channels(palette.colors[color] ?? 0), color === CLEAR ? 0 : 255]);
  const data = Uint8Array.from(pixels, (color) => used.indexOf(color));
  return encode({ width, height, data, channels: 1, depth: 8, palette: entries }, { zlib: { level: 9 } });
}
