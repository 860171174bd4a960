import { upTo } from '../../../../engine/core/numbers.ts';
import { between, chance, pick } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { line, type Mark, polygon, type Spot } from '../../figures/figure.ts';
import { whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { sentences } from '../common/words.ts';
import { wordCards } from './questions/cards.ts';
import { drawMirrored, MIRRORED, mirrorQuestion, slidOver } from './questions/mirror.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import {
  describeDashedLine,
  describeOutline,
  figureSized,
  outlineFigure,
  stopsOf,
} from './shapes/outline.ts';
import { along, around, bearing, distance, fitted, shareNearest } from './shapes/plane.ts';
import {
  CONVEX,
  cornersOf,
  drawShape,
  POLYGON_NAMES,
  type PolygonName,
  type Shape,
  SHAPE,
} from './shapes/polygons.ts';

// A line of symmetry leaves as many corners on each side, so it joins a corner, or the middle of a side, to the
// one halfway around the shape. A fold is such a line, numbered by the stop where it starts.

/** In units of the figure. A fold misses by nothing, or by enough to see. */
const MISS = { none: 0.1, plain: 12 };
const NEARLY_SYMMETRIC: PolygonName[] = ['acuteTriangle', 'lopsided', 'sail'];
const SHAPES = POLYGON_NAMES.filter((name) => !NEARLY_SYMMETRIC.includes(name));

type Folded = Shape & { fold: number };

const outlineOf = (shape: Shape): Spot[] => figureSized(cornersOf(shape));

function endsOf(outline: Spot[], fold: number): [Spot, Spot] {
  return [around(stopsOf(outline), fold), around(stopsOf(outline), fold + outline.length)];
}

function foldedOver(outline: Spot[], fold: number): Spot[] {
  const ends = endsOf(outline, fold);
  return outline.map((corner) => along(corner, along(...ends, shareNearest(corner, ...ends)), 2));
}

/** How far a corner lands from its partner, at worst. */
function missOf(outline: Spot[], fold: number): number {
  return Math.max(
    ...foldedOver(outline, fold).map((spot, corner) => distance(spot, around(outline, fold - corner))),
  );
}

function symmetriesOf(outline: Spot[]): number[] {
  return upTo(outline.length).filter((fold) => missOf(outline, fold) < MISS.none);
}

function isUpright(outline: Spot[], fold: number): boolean {
  return bearing(...endsOf(outline, fold)) % 90 === 0;
}

function foldMark(outline: Spot[], fold: number): Mark {
  const ends = endsOf(outline, fold);
  const beyond = 7 / distance(...ends);
  return line([along(...ends, -beyond), along(...ends, 1 + beyond)], { dashed: true, stroke: 'second' });
}

/** Whether every fold cuts the shape into congruent halves, which tempts a child to call it a symmetry. */
function halves({ shape }: Shape): boolean {
  return shape === 'rectangle' || shape === 'parallelogram' || shape === 'rhombus';
}

