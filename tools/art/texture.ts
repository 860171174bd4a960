import { between, chance, createRandom, pick, type Random, shuffled } from '../../src/engine/core/random.ts';
import type { Palette } from '../../src/formats/art.ts';
import { type Bitmap, createBitmap, eachPixel, setPixel } from './bitmap.ts';
import { colorNamed, step } from './palette.ts';
import type { Masonry, Planks, Recipe } from './recipe.ts';
import { layRock } from './rock.ts';

const CRACK_LENGTH = 9;
const ROCK_WIDTH = 64;

interface Surface {
  bitmap: Bitmap;
  palette: Palette;
  random: Random;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function drawTexture(recipe: Recipe, palette: Palette, overlayOf: (file: string) => Bitmap): Bitmap {
  const [width, height] =
    recipe.kind === 'masonry'
      ? [sum(recipe.stones), sum(recipe.courses)]
      : [recipe.kind === 'rock' ? ROCK_WIDTH : sum(recipe.boards), recipe.height];
  const bitmap = createBitmap(width, height, colorNamed(palette, recipe.joint));
  const surface = { bitmap, palette, random: createRandom(recipe.seed) };
  if (recipe.kind === 'masonry') layMasonry(surface, recipe);
  else if (recipe.kind === 'rock') layRock(bitmap, palette, surface.random, recipe);
  else layPlanks(surface, recipe);

  for (const { file, at } of recipe.overlays) {
    const overlay = overlayOf(file);
    for (const [left, top] of at) {
      eachPixel(overlay, (x, y, color) => dab(surface, left + x, top + y, color));
    }
  }
  return bitmap;
}

function sum(sizes: number[]): number {
  return sizes.reduce((total, size) => total + size, 0);
}

/** Whatever runs off one edge comes back on the other, which is why textures tile. */
function dab({ bitmap }: Surface, x: number, y: number, color: number): void {
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;
  setPixel(bitmap, wrap(x, bitmap.width), wrap(y, bitmap.height), color);
}

function layMasonry(surface: Surface, recipe: Masonry): void {
  const { bitmap, palette, random } = surface;
  const tops = recipe.courses.map((_, course) => sum(recipe.courses.slice(0, course)));
  const halfStone = Math.floor(bitmap.width / recipe.stones.length / 2);
  recipe.courses.forEach((height, course) => {
    let left = recipe.staggered ? (course % 2) * halfStone + between(random, 0, 2) : 0;
    for (const width of shuffled(random, recipe.stones)) {
      layStone(surface, { left, top: tops[course] ?? 0, width: width - 1, height: height - 1 }, recipe);
      left += width;
    }
  });
  for (let i = 0; i < recipe.cracks; i++) crack(surface, colorNamed(palette, recipe.joint));
  for (let i = 0; i < recipe.moss; i++) hangMoss(surface, pick(random, tops) - 1);
}

function layStone(surface: Surface, { left, top, width, height }: Box, recipe: Masonry): void {
  const { bitmap, palette, random } = surface;
  const color = colorNamed(palette, pick(random, recipe.colors));
  const chip = (): number => between(random, ...recipe.chips);
  const [topLeft, topRight, bottomLeft, bottomRight] = [chip(), chip(), chip(), chip()];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [toRight, toBottom] = [width - 1 - x, height - 1 - y];
      if (x + y < topLeft || toRight + y < topRight) continue;
      if (x + toBottom < bottomLeft || toRight + toBottom < bottomRight) continue;
      const lit = ((y === 0 || x + y === topLeft) && toRight > 1) || (x === 0 && y < height / 2);
      const shaded = toBottom === 0 || toRight === 0 || toRight + toBottom === bottomRight;
      dab(surface, left + x, top + y, step(palette, color, lit ? 1 : shaded ? -1 : 0));
    }
  }
  const flecks = Math.round((recipe.flecks * width * height) / bitmap.pixels.length);
  for (let i = 0; i < flecks; i++) {
    const [x, y] = [left + between(random, 2, width - 6), top + between(random, 2, height - 4)];
    const fleck = step(palette, color, chance(random, 0.35) ? 1 : -1);
    for (let along = between(random, 1, 2); along >= 0; along--) dab(surface, x + along, y, fleck);
  }
}

function crack(surface: Surface, color: number): void {
  const { bitmap, random } = surface;
  let x = between(random, 0, bitmap.width - 1);
  const top = between(random, 0, bitmap.height - 1);
  for (let y = top; y < top + CRACK_LENGTH; y++) {
    dab(surface, x, y, color);
    x += between(random, -1, 1);
  }
}

function hangMoss(surface: Surface, joint: number): void {
  const { bitmap, palette, random } = surface;
  const green = colorNamed(palette, 'g2');
  const left = between(random, 0, bitmap.width - 1);
  const width = between(random, 6, 13);
  for (let x = 0; x < width; x++) {
    const length = Math.floor(1 + 2.5 * Math.sin((Math.PI * x) / width)) + between(random, 0, 2);
    for (let y = 0; y < length; y++) {
      const light = y === 0 && x % 3 > 0 ? 1 : y === length - 1 ? -1 : 0;
      dab(surface, left + x, joint + y, step(palette, green, light));
    }
  }
}

function layPlanks(surface: Surface, recipe: Planks): void {
  const { palette, random } = surface;
  let left = 0;
  for (const width of recipe.boards) {
    const color = colorNamed(palette, pick(random, recipe.colors));
    for (let y = 0; y < recipe.height; y++) {
      for (let x = 1; x < width; x++) dab(surface, left + x, y, step(palette, color, x === 1 ? 1 : 0));
    }
    for (let i = 0; i < recipe.grain / recipe.boards.length; i++) {
      const [x, y] = [left + between(random, 3, width - 2), between(random, 0, recipe.height - 1)];
      for (let along = between(random, 4, 9); along >= 0; along--)
        dab(surface, x, y + along, step(palette, color, -1));
    }
    left += width;
  }
}
