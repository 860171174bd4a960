import type { Palette } from '../../src/formats/art.ts';
import { CLEAR_PIXEL } from '../../src/formats/frame.ts';
import { type Bitmap, CLEAR } from './bitmap.ts';
import { colorNamed } from './palette.ts';

/** Reads a text grid: a legend such as `# k = s0; y = y2`, then one letter a pixel, with `.` for clear. */
export function parseGrid(text: string, palette: Palette): Bitmap {
  const [legend = '', ...rows] = text.trimEnd().split(/\r?\n/);
  const width = rows[0]?.length;
  if (!legend.startsWith('#') || !width) throw new Error('A grid is a legend starting with "#", then rows.');

  const colors = new Map([[CLEAR_PIXEL, CLEAR]]);
  for (const [, letter = '', name = ''] of legend.matchAll(/(\S) = (\w+)/g)) {
    colors.set(letter, name === 'clear' ? CLEAR : colorNamed(palette, name));
  }
  const pixels = rows.flatMap((row, y) => {
    if (row.length !== width) throw new Error(`Line ${y + 2} has ${row.length} pixels, not ${width}.`);
    return [...row].map((letter) => {
      const color = colors.get(letter);
      if (color === undefined) throw new Error(`Line ${y + 2}: "${letter}" is not in the legend.`);
      return color;
    });
  });
  return { width, height: rows.length, pixels: Int8Array.from(pixels) };
}
