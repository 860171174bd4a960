import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Bitmap, pixelAt } from '../../../tools/art/bitmap.ts';
import { buildArtPack } from '../../../tools/art/build.ts';
import { colorNamed, parsePalette, toHex } from '../../../tools/art/palette.ts';
import { ART_FOLDER } from '../../../tools/art/source.ts';

export const paletteText = readFileSync(join(ART_FOLDER, 'palette.json'), 'utf8');
export const palette = parsePalette(paletteText);

export const hex = (name: string) => toHex(palette.colors[colorNamed(palette, name)]);
export const nameAt = (bitmap: Bitmap, x: number, y: number) => palette.names[pixelAt(bitmap, x, y)] ?? '..';

export function rowsOf(bitmap: Bitmap) {
  return Array.from({ length: bitmap.height }, (_, y) =>
    Array.from({ length: bitmap.width }, (_, x) => nameAt(bitmap, x, y)).join(' '),
  );
}

export function svg(width: number, height: number, body: string, attributes = 'data-outline="false"') {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${attributes}>${body}</svg>`;
}

export function rect(style: string, color: string, [x, y, width, height]: number[], attributes = '') {
  return `<rect class="${style}" fill="${hex(color)}" x="${x}" y="${y}" width="${width}" height="${height}" ${attributes}/>`;
}

/** A throwaway art folder with the real palette, a pack named `pack` and its own cache. */
export function artFolder(files: Record<string, string | object>) {
  const root = mkdtempSync(join(tmpdir(), 'art-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, content: string | object) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
  };
  for (const [path, content] of Object.entries({ 'palette.json': paletteText, ...files }))
    write(path, content);
  const cache = join(root, 'cache');
  return { write, cache, build: () => buildArtPack('pack', { root, cache }).sprites };
}
