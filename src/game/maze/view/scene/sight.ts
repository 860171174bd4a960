import type { Direction } from '../../../../engine/core/grid.ts';
import { beside, type Grid } from '../../rules/maze.ts';

/** Nothing that stands in a cell shows through the fog beyond this many. */
const FURTHEST = 12;

const QUARTERS: [Direction, Direction][] = [
  ['north', 'east'],
  ['east', 'south'],
  ['south', 'west'],
  ['west', 'north'],
];

/** The cells that may show from one. A line of sight never turns back, so they are few however large the maze is. */
export function cellsInView(grid: Grid, from: number, furthest = FURTHEST): number[] {
  const seen = new Set<number>();
  for (const ways of QUARTERS) {
    const steps = new Map([[from, 0]]);
    for (const [cell, far] of steps) {
      seen.add(cell);
      for (const next of far < furthest ? ways.map((way) => beside(grid, cell, way)) : []) {
        if (grid.cells[next] !== 'wall') steps.set(next, far + 1);
      }
    }
  }
  return [...seen];
}
