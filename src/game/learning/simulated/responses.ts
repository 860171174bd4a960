import { clamp } from '../../../engine/core/numbers.ts';
import { between, chance, pick, type Random, shuffled } from '../../../engine/core/random.ts';
import { type GridEntry, gridResponse, PROTRACTOR_STEP, squareName } from '../../maths/entry.ts';
import type { Problem } from '../../maths/problem.ts';
import { judge } from '../../maths/response.ts';

const STRAIGHT_ANGLE = 180;
const MOST_TRIES = 200;
/** The share of careless answers that land next to the right one. The rest fall anywhere. */
const NEAR_MISSES = 0.7;

function freeSquares({ columns, rows, given }: GridEntry): string[] {
  const all = Array.from({ length: columns * rows }, (_, i) =>
    squareName(i % columns, Math.floor(i / columns)),
  );
  return all.filter((square) => !given.includes(square));
}

/** Every digit is drawn afresh. Knowing how many there are makes it a better guess than any child's. */
function anyDigits(answer: string, random: Random): string {
  return answer.replace(/\d/g, (_, at: number) =>
    String(between(random, /[\d.]/.test(answer.charAt(at - 1)) ? 0 : 1, 9)),
  );
}

function anyResponse({ entry, answer }: Problem, random: Random): string {
  switch (entry.kind) {
    case 'number':
    case 'fraction':
    case 'columns':
      return anyDigits(answer, random);
    case 'line':
      return String(between(random, 0, entry.ticks.length - 1));
    case 'shade':
      return String(between(random, 1, entry.parts * entry.wholes));
    case 'protractor':
      return String(between(random, 1, STRAIGHT_ANGLE / PROTRACTOR_STEP) * PROTRACTOR_STEP);
    case 'choice':
      return pick(random, entry.cards).id;
    case 'order':
      return shuffled(random, entry.cards)
        .map(({ id }) => id)
        .join();
    case 'grid':
      return gridResponse(shuffled(random, freeSquares(entry)).slice(0, answer.split(' ').length));
  }
}

/** A miscount in one number of the answer, or one wrong digit. */
function nearDigits(answer: string, random: Random): string {
  const { 0: part, index } = pick(random, [...answer.matchAll(chance(random, 0.5) ? /\d+/g : /\d/g)]);
  const off = Math.abs(Number(part) + pick(random, [-2, -1, -1, 1, 1, 2]));
  return answer.slice(0, index) + String(off) + answer.slice(index + part.length);
}

function nearResponse(problem: Problem, random: Random): string {
  const { entry, answer } = problem;
  const stepped = (step: number, least: number, most: number): string =>
    String(clamp(Number(answer) + pick(random, [-step, step]), least, most));
  switch (entry.kind) {
    case 'number':
    case 'fraction':
    case 'columns':
      return nearDigits(answer, random);
    case 'line':
      return stepped(1, 0, entry.ticks.length - 1);
    case 'shade':
      return stepped(1, 1, entry.parts * entry.wholes);
    case 'protractor':
      return stepped(PROTRACTOR_STEP, PROTRACTOR_STEP, STRAIGHT_ANGLE);
    case 'choice':
      return anyResponse(problem, random);
    case 'order': {
      const ids = answer.split(',');
      const at = between(random, 0, ids.length - 2);
      return [...ids.slice(0, at), ...ids.slice(at, at + 2).reverse(), ...ids.slice(at + 2)].join();
    }
    case 'grid':
      return gridResponse([
        ...shuffled(random, answer.split(' ')).slice(1),
        pick(random, freeSquares(entry)),
      ]);
  }
}

function drawUntil(problem: Problem, verdicts: readonly string[], draw: () => string): string {
  for (let i = 0; i < MOST_TRIES; i++) {
    const response = draw();
    if (verdicts.includes(judge(problem, response, 'en').verdict)) return response;
  }
  throw new Error(`No such response was found to "${problem.skill}" with ${JSON.stringify(problem.params)}.`);
}

/** Any response that the problem's entry could give and that would be marked. */
export function blindGuess(problem: Problem, random: Random): string {
  return drawUntil(problem, ['right', 'wrong'], () => anyResponse(problem, random));
}

/** A wrong response with no misconception behind it, though it may look like one by accident. */
export function carelessMiss(problem: Problem, random: Random): string {
  return drawUntil(problem, ['wrong'], () =>
    (chance(random, NEAR_MISSES) ? nearResponse : anyResponse)(problem, random),
  );
}
