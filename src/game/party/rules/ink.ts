import { type Drawing, type Ink, type Line, MOST_POINTS } from '../../../formats/party/ink.ts';
import { rub } from './rubbing.ts';

export const BLANK: Drawing = [];

export function countPoints(drawing: Drawing): number {
  return drawing.reduce((sum, line) => sum + line.points.length / 2, 0);
}

/** Adds as many of the points as there is room for. One that repeats the last would add nothing to see. */
function extended(line: Line, more: readonly number[], room: number): Line {
  const points = [...line.points];
  const most = points.length + 2 * room;
  for (let i = 0; i < more.length && points.length < most; i += 2) {
    const [x = 0, y = 0] = more.slice(i, i + 2);
    if (x !== points[points.length - 2] || y !== points[points.length - 1]) points.push(x, y);
  }
  return points.length === line.points.length ? line : { width: line.width, points };
}

/** A step at a time, so that a sweep leaves the same drawing however it is split into inks. */
function erased(drawing: Drawing, path: readonly number[], width: number): Drawing {
  let left = drawing;
  for (let i = 0; i === 0 || i + 2 < path.length; i += 2) {
    const [x = 0, y = 0, toX = x, toY = y] = path.slice(i, i + 4);
    const sweep = { x, y, toX, toY, radius: width / 2 };
    const cut = rub(left, sweep, 'exact');
    // A cut adds two ends, and a full sheet has no room for them.
    left = cut === left || countPoints(cut) <= MOST_POINTS ? cut : rub(left, sweep, 'whole-steps');
  }
  return left;
}

/** The drawing after one change. Lines that it leaves alone are shared, and so is the drawing if all are. */
export function applyInk(drawing: Drawing, ink: Ink): Drawing {
  if (ink.kind === 'clear') return drawing.length === 0 ? drawing : [];
  if (ink.kind === 'erase') return erased(drawing, ink.points, ink.width);
  const room = MOST_POINTS - countPoints(drawing);
  if (room <= 0) return drawing;
  if (ink.kind === 'line') return [...drawing, extended({ width: ink.width, points: [] }, ink.points, room)];
  const last = drawing[drawing.length - 1];
  const longer = last && extended(last, ink.points, room);
  return longer && longer !== last ? [...drawing.slice(0, -1), longer] : drawing;
}
