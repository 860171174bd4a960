import { between, chance, pick } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { type Figure, line } from '../../figures/figure.ts';
import { toward, wedge } from '../../figures/turns.ts';
import { oneOf, whole } from '../../skill.ts';
import { DEAL, drawDeal, figureCards } from '../common/cards.ts';
import { insist } from '../common/draw.ts';
import { named, wordCards } from './questions/cards.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import { framed, ray, squareCorner } from './shapes/drawing.ts';
import { angleMarks, angleType, cornersOfType, figureSized, outlineFigure } from './shapes/outline.ts';
import { ORIGIN } from './shapes/plane.ts';
import { CONVEX, cornersOf, drawShape, drawTurn, SHAPE, TURN, withSides } from './shapes/polygons.ts';

const TYPES = ['acute', 'right', 'obtuse', 'straight'];
const ARM = whole(26, 50);

function swapped(angle: number): string | null {
  if (angle % 90 === 0) return null;
  return angle < 90 ? 'obtuse' : 'acute';
}

/** `guided` lays a right angle over it, to compare with. */
function angleFigure(
  angle: number,
  turn: number,
  [first, second]: [number, number],
  guided: boolean,
): Figure {
  const guide = [
    squareCorner(ORIGIN, turn, 7),
    line([ORIGIN, toward(ORIGIN, turn + 90, 40)], { dashed: true, stroke: 'first' }),
  ];
  const marks = [
    ...(guided && angle === 90 ? [] : [wedge(ORIGIN, turn, angle, 14)]),
    ...(guided ? guide.slice(0, angle === 90 ? 1 : 2) : []),
    ...ray(ORIGIN, turn, first),
    ...ray(ORIGIN, turn + angle, second),
  ];
  return framed(marks, say('figure.angle', { angle, first, second }));
}

const drawn = defineAsk({
  params: { angle: whole(15, 180), turn: TURN, first: ARM, second: ARM, guided: whole(0, 1) },
  draw(random, tier) {
    // Nothing is drawn so near to a right angle that it would have to be measured.
    const sizes = [5 * between(random, 5, 14), 90, 5 * between(random, 22, 31)];
    return {
      angle: tier > 2 && chance(random, 0.1) ? 180 : pick(random, sizes),
      turn: tier === 1 ? 0 : drawTurn(random, tier === 2 ? 90 : 5),
      first: between(random, 30, 50),
      second: between(random, 30, 50),
      guided: Number(tier === 1),
    };
  },
  pose({ angle, turn, first, second, guided }) {
    const answer = angleType(angle);
    return {
      prompt: say(guided ? 'angles.guided' : `angles.drawn.${first % 3}`),
      figure: angleFigure(angle, turn, [first, second], guided === 1),
      entry: wordCards(guided && angle < 180 ? TYPES.slice(0, 3) : TYPES),
      answer,
      hint: say('angles.drawn.hint'),
      steps: [say('angles.compare'), say(`angles.look.${answer}`), say(`angles.so.${answer}`)],
      picture: angleFigure(angle, turn, [first, second], true),
    };
  },
  mistakes: {
    'acute-obtuse-swapped': ({ angle }) => swapped(angle),
    'tilted-right-angle-missed': ({ angle, turn }) => (angle === 90 && turn % 90 !== 0 ? 'acute' : null),
  },
});

const measured = defineAsk({
  params: { angle: whole(5, 180), story: whole(0, 2) },
  draw: (random) => ({
    angle: pick(random, [
      between(random, 10, 89),
      between(random, 91, 175),
      between(random, 80, 100),
      pick(random, [90, 90, 180]),
    ]),
    story: between(random, 0, 2),
  }),
  pose({ angle, story }) {
    const answer = angleType(angle);
    return {
      prompt: say(`angles.measured.${story}`, { angle }),
      entry: wordCards(TYPES),
      answer,
      hint: say('angles.measured.hint'),
      steps: [say('angles.benchmarks'), say(`angles.size.${answer}`, { angle }), say(`angles.so.${answer}`)],
      picture: angleFigure(angle, 0, [48, 48], true),
    };
  },
  mistakes: { 'acute-obtuse-swapped': ({ angle }) => swapped(angle) },
});

const WIDTHS = ['narrow', 'middle', 'wide'] as const;

const widest = defineAsk({
  params: { least: whole(20, 60), step: whole(25, 35), longest: oneOf(WIDTHS), deal: DEAL },
  draw: (random) => ({
    least: 5 * between(random, 5, 11),
    step: pick(random, [25, 30, 35]),
    longest: pick(random, ['narrow', 'narrow', 'middle', 'middle', 'wide'] as const),
    deal: drawDeal(random),
  }),
  pose({ least, step, longest, deal }) {
    const figures = WIDTHS.map((id, place) => {
      const angle = least + place * step;
      const arm = id === longest ? 28 : 15 + 3 * ((deal + place) % 2);
      const turn = 70 + ((deal * (place + 1)) % 41) - angle / 2;
      const marks = [
        wedge(ORIGIN, turn, angle, 7),
        ...ray(ORIGIN, turn, arm, 3),
        ...ray(ORIGIN, turn + angle, arm, 3),
      ];
      return [id, framed(marks, say('figure.angle', { angle, first: arm, second: arm }))];
    });
    const entry = figureCards(deal, Object.fromEntries(figures));
    return {
      prompt: say(`angles.widest.${deal % 2}`),
      entry,
      answer: 'wide',
      hint: say('angles.widest.hint'),
      steps: [
        say('angles.widest.rule'),
        say('angles.widest.least', named(entry, 'narrow')),
        say('angles.widest.so', named(entry, 'wide')),
      ],
    };
  },
  mistakes: { 'longer-arms-wider-angle': ({ longest }) => longest },
});

const inShape = defineAsk({
  params: { ...SHAPE, type: oneOf(['acute', 'obtuse']) },
  draw: (random) => ({
    ...drawShape(random, withSides(CONVEX, 3, 6)),
    type: pick(random, ['acute', 'obtuse'] as const),
  }),
  pose({ type, ...shape }) {
    insist(CONVEX.includes(shape.shape), 'a shape with no dent');
    const outline = figureSized(cornersOf(shape));
    const corners = cornersOfType(outline, type);
    return {
      prompt: say(`angles.in-shape.${type}`),
      figure: outlineFigure(outline, angleMarks(outline, cornersOfType(outline, 'right'))),
      entry: WHOLE_NUMBER,
      answer: String(corners.length),
      hint: say('angles.in-shape.hint'),
      steps: [
        say(`angles.in-shape.${type}.rule`),
        say('angles.in-shape.check', { count: outline.length }),
        say(`angles.in-shape.${type}.so`, { count: corners.length }),
      ],
      picture: outlineFigure(outline, angleMarks(outline, corners)),
    };
  },
  mistakes: {
    'acute-obtuse-swapped': ({ type, ...shape }) =>
      cornersOfType(cornersOf(shape), type === 'acute' ? 'obtuse' : 'acute').length,
  },
});

/** Acute, right, obtuse and straight angles, and which of several is the greatest. */
export const angleTypes = mixedSkill({
  id: 'angle-types',
  standards: ['4.G.4', '4.G.A.1'],
  prerequisites: ['lines-and-rays'],
  grades: [3, 3.5, 4.1, 4.5],
  asks: { drawn, measured, widest, inShape },
  mix: [
    ['drawn'],
    ['drawn', 'widest'],
    ['drawn', 'drawn', 'widest', 'measured'],
    ['inShape', 'inShape', 'drawn', 'measured'],
  ],
});
