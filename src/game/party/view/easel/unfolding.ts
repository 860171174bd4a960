import type { Point } from '../../../../engine/core/grid.ts';
import type { Drawing, Line } from '../../../../formats/party/ink.ts';
import { lengthOf } from '../../rules/rubbing.ts';

/** The hop to the next line takes as long as drawing this far, so that even a dot has its moment. */
const HOP = 70;

export interface Unfolded {
  drawing: Drawing;
  /** Null once the drawing is finished. */
  tip: Point | null;
  lifted: boolean;
}

const pointOf = (points: readonly number[], i: number): Point => ({
  x: points[i] ?? 0,
  y: points[i + 1] ?? 0,
});
const towards = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

function beginning({ width, points }: Line, length: number): Line {
  let left = length;
  for (let i = 2; i < points.length; i += 2) {
    const step = lengthOf(points.slice(i - 2, i + 2));
    if (step > left) {
      const { x, y } = towards(pointOf(points, i - 2), pointOf(points, i), left / step);
      return { width, points: [...points.slice(0, i), x, y] };
    }
    left -= step;
  }
  return { width, points };
}

/** A drawing as it stands when a pencil that moves evenly has done this share of it. */
export function unfold(drawing: Drawing, share: number): Unfolded {
  const lengths = drawing.map(({ points }) => lengthOf(points));
  let left = share < 1 ? share * lengths.reduce((sum, length) => sum + HOP + length, 0) : Infinity;
  let tip: Point | null = null;
  for (const [i, line] of drawing.entries()) {
    const start = pointOf(line.points, 0);
    if (left < HOP)
      return { drawing: drawing.slice(0, i), tip: towards(tip ?? start, start, left / HOP), lifted: true };
    left -= HOP;
    const length = lengths[i] ?? 0;
    if (left < length) {
      const part = beginning(line, left);
      const end = pointOf(part.points, part.points.length - 2);
      return { drawing: [...drawing.slice(0, i), part], tip: end, lifted: false };
    }
    left -= length;
    tip = pointOf(line.points, line.points.length - 2);
  }
  return { drawing, tip: null, lifted: true };
}
