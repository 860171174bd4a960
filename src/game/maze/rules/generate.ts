import { type Direction, DIRECTIONS } from '../../../engine/core/grid.ts';
import { between, chance, createRandom, hashText, pick, type Random } from '../../../engine/core/random.ts';
import { beside, type CellType, EMBLEMS, flood, type Grid, type Maze, waysOut } from './maze.ts';

/** Rooms lie on the odd rows and columns. This many make 63 cells, which is all that the raycaster holds. */
const MOST_ROOMS = 31;
/** How often digging goes on from the newest room. More makes longer corridors and fewer dead ends. */
const WINDING = 0.72;
const ROOMS_A_LOOP = 11;

/** The cells along each side of a level's maze. */
export function sizeAt(level: number): number {
  return 2 * Math.min(MOST_ROOMS, 3 + level) + 1;
}

export function chestsAt(level: number): number {
  return Math.min(EMBLEMS.length, 2 + level);
}

/** Removes any one item in constant time, which keeps generation in line with the number of cells. */
function take<T>(random: Random, items: T[]): T {
  const index = between(random, 0, items.length - 1);
  const item = items[index] as T;
  items[index] = items[items.length - 1] as T;
  items.pop();
  return item;
}

function roomsOf({ size }: Grid): number[] {
  const rooms: number[] = [];
  for (let y = 1; y < size; y += 2) for (let x = 1; x < size; x += 2) rooms.push(y * size + x);
  return rooms;
}

/** The room beyond one side of another, and the cell between them, unless that is the outer wall. */
function across(grid: Grid, room: number, side: Direction): { gap: number; next: number }[] {
  const gap = beside(grid, room, side);
  const isInside = [gap % grid.size, Math.floor(gap / grid.size)].every((at) => at > 0 && at < grid.size - 1);
  return isInside ? [{ gap, next: beside(grid, gap, side) }] : [];
}

/** Joins all the rooms in a tree. */
function dig(random: Random, grid: Grid, rooms: number[]): void {
  const first = pick(random, rooms);
  const growing = [first];
  grid.cells[first] = 'path';
  while (growing.length > 0) {
    const room = chance(random, WINDING) ? (growing.pop() as number) : take(random, growing);
    const ways = DIRECTIONS.flatMap((side) => across(grid, room, side)).filter(
      ({ next }) => grid.cells[next] === 'wall',
    );
    if (ways.length === 0) continue;
    const { gap, next } = pick(random, ways);
    grid.cells[gap] = grid.cells[next] = 'path';
    growing.push(room, next);
  }
}

/** Breaks walls, though none of a dead end, and says how many. Each makes a loop. */
function addLoops(random: Random, grid: Grid, through: number[]): number {
  const isThrough = new Set(through);
  const walls = through
    .flatMap((room) => [...across(grid, room, 'east'), ...across(grid, room, 'south')])
    .filter(({ gap, next }) => grid.cells[gap] === 'wall' && isThrough.has(next));
  const count = Math.min(walls.length, Math.ceil(through.length / ROOMS_A_LOOP));
  for (let i = 0; i < count; i++) grid.cells[take(random, walls).gap] = 'path';
  return count;
}

function attempt(random: Random, level: number): Maze | null {
  const size = sizeAt(level);
  const grid: Grid = { size, cells: new Array<CellType>(size * size).fill('wall') };
  const { cells } = grid;
  const rooms = roomsOf(grid);
  dig(random, grid, rooms);
  const isDeadEnd = (cell: number): boolean => waysOut(grid, cell).length === 1;
  const through = rooms.filter((room) => !isDeadEnd(room));
  if (addLoops(random, grid, through) === 0) return null;

  // Places are chosen from what the spawn can reach, so the key and the exit always can be.
  const spawn = pick(random, through);
  const deadEnds = [...flood(grid, spawn, (cell) => cells[cell] !== 'wall').keys()].filter(isDeadEnd);
  const exit = deadEnds.pop();
  if (exit === undefined || deadEnds.length < chestsAt(level)) return null;

  const emblems = [...EMBLEMS];
  const chests = Array.from({ length: chestsAt(level) }, () => ({
    cell: take(random, deadEnds),
    emblem: take(random, emblems),
  }));
  for (const { cell } of chests) cells[cell] = 'chest';
  for (const cell of deadEnds) cells[cell] = 'statue';
  cells[spawn] = 'spawn';
  cells[exit] = 'exit';
  const facing = pick(random, waysOut(grid, spawn));
  return { ...grid, spawn, facing, exit, chests, keyChest: pick(random, chests).cell };
}

/** Saves and shared codes name a maze by its seed and level, so what these give must never change. */
export function generateMaze(seed: number, level: number): Maze {
  const random = createRandom(hashText(`${seed} ${level}`));
  for (;;) {
    const maze = attempt(random, level);
    if (maze) return maze;
  }
}
