import { circle, line, type Mark, moved, polygon, type Spot, spotsOf } from '../../figures/figure.ts';
import { arc, arrowhead, toward } from '../../figures/turns.ts';
import { squareCorner } from './lines.ts';
import { arrow, dot, MIDDLE, type Pictures, PLAIN_SHAPE, STRESSED, tiles, times } from './pen.ts';

const FOUR_SIDED = spotsOf(30, 70, 116, 70, 100, 12, 44, 22);
const HIDDEN = { dashed: true, weight: 'thin' } as const;
const PICKED = { fill: 'second', weight: 'bold' } as const;

const shape = (...numbers: number[]): Mark => polygon(spotsOf(...numbers), PLAIN_SHAPE);

function regular(sides: number, y: number): Mark[] {
  return [
    polygon(
      times(sides, (i) => [toward([MIDDLE, y], 90 + (360 * i) / sides, 38)]),
      PLAIN_SHAPE,
    ),
  ];
}

function rectangle(left: number, top: number, right: number, bottom: number): Mark[] {
  const corners = spotsOf(left, bottom, right, bottom, right, top, left, top);
  return [polygon(corners, PLAIN_SHAPE), ...corners.map((corner, i) => squareCorner(corner, i * 90, 7))];
}

/** An L, which looks different after every flip and turn. `place` puts each of its corners on the picture. */
function ell(place: (x: number, y: number) => Spot, fill: 'third' | 'first'): Mark {
  return polygon(
    spotsOf(0, 0, 24, 0, 24, 12, 12, 12, 12, 36, 0, 36).map(([x, y]) => place(x, y)),
    { fill },
  );
}

/** A box seen from the front and above, by its front's top left corner, with its hidden edges dashed. */
function cuboid(left: number, top: number, width: number, height: number, front = PLAIN_SHAPE): Mark[] {
  const [right, bottom, across, up] = [left + width, top + height, height * 0.4, height * 0.32];
  return [
    shape(left, top, left + across, top - up, right + across, top - up, right, top),
    shape(right, top, right + across, top - up, right + across, bottom - up, right, bottom),
    polygon(spotsOf(left, top, right, top, right, bottom, left, bottom), front),
    line(spotsOf(left, bottom, left + across, bottom - up, right + across, bottom - up), HIDDEN),
    line(spotsOf(left + across, bottom - up, left + across, top - up), HIDDEN),
  ];
}

function pyramid(base = PLAIN_SHAPE): Mark[] {
  return [
    polygon(spotsOf(32, 76, 86, 76, 110, 58, 70, 6), { ...PLAIN_SHAPE, stroke: 'none' }),
    polygon(spotsOf(32, 76, 86, 76, 110, 58, 56, 58), { ...base, stroke: 'none' }),
    line(spotsOf(70, 6, 32, 76, 86, 76, 110, 58, 70, 6, 86, 76)),
    line(spotsOf(32, 76, 56, 58, 110, 58), HIDDEN),
    line(spotsOf(56, 58, 70, 6), HIDDEN),
  ];
}

export const SHAPE_PICTURES: Pictures = {
  side: () => [
    polygon(FOUR_SIDED, PLAIN_SHAPE),
    line(spotsOf(30, 70, 116, 70), STRESSED),
    ...arrow([73, 44], 270, 22),
  ],
  corner: () => [polygon(FOUR_SIDED, PLAIN_SHAPE), ...FOUR_SIDED.map((corner) => circle(corner, 4, PICKED))],
  diagonal: () => [polygon(FOUR_SIDED, PLAIN_SHAPE), line(spotsOf(30, 70, 100, 12), STRESSED)],
  triangle: () => [shape(24, 72, 118, 72, 56, 10)],
  'right-triangle': () => [shape(30, 72, 116, 72, 30, 12), squareCorner([30, 72], 0)],
  quadrilateral: () => [polygon(FOUR_SIDED, PLAIN_SHAPE)],
  parallelogram: () => [shape(14, 64, 100, 64, 126, 20, 40, 20)],
  rectangle: () => rectangle(22, 16, 118, 68),
  rhombus: () => [
    shape(22, 66, 82, 66, 118, 18, 58, 18),
    ...[
      spotsOf(52, 62, 52, 70),
      spotsOf(88, 14, 88, 22),
      spotsOf(37, 39.6, 43, 44.4),
      spotsOf(97, 39.6, 103, 44.4),
    ].map((tick) => line(tick)),
  ],
  square: () => rectangle(38, 10, 102, 74),
  pentagon: () => regular(5, 45),
  hexagon: () => regular(6, 42),
  symmetry: () => [
    shape(70, 10, 104, 42, 86, 42, 86, 74, 54, 74, 54, 42, 36, 42),
    line(spotsOf(70, 2, 70, 82), { ...STRESSED, dashed: true }),
  ],
  congruent: () => [
    ell((x, y) => [16 + x * 1.4, 68 - y * 1.4], 'third'),
    ell((x, y) => [74 + y * 1.4, 26 + x * 1.4], 'first'),
  ],
  similar: () => [
    shape(12, 70, 48, 70, 12, 43),
    polygon(spotsOf(60, 70, 132, 70, 60, 16), { fill: 'first' }),
  ],
  slide: () => [
    ell((x, y) => [18 + x, 60 - y], 'third'),
    ell((x, y) => [98 + x, 60 - y], 'first'),
    ...arrow([46, 40], 0, 42, STRESSED),
  ],
  flip: () => [
    ell((x, y) => [58 - x, 60 - y], 'third'),
    ell((x, y) => [82 + x, 60 - y], 'first'),
    line(spotsOf(70, 8, 70, 76), { ...STRESSED, dashed: true }),
  ],
  rotation: () => [
    ell((x, y) => [50 + x, 44 - y], 'third'),
    ell((x, y) => [58 + y, 52 + x], 'first'),
    dot([50, 52]),
    line(arc([50, 52], 42, 66, 14), STRESSED),
    arrowhead(toward([50, 52], 6, 42), -80),
  ],
  solid: () => [...cuboid(6, 34, 36, 36), ...moved(pyramid(), 28, -2)],
  face: () => cuboid(30, 26, 60, 48, PICKED),
  edge: () => [...cuboid(30, 26, 60, 48), line(spotsOf(90, 26, 90, 74), STRESSED), ...arrow([62, 44], 0, 25)],
  base: () => pyramid(PICKED),
  cube: () => cuboid(35, 26, 50, 50),
  prism: () => [
    shape(44, 26, 100, 10, 122, 58, 66, 74),
    polygon(spotsOf(20, 74, 66, 74, 44, 26), { fill: 'first' }),
    line(spotsOf(20, 74, 76, 58, 122, 58), HIDDEN),
    line(spotsOf(76, 58, 100, 10), HIDDEN),
  ],
  pyramid: () => pyramid(),
  net: () => [
    ...tiles([4, 34], 4, 1, 17, 4),
    ...tiles([21, 17], 1, 3, 17, 3),
    ...arrow([76, 42], 0, 14),
    ...cuboid(99, 35, 22, 22).slice(0, 3),
  ],
};
