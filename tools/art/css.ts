import * as z from 'zod/mini';
import highContrast from '../../content/art/high-contrast.json' with { type: 'json' };
import type { Palette, SpriteData } from '../../src/formats/art.ts';
import { stillOf, toPng } from './bitmap.ts';
import { buildArtPack } from './build.ts';
import { colorNamed, hexSchema, toHex } from './palette.ts';

function imageOf([name, sprite]: [string, SpriteData], palette: Palette): string {
  const png = Buffer.from(toPng(stillOf(sprite), palette)).toString('base64');
  return `--art-${name.replace(/[./]/g, '-')}:url(data:image/png;base64,${png});`;
}

/** The theme's own colours, and the frames that words lie on, drawn again in them. */
function highContrastCss(palette: Palette, sprites: [string, SpriteData][]): string[] {
  const changes = Object.entries(z.record(z.string(), hexSchema).parse(highContrast.colors));
  const colors = [...palette.colors];
  for (const [name, hex] of changes) colors[colorNamed(palette, name)] = parseInt(hex.slice(1), 16);
  const frames = sprites.filter(([name]) => highContrast.frames.includes(name));
  return [
    ':root[data-contrast=high]{',
    ...changes.map(([name, hex]) => `--${name}:${hex};`),
    ...frames.map((frame) => imageOf(frame, { ...palette, colors })),
    '}',
  ];
}

/** Custom properties for each palette colour (`--s0`) and each sprite of the `css` pack (`--art-panel`). */
export function buildArtCss(): string {
  const pack = buildArtPack('css');
  const { palette } = pack;
  const sprites = Object.entries(pack.sprites);
  const colors = palette.colors.map((rgb, color) => `--${palette.names[color]}:${toHex(rgb)};`);
  const images = sprites.map((sprite) => imageOf(sprite, palette));
  return [':root{', ...colors, ...images, '}', ...highContrastCss(palette, sprites), ''].join('\n');
}
