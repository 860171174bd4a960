import type { Direction } from '../../../../engine/core/grid.ts';
import { type Art, type Bitmap, CLEAR } from '../../../../engine/sprites.ts';
import type { Look } from '../../../../formats/look.ts';

/** The middle colour of each choice. The sheets are drawn in the first of each. */
const SKINS: Record<Look['skin'], string> = {
  peach: 'f2',
  fair: 'f3',
  olive: 'c4',
  tan: 'c3',
  brown: 'c2',
  deep: 'c1',
};
const HAIRS: Record<Look['hairColor'], string> = {
  brown: 'w1',
  black: 's2',
  ginger: 'y0',
  blond: 'y2',
  violet: 'p2',
};
const OUTFITS: Record<Look['outfit'], string> = {
  blue: 'b1',
  red: 'r2',
  green: 'g2',
  purple: 'p1',
  teal: 't2',
  gold: 'y1',
};

/** A head sheet has a column for each of these, and the body sheet a row. West is east in a mirror. */
const SHEET_PLACE: Record<Direction, number> = { south: 0, north: 1, east: 2, west: 2 };
const WIDTH = 18;
const HEAD_HEIGHT = 16;
const BODY = { top: 11, height: 10 };
export const WALK_FRAMES = 4;

export function recolored(bitmap: Bitmap, swap: (color: number) => number): Bitmap {
  return { ...bitmap, pixels: bitmap.pixels.map((color) => (color === CLEAR ? CLEAR : swap(color))) };
}

function swapsFor(art: Art, look: Look): Map<number, number> {
  const { lighter, darker } = art.palette;
  const pairs = [
    [SKINS.peach, SKINS[look.skin]],
    [HAIRS.brown, HAIRS[look.hairColor]],
    [OUTFITS.blue, OUTFITS[look.outfit]],
  ] as const;
  const ramp = (name: string): number[] => {
    const color = art.color(name);
    return [lighter[color] ?? color, color, darker[color] ?? color];
  };
  return new Map(pairs.flatMap(([from, to]) => ramp(from).map((color, i) => [color, ramp(to)[i] ?? color])));
}

/** The player's own hero. Frame 0 of each walk is also how the hero stands. */
export function dressHero(art: Art, look: Look): Record<Direction, Bitmap[]> {
  const [head, body] = [art.still(`hero/head-${look.hair}`), art.still('hero/body')];
  const swaps = swapsFor(art, look);
  const height = BODY.top + BODY.height;

  function frameOf(facing: Direction, frame: number): Bitmap {
    const place = SHEET_PLACE[facing];
    // The head dips as each foot lands.
    const dip = frame % 2;
    const pixels = new Uint8Array(WIDTH * height).map((_, i) => {
      const x = facing === 'west' ? WIDTH - 1 - (i % WIDTH) : i % WIDTH;
      const y = Math.floor(i / WIDTH);
      const ofHead = y - dip < HEAD_HEIGHT ? head.pixels[(y - dip) * head.width + place * WIDTH + x] : CLEAR;
      const row = place * BODY.height + y - BODY.top;
      const ofBody = y >= BODY.top ? body.pixels[row * body.width + frame * WIDTH + x] : CLEAR;
      // The head's outline gives way to the collar.
      const layers = ofHead === art.color('s0') ? [ofBody, ofHead] : [ofHead, ofBody];
      return layers.find((color) => color !== undefined && color !== CLEAR) ?? CLEAR;
    });
    return recolored({ width: WIDTH, height, pixels }, (color) => swaps.get(color) ?? color);
  }

  const walk = (facing: Direction): Bitmap[] =>
    Array.from({ length: WALK_FRAMES }, (_, i) => frameOf(facing, i));
  return { north: walk('north'), east: walk('east'), south: walk('south'), west: walk('west') };
}
