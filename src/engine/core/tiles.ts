import { DIRECTIONS, type Point, STEP } from './grid.ts';

/** A tile's side in pixels. */
export const TILE = 16;

/** Whether a tile stops a walker. It must be true beyond the map's edge. */
export type IsSolid = (column: number, row: number) => boolean;

/** Half the width and half the depth of a walker's feet. */
const FEET = { x: 5, y: 4 };
/** A walker who clips a corner by up to this many pixels is led around it. */
const CORNER = 9;

export function tileAt({ x, y }: Point): Point {
  return { x: Math.floor(x / TILE), y: Math.floor(y / TILE) };
}

export function middleOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

export function fits(isSolid: IsSolid, { x, y }: Point): boolean {
  const columns = [Math.floor((x - FEET.x) / TILE), Math.ceil((x + FEET.x) / TILE) - 1];
  const rows = [Math.floor((y - FEET.y) / TILE), Math.ceil((y + FEET.y) / TILE) - 1];
  return columns.every((column) => rows.every((row) => !isSolid(column, row)));
}

/** What a walker who tries to move by `wish` does move by: along a wall, around a corner, or not at all. */
export function slide(isSolid: IsSolid, from: Point, wish: Point): Point | null {
  const allows = ({ x, y }: Point): boolean => fits(isSolid, { x: from.x + x, y: from.y + y });
  if (allows(wish)) return wish;
  if (wish.x !== 0 && wish.y !== 0) {
    const halves = [
      { x: wish.x, y: 0 },
      { x: 0, y: wish.y },
    ];
    return halves.find(allows) ?? null;
  }
  for (let reach = 1; reach <= CORNER; reach++) {
    for (const side of [-1, 1]) {
      const aside = wish.x === 0 ? { x: side, y: 0 } : { x: 0, y: side };
      if (allows(aside) && allows({ x: wish.x + aside.x * reach, y: wish.y + aside.y * reach })) return aside;
    }
  }
  return null;
}

/**
 * The tiles at which to turn, from the first to the last, on a shortest way to whichever tile in reach has the
 * lowest `cost`.
 */
export function routeTo(isSolid: IsSolid, start: Point, cost: (tile: Point) => number): Point[] {
  const ways = new Map([[`${start.x},${start.y}`, { tile: start, before: [] as Point[] }]]);
  let best = [start];
  let least = cost(start);
  for (const { tile, before } of ways.values()) {
    const way = [...before, tile];
    if (cost(tile) < least) [best, least] = [way, cost(tile)];
    for (const direction of DIRECTIONS) {
      const next = { x: tile.x + STEP[direction].x, y: tile.y + STEP[direction].y };
      const key = `${next.x},${next.y}`;
      if (!ways.has(key) && !isSolid(next.x, next.y)) ways.set(key, { tile: next, before: way });
    }
  }
  return best.filter((_, i) => {
    const [before, after] = [best[i - 1], best[i + 1]];
    return !before || !after || (before.x !== after.x && before.y !== after.y);
  });
}
