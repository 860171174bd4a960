import type { Point } from '../../../engine/core/grid.ts';
import { cellOf, type Grid, isWalkable, middleOf } from './maze.ts';

/** The player is a disc of this radius, in cells. */
export const RADIUS = 0.28;
/** Cells a tick. It is far less than the radius, so no step can jump a wall. */
export const SPEED = 0.042;
/** How near a chest's middle must be, and how near to it the line of sight must pass. */
const REACH = 1.9;
const AIM = 0.42;
const SIGHT_STEP = 0.02;

export function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

/** The same way, but no longer than `most`. Anything that is not a number is no way at all. */
export function limited(vector: Point, most: number): Point {
  const length = lengthOf(vector);
  if (!Number.isFinite(length)) return { x: 0, y: 0 };
  const scale = length > most ? most / length : 1;
  return { x: vector.x * scale, y: vector.y * scale };
}

/** Takes one step of at most SPEED, sliding along walls and around corners. */
export function slide(grid: Grid, from: Point, step: Point): Point {
  const stride = limited(step, SPEED);
  const to = { x: from.x + stride.x, y: from.y + stride.y };
  const cell = cellOf(grid, to);
  const middle = middleOf(grid, cell);
  // The disc is narrower than a cell, so it can touch only the two sides and the corner that are nearest.
  const east = to.x < middle.x ? -1 : 1;
  const south = to.y < middle.y ? -1 : 1;
  const corner = { x: middle.x + east / 2, y: middle.y + south / 2 };
  const wallAcross = !isWalkable(grid, cell + east);
  const wallAlong = !isWalkable(grid, cell + south * grid.size);
  if (wallAcross && (corner.x - to.x) * east < RADIUS) to.x = corner.x - east * RADIUS;
  if (wallAlong && (corner.y - to.y) * south < RADIUS) to.y = corner.y - south * RADIUS;
  if (wallAcross || wallAlong || isWalkable(grid, cell + east + south * grid.size)) return to;

  const away = { x: to.x - corner.x, y: to.y - corner.y };
  const push = RADIUS / lengthOf(away);
  return push > 1 ? { x: corner.x + away.x * push, y: corner.y + away.y * push } : to;
}

/** The cell of the chest that is in reach, in the centre of view and not behind a wall. */
export function chestInSight(grid: Grid, position: Point, heading: Point): number | null {
  const length = lengthOf(heading);
  if (!(length > 0)) return null;
  const [dx, dy] = [heading.x / length, heading.y / length];
  for (let depth = 0; depth < REACH; depth += SIGHT_STEP) {
    const cell = cellOf(grid, { x: position.x + dx * depth, y: position.y + dy * depth });
    if (isWalkable(grid, cell)) continue;
    if (grid.cells[cell] !== 'chest') return null;
    const middle = middleOf(grid, cell);
    const toChest = { x: middle.x - position.x, y: middle.y - position.y };
    return lengthOf(toChest) <= REACH && Math.abs(toChest.x * dy - toChest.y * dx) <= AIM ? cell : null;
  }
  return null;
}
