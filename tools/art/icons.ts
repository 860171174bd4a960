import { CLEAR, createBitmap, paste, stillOf, toPng } from './bitmap.ts';
import { buildArtPack } from './build.ts';
import { colorNamed } from './palette.ts';

/** The app's icons by file name. Every scale is a whole number, so that pixels stay hard and even. */
export function buildIcons(): Record<string, Uint8Array> {
  const { palette, sprites } = buildArtPack('icons');

  function icon(
    size: number,
    scale: number,
    layers: string[],
    ground = colorNamed(palette, 'p0'),
  ): Uint8Array {
    const bitmap = createBitmap(size, size, ground);
    for (const name of layers) {
      const sprite = sprites[name];
      if (!sprite) throw new Error(`The icons pack has no sprite "${name}".`);
      const centered = (side: number): number => Math.floor((size - side * scale) / 2);
      paste(bitmap, stillOf(sprite), centered(sprite.width), centered(sprite.height), scale);
    }
    return toPng(bitmap, palette);
  }

  const scene = ['rays', 'chest'];
  return {
    'icon-192.png': icon(192, 4, scene),
    'icon-512.png': icon(512, 10, scene),
    // A launcher may crop this one to a circle four fifths of its width.
    'icon-maskable-512.png': icon(512, 7, scene),
    'apple-touch-icon.png': icon(180, 3, scene),
    'favicon.png': icon(48, 1, ['chest'], CLEAR),
  };
}
