import type { Drawing, Line } from '../../../formats/party/ink.ts';

interface Step {
  x: number;
  y: number;
  toX: number;
  toY: number;
}

/** One straight move of a round eraser. */
export interface Sweep extends Step {
  radius: number;
}

/** `whole-steps` takes every step of a line that the eraser touches, and so never adds a point. */
type Cut = 'exact' | 'whole-steps';

/** A part of a step, as shares of the way along it. It is empty if it ends before it begins. */
type Span = readonly [from: number, to: number];

const NOWHERE: Span = [Infinity, -Infinity];
const EVERYWHERE: Span = [-Infinity, Infinity];
/** Cuts are made this far clear of the eraser, so that rounding cannot put an end back under it. */
const CLEARANCE = 1;
/** A leftover that is shorter than this, or than its own width, is a speck that nobody meant to keep. */
const SHORTEST_PIECE = 8;

function inDisc({ x, y, toX, toY }: Step, centerX: number, centerY: number, radius: number): Span {
  const [dx, dy, offX, offY] = [toX - x, toY - y, x - centerX, y - centerY];
  const square = dx * dx + dy * dy;
  const outside = offX * offX + offY * offY - radius * radius;
  if (square === 0) return outside < 0 ? EVERYWHERE : NOWHERE;
  const along = offX * dx + offY * dy;
  const spread = along * along - square * outside;
  if (spread <= 0) return NOWHERE;
  return [(-along - Math.sqrt(spread)) / square, (-along + Math.sqrt(spread)) / square];
}

/** Where a measure that runs evenly from `start` to `end` lies between two bounds. */
function inBand(start: number, end: number, low: number, high: number): Span {
  if (start === end) return start > low && start < high ? EVERYWHERE : NOWHERE;
  const [a, b] = [(low - start) / (end - start), (high - start) / (end - start)];
  return [Math.min(a, b), Math.max(a, b)];
}

function inStrip(step: Step, sweep: Step, radius: number): Span {
  const [dx, dy] = [sweep.toX - sweep.x, sweep.toY - sweep.y];
  const square = dx * dx + dy * dy;
  if (square === 0) return NOWHERE;
  const [x, y, toX, toY] = [step.x - sweep.x, step.y - sweep.y, step.toX - sweep.x, step.toY - sweep.y];
  const half = radius * Math.sqrt(square);
  const along = inBand(x * dx + y * dy, toX * dx + toY * dy, 0, square);
  const across = inBand(x * dy - y * dx, toX * dy - toY * dx, -half, half);
  const [from, to] = [Math.max(along[0], across[0]), Math.min(along[1], across[1])];
  return from < to ? [from, to] : NOWHERE;
}

/** A sweep is two discs and the strip between them. That is convex, so a step meets it in one span at most. */
function under(step: Step, sweep: Step, radius: number): Span | null {
  const first = inDisc(step, sweep.x, sweep.y, radius);
  const second = inDisc(step, sweep.toX, sweep.toY, radius);
  const strip = inStrip(step, sweep, radius);
  const from = Math.max(0, Math.min(first[0], second[0], strip[0]));
  const to = Math.min(1, Math.max(first[1], second[1], strip[1]));
  return from < to ? [from, to] : null;
}

function isNear(step: Step, sweep: Step, reach: number): boolean {
  return (
    Math.min(step.x, step.toX) - reach < Math.max(sweep.x, sweep.toX) &&
    Math.max(step.x, step.toX) + reach > Math.min(sweep.x, sweep.toX) &&
    Math.min(step.y, step.toY) - reach < Math.max(sweep.y, sweep.toY) &&
    Math.max(step.y, step.toY) + reach > Math.min(sweep.y, sweep.toY)
  );
}

/** The step that begins at this index. A dot's only step goes nowhere. */
function stepAt(points: readonly number[], i: number): Step {
  const x = points[i] ?? 0;
  const y = points[i + 1] ?? 0;
  return { x, y, toX: points[i + 2] ?? x, toY: points[i + 3] ?? y };
}

export function lengthOf(points: readonly number[]): number {
  let length = 0;
  for (let i = 0; i + 2 < points.length; i += 2) {
    const { x, y, toX, toY } = stepAt(points, i);
    length += Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
  }
  return length;
}

function pointAt({ x, y, toX, toY }: Step, share: number): number[] {
  return [Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share)];
}

/** What is left of a line, or null if the eraser missed it. */
function piecesOf({ width, points }: Line, sweep: Sweep, cut: Cut): Line[] | null {
  // A line's round end must stop short of the eraser too.
  const reach = sweep.radius + width / 2;
  let pieces: number[][] | null = null;
  let opening: number[] = [];
  let keptFrom = 0;
  for (let i = 0; i === 0 || i + 2 < points.length; i += 2) {
    const step = stepAt(points, i);
    if (!isNear(step, sweep, reach) || !under(step, sweep, reach)) continue;
    const [from, to] = (cut === 'exact' && under(step, sweep, reach + CLEARANCE)) || [0, 1];
    pieces ??= [];
    pieces.push([...opening, ...points.slice(keptFrom, i + 2), ...(from > 0 ? pointAt(step, from) : [])]);
    opening = to < 1 ? pointAt(step, to) : [];
    keptFrom = i + 2;
  }
  if (!pieces) return null;
  return [...pieces, [...opening, ...points.slice(keptFrom)]]
    .filter((piece) => lengthOf(piece) >= Math.max(SHORTEST_PIECE, width))
    .map((piece) => ({ width, points: piece }));
}

/** Cuts out all that lies under a sweep. It gives the same drawing back if that is nothing. */
export function rub(drawing: Drawing, sweep: Sweep, cut: Cut): Drawing {
  let left: Line[] | null = null;
  for (const [i, line] of drawing.entries()) {
    const pieces = piecesOf(line, sweep, cut);
    if (pieces) (left ??= drawing.slice(0, i)).push(...pieces);
    else left?.push(line);
  }
  return left ?? drawing;
}
