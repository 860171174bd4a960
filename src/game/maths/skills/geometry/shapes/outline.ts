import { upTo } from '../../../../../engine/core/numbers.ts';
import type { Message } from '../../../../../text/message.ts';
import { letter } from '../../../entry.ts';
import { type Figure, label, line, type Mark, polygon, type Spot } from '../../../figures/figure.ts';
import { toward, wedge } from '../../../figures/turns.ts';
import { degrees, list, symbol } from '../../../numerals.ts';
import { sentences } from '../../common/words.ts';
import { say } from '../questions/words.ts';
import { framed, squareCorner } from './drawing.ts';
import { along, around, bearing, distance, fitted, ORIGIN } from './plane.ts';

// An outline is a polygon's corners, counterclockwise. Side n runs from corner n to the next.

type AngleType = 'acute' | 'right' | 'obtuse' | 'straight' | 'reflex';

/** What a text alternative calls the length of the longest side. */
const LONGEST_SIDE = 12;

export function angleType(angle: number): AngleType {
  if (angle <= 90) return angle < 90 ? 'acute' : 'right';
  if (angle >= 180) return angle > 180 ? 'reflex' : 'straight';
  return 'obtuse';
}

export function sideEnds(outline: readonly Spot[], side: number): [Spot, Spot] {
  return [around(outline, side), around(outline, side + 1)];
}

export function sideName(outline: readonly Spot[], side: number): string {
  return letter(side) + letter((side + 1) % outline.length);
}

export function sideBearing(outline: readonly Spot[], side: number): number {
  return bearing(...sideEnds(outline, side));
}

/** How far one side's direction is turned from another's, from 0 to 359 degrees. */
function turnBetween(outline: readonly Spot[], first: number, second: number): number {
  const vector = (side: number): Spot => {
    const [from, to] = sideEnds(outline, side);
    return [to[0] - from[0], to[1] - from[1]];
  };
  const [[ax, ay], [bx, by]] = [vector(first), vector(second)];
  return bearing(ORIGIN, [ax * bx + ay * by, ax * by - ay * bx]);
}

/** The inside angle at each corner, to the nearest degree. */
export function anglesOf(outline: readonly Spot[]): number[] {
  return outline.map((_, corner) => (540 - turnBetween(outline, corner - 1, corner)) % 360);
}

export function cornersOfType(outline: readonly Spot[], type: AngleType): number[] {
  return anglesOf(outline).flatMap((angle, corner) => (angleType(angle) === type ? [corner] : []));
}

export function relationOf(
  outline: readonly Spot[],
  first: number,
  second: number,
): 'parallel' | 'perpendicular' | 'neither' {
  const turn = turnBetween(outline, first, second) % 180;
  if (turn === 0) return 'parallel';
  return turn === 90 ? 'perpendicular' : 'neither';
}

export function pairsOf(count: number): [number, number][] {
  return upTo(count).flatMap((second) => upTo(second).map((first): [number, number] => [first, second]));
}

export function parallelPairs(outline: readonly Spot[]): [number, number][] {
  return pairsOf(outline.length).filter((pair) => relationOf(outline, ...pair) === 'parallel');
}

function lengthsOf(outline: readonly Spot[]): number[] {
  const lengths = outline.map((_, side) => distance(...sideEnds(outline, side)));
  // The nudge keeps equal sides equal when their length falls on a half.
  return lengths.map((length) => Math.round((LONGEST_SIDE * length) / Math.max(...lengths) + 0.003));
}

export function hasEqualSides(outline: readonly Spot[]): boolean {
  return lengthsOf(outline).every((length) => length === LONGEST_SIDE);
}

/** The corners and the middles of the sides, in order. Corner n is stop 2n. */
export function stopsOf(outline: readonly Spot[]): Spot[] {
  return outline.flatMap((corner, side) => [corner, along(...sideEnds(outline, side), 0.5)]);
}

export function describeOutline(outline: readonly Spot[]): Message {
  return say('figure.outline', {
    corners: list(outline.map((_, corner) => symbol(letter(corner)))),
    lengths: list(lengthsOf(outline)),
    angles: list(anglesOf(outline).map(degrees)),
  });
}

/** With what it takes to tell parallel sides without seeing them. */
export function describeWithSlopes(outline: readonly Spot[]): Message {
  const slopes = list(outline.map((_, side) => degrees(sideBearing(outline, side) % 180)));
  return sentences(describeOutline(outline), say('figure.slopes', { slopes }));
}

export function describeDashedLine(outline: readonly Spot[], from: number, to: number): Message {
  const place = (stop: number): Message =>
    stop % 2 === 0
      ? say('figure.at-corner', { corner: letter(stop / 2) })
      : say('figure.at-middle', { side: sideName(outline, (stop - 1) / 2) });
  return sentences(describeOutline(outline), say('figure.dashed', { from: place(from), to: place(to) }));
}

/** The outline at the size for a figure, with room around it for letters. */
export function figureSized(outline: readonly Spot[]): Spot[] {
  return fitted(outline, 96, 76);
}

export function outlineFigure(outline: Spot[], over: Mark[] = [], words = describeOutline(outline)): Figure {
  return framed([polygon(outline, { fill: 'paper' }), ...over], words);
}

export function angleMarks(outline: readonly Spot[], corners: readonly number[], size = 7): Mark[] {
  const angles = anglesOf(outline);
  return corners.map((corner) => {
    const [vertex, way, angle] = [
      around(outline, corner),
      sideBearing(outline, corner),
      around(angles, corner),
    ];
    return angle === 90 ? squareCorner(vertex, way, size) : wedge(vertex, way, angle, size * 1.4);
  });
}

export function cornerLabels(outline: readonly Spot[], name: (corner: number) => Message): Mark[] {
  return anglesOf(outline).map((angle, corner) => {
    const outward = sideBearing(outline, corner) + angle / 2 + 180;
    return label(toward(around(outline, corner), outward, angle > 180 ? 9 : 7), name(corner));
  });
}

export function sideLabels(outline: readonly Spot[], name: (side: number) => Message): Mark[] {
  const dents = anglesOf(outline).map((angle) => Number(angle > 180));
  return outline.map((_, side) => {
    // The labels of two sides that meet in a dent stand away from it, or they would collide.
    const share = 0.5 + 0.35 * (around(dents, side) - around(dents, side + 1));
    return label(
      toward(along(...sideEnds(outline, side), share), sideBearing(outline, side) - 90, 6),
      name(side),
    );
  });
}

export function boldSide(outline: readonly Spot[], side: number): Mark {
  return line(sideEnds(outline, side), { stroke: 'second', weight: 'bold' });
}
