import { upTo } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { circle, type Figure, label, line, type Mark, type Spot } from '../../figures/figure.ts';
import { arc, arrowhead, toward, wedge } from '../../figures/turns.ts';
import { fraction, numeral } from '../../numerals.ts';
import { whole } from '../../skill.ts';
import { insist } from '../common/draw.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { IN_DEGREES, say } from './questions/words.ts';
import { framed } from './shapes/drawing.ts';
import { ORIGIN } from './shapes/plane.ts';

const FULL_TURN = 360;
const RADIUS = 38;
const HOUR = FULL_TURN / 12;

/** A circle in equal parts, with a turn through some of them. `sweep` is negative for a clockwise turn. */
function dialMarks(parts: number, start: number, sweep: number): Mark[] {
  const end = start + sweep;
  const spoke = (way: number): Spot[] => [ORIGIN, toward(ORIGIN, way, RADIUS)];
  return [
    circle(ORIGIN, RADIUS, { fill: 'paper' }),
    wedge(ORIGIN, start, sweep, RADIUS),
    ...upTo(parts).map((part) => line(spoke(start + (FULL_TURN * part) / parts), { weight: 'thin' })),
    ...[start, end].map((way) => line(spoke(way), { weight: 'bold' })),
    line(arc(ORIGIN, 24, start, end), { stroke: 'second', weight: 'bold' }),
    arrowhead(toward(ORIGIN, end, 24), end + Math.sign(sweep) * 83),
  ];
}

function dial(parts: number, count: number, start: number, way = -1): Figure {
  return framed(
    dialMarks(parts, start, (way * FULL_TURN * count) / parts),
    say('figure.dial', { parts, count }),
  );
}

/** What some parts of a turn would be if a full turn had another size. Null if that is not whole. */
function partsOfTurn(full: number, parts: number, count: number): number | null {
  return (full * count) % parts === 0 ? (full * count) / parts : null;
}

function partSteps(parts: number, count: number): Message[] {
  const each = FULL_TURN / parts;
  return [
    say('turns.full'),
    say('turns.each', { parts, each }),
    ...(count > 1 ? [say('turns.times', { count, each, angle: count * each })] : []),
    say('turns.so', { angle: count * each }),
  ];
}

const quarters = defineAsk({
  params: { count: whole(1, 4), start: whole(0, 3), clockwise: whole(0, 1), story: whole(0, 2) },
  draw: (random) => ({
    count: pick(random, [1, 1, 2, 2, 3, 3, 4]),
    start: between(random, 0, 3),
    clockwise: between(random, 0, 1),
    story: between(random, 0, 2),
  }),
  pose: ({ count, start, clockwise, story }) => ({
    prompt: say(`turns.quarters.${story}`),
    figure: dial(4, count, 90 * start, clockwise ? -1 : 1),
    entry: WHOLE_NUMBER,
    answer: String(count),
    hint: say('turns.quarters.hint'),
    steps: [
      say('turns.quarters.rule'),
      say('turns.quarters.look', { count }),
      say('turns.quarters.so', { count }),
    ],
  }),
  mistakes: { 'turn-measured-the-other-way': ({ count }) => (count < 4 ? 4 - count : null) },
});

const share = defineAsk({
  // Story 0 has a picture, and the others give a fraction.
  params: { parts: whole(2, 12), count: whole(1, 11), start: whole(0, 3), story: whole(0, 3) },
  draw(random, tier) {
    const parts = pick(random, tier === 2 ? [2, 3, 4, 4, 4, 6] : [3, 4, 5, 6, 8, 10, 12]);
    const story = tier === 4 ? between(random, 1, 3) : 0;
    return { parts, count: between(random, 1, parts - 1), start: story ? 1 : between(random, 0, 3), story };
  },
  pose({ parts, count, start, story }) {
    insist(count < parts && FULL_TURN % parts === 0, 'part of a turn, in whole degrees');
    const drawing = dial(parts, count, 90 * start);
    return {
      prompt: say(`turns.share.${story}`, { share: fraction(count, parts) }),
      ...(story === 0 ? { figure: drawing } : { picture: drawing }),
      entry: IN_DEGREES,
      answer: String((FULL_TURN * count) / parts),
      ...(count > 1 && { workspace: true as const }),
      hint: say('turns.share.hint'),
      steps: partSteps(parts, count),
    };
  },
  mistakes: {
    'full-turn-is-100': ({ parts, count }) => partsOfTurn(100, parts, count),
    'full-turn-is-180': ({ parts, count }) => partsOfTurn(180, parts, count),
    'one-part-of-turn-only': ({ parts }) => FULL_TURN / parts,
  },
});

const clock = defineAsk({
  params: { from: whole(1, 12), hours: whole(1, 11) },
  draw: (random, tier) => ({ from: between(random, 1, 12), hours: between(random, 1, tier === 4 ? 11 : 6) }),
  pose({ from, hours }) {
    const ends = { from, to: ((from + hours - 1) % 12) + 1 };
    const numbers = upTo(12).map((i) => label(toward(ORIGIN, 60 - HOUR * i, RADIUS + 8), numeral(i + 1)));
    return {
      prompt: say('turns.clock', ends),
      figure: framed(
        [...dialMarks(12, 90 - HOUR * from, -HOUR * hours), ...numbers],
        say('figure.clock', ends),
      ),
      entry: IN_DEGREES,
      answer: String(HOUR * hours),
      workspace: true,
      hint: say('turns.clock.hint'),
      steps: partSteps(12, hours),
    };
  },
  mistakes: {
    'minutes-for-degrees': ({ hours }) => 5 * hours,
    'turn-measured-the-other-way': ({ hours }) => FULL_TURN - HOUR * hours,
  },
});

const oneDegree = defineAsk({
  params: { angle: whole(10, 350), story: whole(0, 1) },
  draw: (random, tier) => ({
    angle: tier === 4 ? between(random, 21, 299) : 5 * between(random, 4, 35),
    story: between(random, 0, 1),
  }),
  pose({ angle, story }) {
    const rest = FULL_TURN - angle;
    return {
      prompt: say(`turns.one-degree.${story}`, { angle }),
      entry: IN_DEGREES,
      answer: String(rest),
      hint: say('turns.one-degree.hint'),
      steps: [
        say('turns.one-degree.made', { angle }),
        say('turns.full'),
        say('turns.one-degree.so', { angle, rest }),
      ],
      picture: framed(dialMarks(1, 90, -angle), say('figure.turn', { angle })),
    };
  },
  mistakes: {
    'full-turn-is-100': ({ angle }) => (angle < 100 ? 100 - angle : null),
    'full-turn-is-180': ({ angle }) => (angle < 180 ? 180 - angle : null),
  },
});

/** An angle as part of a full turn, and a degree as one of its 360 parts. */
export const angleTurns = mixedSkill({
  id: 'angle-turns',
  standards: ['4.MD.C.5'],
  prerequisites: ['angle-types', 'fraction-of-whole'],
  grades: [2.8, 3.8, 4.3, 4.7],
  asks: { quarters, share, clock, oneDegree },
  mix: [['quarters'], ['share'], ['share', 'clock', 'oneDegree'], ['share', 'share', 'clock', 'oneDegree']],
});
