import { sumOf, upTo } from '../../../../../engine/core/numbers.ts';
import { type Figure, polygon, type Spot, spotsOf } from '../../../figures/figure.ts';
import { list } from '../../../numerals.ts';
import { say } from '../questions/words.ts';
import { framed } from './drawing.ts';
import { sideBearing, sideEnds } from './outline.ts';
import { around, scaled, scaleToFit, turned } from './plane.ts';
import { regularPolygon } from './polygons.ts';
import { slid } from './squares.ts';

/** All eleven nets of a cube, row by row. Squares with the same letter fold to opposite faces. */
export const CUBE_NETS = [
  'c.../abab/c...',
  'c.../abab/.c..',
  'c.../abab/..c.',
  'c.../abab/...c',
  '.c../abab/.c..',
  '.c../abab/..c.',
  'bc../.aba/.c..',
  'bc../.aba/..c.',
  'bc../.aba/...c',
  'ab../.ca./..bc',
  'aba../..cbc',
];

/** Six squares, of which two fold onto the same face. Many span as much as a true net, so size is no clue. */
export const OVERLAPPING = [
  'x.x./xxxx',
  'x..x/xxxx',
  '.x.../xxxxx',
  'xx../xxxx',
  'xx./.x./xxx',
  'x.../x.../xxxx',
  '.x../.x../xxxx',
  'xxx./..xx/...x',
  'xx../.x../.xxx',
];

/** Five squares, which fold to a box with no lid. */
export const LIDLESS = ['.x./xxx/.x.', 'x../xxx/x..', '.x../xxxx', 'xx./.xx/.x.', 'xx../.xxx'];

/** The place, in that order, of the square that folds opposite to another. */
export function oppositeOf(pattern: string, square: number): number {
  const letters = [...pattern.replace(/[./]/g, '')];
  return letters.findIndex((letter, other) => other !== square && letter === letters[square]);
}

const EDGE = 100;

/** The solids whose nets are drawn, and the sides of each one's base. */
export const BASE_SIDES = {
  cube: 4,
  rectangularPrism: 4,
  triangularPrism: 3,
  pentagonalPrism: 5,
  hexagonalPrism: 6,
  triangularPyramid: 3,
  squarePyramid: 4,
  pentagonalPyramid: 5,
  hexagonalPyramid: 6,
};

export type NetSolid = keyof typeof BASE_SIDES;

export const isPyramid = (solid: NetSolid): boolean => solid.endsWith('Pyramid');

/** A base with a triangle on each side. */
function pyramidNet(sides: number, stretch: number): Spot[][] {
  const base = regularPolygon(sides, EDGE);
  const flap = spotsOf(0, 0, EDGE / 2, (EDGE * (4 + sides + stretch)) / 8, EDGE, 0);
  return [
    base,
    ...base.map((_, side) => slid(turned(flap, sideBearing(base, side)), ...sideEnds(base, side)[0])),
  ];
}

/** A row of rectangles, with a base above one and below another. */
function prismNet(solid: NetSolid, stretch: number, above: number, below: number): Spot[][] {
  const sides = BASE_SIDES[solid];
  const height = solid === 'cube' ? EDGE : (EDGE * (6 + stretch)) / 4;
  const widths = upTo(sides).map((i) => (solid === 'rectangularPrism' && i % 2 === 1 ? EDGE * 0.6 : EDGE));
  const leftOf = (face: number): number => sumOf(widths.slice(0, face % sides));
  const rectangle = (width: number, down: number): Spot[] =>
    scaled(spotsOf(0, 0, 1, 0, 1, 1, 0, 1), width, down);
  const base = (face: number): Spot[] =>
    sides === 4 ? rectangle(around(widths, face), -around(widths, face + 1)) : regularPolygon(sides, EDGE);
  return [
    ...widths.map((width, face) => slid(rectangle(width, height), leftOf(face), 0)),
    slid(base(above), leftOf(above), 0),
    slid(scaled(base(below), 1, -1), leftOf(below), height),
  ];
}

/** `layout` says which faces of a prism hold its bases. */
export function netFigure(solid: NetSolid, stretch: number, layout: number, turn: number): Figure {
  const flat = isPyramid(solid)
    ? pyramidNet(BASE_SIDES[solid], stretch)
    : prismNet(solid, stretch, layout % 6, Math.floor(layout / 6));
  const faces = flat.map((face) => turned(face, turn));
  const scale = scaleToFit(faces.flat(), 130, 88);
  const marks = faces.map((face) => polygon(scaled(face, scale), { fill: 'third' }));
  const sides = list(faces.map((face) => face.length));
  return framed(marks, say(solid === 'cube' ? 'figure.net-of-squares' : 'figure.net', { sides }));
}
