import { upTo } from '../../../../../engine/core/numbers.ts';
import type { Spot } from '../../../figures/figure.ts';
import { toward } from '../../../figures/turns.ts';

export const ORIGIN: Spot = [0, 0];

/** `toward` keeps two decimal places, so directions are taken from far away. */
const FAR = 1_000_000;

/** The item at a place in a ring, so that -1 is the last. */
export function around<T>(ring: readonly T[], place: number): T {
  const item = ring[((place % ring.length) + ring.length) % ring.length];
  if (item === undefined) throw new RangeError('The ring is empty.');
  return item;
}

export function along([x, y]: Spot, [toX, toY]: Spot, share: number): Spot {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

export function distance([x, y]: Spot, [toX, toY]: Spot): number {
  return Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
}

/** How far along the line from `from` to `to` lies the spot nearest to another: 0 at one end, 1 at the other. */
export function shareNearest([x, y]: Spot, from: Spot, to: Spot): number {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  return ((x - from[0]) * across + (y - from[1]) * down) / (across * across + down * down);
}

function direction(degrees: number): Spot {
  return along(ORIGIN, toward(ORIGIN, degrees, FAR), 1 / FAR);
}

/** Where each whole degree gives way to the next. */
const DEGREE_ENDS = upTo(360).map((degrees) => direction(degrees + 0.5));

/** The way from one spot to another, to the nearest degree counterclockwise from the right. */
export function bearing([x, y]: Spot, [toX, toY]: Spot): number {
  const [across, down] = [toX - x, toY - y];
  let [low, high] = down <= 0 ? [0, 180] : [180, 360];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const [edgeX, edgeY] = around(DEGREE_ENDS, middle);
    if (edgeY * across - edgeX * down > 0) low = middle + 1;
    else high = middle;
  }
  return low % 360;
}

/** Turned counterclockwise about the origin. */
export function turned(spots: readonly Spot[], degrees: number): Spot[] {
  const [across, down] = direction(degrees);
  return spots.map(([x, y]) => [x * across - y * down, x * down + y * across]);
}

/** Where two lines cross, each given by a spot on it and its bearing. */
export function crossing(first: Spot, firstWay: number, second: Spot, secondWay: number): Spot {
  const [[ax, ay], [bx, by]] = [direction(firstWay), direction(secondWay)];
  const reach = ((second[0] - first[0]) * by - (second[1] - first[1]) * bx) / (ax * by - ay * bx);
  return [first[0] + ax * reach, first[1] + ay * reach];
}

export function boundsOf(spots: readonly Spot[]): Record<'left' | 'top' | 'width' | 'height', number> {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

export function scaled(spots: readonly Spot[], across: number, down = across): Spot[] {
  return spots.map(([x, y]) => [x * across, y * down]);
}

/** The scale at which some spots just fit a box. */
export function scaleToFit(spots: readonly Spot[], width: number, height: number): number {
  const bounds = boundsOf(spots);
  return Math.min(width / bounds.width, height / bounds.height);
}

export function fitted(spots: readonly Spot[], width: number, height: number): Spot[] {
  return scaled(spots, scaleToFit(spots, width, height));
}
