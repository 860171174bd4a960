import type { Point } from '../../../engine/core/grid.ts';
import { type Drawing, SHEET } from '../../../formats/party/ink.ts';
import { distance, drawingOf, fitted, type Stroke } from './outline.ts';

const SPAN = 0.84 * SHEET;
/** The cosine of the sharpest turn that is taken for a curve. Any sharper is a corner, and stays one. */
const GENTLE = 0.45;
/** How far from a turn its rounding may begin, so that long straight lines stay straight. */
const ROUNDING = 40;
const CURVE_STEPS = [0, 0.25, 0.5, 0.75, 1];

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

function rounded(stroke: Stroke): Stroke {
  return stroke.flatMap((point, index) => {
    const [before, after] = [stroke[index - 1], stroke[index + 1]];
    if (!before || !after) return [point];
    const [into, onward] = [distance(before, point), distance(point, after)];
    const along = (point.x - before.x) * (after.x - point.x) + (point.y - before.y) * (after.y - point.y);
    if (along <= GENTLE * into * onward) return [point];
    const from = between(point, before, Math.min(0.5, ROUNDING / into));
    const to = between(point, after, Math.min(0.5, ROUNDING / onward));
    return CURVE_STEPS.map((share) => between(between(from, point, share), between(point, to, share), share));
  });
}

/** The artist's few straight moves, as flowing lines that fill a sheet. */
export function fairCopy(strokes: Stroke[]): Drawing {
  return drawingOf(fitted(strokes, SPAN, SHEET / 2).map(rounded));
}
