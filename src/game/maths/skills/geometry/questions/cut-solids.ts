import { upTo } from '../../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../../entry.ts';
import { type Mark, polygon, type Spot, type Tone } from '../../../figures/figure.ts';
import { whole } from '../../../skill.ts';
import { framed, pairOf } from '../shapes/drawing.ts';
import { countOf, drawSolid, SOLID, solidFigure } from '../shapes/solid.ts';
import { defineAsk } from './mixed-skill.ts';
import { say } from './words.ts';

const CUBE = 16;
/** How far right and up one cube of depth is drawn. */
const DEPTH: Spot = [8, 6];

function blockMarks(long: number, high: number, deep: number): Mark[] {
  const spot = (x: number, y: number, z: number): Spot => [x * CUBE + z * DEPTH[0], -y * CUBE - z * DEPTH[1]];
  const face = (columns: number, rows: number, fill: Tone, at: (i: number, j: number) => Spot): Mark[] =>
    upTo(columns).flatMap((i) =>
      upTo(rows).map((j) => polygon([at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)], { fill })),
    );
  return [
    ...face(long, high, 'third', (x, y) => spot(x, y, 0)),
    ...face(long, deep, 'paper', (x, z) => spot(x, high, z)),
    ...face(deep, high, 'second', (z, y) => spot(long, y, z)),
  ];
}

/** How many cubes does a block come apart into? */
export const block = defineAsk({
  params: { long: whole(2, 5), high: whole(2, 4), deep: whole(2, 4), story: whole(0, 2) },
  draw: (random, tier) => ({
    long: between(random, 2, tier + 1),
    high: between(random, 2, tier),
    deep: between(random, 2, tier),
    story: between(random, 0, 2),
  }),
  pose({ long, high, deep, story }) {
    const numbers = { long, high, deep, layer: long * deep, count: long * deep * high };
    return {
      prompt: say(`cut.block.${story}`),
      figure: framed(blockMarks(long, high, deep), say('figure.block', { long, high, deep })),
      entry: WHOLE_NUMBER,
      answer: String(numbers.count),
      workspace: true,
      hint: say('cut.block.hint'),
      steps: ['layer', 'layers', 'so'].map((step) => say(`cut.block.${step}`, numbers)),
    };
  },
  mistakes: {
    'hidden-cubes-missed': ({ long, high, deep }) =>
      long * high * deep - (long - 1) * (high - 1) * (deep - 1),
    'squares-counted-for-cubes': ({ long, high, deep }) => long * high + long * deep + high * deep,
  },
});

/** How many faces do the two pieces of a sliced solid have? */
export const slice = defineAsk({
  params: SOLID,
  draw: (random) => ({ ...drawSolid(random, 6), height: between(random, 2, 3) }),
  pose(solid) {
    const [bottom, top] = [solid.sides + 2, countOf(solid, 'faces')];
    const numbers = { sides: solid.sides, bottom, top, count: bottom + top };
    return {
      prompt: say('cut.slice'),
      figure: solidFigure(solid, true),
      entry: WHOLE_NUMBER,
      answer: String(numbers.count),
      workspace: true,
      hint: say('cut.slice.hint'),
      steps: ['rule', 'bottom', solid.solid, 'so'].map((step) => say(`cut.slice.${step}`, numbers)),
    };
  },
  mistakes: { 'cut-makes-nothing-new': (solid) => solid.sides + countOf(solid, 'faces') },
});

/** How many faces does a solid have that is glued from two with the same base? */
export const glue = defineAsk({
  params: { solid: SOLID.solid, other: SOLID.solid, sides: SOLID.sides, height: SOLID.height },
  draw(random) {
    const { solid, sides, height } = drawSolid(random, 6);
    return { solid, other: pick(random, ['prism', 'pyramid', 'pyramid'] as const), sides, height };
  },
  pose({ solid, other, sides, height }) {
    const [a, b] = [
      { solid, sides, height, tilt: 0 },
      { solid: other, sides, height: 3 - height, tilt: 0 },
    ];
    const [first, second] = [countOf(a, 'faces'), countOf(b, 'faces')];
    const outside = first + second - 2;
    const merged = solid === 'prism' && other === 'prism' ? sides : 0;
    const numbers = { first, second, all: first + second, outside, merged, count: outside - merged };
    return {
      prompt: say('cut.glue'),
      figure: pairOf(solidFigure(a), solidFigure(b)),
      entry: WHOLE_NUMBER,
      answer: String(numbers.count),
      workspace: true,
      hint: say('cut.glue.hint'),
      steps: ['all', 'hidden', ...(merged ? ['merged'] : []), 'so'].map((step) =>
        say(`cut.glue.${step}`, numbers),
      ),
    };
  },
  mistakes: {
    'joined-parts-still-counted': ({ solid, other, sides }) =>
      countOf({ solid, sides }, 'faces') + countOf({ solid: other, sides }, 'faces'),
    'lined-up-parts-counted-twice': ({ solid, other, sides }) =>
      solid === 'prism' && other === 'prism' ? 2 * sides + 2 : null,
  },
});
