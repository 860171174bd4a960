import { type Direction, DIRECTIONS, type Point, STEP } from '../../../engine/core/grid.ts';

export type CellType = 'wall' | 'path' | 'chest' | 'statue' | 'exit' | 'spawn';

/** No two chests of a level share a banner, and no two banners share a picture. */
export const EMBLEMS = [
  ...['dragon', 'moon', 'sun', 'fish', 'crown', 'tree', 'anchor', 'cat'],
  ...['heart', 'lightning', 'owl', 'mushroom', 'boat', 'flower', 'sword', 'star'],
];

/** A square of cells, which are numbered row by row. */
export interface Grid {
  size: number;
  cells: CellType[];
}

export interface Chest {
  cell: number;
  /** What the banner behind it shows. */
  emblem: string;
}

/** All of a level that play does not change. */
export interface Maze extends Grid {
  spawn: number;
  facing: Direction;
  exit: number;
  chests: Chest[];
  keyChest: number;
}

export function cellOf({ size }: Grid, { x, y }: Point): number {
  return Math.floor(y) * size + Math.floor(x);
}

export function middleOf({ size }: Grid, cell: number): Point {
  return { x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 };
}

export function beside({ size }: Grid, cell: number, side: Direction): number {
  return cell + STEP[side].y * size + STEP[side].x;
}

/** A chest or a statue fills its cell. */
export function isWalkable({ cells }: Grid, cell: number): boolean {
  const type = cells[cell];
  return type === 'path' || type === 'exit' || type === 'spawn';
}

/** The sides of a cell that have no wall. */
export function waysOut(grid: Grid, cell: number): Direction[] {
  return DIRECTIONS.filter((side) => grid.cells[beside(grid, cell, side)] !== 'wall');
}

/** Every cell that can be reached from one, nearest first, with the cell from which it is first reached. */
export function flood(grid: Grid, from: number, canEnter: (cell: number) => boolean): Map<number, number> {
  const cameFrom = new Map([[from, from]]);
  for (const cell of cameFrom.keys()) {
    for (const side of DIRECTIONS) {
      const next = beside(grid, cell, side);
      if (!cameFrom.has(next) && canEnter(next)) cameFrom.set(next, cell);
    }
  }
  return cameFrom;
}

/** The cells that lead through a flood to `goal`, without the one where it began. */
export function routeTo(cameFrom: ReadonlyMap<number, number>, goal: number): number[] {
  const route: number[] = [];
  for (let cell = goal; (cameFrom.get(cell) ?? cell) !== cell; cell = cameFrom.get(cell) as number) {
    route.push(cell);
  }
  return route.reverse();
}
