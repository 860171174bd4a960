import {
  between,
  chance,
  createRandom,
  hashText,
  pick,
  shuffled,
  type Random,
} from '../../../../engine/core/random.ts';
import type { Difficulty, Question } from '../../../../formats/questions.ts';
import { power, rounded, written } from './numbers.ts';

export interface Template {
  id: string;
  topic: string;
  difficulty: Difficulty;
  make(random: Random): Question;
}

/** The value that a slip leads to, and what its maker is told. */
type Mistake = readonly [value: number, feedback: string];

interface Problem {
  /** The same problem, told in different ways. */
  prompts: string[];
  answer: number;
  /** Enough of them fall on each side of the answer for it to be the least or the greatest option. */
  mistakes: Mistake[];
  explanation: string;
}

type Givens = Record<string, number | string | readonly number[]>;

interface Recipe<G extends Givens> {
  id: string;
  difficulty: Difficulty;
  /** Decimal places of the options. With none, a mistake that gives a fraction is not offered. */
  places: number;
  /** Nobody would pick a value outside this, such as a probability over 1. */
  range?: readonly [least: number, most: number];
  draw(random: Random): G;
  /** Refuses numbers that would make a dull or ambiguous problem. */
  suits?(givens: G): boolean;
  pose(givens: G): Problem;
}

export const PROBABILITY = [0.001, 1] as const;
export const POSITIVE = [0.001, Infinity] as const;

const WRONG_OPTIONS = 3;
const DRAWS_FOR_A_RANK = 60;
/** A wrong option this many last digits from the answer cannot be mistaken for another rounding of it. */
const LEAST_GAP = 1.5;
/** Most deals in which the answer is rounder than all the rest, or less round, are dealt again. */
const REDEAL_ODD_ONE_OUT = 0.7;

/** The mistakes that can be offered, rounded as shown. Of several with one value, the first is named. */
function offerable<G extends Givens>({ places, range }: Recipe<G>, problem: Problem): Mistake[] {
  const [least, most] = range ?? [-Infinity, Infinity];
  const gap = places === 0 ? 1 : LEAST_GAP / power(10, places);
  return problem.mistakes
    .filter(([value]) => Number.isFinite(value) && Math.abs(value - problem.answer) >= gap)
    .filter(([value]) => places > 0 || Number.isInteger(value))
    .map(([value, feedback]): Mistake => [rounded(value, places), feedback])
    .filter(([value]) => value >= least && value <= most)
    .filter(([value], place, all) => all.findIndex(([other]) => other === value) === place);
}

const significantDigits = (value: number): number =>
  `${value}`.replace(/\D/g, '').replace(/^0+|0+$/g, '').length;

/** Three mistakes of which `rank` are below the answer, if these numbers allow it. */
function deal(random: Random, answer: number, mistakes: Mistake[], rank: number): Mistake[] | null {
  const mixed = shuffled(random, mistakes);
  const wrong = [
    ...mixed.filter(([value]) => value < answer).slice(0, rank),
    ...mixed.filter(([value]) => value > answer).slice(0, WRONG_OPTIONS - rank),
  ];
  if (wrong.length < WRONG_OPTIONS) return null;
  const gaps = wrong.map(([value]) => significantDigits(value) - significantDigits(answer));
  const standsOut = gaps.every((gap) => gap > 0) || gaps.every((gap) => gap < 0);
  return standsOut && chance(random, REDEAL_ODD_ONE_OUT) ? null : wrong;
}

function questionId(template: string, givens: Givens): string {
  const parts = Object.entries(givens).map(([name, value]) => `${name}=${[value].flat().join('/')}`);
  return `${template}:${parts.join(',')}`;
}

/** The answer's rank among the options is drawn before the numbers are, so that no rank is worth guessing. */
function makeQuestion<G extends Givens>(topic: string, recipe: Recipe<G>, random: Random): Question {
  for (;;) {
    const rank = between(random, 0, WRONG_OPTIONS);
    for (let draw = 0; draw < DRAWS_FOR_A_RANK; draw++) {
      const givens = recipe.draw(random);
      if (recipe.suits?.(givens) === false) continue;
      const problem = recipe.pose(givens);
      const answer = rounded(problem.answer, recipe.places);
      const wrong = deal(random, answer, offerable(recipe, problem), rank);
      if (!wrong) continue;

      const id = questionId(recipe.id, givens);
      const options = shuffled<Mistake>(random, [[answer, ''], ...wrong]);
      return {
        kind: 'choice',
        id,
        topic,
        difficulty: recipe.difficulty,
        // One id is always told one way, so a new story never disguises a repeat.
        prompt: pick(createRandom(hashText(id)), problem.prompts),
        pictures: [],
        explanation: problem.explanation,
        markup: true,
        options: options.map(([value]) => written(value, recipe.places)),
        answer: options.findIndex(([value]) => value === answer),
        feedback: options.map(([, feedback]) => feedback),
        ordered: false,
      };
    }
  }
}

/** Gives the function that turns a topic's recipes into templates. */
export const templatesOf =
  (topic: string) =>
  <G extends Givens>(recipe: Recipe<G>): Template => ({
    id: recipe.id,
    topic,
    difficulty: recipe.difficulty,
    make: (random) => makeQuestion(topic, recipe, random),
  });
