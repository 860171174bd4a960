import type { Point } from '../../../../engine/core/grid.ts';
import { clamp } from '../../../../engine/core/numbers.ts';
import {
  ERASER_WIDTHS,
  type Ink,
  MOST_ERASER_POINTS,
  MOST_POINTS_AT_ONCE,
  PEN_WIDTHS,
  SHEET,
} from '../../../../formats/party/ink.ts';
import { distance, distanceToSegment } from '../../ai/outline.ts';

export interface Tool {
  size: 0 | 1 | 2;
  erases: boolean;
}

/** A straight line gets a point this often, which is as far as the ink ever trails the hand. */
const LONGEST_STEP = 12;
/** Anything finer is the hand's tremble. */
const SHORTEST_STEP = 3;
/** How far the ink may stray from where the hand went. */
const TOLERANCE = 0.8;

export function ontoSheet({ x, y }: Point): Point {
  return { x: clamp(x, 0, SHEET), y: clamp(y, 0, SHEET) };
}

/** One touch of a tool, from landing to lifting. It turns the hand's many points into a few inks. */
export class Stroke {
  private anchor: Point;
  /** Where the hand has been since the last point that was kept. */
  private passed: Point[] = [];

  constructor(
    private readonly tool: Tool,
    start: Point,
    private readonly onInk: (ink: Ink) => void,
  ) {
    this.anchor = ontoSheet(start);
    const points = [Math.round(this.anchor.x), Math.round(this.anchor.y)];
    onInk(
      tool.erases
        ? { kind: 'erase', width: ERASER_WIDTHS[tool.size], points }
        : { kind: 'line', width: PEN_WIDTHS[tool.size], points },
    );
  }

  through(points: readonly Point[]): void {
    const from = this.anchor;
    const kept: Point[] = [];
    const keep = (point: Point): void => {
      kept.push(point);
      this.anchor = point;
      this.passed = [];
    };
    for (const point of points.map(ontoSheet)) {
      const last = this.passed[this.passed.length - 1];
      if (last && distance(last, point) < 1) continue;
      const bends = this.passed.some(({ x, y }) => distanceToSegment(x, y, this.anchor, point) > TOLERANCE);
      if (last && bends && distance(this.anchor, last) >= SHORTEST_STEP) keep(last);
      if (distance(this.anchor, point) >= LONGEST_STEP) keep(point);
      else this.passed.push(point);
    }
    this.send([from, ...kept]);
  }

  /** Brings the ink right up to the hand, which has stopped or lifted. */
  settle(): void {
    const [from, last] = [this.anchor, this.passed[this.passed.length - 1]];
    if (!last || distance(from, last) < 1) return;
    this.anchor = last;
    this.passed = [];
    this.send([from, last]);
  }

  /** The path begins at the point that was sent last. */
  private send(path: readonly Point[]): void {
    const { size, erases } = this.tool;
    const most = erases ? MOST_ERASER_POINTS : MOST_POINTS_AT_ONCE;
    for (let i = 0; i + 1 < path.length; i += most - 1) {
      const points = path.slice(i, i + most).flatMap(({ x, y }) => [x, y].map(Math.round));
      this.onInk(
        erases
          ? { kind: 'erase', width: ERASER_WIDTHS[size], points }
          : { kind: 'more', points: points.slice(2) },
      );
    }
  }
}
