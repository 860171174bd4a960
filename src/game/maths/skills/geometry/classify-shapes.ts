import { chance, pick, shuffled } from '../../../../engine/core/random.ts';
import type { ChoiceEntry } from '../../entry.ts';
import { type Figure, line, type Mark, type Spot } from '../../figures/figure.ts';
import { toward } from '../../figures/turns.ts';
import { numeral } from '../../numerals.ts';
import { oneOf, textLike } from '../../skill.ts';
import { DEAL, dealt, drawDeal, figureCards } from '../common/cards.ts';
import { insist } from '../common/draw.ts';
import { named, wordCards } from './questions/cards.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import {
  angleMarks,
  anglesOf,
  angleType,
  cornersOfType,
  describeWithSlopes,
  figureSized,
  hasEqualSides,
  outlineFigure,
  parallelPairs,
  sideBearing,
  sideEnds,
  sideLabels,
} from './shapes/outline.ts';
import { along, around, fitted } from './shapes/plane.ts';
import {
  CONVEX,
  cornersOf,
  drawShape,
  drawTurn,
  POLYGON_NAMES,
  type PolygonName,
  SHAPE,
  withSides,
} from './shapes/polygons.ts';

const BY_SIDES = ['triangle', 'quadrilateral', 'pentagon', 'hexagon'];

const bySides = defineAsk({
  params: SHAPE,
  draw: (random) => drawShape(random, withSides(POLYGON_NAMES, pick(random, [3, 4, 5, 6]))),
  pose(shape) {
    const outline = figureSized(cornersOf(shape));
    const answer = BY_SIDES[outline.length - 3];
    insist(answer !== undefined, 'a shape with up to six sides');
    const entry = wordCards(BY_SIDES);
    return {
      prompt: say(`classify.sides.${shape.stretch % 2}`),
      figure: outlineFigure(outline),
      entry,
      answer,
      hint: say('classify.sides.hint'),
      steps: [
        say('parts.sides.so', { count: outline.length }),
        say('classify.sides.so', { count: outline.length, ...named(entry, answer) }),
      ],
      picture: outlineFigure(
        outline,
        sideLabels(outline, (side) => numeral(side + 1)),
      ),
    };
  },
  mistakes: {
    'pentagon-hexagon-swapped': (shape) => ({ 5: 'hexagon', 6: 'pentagon' })[cornersOf(shape).length] ?? null,
  },
});

const triangle = defineAsk({
  params: SHAPE,
  draw: (random) => drawShape(random, withSides(CONVEX, 3)),
  pose(shape) {
    const outline = figureSized(cornersOf(shape));
    insist(outline.length === 3, 'a triangle');
    const angles = anglesOf(outline);
    const type = angleType(Math.max(...angles));
    return {
      prompt: say(`classify.triangle.${shape.stretch % 2}`),
      figure: outlineFigure(outline),
      entry: wordCards(['acuteTriangle', 'rightTriangle', 'obtuseTriangle']),
      answer: `${type}Triangle`,
      hint: say('classify.triangle.hint'),
      steps: [
        say('classify.triangle.rule'),
        say(`classify.triangle.${type}`),
        say(`classify.triangle.${type}.so`),
      ],
      picture: outlineFigure(outline, angleMarks(outline, cornersOfType(outline, type))),
    };
  },
  mistakes: { 'one-acute-angle-is-enough': () => 'acuteTriangle' },
});

interface Traits {
  sides: number;
  parallel: number;
  right: number;
  obtuse: number;
  equal: boolean;
}

/** "Trapezoid" is never asked for, since schools differ on whether a parallelogram is one. */
const GROUPS = {
  rectangle: ({ sides, right }) => sides === 4 && right === 4,
  rhombus: ({ sides, equal }) => sides === 4 && equal,
  square: ({ right, equal }) => right === 4 && equal,
  parallelogram: ({ sides, parallel }) => sides === 4 && parallel === 2,
  rightTriangle: ({ sides, right }) => sides === 3 && right === 1,
  onePair: ({ parallel }) => parallel === 1,
  onlyParallel: ({ parallel, right }) => parallel > 0 && right === 0,
  onlyPerpendicular: ({ parallel, right }) => parallel === 0 && right > 0,
  both: ({ parallel, right }) => parallel > 0 && right > 0,
  rightAndObtuse: ({ right, obtuse }) => right > 0 && obtuse > 0,
} satisfies Record<string, (traits: Traits) => boolean>;

type Group = keyof typeof GROUPS;

const GROUP_NAMES = Object.keys(GROUPS) as Group[];
const CANDIDATES = withSides(CONVEX, 3, 4);

function traitsOf(shape: PolygonName): Traits {
  const outline = cornersOf({ shape, stretch: 0, turn: 0 });
  return {
    sides: outline.length,
    parallel: parallelPairs(outline).length,
    right: cornersOfType(outline, 'right').length,
    obtuse: cornersOfType(outline, 'obtuse').length,
    equal: hasEqualSides(outline),
  };
}

