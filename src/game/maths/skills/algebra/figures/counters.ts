import { range } from '../../../../../engine/core/numbers.ts';
import { box, circle, type Figure, label, type Mark, moved, type Spot } from '../../../figures/figure.ts';
import type { Joining } from '../parts/properties.ts';

const PITCH = 9;
const GAP = 7;

/** Dots in rows of `across`, of which the last may be short. */
function dots(count: number, across: number, [x, y]: Spot): Mark[] {
  return range(0, count - 1).map((i) =>
    circle([x + ((i % across) + 0.5) * PITCH, y + (Math.floor(i / across) + 0.5) * PITCH], 3.5, {
      fill: 'first',
      weight: 'thin',
    }),
  );
}

/** Full groups in boxes, and beside them the dots that are left over. */
export function groupsAndLeftovers(groups: number, size: number, left: number): Figure {
  const across = size > 3 ? Math.ceil(size / 2) : size;
  const [width, height] = [across * PITCH + 4, Math.ceil(size / across) * PITCH + 4];
  const marks = range(0, groups).flatMap((group) => {
    const x = 1 + group * (width + GAP);
    if (group === groups) return dots(left, across, [x + 2, 3]);
    return [box([x, 1], width, height, { fill: 'paper' }), ...dots(size, across, [x + 2, 3])];
  });
  const description = { key: 'algebra.figure.leftovers', params: { groups, size, left } };
  return { width: (groups + 1) * (width + GAP) - GAP + 2, height: height + 2, marks, description };
}

/** The same dots laid out twice: in rows of two, and in rows of three. */
export function twosAndThrees(count: number): Figure {
  const marks = [2, 3].flatMap((across, i) => {
    const middle = 28 + 60 * i;
    return [
      label([middle, 6], { key: 'algebra.figure.rows-of', params: { across } }),
      ...dots(count, across, [middle - (across * PITCH) / 2, 13]),
    ];
  });
  const params = { count, overTwos: count % 2, overThrees: count % 3 };
  const description = { key: 'algebra.figure.twos-and-threes', params };
  return { width: 116, height: 14 + Math.ceil(count / 2) * PITCH, marks, description };
}

/** Two numbers joined one way round and then the other: an array and its turn, or two rows of counters. */
export function bothOrders(a: number, b: number, operation: Joining): Figure {
  const description = { key: `algebra.figure.both-orders-${operation}`, params: { a, b } };
  if (operation === 'multiply') {
    const marks = [...dots(a * b, b, [1, 1]), ...dots(a * b, a, [(b + 2) * PITCH, 1])];
    return { width: (a + b + 2) * PITCH + 1, height: Math.max(a, b) * PITCH + 2, marks, description };
  }
  const round = dots(a, a, [1, 1]);
  const square = range(0, b - 1).map((i) =>
    box([2 + i * PITCH, 2], 7, 7, { fill: 'second', weight: 'thin' }),
  );
  const marks = [
    ...round,
    ...moved(square, a * PITCH, 0),
    ...moved([...square, ...moved(round, b * PITCH, 0)], 0, 14),
  ];
  return { width: (a + b) * PITCH + 2, height: 25, marks, description };
}

/** Equal groups of rods, each rod ten cubes long. */
export function groupsOfTens(groups: number, tens: number): Figure {
  const width = tens * 7 + 5;
  const marks = range(0, groups - 1).flatMap((group) => {
    const x = 1 + group * (width + GAP);
    const cubes = range(0, tens * 10 - 1).map((i) =>
      box([x + 4 + Math.floor(i / 10) * 7, 5 + (i % 10) * 4], 4, 4, { fill: 'third', weight: 'thin' }),
    );
    return [box([x, 1], width, 48, { fill: 'paper' }), ...cubes];
  });
  const description = { key: 'algebra.figure.tens', params: { groups, tens } };
  return { width: groups * (width + GAP) - GAP + 2, height: 50, marks, description };
}
