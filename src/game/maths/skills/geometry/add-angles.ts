import { sumOf, upTo } from '../../../../engine/core/numbers.ts';
import { between, chance, pick, type Random } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { circle, type Figure, label, type Mark } from '../../figures/figure.ts';
import { toward, wedge } from '../../figures/turns.ts';
import { degrees, list, symbol } from '../../numerals.ts';
import { textLike, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { added, LETTER } from '../common/equations.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { IN_DEGREES, say } from './questions/words.ts';
import { framed, ray, squareCorner } from './shapes/drawing.ts';
import { ORIGIN } from './shapes/plane.ts';
import { drawTurn, TURN } from './shapes/polygons.ts';

/** Two or three angles that lie side by side, counterclockwise. */
const PARTS = textLike(/^\d{2,3}( \d{2,3}){1,2}$/);
/** A narrower angle has no room for its label. */
const NARROWEST = 28;
const BENCHMARKS: Record<number, string> = { 90: 'right', 180: 'straight', 360: 'full' };

function readParts(parts: string): number[] {
  const angles = parts.split(' ').map(Number);
  insist(Math.min(...angles) >= NARROWEST && sumOf(angles) <= 360, 'angles that can be drawn');
  return angles;
}

/** Angles that are multiples of `step` and add up to `total`. None is straight or wider. */
function drawParts(random: Random, total: number, count: number, step: number): string {
  const draw = (): number[] => {
    const first = upTo(count - 1).map(() => step * between(random, 1, Math.floor(total / step)));
    return [...first, total - sumOf(first)];
  };
  return drawUntil(draw, (angles) => angles.every((angle) => angle >= NARROWEST && angle < 170)).join(' ');
}

function fan(angles: number[], turn: number, unknown: number | null): Figure {
  const total = sumOf(angles);
  const names = angles.map((angle, i) => (i === unknown ? symbol('?') : degrees(angle)));
  const arm = total > 180 ? 51 : 66;
  const marks: Mark[] = [total === 90 ? squareCorner(ORIGIN, turn, 9) : wedge(ORIGIN, turn, total, 12)];
  let way = turn;
  names.forEach((name, i) => {
    const angle = angles[i] ?? 0;
    marks.push(
      ...ray(ORIGIN, way, arm),
      label(toward(ORIGIN, way + angle / 2, angle < 60 ? arm - 10 : 32), name, { size: 9 }),
    );
    way += angle;
  });
  if (total < 360) marks.push(...ray(ORIGIN, way, arm));
  marks.push(circle(ORIGIN, 1.5, { fill: 'ink' }));
  return framed(marks, say('figure.fan', { angles: list(names) }));
}

function addition(angles: number[]): Message {
  const [first = 0, second = 0, third = 0] = angles;
  return say(`add.sum.${angles.length}`, { first, second, third, total: sumOf(angles) });
}

const total = defineAsk({
  params: { parts: PARTS, turn: TURN, story: whole(0, 2) },
  draw(random, tier) {
    const step = tier === 1 ? 10 : tier === 2 ? 5 : 1;
    const size = tier === 1 ? 10 * between(random, 6, 12) : step * between(random, 100 / step, 175 / step);
    return {
      parts: drawParts(random, size, tier === 4 ? 3 : 2, step),
      turn: tier === 1 ? 0 : 5 * between(random, 0, Math.floor((180 - size) / 5)),
      story: tier === 1 ? 0 : between(random, 0, 2),
    };
  },
  pose({ parts, turn, story }) {
    const angles = readParts(parts);
    return {
      prompt: say(`add.total.${story}`),
      figure: fan(angles, turn, null),
      entry: IN_DEGREES,
      answer: String(sumOf(angles)),
      ...(angles.length > 2 && { workspace: true as const }),
      hint: say('add.total.hint'),
      steps: [say('add.rule'), addition(angles), say('add.total.so', { total: sumOf(angles) })],
    };
  },
  mistakes: {
    'angle-parts-subtracted'({ parts }) {
      const [first = 0, second = 0, third] = readParts(parts);
      return third === undefined && first !== second ? Math.abs(first - second) : null;
    },
    'angle-part-left-out': ({ parts }) =>
      readParts(parts).length > 2 ? sumOf(readParts(parts).slice(0, 2)) : null,
  },
});

function split({ parts, unknown }: { parts: string; unknown: number }): { size: number; known: number[] } {
  const angles = readParts(parts);
  insist(unknown < angles.length, 'an unknown angle among its parts');
  return { size: sumOf(angles), known: angles.filter((_, i) => i !== unknown) };
}

const missing = defineAsk({
  params: { parts: PARTS, unknown: whole(0, 2), turn: TURN, story: whole(0, 2) },
  draw(random, tier) {
    const other = tier === 2 ? 10 * between(random, 7, 17) : between(random, 100, 175);
    const size = pick(random, tier === 2 ? [other] : tier === 3 ? [90, 180, other] : [180, 180, 360, other]);
    const count = size === 360 || (tier === 4 && chance(random, 0.75)) ? 3 : 2;
    const upright = size === 90 || size === 360 ? drawTurn(random) : 0;
    return {
      parts: drawParts(random, size, count, tier === 2 ? 5 : 1),
      unknown: between(random, 0, count - 1),
      turn: upright,
      story: between(random, 0, 2),
    };
  },
  pose(params) {
    const { size, known } = split(params);
    const benchmark = BENCHMARKS[size];
    const numbers = { size, known: sumOf(known), rest: size - sumOf(known) };
    return {
      prompt: say(`add.missing.${benchmark ?? params.story}`, { size }),
      figure: fan(readParts(params.parts), params.turn, params.unknown),
      entry: IN_DEGREES,
      answer: String(numbers.rest),
      ...(known.length > 1 && { workspace: true as const }),
      hint: say(benchmark ? 'add.missing.hint-benchmark' : 'add.missing.hint'),
      steps: [
        say(`add.whole.${benchmark ?? 'given'}`, { size }),
        say('add.equation', { sum: added([...known, LETTER]), size }),
        ...(known.length > 1 ? [say('add.known', { sum: addition(known) })] : []),
        say('add.take', numbers),
        say('add.missing.so', numbers),
      ],
    };
  },
  mistakes: {
    'angle-part-added-to-whole': (params) => split(params).size + sumOf(split(params).known),
    'angle-part-left-out'(params) {
      const { size, known } = split(params);
      return known.length > 1 ? size - sumOf(known.slice(0, 1)) : null;
    },
    'wrong-whole-angle'(params) {
      const { size, known } = split(params);
      const assumed = size === 180 ? 360 : 180;
      return assumed > sumOf(known) ? assumed - sumOf(known) : null;
    },
  },
});

/** Angles that lie side by side add up, so a whole or a missing part can be found without measuring. */
export const addAngles = mixedSkill({
  id: 'add-angles',
  standards: ['4.MD.C.7'],
  prerequisites: ['angle-turns', 'mental-sums'],
  grades: [3, 3.8, 4.4, 4.8],
  asks: { total, missing },
  mix: [
    ['total'],
    ['total', 'missing'],
    ['total', 'missing', 'missing', 'missing'],
    ['total', 'missing', 'missing', 'missing'],
  ],
});