function membersOf(group: Group, shapes: readonly PolygonName[]): PolygonName[] {
  return shapes.filter((shape) => GROUPS[group](traitsOf(shape)));
}

function readShapes(shapes: string): PolygonName[] {
  const known = CANDIDATES.filter((name) => shapes.split(' ').includes(name));
  insist(known.length === 3, 'three different shapes');
  return known;
}

function equalSideTicks(outline: Spot[]): Mark[] {
  if (!hasEqualSides(outline)) return [];
  return outline.map((_, side) => {
    const middle = along(...sideEnds(outline, side), 0.5);
    return line([-2, 2].map((reach) => toward(middle, sideBearing(outline, side) + 90, reach)));
  });
}

/** With right angles and equal sides marked, since a card is too small to judge them by eye. */
function markedCard(shape: PolygonName, stretch: number, turn: number): Figure {
  const outline = fitted(cornersOf({ shape, stretch, turn }), 54, 38);
  const marks = [...angleMarks(outline, cornersOfType(outline, 'right'), 4.5), ...equalSideTicks(outline)];
  return outlineFigure(outline, marks, describeWithSlopes(outline));
}

const find = defineAsk({
  params: { group: oneOf(GROUP_NAMES), shapes: textLike(/^\w+ \w+ \w+$/), turn: SHAPE.turn, deal: DEAL },
  draw(random, tier) {
    const group = pick(random, tier === 4 ? GROUP_NAMES.slice(5) : GROUP_NAMES.slice(0, tier === 2 ? 3 : 6));
    const sides = group === 'rightTriangle' ? 3 : 4;
    const pool = tier === 4 ? CANDIDATES : withSides(CANDIDATES, sides);
    const members = membersOf(group, pool);
    const others = shuffled(
      random,
      pool.filter((shape) => !members.includes(shape)),
    );
    const shapes = [...(chance(random, 0.85) ? [pick(random, members)] : []), ...others].slice(0, 3);
    return {
      group,
      shapes: shapes.sort().join(' '),
      turn: drawTurn(random, tier === 2 ? 45 : 15),
      deal: drawDeal(random),
    };
  },
  pose({ group, shapes, turn, deal }) {
    const names = readShapes(shapes);
    const [member, ...more] = membersOf(group, names);
    insist(more.length === 0, 'one shape that fits, at most');
    const stretches = dealt(deal, [0, 1, 2, 3, 4]);
    const figures = names.map((name, i) => [
      name,
      markedCard(name, around(stretches, i), turn + 45 * around(stretches, -i)),
    ]);
    const { cards } = figureCards(deal, Object.fromEntries(figures));
    const entry: ChoiceEntry = { kind: 'choice', cards: [...cards, ...wordCards(['none']).cards] };
    const isSpecial = member !== undefined && isSpecialCase(group, member);
    return {
      prompt: say(`classify.${group}`),
      entry,
      answer: member ?? 'none',
      hint: say(`classify.${group}.hint`),
      steps: [
        say(`classify.${group}.rule`),
        ...(isSpecial ? [say(`classify.special.${member}`)] : []),
        member ? say('classify.fits', named(entry, member)) : say('classify.none-fits'),
      ],
    };
  },
  mistakes: {
    'shape-has-one-name-only': ({ group, shapes }) =>
      membersOf(group, readShapes(shapes)).some((member) => isSpecialCase(group, member)) ? 'none' : null,
    'right-angles-not-checked'({ group, shapes }) {
      const leaning = group === 'rectangle' ? 'parallelogram' : group === 'square' ? 'rhombus' : null;
      return readShapes(shapes).find((shape) => shape === leaning) ?? null;
    },
    'parallel-perpendicular-swapped'({ group, shapes }) {
      if (group !== 'onlyParallel' && group !== 'onlyPerpendicular') return null;
      const [other] = membersOf(
        group === 'onlyParallel' ? 'onlyPerpendicular' : 'onlyParallel',
        readShapes(shapes),
      );
      return other ?? null;
    },
  },
});

/** Whether a shape belongs to a named group although it has a name of its own, as a square is a rectangle. */
function isSpecialCase(group: Group, member: PolygonName): boolean {
  return ['rectangle', 'rhombus', 'parallelogram'].includes(group) && member !== group;
}

/** Naming and sorting shapes by their sides, their angles, and their parallel and perpendicular sides. */
export const classifyShapes = mixedSkill({
  id: 'classify-shapes',
  standards: ['4.G.1', '4.G.A.2'],
  prerequisites: ['shape-parts', 'lines-and-rays', 'angle-types'],
  grades: [2.3, 3.4, 4.1, 4.6],
  asks: { bySides, triangle, find },
  mix: [['bySides'], ['find', 'find', 'bySides'], ['find', 'triangle'], ['find', 'find', 'find', 'triangle']],
});
