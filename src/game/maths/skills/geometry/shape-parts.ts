import { pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { circle, type Figure, line, type Mark, type Spot } from '../../figures/figure.ts';
import { numeral } from '../../numerals.ts';
import { oneOf } from '../../skill.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import { pairOf } from './shapes/drawing.ts';
import {
  angleMarks,
  cornerLabels,
  cornersOfType,
  figureSized,
  outlineFigure,
  pairsOf,
  sideLabels,
} from './shapes/outline.ts';
import { around, fitted } from './shapes/plane.ts';
import {
  CONVEX,
  cornersOf,
  drawShape,
  POLYGON_NAMES,
  type PolygonName,
  type Shape,
  SHAPE,
  withSides,
} from './shapes/polygons.ts';

/** `spokes` are the diagonals from the first corner. */
const PARTS = ['sides', 'corners', 'rightAngles', 'spokes', 'diagonals'] as const;
type Part = (typeof PARTS)[number];

/** A dent would put a diagonal, or a right angle, outside the shape. */
function shapesFor(part: Part): PolygonName[] {
  if (part === 'sides' || part === 'corners') return POLYGON_NAMES;
  if (part === 'rightAngles') return withSides(CONVEX, 3, 6);
  return withSides(CONVEX, 4, part === 'spokes' ? 8 : 6);
}

function countOf(shape: Shape, part: Part): number {
  insist(shapesFor(part).includes(shape.shape), 'a shape in which that part is plain to count');
  const outline = cornersOf(shape);
  const { length } = outline;
  if (part === 'rightAngles') return cornersOfType(outline, 'right').length;
  return { sides: length, corners: length, spokes: length - 3, diagonals: (length * (length - 3)) / 2 }[part];
}

function partMarks(outline: Spot[], part: Part): Mark[] {
  const counted = (i: number): Message => numeral(i + 1);
  if (part === 'sides') return sideLabels(outline, counted);
  if (part === 'corners') return cornerLabels(outline, counted);
  if (part === 'rightAngles') return angleMarks(outline, cornersOfType(outline, 'right'));
  return pairsOf(outline.length)
    .filter(
      ([from, to]) => to - from > 1 && to - from < outline.length - 1 && (part === 'diagonals' || from === 0),
    )
    .map((ends) =>
      line(
        ends.map((end) => around(outline, end)),
        { stroke: 'second' },
      ),
    );
}

function working(part: Part, corners: number): Message[] {
  if (part !== 'diagonals') return [say(`parts.${part}.look`, { corners, spokes: corners - 3 })];
  const numbers = {
    corners,
    spokes: corners - 3,
    ends: corners * (corners - 3),
    count: (corners * (corners - 3)) / 2,
  };
  return [say('parts.diagonals.each', numbers), say('parts.diagonals.halve', numbers)];
}

const count = defineAsk({
  params: { ...SHAPE, part: oneOf(PARTS) },
  draw(random, tier) {
    const byTier: Part[][] = [
      ['sides', 'corners'],
      ['rightAngles', 'rightAngles', 'sides', 'corners'],
      ['spokes', 'diagonals', 'rightAngles'],
      ['diagonals'],
    ];
    const part = pickForTier(random, tier, byTier);
    const fewest = tier > 1 && part !== 'rightAngles' ? pick(random, [4, 5, 5]) : 3;
    const names = withSides(shapesFor(part), fewest, tier === 1 ? 6 : 8);
    const draw = (): Shape => drawShape(random, names, tier === 1 ? 90 : 15);
    const first = draw();
    // Most shapes have no right angle, so one that has none is drawn again once.
    return { ...(countOf(first, part) === 0 ? draw() : first), part };
  },
  pose({ part, ...shape }) {
    const outline = figureSized(cornersOf(shape));
    const answer = countOf(shape, part);
    const dot = part === 'spokes' ? [circle(around(outline, 0), 3, { fill: 'ink' })] : [];
    return {
      prompt: say(`parts.${part}.${shape.stretch % 2}`),
      figure: outlineFigure(outline, dot),
      entry: WHOLE_NUMBER,
      answer: String(answer),
      hint: say(`parts.${part}.hint`),
      steps: [
        say(`parts.${part}.rule`),
        ...working(part, outline.length),
        say(`parts.${part}.so`, { count: answer }),
      ],
      picture: outlineFigure(outline, [...partMarks(outline, part), ...dot]),
    };
  },
  mistakes: {
    'inward-corners-skipped': ({ part, ...shape }) =>
      part === 'corners' ? countOf(shape, part) - cornersOfType(cornersOf(shape), 'reflex').length : null,
    'every-corner-a-right-angle': ({ part, ...shape }) =>
      part === 'rightAngles' ? countOf(shape, 'corners') : null,
    'tilted-right-angle-missed': ({ part, turn }) => (part === 'rightAngles' && turn % 45 !== 0 ? 0 : null),
    'diagonals-counted-twice': ({ part, ...shape }) =>
      part === 'diagonals' ? 2 * countOf(shape, part) : null,
    'sides-counted-as-diagonals'({ part, ...shape }) {
      if (part === 'spokes') return countOf(shape, part) + 2;
      return part === 'diagonals' ? countOf(shape, part) + countOf(shape, 'sides') : null;
    },
  },
});

const COMPARED = ['sides', 'rightAngles', 'diagonals'] as const;

const compare = defineAsk({
  params: { ...SHAPE, other: SHAPE.shape, otherTurn: SHAPE.turn, part: oneOf(COMPARED) },
  draw(random) {
    const part = pick(random, COMPARED);
    const draw = (): [Shape, Shape] => [
      drawShape(random, shapesFor(part)),
      drawShape(random, shapesFor(part)),
    ];
    const [first, second] = drawUntil(
      draw,
      ([a, b]) => countOf(a, part) > countOf(b, part) && countOf(b, part) > 0,
    );
    return { ...first, other: second.shape, otherTurn: second.turn, part };
  },
  pose({ part, other, otherTurn, ...shape }) {
    const second = { shape: other, stretch: shape.stretch, turn: otherTurn };
    const [more, fewer] = [countOf(shape, part), countOf(second, part)];
    insist(more >= fewer, 'the shape with more first');
    const drawing = (one: Shape, marked: boolean): Figure => {
      const outline = fitted(cornersOf(one), 70, 66);
      return outlineFigure(outline, marked ? partMarks(outline, part) : []);
    };
    return {
      prompt: say(`parts.${part}.compare`),
      figure: pairOf(drawing(shape, false), drawing(second, false)),
      entry: WHOLE_NUMBER,
      answer: String(more - fewer),
      workspace: true,
      hint: say('compare.hint'),
      steps: [
        say(`parts.${part}.rule`),
        say(`parts.${part}.has`, { name: 'A', count: more }),
        say(`parts.${part}.has`, { name: 'B', count: fewer }),
        say('compare.so', { more, fewer, difference: more - fewer }),
      ],
      picture: pairOf(drawing(shape, true), drawing(second, true)),
    };
  },
  mistakes: { 'one-shape-counted-only': ({ part, ...shape }) => countOf(shape, part) },
});

/** Counting the sides, corners, right angles and diagonals of flat shapes, and comparing two by them. */
export const shapeParts = mixedSkill({
  id: 'shape-parts',
  standards: ['4.G.1'],
  prerequisites: [],
  grades: [2, 3.1, 4, 4.5],
  asks: { count, compare },
  mix: [['count'], ['count'], ['count'], ['compare', 'compare', 'count']],
});
