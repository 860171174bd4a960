import { WHOLE_NUMBER } from '../../../entry.ts';
import { withRemainder } from '../../../numerals.ts';
import type { Question } from '../../../problem.ts';
import { choice } from '../../common/cards.ts';
import { insist } from '../../common/draw.ts';
import { equation, expression } from '../../common/equations.ts';
import { growingWall, shapeName, shapeRow } from '../figures/shape-patterns.ts';
import { soPick } from './cards.ts';
import { type Pattern, stepsToTerm, termAt } from './number-patterns.ts';

export const TALLEST_TOWER = 5;

export function laterWall(pattern: Pattern): Question {
  const { rule, start, step, place } = pattern;
  insist(rule === 'add' && Math.max(start, step) <= TALLEST_TOWER, 'a wall that grows by short towers');
  const term = termAt(pattern, place);
  return {
    prompt: { key: 'patterns.ask.wall', params: { step, place } },
    figure: growingWall(start, step),
    entry: WHOLE_NUMBER,
    answer: String(term),
    workspace: true,
    hint: { key: 'patterns.hint.wall' },
    steps: stepsToTerm(pattern, { key: 'patterns.so-wall', params: { place, term } }),
  };
}

/** Which shape stands at a place in a row that repeats `unit`, which has a letter for each shape. */
export function laterShape(unit: string, place: number): Question {
  const size = unit.length;
  insist(size > 0, 'shapes to repeat');
  const [repeats, left] = [Math.floor(place / size), place % size];
  const answer = unit.charAt((place - 1) % size);
  const sum = equation(expression(place, 'divide', size), withRemainder(repeats, left));
  return {
    prompt: { key: 'patterns.ask.shape', params: { size, place } },
    figure: shapeRow(unit + unit),
    entry: choice({ c: shapeName('c'), s: shapeName('s'), t: shapeName('t') }),
    answer,
    hint: { key: 'patterns.hint.shape', params: { size } },
    steps: [
      { key: 'patterns.repeats', params: { size, sum } },
      { key: 'patterns.last-repeat', params: { end: repeats * size } },
      { key: 'patterns.same-shape', params: { place, match: left === 0 ? size : left } },
      soPick(shapeName(answer)),
    ],
  };
}
