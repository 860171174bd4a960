import { nextFloat, pick, type Random } from '../../src/engine/core/random.ts';
import type { Palette } from '../../src/formats/art.ts';
import { type Bitmap, setPixel } from './bitmap.ts';
import { colorNamed, step } from './palette.ts';
import type { Rock } from './recipe.ts';

const NEARBY = [-2, -1, 0, 1, 2];

/** Breaks a surface into boulders. Each pixel belongs to the nearest of some scattered seeds. */
export function layRock(bitmap: Bitmap, palette: Palette, random: Random, recipe: Rock): void {
  const [across, down] = recipe.boulders;
  const stray = (): number => (nextFloat(random) - 0.5) * recipe.roughness;
  const seeds = Array.from({ length: across * down }, (_, i) => ({
    x: (Math.floor(i / across) % 2) / 2 + stray(),
    y: 0.5 + stray(),
    color: colorNamed(palette, pick(random, recipe.colors)),
    slant: nextFloat(random) - 0.2,
    seamed: nextFloat(random) < recipe.seams,
  }));
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;

  function boulderAt(x: number, y: number): { seed: (typeof seeds)[number]; right: number; below: number } {
    const [u, v] = [((x + 0.5) * across) / bitmap.width, ((y + 0.5) * down) / bitmap.height];
    const near = NEARBY.flatMap((dy) =>
      NEARBY.map((dx) => {
        const [column, row] = [Math.floor(u) + dx, Math.floor(v) + dy];
        const seed = seeds[wrap(row, down) * across + wrap(column, across)] as (typeof seeds)[number];
        return { seed, right: u - column - seed.x, below: v - row - seed.y };
      }),
    );
    return near.reduce((one, other) =>
      Math.hypot(one.right, one.below) <= Math.hypot(other.right, other.below) ? one : other,
    );
  }

  const { width, height } = bitmap;
  const owners = Array.from(bitmap.pixels, (_, i) => boulderAt(i % width, Math.floor(i / width)));
  owners.forEach(({ seed, right, below }, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const seedAt = (dx: number, dy: number): typeof seed | undefined =>
      owners[wrap(y + dy, height) * width + wrap(x + dx, width)]?.seed;
    const edge = (reach: number): boolean => seedAt(reach, 0) !== seed || seedAt(0, reach) !== seed;
    const [core, rim] = seed.seamed ? recipe.seam : [];
    const inShade = recipe.faceted && right + below * seed.slant > 0.14;
    const light = edge(2) ? -1 : edge(-1) ? 1 : inShade ? -1 : 0;
    const named = edge(1) ? (core ?? recipe.joint) : edge(2) ? rim : undefined;
    setPixel(bitmap, x, y, named ? colorNamed(palette, named) : step(palette, seed.color, light));
  });
}
