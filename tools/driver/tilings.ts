export type Cell = [x: number, y: number];

/** For a task that sets no limit of its own. */
export const MOST_PIECES = 12;

export interface Placing {
  shape: number;
  /** The top left of the box around it. */
  corner: Cell;
}

/** Every way to cover some cells exactly with at most so many shapes. It shares nothing with the game's own code. */
export function* tilings(shapes: Cell[][], cells: Cell[], most: number): Generator<Placing[]> {
  const [first] = cells;
  if (!first) return yield [];
  if (cells.length > most * Math.max(...shapes.map(({ length }) => length))) return;
  for (const [shape, own] of [...shapes.entries()].reverse()) {
    for (const [gripX, gripY] of own) {
      const corner: Cell = [first[0] - gripX, first[1] - gripY];
      const left = cells.filter(
        ([x, y]) => !own.some(([a, b]) => a + corner[0] === x && b + corner[1] === y),
      );
      if (left.length + own.length !== cells.length) continue;
      for (const rest of tilings(shapes, left, most - 1)) yield [{ shape, corner }, ...rest];
    }
  }
}
