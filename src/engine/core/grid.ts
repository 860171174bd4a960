/** Clockwise from north. On a grid, x grows to the east and y to the south. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Point {
  x: number;
  y: number;
}

export const STEP: Record<Direction, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** The direction after some quarter turns: clockwise, or the other way if negative. */
export function turned(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) & 3] as Direction;
}

export function opposite(direction: Direction): Direction {
  return turned(direction, 2);
}

/** The shortest turn from one direction to another, in clockwise quarters: -1, 0, 1 or 2. */
export function quartersBetween(from: Direction, to: Direction): number {
  return ((DIRECTIONS.indexOf(to) - DIRECTIONS.indexOf(from) + 5) & 3) - 1;
}
