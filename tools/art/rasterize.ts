import { Resvg } from '@resvg/resvg-js';
import type { Palette } from '../../src/formats/art.ts';
import { type Bitmap, CLEAR, createBitmap, setPixel } from './bitmap.ts';
import type { Drawing } from './drawing.ts';
import { channels } from './palette.ts';

/** Parts are drawn this far past the canvas, so that one running off it is not shaded as if it ended there. */
const BLEED = 8;

/** A part's flat colours, cropped to its bounds, and where those lie on the canvas. */
export interface Patch extends Bitmap {
  left: number;
  top: number;
}

export function rasterize(drawing: Drawing, markup: string, palette: Palette): Patch {
  const width = drawing.width + 2 * BLEED;
  const height = drawing.height + 2 * BLEED;
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-BLEED} ${-BLEED} ${width} ${height}" ` +
    `shape-rendering="crispEdges" ${drawing.inherited}>${drawing.definitions}${markup}</svg>`;
  const rgba = new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;

  const filled: number[] = [];
  let [left, right] = [width, 0];
  for (let i = 0; i < width * height; i++) {
    if ((rgba[i * 4 + 3] ?? 0) < 128) continue;
    filled.push(i);
    left = Math.min(left, i % width);
    right = Math.max(right, i % width);
  }
  const top = Math.floor((filled[0] ?? 0) / width);
  const bottom = Math.floor((filled.at(-1) ?? 0) / width);

  const patch = createBitmap(Math.max(0, right - left + 1), bottom - top + 1);
  let [lastRgba, color] = [0, CLEAR];
  for (const i of filled) {
    const pixel = rgba.readUInt32BE(i * 4);
    if (pixel !== lastRgba) [lastRgba, color] = [pixel, snap(palette, pixel)];
    setPixel(patch, (i % width) - left, Math.floor(i / width) - top, color);
  }
  return { ...patch, left: left - BLEED, top: top - BLEED };
}

/** Strokes under a pixel wide come back translucent and premultiplied, so the match cannot be exact. */
function snap(palette: Palette, rgba: number): number {
  if (rgba >>> 8 === 0)
    throw new Error('A shape has no fill, and SVG’s default black is not in the palette.');
  const opacity = (rgba & 255) / 255;
  const [red, green, blue] = channels(rgba >>> 8);
  const distances = palette.colors
    .map(channels)
    .map(([r, g, b]) => Math.hypot(r * opacity - red, g * opacity - green, b * opacity - blue));
  return distances.indexOf(Math.min(...distances));
}
