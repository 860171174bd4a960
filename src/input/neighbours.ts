import { DIRECTIONS, type Direction } from './actions.ts';

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Boxes may overlap by this many pixels, as a raised or bordered key does, and still be apart. */
const SLACK = 4;

/** A box turned so that travel always runs from `start` to `end`, between `low` and `high`. */
function turn(box: Box, direction: Direction): Record<'start' | 'end' | 'low' | 'high', number> {
  const { left, right, top, bottom } = box;
  if (direction === 'down') return { start: top, end: bottom, low: left, high: right };
  if (direction === 'up') return { start: -bottom, end: -top, low: left, high: right };
  if (direction === 'right') return { start: left, end: right, low: top, high: bottom };
  return { start: -right, end: -left, low: top, high: bottom };
}

function lowest<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  return [...items].sort((a, b) => score(a) - score(b))[0];
}

function byGeometry(boxes: Box[], index: number, direction: Direction): number {
  const turned = boxes.map((box) => turn(box, direction));
  const from = turned[index];
  if (!from) return index;
  // What lies behind is put one lap ahead, which is all that wrapping takes.
  const lap = Math.max(...turned.map(({ end }) => end)) - Math.min(...turned.map(({ start }) => start));
  const ahead = turned.flatMap(({ start, end, low, high }, target) => {
    const isAhead = start >= from.end - SLACK;
    if (target === index || (!isAhead && end > from.start + SLACK)) return [];
    const shift = isAhead ? 0 : lap;
    const inLine = Math.min(high, from.high) - Math.max(low, from.low) > SLACK;
    const offset = Math.abs(low + high - from.low - from.high);
    return [{ target, start: start + shift, end: end + shift, inLine, offset }];
  });

  const inLine = ahead.filter((box) => box.inLine);
  const limit = Math.min(...inLine.map(({ start }) => start));
  // Up and down never jump over a whole row, so holding down visits every row of a menu.
  const isVertical = direction === 'up' || direction === 'down';
  const between = isVertical || inLine.length === 0 ? ahead.filter(({ end }) => end <= limit + SLACK) : [];
  const choices = between.length > 0 ? between : inLine;
  const nearest = lowest(choices, ({ start }) => start);
  const row = choices.filter(({ start }) => nearest && start <= (nearest.start + nearest.end) / 2);
  return lowest(row, ({ offset }) => offset)?.target ?? index;
}

function reachesAll(links: number[][], start: number): boolean {
  const seen = new Set([start]);
  for (const index of seen) links[index]?.forEach((next) => seen.add(next));
  return seen.size === links.length;
}

/** The index of the box that a press leads to. Every box can be reached from every other. */
export function neighbour(boxes: Box[], index: number, direction: Direction): number {
  if (direction === 'left' || direction === 'right') {
    const links = boxes.map((_, from) => DIRECTIONS.map((way) => byGeometry(boxes, from, way)));
    // Where geometry would strand a box, left and right walk through them all in order instead.
    if (!links.every((_, start) => reachesAll(links, start))) {
      return (index + (direction === 'right' ? 1 : boxes.length - 1)) % boxes.length;
    }
  }
  return byGeometry(boxes, index, direction);
}
