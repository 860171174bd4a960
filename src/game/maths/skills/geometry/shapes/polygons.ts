import { upTo } from '../../../../../engine/core/numbers.ts';
import { between, pick, type Random } from '../../../../../engine/core/random.ts';
import { type Spot, spotsOf } from '../../../figures/figure.ts';
import { toward } from '../../../figures/turns.ts';
import { oneOf, whole } from '../../../skill.ts';
import { around, crossing, ORIGIN, scaled, turned } from './plane.ts';

// Children judge these by eye, so an angle is right or at least 15 degrees from it, and sides are parallel or
// plainly not. Corners run counterclockwise. `stretch`, from 0 to 4, changes a shape's proportions.

const BASE = 1000;
const BASE_END: Spot = [BASE, 0];

function triangle(left: number, right: number): Spot[] {
  return [ORIGIN, BASE_END, crossing(ORIGIN, left, BASE_END, 180 - right)];
}

/** From the bearings of the three sides above the base, and the left side's length as a share of the base. */
function quadrilateral(left: number, right: number, top: number, share: number): Spot[] {
  const corner = toward(ORIGIN, left, BASE * share);
  return [ORIGIN, BASE_END, crossing(BASE_END, right, corner, top), corner];
}

function kite(top: number, bottom: number): Spot[] {
  const peak: Spot = [0, -BASE];
  const [x, y] = crossing(ORIGIN, 90 - bottom / 2, peak, 90 + top / 2);
  return [ORIGIN, [x, y], peak, [-x, y]];
}

/** With its first side level, from the origin to the right. */
export function regularPolygon(sides: number, side = BASE): Spot[] {
  let corner = ORIGIN;
  return upTo(sides).map((i) =>
    i === 0 ? corner : (corner = toward(corner, (360 * (i - 1)) / sides, side)),
  );
}

/** From coordinates whose second runs upward. */
function plotted(...coordinates: number[]): Spot[] {
  return scaled(spotsOf(...coordinates), 100, -100);
}

const POLYGONS = {
  equilateral: () => triangle(60, 60),
  tallTriangle: (s) => triangle(71 + s, 71 + s),
  wideTriangle: (s) => triangle(27 + 2 * s, 27 + 2 * s),
  acuteTriangle: (s) => triangle(42 + 2 * s, 72),
  rightTriangle: (s) => triangle(90, 24 + 3 * s),
  halfSquare: () => triangle(45, 45),
  obtuseTriangle: (s) => triangle(110 + 3 * s, 22),
  square: () => regularPolygon(4),
  rectangle: (s) => quadrilateral(90, 90, 0, 0.38 + 0.07 * s),
  rhombus: (s) => quadrilateral(50 + 4 * s, 50 + 4 * s, 0, 1),
  parallelogram: (s) => quadrilateral(52 + 3 * s, 52 + 3 * s, 0, 0.62 - 0.04 * s),
  trapezoid: (s) => quadrilateral(54 + 4 * s, 126 - 4 * s, 0, 0.5 + 0.03 * s),
  rightTrapezoid: (s) => quadrilateral(90, 130 - 3 * s, 0, 0.45 + 0.06 * s),
  kite: (s) => kite(106 + s, 38 - 2 * s),
  rightKite: (s) => kite(90, 36 + 3 * s),
  lopsided: (s) => quadrilateral(72, 130, 20, 0.28 + 0.03 * s),
  sail: (s) => quadrilateral(90, 130, 22, 0.22 + 0.02 * s),
  pentagon: () => regularPolygon(5),
  house: (s) => plotted(0, 0, 10, 0, 10, 5 + 2 * s, 5, 8 + 2 * s, 0, 5 + 2 * s),
  clipped: (s) => plotted(0, 0, 12 + s, 0, 12 + s, 4, 8 + s, 8, 0, 8),
  hexagon: () => regularPolygon(6),
  longHexagon: (s) => plotted(0, 0, 8 + s, 0, 12 + s, 4, 8 + s, 8, 0, 8, -4, 4),
  octagon: () => regularPolygon(8),
  dart: (s) => plotted(0, 0, 5, 3, 10, 0, 5, 9 + s),
  flag: (s) => plotted(0, 0, 11 + s, 0, 8 + s, 4, 11 + s, 8, 0, 8),
  ell: (s) => plotted(0, 0, 11 + s, 0, 11 + s, 3, 4, 3, 4, 8, 0, 8),
  arrow: (s) => plotted(0, 3, 5 + s, 3, 5 + s, 0, 12 + s, 5, 5 + s, 10, 5 + s, 7, 0, 7),
  tee: (s) => plotted(4, 0, 8, 0, 8, 4 + s, 12, 4 + s, 12, 8 + s, 0, 8 + s, 0, 4 + s, 4, 4 + s),
} satisfies Record<string, (stretch: number) => Spot[]>;

export type PolygonName = keyof typeof POLYGONS;

export interface Shape {
  shape: PolygonName;
  stretch: number;
  turn: number;
}

export const POLYGON_NAMES = Object.keys(POLYGONS) as PolygonName[];
export const TURN = whole(0, 359);
export const SHAPE = { shape: oneOf(POLYGON_NAMES), stretch: whole(0, 4), turn: TURN };

const DENTED: PolygonName[] = ['dart', 'flag', 'ell', 'arrow', 'tee'];
export const CONVEX = POLYGON_NAMES.filter((name) => !DENTED.includes(name));

const SIDES = POLYGON_NAMES.map((name) => POLYGONS[name](0).length);

/** The names of those that have from `least` to `most` sides. */
export function withSides(names: readonly PolygonName[], least: number, most = least): PolygonName[] {
  return names.filter((name) => {
    const sides = around(SIDES, POLYGON_NAMES.indexOf(name));
    return sides >= least && sides <= most;
  });
}

/** A turn that is a multiple of `step` degrees. */
export function drawTurn(random: Random, step = 15): number {
  return step * between(random, 0, 360 / step - 1);
}

export function drawShape(random: Random, names: readonly PolygonName[], step = 15): Shape {
  return { shape: pick(random, names), stretch: between(random, 0, 4), turn: drawTurn(random, step) };
}

export function cornersOf({ shape, stretch, turn }: Shape): Spot[] {
  return turned(POLYGONS[shape](stretch), turn);
}
