import { gzipSync } from 'node:zlib';
import { convertIndexedToRgb, decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import items from '../../../content/quest/items.json';
import themes from '../../../content/quest/themes.json';
import { artPackSchema } from '../../../src/formats/art.ts';
import { LOOK_CHOICES } from '../../../src/formats/look.ts';
import { CLEAR, fromFrame, pixelAt, stillOf } from '../../../tools/art/bitmap.ts';
import { buildArtPack } from '../../../tools/art/build.ts';
import { buildArtCss } from '../../../tools/art/css.ts';
import { buildIcons } from '../../../tools/art/icons.ts';
import { channels, luma } from '../../../tools/art/palette.ts';
import { palette } from './fixtures.ts';

const title = buildArtPack('title');
const sprites = { ...title.sprites, ...buildArtPack('quest').sprites };
const css = buildArtPack('css').sprites;
const sizeOf = (name: string) => sprites[name] && `${sprites[name].width}x${sprites[name].height}`;

describe('the packs', () => {
  it('follow the format, with a whole picture in every frame', () => {
    for (const [name, sprite] of Object.entries(artPackSchema.parse({ palette, sprites }).sprites)) {
      for (const frame of Object.values(sprite.clips).flatMap((clip) => clip.frames)) {
        expect(
          fromFrame(sprite, frame).pixels.some((color) => color !== CLEAR),
          name,
        ).toBe(true);
      }
    }
  });

  it('keep the title screen’s download under 25 KB', () => {
    expect(gzipSync(JSON.stringify(title)).length).toBeLessThan(25_000);
  });

  it('never step the wrong way through the palette', () => {
    palette.names.forEach((name, color) => {
      expect(luma(palette, palette.darker[color]), name).toBeLessThanOrEqual(luma(palette, color));
      expect(luma(palette, palette.lighter[color]), name).toBeGreaterThanOrEqual(luma(palette, color));
    });
  });
});

describe('the dungeon', () => {
  it.each(Object.entries(themes))('has every sprite of the theme %s', (_, theme) => {
    const surfaces = [...theme.floors, theme.ceiling];
    for (const wall of theme.walls) expect(sizeOf(wall), wall).toBe('64x96');
    for (const surface of surfaces) expect(sizeOf(surface), surface).toBe('64x64');
    for (const solid of [...theme.walls, ...surfaces])
      expect(stillOf(sprites[solid]).pixels).not.toContain(CLEAR);
    expect(Object.keys(sprites)).toEqual(
      expect.arrayContaining([theme.banner, theme.pillar, theme.light, ...theme.props]),
    );
    expect(new Set(theme.props).size).toBeGreaterThanOrEqual(4);
  });

  it('has an icon for every item', () => {
    for (const id of Object.keys(items)) expect(sizeOf(`item/${id}`), id).toBe('16x16');
  });

  it.each(Object.entries(themes))('has a door in %s that fills its arch', (_, theme) => {
    const [door, arch, plain] = [theme.door, theme.arch, 'door'].map((name) => stillOf(sprites[name]));
    const shape = (bitmap) => [...bitmap.pixels].map((color) => color !== CLEAR).join();
    expect(shape(door)).toBe(shape(plain));
    expect(sizeOf(theme.arch)).toBe('96x96');
    const covered = door.pixels.filter(
      (color, i) => color !== CLEAR && pixelAt(arch, 20 + (i % 56), 14 + Math.floor(i / 56)) !== CLEAR,
    );
    expect(covered).toHaveLength(0);
  });
});

describe('the hero', () => {
  const { skin, hair, hairColor, outfit } = LOOK_CHOICES;

  function expectVariants(layer: string, choices: readonly string[], size = '30x30') {
    const names = choices.map((choice) => `hero/${layer}.${choice}`);
    for (const name of names) expect(sizeOf(name), name).toBe(size);
    expect(new Set(names.map((name) => sprites[name].clips.idle.frames[0])).size).toBe(choices.length);
  }

  it('has a different face and fist for each skin, and body and sleeve for each outfit', () => {
    expectVariants('face', skin);
    expectVariants('fist', skin, '72x144');
    expectVariants('body', outfit);
    expectVariants('sleeve', outfit, '56x88');
  });

  it.each(hair)('has the layers of the style %s in every colour', (style) => {
    const has = (layer: string) =>
      Object.keys(title.sprites).some((name) => name.startsWith(`hero/${layer}.`));
    const hairLayers = [`hair-back-${style}`, `hair-${style}`].filter(has);
    expect(hairLayers.length > 0).toBe(style !== 'scarf');
    for (const layer of hairLayers) expectVariants(layer, hairColor);
    if (style === 'scarf' || has(`hat-${style}`)) expectVariants(`hat-${style}`, outfit);
  });
});

describe('the style sheet', () => {
  const sheet = buildArtCss();

  it('names every colour', () => {
    expect(sheet).toMatch(/^:root\{\n--s0:#140c24;/);
    for (const name of palette.names) expect(sheet).toContain(`--${name}:#`);
  });

  it('holds every sprite as a PNG of the same pixels', () => {
    for (const [name, sprite] of Object.entries(css)) {
      const [, base64] = sheet.match(`--art-${name}:url\\(data:image/png;base64,(.+)\\);`)!;
      const png = decode(Buffer.from(base64, 'base64'));
      const decoded = convertIndexedToRgb(png);
      const depth = decoded.length / (png.width * png.height);
      const expected = [...stillOf(sprite).pixels].flatMap((color) =>
        (color === CLEAR ? [0, 0, 0, 0] : [...channels(palette.colors[color]), 255]).slice(0, depth),
      );
      expect([...decoded], name).toEqual(expected);
    }
  });

  it.each([
    ...['panel', 'plate', 'key', 'key-focus', 'card', 'slot'].map((name) => [name, 4, 4] as const),
    ['device', 12, 12] as const,
    ['scroll', 16, 8] as const,
  ])('has a %s that can stretch without smearing', (name, side, top) => {
    const bitmap = stillOf(css[name]);
    const clamp = (at: number, border: number, size: number) =>
      at >= border && at < size - border ? border : at;
    const stretched = bitmap.pixels.map((_, i) =>
      pixelAt(
        bitmap,
        clamp(i % bitmap.width, side, bitmap.width),
        clamp(Math.floor(i / bitmap.width), top, bitmap.height),
      ),
    );
    expect(stretched).toEqual(bitmap.pixels);
  });
});

describe('the app icons', () => {
  it('come in the sizes that launchers ask for, and only the favicon is see-through', () => {
    const icons = Object.entries(buildIcons()).map(([name, bytes]) => {
      const png = decode(bytes);
      return [name, png.width, png.height, png.palette!.some((color) => color[3] === 0)];
    });
    expect(icons).toEqual([
      ['icon-192.png', 192, 192, false],
      ['icon-512.png', 512, 512, false],
      ['icon-maskable-512.png', 512, 512, false],
      ['apple-touch-icon.png', 180, 180, false],
      ['favicon.png', 48, 48, true],
    ]);
  });
});
