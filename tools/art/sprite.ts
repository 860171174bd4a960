import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Palette, SpriteData } from '../../src/formats/art.ts';
import { type Bitmap, toFrame } from './bitmap.ts';
import { parseDrawing } from './drawing.ts';
import { parseGrid } from './grid.ts';
import { colorOfHex } from './palette.ts';
import { parseRecipe } from './recipe.ts';
import { createShader, type Swaps } from './shade.ts';
import { parseSidecar, posed, STILL } from './sidecar.ts';
import { blaming } from './source.ts';
import { drawTexture } from './texture.ts';

export const SOURCE_ENDING = /\.(svg|txt|texture\.json)$/;

export interface Source {
  /** The art folder, which holds the palette, the overlays and the packs. */
  root: string;
  file: string;
  name: string;
}

export function sidecarOf(file: string): string {
  return file.replace(SOURCE_ENDING, '.json');
}

/** Every file that a source's sprites depend on, bar the palette. */
export function inputsOf({ root, file }: Source): string[] {
  if (file.endsWith('.svg')) return [file, sidecarOf(file)].filter((input) => existsSync(input));
  if (file.endsWith('.txt')) return [file];
  const overlays = read(file, parseRecipe).overlays.map((overlay) => overlayPath(root, overlay.file));
  const missing = overlays.find((overlay) => !existsSync(overlay));
  return blaming(file, () => {
    if (missing) throw new Error(`There is no overlay ${missing}.`);
    return [file, ...overlays];
  });
}

/** The sprites that one source makes, by name: one, or one for each variant. */
export function buildSprites(source: Source, palette: Palette): Record<string, SpriteData> {
  if (source.file.endsWith('.svg')) return animate(source, palette);
  const bitmap = drawStill(source.root, source.file, palette);
  const clips = { idle: { ...STILL, frames: [toFrame(bitmap)] } };
  return { [source.name]: { width: bitmap.width, height: bitmap.height, clips } };
}

function read<T>(file: string, parse: (text: string) => T): T {
  return blaming(file, () => parse(readFileSync(file, 'utf8')));
}

function overlayPath(root: string, file: string): string {
  return join(root, 'overlays', file);
}

function drawStill(root: string, file: string, palette: Palette): Bitmap {
  return read(file, (text) => {
    if (file.endsWith('.txt')) return parseGrid(text, palette);
    if (file.endsWith('.svg')) return createShader(palette)(parseDrawing(text, palette));
    return drawTexture(parseRecipe(text), palette, (overlay) =>
      drawStill(root, overlayPath(root, overlay), palette),
    );
  });
}

function animate({ file, name }: Source, palette: Palette): Record<string, SpriteData> {
  const drawing = read(file, (text) => parseDrawing(text, palette));
  const sidecar = existsSync(sidecarOf(file))
    ? read(sidecarOf(file), (text) => parseSidecar(text, drawing, palette))
    : parseSidecar('{}', drawing, palette);
  const shade = createShader(palette);

  function sprite(hexes: Record<string, string>): SpriteData {
    const swaps: Swaps = new Map(
      Object.entries(hexes).map(([from, to]) => [colorOfHex(palette, from), colorOfHex(palette, to)]),
    );
    const clips = Object.entries(sidecar.clips).map(([clipName, clip]) => {
      const frames = clip.frames.map((pose) => toFrame(shade(posed(drawing, pose, sidecar.pivots), swaps)));
      return [clipName, { ...clip, frames }] as const;
    });
    return { width: drawing.width, height: drawing.height, clips: Object.fromEntries(clips) };
  }

  return blaming(file, () => {
    if (!sidecar.variants) return { [name]: sprite({}) };
    const variants = Object.entries(sidecar.variants);
    return Object.fromEntries(variants.map(([variant, hexes]) => [`${name}.${variant}`, sprite(hexes)]));
  });
}
