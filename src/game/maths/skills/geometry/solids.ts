import { pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { oneOf } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import { pairOf } from './shapes/drawing.ts';
import { countOf, countShowing, drawSolid, SOLID, type Solid, solidFigure } from './shapes/solid.ts';

const PARTS = ['faces', 'corners', 'edges'] as const;

const count = defineAsk({
  params: { ...SOLID, part: oneOf(PARTS) },
  draw: (random, tier) => ({
    ...drawSolid(random, Math.min(6, tier + 3), tier === 1 ? [0] : [0, 0, 90, 270, 20, 340]),
    part: pick(random, tier === 1 ? PARTS.slice(0, 2) : tier === 2 ? PARTS : [...PARTS, 'edges' as const]),
  }),
  pose({ part, ...solid }) {
    const numbers = { sides: solid.sides, count: countOf(solid, part) };
    return {
      prompt: say(`solids.${part}.${solid.height % 2}`),
      figure: solidFigure(solid),
      entry: WHOLE_NUMBER,
      answer: String(numbers.count),
      hint: say(`solids.${part}.hint`),
      steps: [
        ...['base', 'rest', 'sum'].map((step) => say(`solids.${solid.solid}.${part}.${step}`, numbers)),
        say(`solids.${part}.so`, numbers),
      ],
    };
  },
  mistakes: {
    'only-the-parts-that-show': ({ part, ...solid }) => countShowing(solid, part),
    'edges-corners-swapped': ({ part, ...solid }) =>
      part === 'faces' ? null : countOf(solid, part === 'edges' ? 'corners' : 'edges'),
    'bases-not-counted': ({ part, sides }) => (part === 'faces' ? sides : null),
  },
});

type Pair = Solid & { other: Solid['solid']; otherSides: number };

function secondOf({ other, otherSides, height }: Pair): Solid {
  return { solid: other, sides: otherSides, height: 3 - height, tilt: 0 };
}

const compare = defineAsk({
  params: { ...SOLID, other: SOLID.solid, otherSides: SOLID.sides, part: oneOf(PARTS) },
  draw(random) {
    const part = pick(random, PARTS);
    const draw = (): Pair => {
      const { solid, sides } = drawSolid(random, 6);
      return { ...drawSolid(random, 6, [0, 0, 90]), other: solid, otherSides: sides };
    };
    return { ...drawUntil(draw, (pair) => countOf(pair, part) > countOf(secondOf(pair), part)), part };
  },
  pose({ part, ...pair }) {
    const [more, fewer] = [countOf(pair, part), countOf(secondOf(pair), part)];
    insist(more >= fewer, 'the solid with more first');
    const has = (name: string, solid: Solid): Message => {
      const sum = say(`solids.${solid.solid}.${part}.sum`, {
        sides: solid.sides,
        count: countOf(solid, part),
      });
      return say(`solids.${part}.has`, { name, sum });
    };
    return {
      prompt: say(`solids.${part}.compare`),
      figure: pairOf(solidFigure(pair), solidFigure(secondOf(pair))),
      entry: WHOLE_NUMBER,
      answer: String(more - fewer),
      workspace: true,
      hint: say('compare.hint'),
      steps: [
        say('solids.compare.rule'),
        has('A', pair),
        has('B', secondOf(pair)),
        say('compare.so', { more, fewer, difference: more - fewer }),
      ],
    };
  },
  mistakes: {
    'one-shape-counted-only': ({ part, ...pair }) => countOf(pair, part),
    'only-the-parts-that-show'({ part, ...pair }) {
      const difference = countShowing(pair, part) - countShowing(secondOf(pair), part);
      return difference >= 0 ? difference : null;
    },
  },
});

/** The faces, edges and corners of prisms and pyramids. */
export const solids = mixedSkill({
  id: 'solids',
  standards: ['4.G.1'],
  prerequisites: ['shape-parts'],
  grades: [2.5, 3.3, 4, 4.5],
  asks: { count, compare },
  mix: [['count'], ['count'], ['count'], ['compare']],
});