const check = defineAsk({
  params: { ...SHAPE, fold: whole(0, 7) },
  draw(random, tier) {
    const isSymmetric = chance(random, 0.5);
    const tempting = tier > 1 && !isSymmetric && chance(random, 0.6);
    const names: PolygonName[] = tempting ? ['rectangle', 'rectangle', 'parallelogram', 'rhombus'] : SHAPES;
    const draw = (): Folded => {
      const shape = drawShape(random, names, tier <= 2 ? 90 : 15);
      return { ...shape, fold: between(random, 0, cornersOf(shape).length - 1) };
    };
    return drawUntil(draw, ({ fold, ...shape }) => {
      const outline = outlineOf(shape);
      if (tier === 1 && (!isUpright(outline, fold) || (!isSymmetric && halves(shape)))) return false;
      if (isSymmetric) return missOf(outline, fold) < MISS.none;
      // In a dented shape, such a line could run outside it.
      return CONVEX.includes(shape.shape) && missOf(outline, fold) > MISS.plain;
    });
  },
  pose({ fold, ...shape }) {
    const outline = outlineOf(shape);
    insist(fold < outline.length, 'a fold of this shape');
    const answer = symmetriesOf(outline).includes(fold) ? 'yes' : 'no';
    const description = describeDashedLine(outline, fold, fold + outline.length);
    const small = fitted(outline, 62, 62);
    const flipped = polygon(foldedOver(small, fold), { stroke: 'first', weight: 'bold' });
    return {
      prompt: say(`symmetry.check.${shape.stretch % 2}`),
      figure: outlineFigure(outline, [foldMark(outline, fold)], description),
      entry: wordCards(['yes', 'no']),
      answer,
      hint: say('symmetry.check.hint'),
      steps: [
        say('symmetry.check.fold'),
        say(`symmetry.check.${answer}`),
        say(`symmetry.check.${answer}.so`),
      ],
      picture: outlineFigure(
        small,
        [flipped, foldMark(small, fold)],
        sentences(description, say(`figure.flipped.${answer}`)),
      ),
    };
  },
  mistakes: {
    'diagonal-for-symmetry': ({ fold, ...shape }) => (halves(shape) && fold % 2 === 0 ? 'yes' : null),
    'equal-halves-for-symmetry': ({ fold, ...shape }) => (halves(shape) && fold % 2 === 1 ? 'yes' : null),
    'slanted-symmetry-missed': ({ fold, ...shape }) => (isUpright(outlineOf(shape), fold) ? null : 'no'),
  },
});

const count = defineAsk({
  params: SHAPE,
  draw(random, tier) {
    const favorites: PolygonName[] = [
      'rectangle',
      'rectangle',
      'square',
      'rhombus',
      'parallelogram',
      'equilateral',
    ];
    return drawShape(random, pick(random, [favorites, SHAPES]), tier === 3 ? 90 : 15);
  },
  pose(shape) {
    const outline = outlineOf(shape);
    const folds = symmetriesOf(outline);
    const ends = folds.map((fold) => (fold % 2) + ((fold + outline.length) % 2));
    const found = upTo(3).flatMap((middles) => {
      const lines = ends.filter((end) => end === middles).length;
      return lines > 0 ? [say(`symmetry.count.found.${middles}`, { count: lines })] : [];
    });
    const drawn = sentences(describeOutline(outline), say('figure.symmetries', { count: folds.length }));
    return {
      prompt: say(`symmetry.count.${shape.stretch % 2}`),
      figure: outlineFigure(outline),
      entry: WHOLE_NUMBER,
      answer: String(folds.length),
      hint: say('symmetry.count.hint'),
      steps: [
        say('symmetry.count.rule'),
        ...(found.length > 0 ? found : [say('symmetry.count.none')]),
        say('symmetry.count.so', { count: folds.length }),
      ],
      picture: outlineFigure(
        outline,
        folds.map((fold) => foldMark(outline, fold)),
        drawn,
      ),
    };
  },
  mistakes: {
    'diagonal-for-symmetry': ({ shape }) =>
      shape === 'rectangle' ? 4 : shape === 'parallelogram' ? 2 : null,
    'equal-halves-for-symmetry': ({ shape }) => (shape === 'rhombus' || shape === 'parallelogram' ? 4 : null),
    'slanted-symmetry-missed'(shape) {
      const outline = outlineOf(shape);
      return symmetriesOf(outline).filter((fold) => isUpright(outline, fold)).length;
    },
  },
});

const complete = defineAsk({
  params: MIRRORED,
  draw: (random, tier) => drawMirrored(random, Math.min(6, tier + between(random, 1, 2)), 0, tier > 2),
  pose: (mirrored) => mirrorQuestion(mirrored, say(`symmetry.complete.${mirrored.squares.length % 2}`)),
  mistakes: { 'slide-for-flip': slidOver },
});

/** Checking, counting and using lines of symmetry. */
export const symmetry = mixedSkill({
  id: 'symmetry',
  standards: ['4.G.1', '4.G.A.3'],
  prerequisites: ['shape-parts'],
  grades: [2.6, 3.4, 4.1, 4.6],
  asks: { check, count, complete },
  mix: [
    ['check'],
    ['check', 'complete'],
    ['check', 'count', 'complete'],
    ['count', 'count', 'check', 'complete'],
  ],
});
