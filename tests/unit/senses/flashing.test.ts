import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fromFrame } from '../../../tools/art/bitmap.ts';
import { buildArtPack } from '../../../tools/art/build.ts';
import { channels } from '../../../tools/art/palette.ts';
import { sample } from '../sample.ts';
import { flashingPatches, hasFlashingField } from './film.ts';
import { flashes, MOST_FLASHING_AREA, type Rgb } from './light.ts';

const BLACK: Rgb = [0, 0, 0];
const strobe = (color: Rgb, ticks: number) =>
  Array.from({ length: 120 }, (_, tick) => (Math.floor(tick / ticks) % 2 ? color : BLACK));

it('takes four flashes a second for too many, in white or in deep red, and allows three', () => {
  expect(flashes(strobe([255, 255, 255], 7))).toBe(true);
  expect(flashes(strobe([120, 0, 0], 7))).toBe(true);
  expect(flashes(strobe([255, 255, 255], 10))).toBe(false);
  expect(flashes(strobe([60, 60, 60], 2))).toBe(false);
});

it('finds flashing stripes that are too dim to change the mean of a patch', () => {
  const [width, height] = [104, 80];
  const stripes = (every: number, grey: number) => {
    const lit = Uint8Array.from({ length: width * height * 4 }, (_, i) =>
      (i >> 2) % every === 0 ? grey : 0,
    );
    const dark = new Uint8Array(lit.length);
    return Array.from({ length: 8 }, (_, tick) => ({ width, height, data: tick % 2 ? lit : dark }));
  };
  expect([hasFlashingField(stripes(3, 128)), flashingPatches(stripes(3, 128))]).toEqual([true, 0]);
  expect(hasFlashingField(stripes(5, 128))).toBe(false);
  expect(flashingPatches(stripes(1, 128))).toBeGreaterThan(MOST_FLASHING_AREA);
});

/** In art pixels, over a black ground. */
function flashingArea(palette, sprite, { frames, ticks, loop }) {
  const pictures = frames.map((frame) => fromFrame(sprite, frame).pixels);
  const shown = Array.from(
    { length: loop ? frames.length * ticks + 60 : frames.length * ticks },
    (_, tick) => pictures[Math.floor(tick / ticks) % frames.length],
  );
  const known = new Map();
  return pictures[0].filter((_, at) => {
    const history = pictures.map((pixels) => pixels[at]).join();
    if (!known.has(history))
      known.set(history, flashes(shown.map((pixels) => channels(palette.colors[pixels[at]] ?? 0))));
    return known.get(history);
  }).length;
}

it.each(sample(['title'], ['title', 'quest', 'maze', 'quiz', 'party']))(
  'no clip of the %s art flashes',
  (pack) => {
    const { palette, sprites } = buildArtPack(pack);
    const moving = Object.entries(sprites).flatMap(([name, sprite]) =>
      Object.entries(sprite.clips)
        .filter(([, { frames }]) => frames.length > 1)
        .map(([id, clip]) => ({ name: `${name} ${id}`, area: flashingArea(palette, sprite, clip) })),
    );
    expect(moving.length).toBeGreaterThan(0);
    expect(moving.filter(({ area }) => area > MOST_FLASHING_AREA)).toEqual([]);
  },
);

describe('the style sheets', () => {
  const LIGHT = /opacity|visibility|color|background|filter|fill|stroke|shadow/;

  /** The animations that could change a light more than six times in a second. Each step between keyframes counts. */
  function tooQuick(css: string): string[] {
    return [...css.matchAll(/@keyframes ([\w-]+) \{((?:[^{}]*\{[^{}]*\})*)/g)].flatMap(([, name, body]) => {
      if (!LIGHT.test(body)) return [];
      const stops = new Set(['0%', '100%', ...(body.match(/[\d.]+%(?=[^{}]*\{)/g) ?? [])]).size;
      const uses = css.match(new RegExp(`(?<=animation:[^;]*)(?<![\\w-])${name} [^,;]*`, 'g')) ?? [];
      const isTooQuick = (use: string) => {
        const [, length, unit] = /([\d.]+)(m?s)\b/.exec(use) ?? [];
        const seconds = Number(length) / (unit === 'ms' ? 1000 : 1);
        const rounds = /infinite/.test(use) ? Infinity : Number(/ (\d+)(?= |$)/.exec(use)?.[1] ?? 1);
        const changes = rounds > 1 ? Math.max(2, stops - 1) : stops - 1;
        return !(changes * Math.min(rounds, Math.max(1, 1 / seconds)) <= 6);
      };
      return uses.length === 0 || uses.some(isTooQuick) ? name : [];
    });
  }

  it('are measured by a rule that catches a blink', () => {
    const blink = (use) =>
      tooQuick(`a { animation: blink ${use}; } @keyframes blink { 50% { opacity: 0; } }`);
    expect(['0.2s infinite', '200ms steps(2) 4', '0.2s 3', '1s infinite'].flatMap(blink)).toHaveLength(2);
  });

  it('have no animation that flashes', () => {
    const root = new URL('../../../src/', import.meta.url);
    const css = readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.css'))
      .map((file) => readFileSync(new URL(file, root), 'utf8'))
      .join('\n');
    expect(css.match(/@keyframes/g)!.length).toBeGreaterThan(10);
    expect(tooQuick(css)).toEqual([]);
  });
});
