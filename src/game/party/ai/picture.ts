// The guesser's view of a drawing. training/picture.c draws the same for training.
import type { Point } from '../../../engine/core/grid.ts';
import { distanceToSegment, fitted, type Stroke } from './outline.ts';

const SIDE = 34;
const SPAN = 31;
/** Level, upright and the two diagonals; then the ends of lines, and their bends. */
const CHANNELS = 6;
const [ENDS, BENDS] = [4, 5];
const FULL_SPOT = 1.5;

/** Each 2 x 2 pixels are one place of the network's grid. */
function indexOf(x: number, y: number): number {
  return (((y >> 1) * (SIDE / 2) + (x >> 1)) * 4 + (y & 1) * 2 + (x & 1)) * CHANNELS;
}

/** A dot has a little of every slant. */
function slantsOf(dx: number, dy: number): number[] {
  const square = dx * dx + dy * dy;
  if (square <= 1e-9) return [0.5, 0.5, 0.5, 0.5];
  const [level, diagonal] = [(dx * dx - dy * dy) / square, (2 * dx * dy) / square];
  return [level, -level, diagonal, -diagonal];
}

function ink(picture: Float32Array, from: Point, to: Point): void {
  const slants = slantsOf(to.x - from.x, to.y - from.y);
  const [left, right] = [Math.floor(Math.min(from.x, to.x)), Math.ceil(Math.max(from.x, to.x))];
  for (let y = Math.floor(Math.min(from.y, to.y)); y <= Math.ceil(Math.max(from.y, to.y)); y++) {
    for (let x = left; x <= right; x++) {
      const cover = 1 - distanceToSegment(x, y, from, to);
      if (cover <= 0) continue;
      const at = indexOf(x, y);
      slants.forEach((slant, channel) => {
        picture[at + channel] = Math.max(picture[at + channel] ?? 0, cover * slant);
      });
    }
  }
}

function spot(picture: Float32Array, point: Point, channel: number, strength: number): void {
  for (const y of [Math.floor(point.y), Math.floor(point.y) + 1]) {
    for (const x of [Math.floor(point.x), Math.floor(point.x) + 1]) {
      const share = (1 - Math.abs(x - point.x)) * (1 - Math.abs(y - point.y));
      const at = indexOf(x, y) + channel;
      picture[at] = Math.min(FULL_SPOT, (picture[at] ?? 0) + share * strength);
    }
  }
}

/** From 0 for straight on to 2 for straight back. */
function bendAt(before: Point, point: Point, after: Point): number {
  const [ax, ay, bx, by] = [point.x - before.x, point.y - before.y, after.x - point.x, after.y - point.y];
  return 1 - (ax * bx + ay * by) / Math.sqrt((ax * ax + ay * ay) * (bx * bx + by * by) + 1e-9);
}

/** It holds nothing of the strokes' size, place, order or direction. */
export function pictureOf(strokes: Stroke[]): Float32Array {
  const picture = new Float32Array(SIDE * SIDE * CHANNELS);
  for (const stroke of fitted(strokes, SPAN, (SIDE - 1) / 2)) {
    stroke.forEach((point, index) => {
      const [before, after] = [stroke[index - 1], stroke[index + 1]];
      if (before || !after) ink(picture, before ?? point, point);
      if (before && after) spot(picture, point, BENDS, bendAt(before, point, after));
      else spot(picture, point, ENDS, FULL_SPOT);
    });
  }
  return picture;
}
