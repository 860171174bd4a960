import { clamp } from '../../../../engine/core/numbers.ts';
import {
  circle,
  label,
  line,
  type Mark,
  polygon,
  type Spot,
  spotsOf,
  type Style,
} from '../../figures/figure.ts';
import { arc, arrowhead, toward, wedge } from '../../figures/turns.ts';
import { degrees } from '../../numerals.ts';
import { arrow, bothWays, dot, MIDDLE, type Pictures, sign, STRESSED, times } from './pen.ts';

const CENTER: Spot = [MIDDLE, 42];
const BOLD: Style = { weight: 'bold' };

/** The little square in a right angle whose arms point along `from` and a quarter turn on. */
export function squareCorner(corner: Spot, from: number, side = 9): Mark {
  const along = toward(corner, from, side);
  return polygon([corner, along, toward(along, from + 90, side), toward(corner, from + 90, side)], {
    fill: 'second',
  });
}

function angle(corner: Spot, size: number, arms: Style = BOLD): Mark[] {
  const inside = size === 90 ? squareCorner(corner, 0, 12) : wedge(corner, 0, size, 18);
  return [inside, ...arrow(corner, 0, 62, arms), ...arrow(corner, size, 62, arms), dot(corner)];
}

/** An angle with its size, beside the dashed arm of a right angle if it is to be compared with one. */
function measured(corner: Spot, size: number, compared = false): Mark[] {
  const guide = compared ? [line([corner, toward(corner, 90, 60)], { stroke: 'faint', dashed: true })] : [];
  return [
    ...guide,
    ...angle(corner, size),
    label(toward(corner, size === 180 ? 90 : size / 2.4, 33), degrees(size), { size: 10 }),
  ];
}

/** A clock face with an arrow around it, from one direction to another. */
function around(from: number, to: number): Mark[] {
  const onward = to < from ? -1 : 1;
  return [
    circle(CENTER, 28, { fill: 'paper' }),
    ...times(4, (i) => sign(toward(CENTER, -i * 90, 20), (i + 1) * 3)),
    line([toward(CENTER, 90, 13), CENTER, toward(CENTER, -30, 9)], BOLD),
    line(arc(CENTER, 36, from, to - onward * 6), STRESSED),
    arrowhead(toward(CENTER, to, 36), to + onward * 85),
  ];
}

function protractor(): Mark[] {
  const center: Spot = [MIDDLE, 74];
  return [
    polygon(arc(center, 62, 0, 180), { fill: 'paper' }),
    ...times(17, (i) =>
      line([toward(center, (i + 1) * 10, 62), toward(center, (i + 1) * 10, i % 3 === 2 ? 54 : 58)], {
        weight: 'thin',
      }),
    ),
    ...[0, 90, 180].map((tick) => sign(toward(center, clamp(tick, 8, 172), 46), tick, 8)),
    wedge(center, 0, 60, 16),
    line([toward(center, 0, 68), center, toward(center, 60, 72)], STRESSED),
    label(toward(center, 30, 28), degrees(60)),
  ];
}

export const LINE_PICTURES: Pictures = {
  point: () => [circle(CENTER, 3.5, { fill: 'ink' }), sign([80, 31], 'A', 12)],
  line: () => bothWays(CENTER, 15, 62, BOLD),
  segment: () => [line(spotsOf(25, 54, 115, 30), BOLD), dot([25, 54]), dot([115, 30])],
  ray: () => [...arrow([25, 54], 15, 102, BOLD), dot([25, 54])],
  endpoint: () => [
    circle([25, 54], 9, { fill: 'third', ...STRESSED }),
    ...arrow([25, 54], 15, 102, BOLD),
    dot([25, 54]),
  ],
  parallel: () => [...bothWays([67, 30], 12, 58, BOLD), ...bothWays([73, 55], 12, 58, BOLD)],
  perpendicular: () => [
    squareCorner(CENTER, 0),
    ...bothWays(CENTER, 0, 58, BOLD),
    ...bothWays(CENTER, 90, 38, BOLD),
  ],
  angle: () => angle([40, 68], 55),
  arm: () => angle([40, 68], 55, STRESSED),
  'right-angle': () => measured([42, 74], 90),
  acute: () => measured([42, 72], 50, true),
  obtuse: () => measured([62, 72], 130, true),
  'straight-angle': () => measured([MIDDLE, 60], 180),
  degree: () => [
    polygon([[8, 30], ...arc([8, 30], 124, 0, 1)], { fill: 'second', weight: 'thin' }),
    label([120, 17], degrees(1), { size: 10 }),
    circle([52, 60], 19, { fill: 'third' }),
    line(spotsOf(52, 60, 71, 60)),
    dot([52, 60]),
    label([90, 60], degrees(360), { size: 10 }),
  ],
  protractor,
  'quarter-turn': () => [
    circle(CENTER, 36, { stroke: 'faint', dashed: true }),
    polygon([CENTER, ...arc(CENTER, 36, 0, 90)], { fill: 'third', stroke: 'none' }),
    ...arrow(CENTER, 90, 36, BOLD),
    ...arrow(CENTER, 0, 36, BOLD),
    label([86, 28], degrees(90)),
  ],
  clockwise: () => around(140, -40),
  counterclockwise: () => around(40, 220),
};
