import type { Point } from '../../../engine/core/grid.ts';
import { type Drawing, PEN_WIDTHS } from '../../../formats/party/ink.ts';

export type Stroke = Point[];

/** Quick, Draw! keeps a line to within 2 parts in 255, and the guesser has learned from lines like that. */
const TOLERANCE = 2 / 255;
/** Points are whole numbers, whose steps would be corners in a small drawing. */
const LEAST_TOLERANCE = 1.5;
/** The share of a drawing's size over which a shaky line is averaged. */
const TREMBLE = 0.05;
const MOST_PAIRS = 6;

export interface Box {
  middle: Point;
  /** The longer side. */
  size: number;
}

export function boxOf(strokes: Stroke[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of strokes.flat())
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return {
    middle: { x: (left + right) / 2, y: (top + bottom) / 2 },
    size: Math.max(right - left, bottom - top),
  };
}

/** Moves and scales strokes, so that their longer side is `span` and their middle is at `middle` both ways. */
export function fitted(strokes: Stroke[], span: number, middle: number): Stroke[] {
  const box = boxOf(strokes);
  const scale = span / Math.max(box.size, 1e-3);
  return strokes.map((stroke) =>
    stroke.map(({ x, y }) => ({
      x: (x - box.middle.x) * scale + middle,
      y: (y - box.middle.y) * scale + middle,
    })),
  );
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function distanceToSegment(x: number, y: number, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  const [offX, offY] = [x - from.x - share * dx, y - from.y - share * dy];
  return Math.sqrt(offX * offX + offY * offY);
}

/** Ramer, Douglas and Peucker's method. */
function simplified(stroke: Stroke, tolerance: number): Stroke {
  const kept = new Set([0, stroke.length - 1]);
  const spans: [number, number][] = [[0, stroke.length - 1]];
  for (let span = spans.pop(); span; span = spans.pop()) {
    const [first, last] = span;
    const [from, to] = [stroke[first], stroke[last]];
    if (!from || !to) continue;
    const away = stroke.slice(first + 1, last).map(({ x, y }) => distanceToSegment(x, y, from, to));
    const farthest = Math.max(...away);
    if (farthest <= tolerance) continue;
    const split = first + 1 + away.indexOf(farthest);
    kept.add(split);
    spans.push([first, split], [split, last]);
  }
  return stroke.filter((_, index) => kept.has(index));
}

/**
 * Averages each point with its neighbors, in pairs and only as far as they lie within `reach` on both sides. So
 * the ends stay, and so do the far-apart corners of a line that was simplified before.
 */
function smoothed(stroke: Stroke, reach: number): Stroke {
  return stroke.map((point, index) => {
    const near = (other?: Point): other is Point => other !== undefined && distance(other, point) < reach;
    let [x, y, pairs] = [point.x, point.y, 0];
    for (; pairs < MOST_PAIRS; pairs++) {
      const [before, after] = [stroke[index - pairs - 1], stroke[index + pairs + 1]];
      if (!near(before) || !near(after)) break;
      [x, y] = [x + before.x + after.x, y + before.y + after.y];
    }
    return { x: x / (2 * pairs + 1), y: y / (2 * pairs + 1) };
  });
}

export function strokesOf(drawing: Drawing): Stroke[] {
  return drawing.map(({ points }) =>
    points.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: points[index + 1] ?? 0 }] : [])),
  );
}

/** Strokes as a sheet holds them, drawn with the middle pen. */
export function drawingOf(strokes: Stroke[]): Drawing {
  return strokes.map((stroke) => ({
    width: PEN_WIDTHS[1],
    points: stroke.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]),
  }));
}

/** The same lines without the hand's tremble, however fast they were drawn. */
export function steadied(strokes: Stroke[]): Stroke[] {
  const { size } = boxOf(strokes);
  const tolerance = Math.max(size * TOLERANCE, LEAST_TOLERANCE);
  return strokes.map((stroke) => simplified(smoothed(stroke, size * TREMBLE), tolerance));
}
