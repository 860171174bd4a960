import * as z from 'zod/mini';
import type { Palette } from '../../src/formats/art.ts';
import { parseJson } from './source.ts';

/** The renderer keeps a colour in six bits, and one value of them means clear. */
const MOST_COLORS = 63;

export const hexSchema = z.string().check(z.regex(/^#[0-9a-f]{6}$/));
const tableSchema = z.record(z.string(), z.string());
const paletteFileSchema = z.strictObject({
  ramps: z.record(z.string(), z.array(hexSchema)),
  darker: tableSchema,
  lighter: tableSchema,
  torchlit: tableSchema,
});

export function parsePalette(text: string): Palette {
  const file = parseJson(paletteFileSchema, text);
  const ramps = Object.entries(file.ramps);
  const names = ramps.flatMap(([ramp, hexes]) => hexes.map((_, place) => `${ramp.charAt(0)}${place}`));
  const colors = ramps.flatMap(([, hexes]) => hexes.map((hex) => parseInt(hex.slice(1), 16)));
  if (names.length > MOST_COLORS) throw new Error(`${names.length} colours are more than ${MOST_COLORS}.`);
  if (new Set(names).size < names.length) throw new Error('Two ramps start with the same letter.');
  if (new Set(colors).size < colors.length) throw new Error('A colour is listed twice.');

  const steps = (table: 'darker' | 'lighter'): number[] =>
    names.map((name) => {
      const next = file[table][name];
      if (next === undefined) throw new Error(`${name} has no "${table}" entry.`);
      return colorNamed({ names }, next);
    });
  const torchlit = names.map((name) => colorNamed({ names }, file.torchlit[name] ?? name));
  return { names, colors, darker: steps('darker'), lighter: steps('lighter'), torchlit };
}

export function colorNamed(palette: Pick<Palette, 'names'>, name: string): number {
  const color = palette.names.indexOf(name);
  if (color < 0) throw new Error(`The palette has no colour named "${name}".`);
  return color;
}

export function colorOfHex(palette: Palette, hex: string): number {
  const color = palette.colors.findIndex((rgb) => toHex(rgb) === hex.toLowerCase());
  if (color < 0) throw new Error(`The colour ${hex} is not in the palette.`);
  return color;
}

export function toHex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

export function channels(rgb: number): [number, number, number] {
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

/** Moves a colour along the palette's tables: lighter for positive steps, darker for negative ones. */
export function step(palette: Palette, color: number, steps: number): number {
  const table = steps > 0 ? palette.lighter : palette.darker;
  let result = color;
  for (let left = Math.abs(steps); left > 0; left--) result = table[result] ?? result;
  return result;
}

export function luma(palette: Palette, color: number): number {
  const [red, green, blue] = channels(palette.colors[color] ?? 0);
  return 0.3 * red + 0.6 * green + 0.1 * blue;
}

/** Steps a colour darker until its luma is within the limit or it can get no darker. */
export function darkenTo(palette: Palette, color: number, limit: number): number {
  const darker = step(palette, color, -1);
  const brightness = luma(palette, color);
  return brightness <= limit || luma(palette, darker) >= brightness
    ? color
    : darkenTo(palette, darker, limit);
}
