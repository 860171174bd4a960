import { chance, createRandom, hashText, nextFloat, type Random } from '../../../engine/core/random.ts';
import type { Problem } from '../../maths/problem.ts';
import { TOPICS } from '../../maths/skills.ts';
import { blindGuess, carelessMiss } from './responses.ts';

// These children share nothing with the learner model. Their knowledge falls along a straight line where the
// model has a logistic curve, and each has her own strengths, her own slips, and her own sense of every tier.

export interface Child {
  /** `count` is how many problems she has answered before. */
  answer(problem: Problem, count: number, random: Random): string;
}

/** In grades, either way. */
const TOPIC_SPREAD = 0.5;
const SKILL_SPREAD = 0.4;
const TIER_SPREAD = 0.3;
/** The share that she knows of the problems at her own level, and how much less for each grade above it. */
const KNOWN_AT_LEVEL = 0.85;
const FALL_A_GRADE = [0.35, 0.65] as const;
const SLIP_RATE = [0.02, 0.1] as const;
/** How often a child with a mistake makes it, when a problem lets her. */
const MISTAKE_RATE = 0.9;

/** A number in a range that is always the same for one child and one name. */
function trait(seed: number, name: string, least: number, most: number): number {
  return least + (most - least) * nextFloat(createRandom(hashText(`${seed} ${name}`)));
}

function topicOf(skill: string): string {
  return Object.keys(TOPICS).find((topic) => TOPICS[topic]?.some(({ id }) => id === skill)) ?? '';
}

function childAt(levelAfter: (count: number) => number): (seed: number) => Child {
  return (seed) => ({
    answer(problem, count, random) {
      const { skill, tier, grade } = problem;
      const spread = (name: string, most: number): number => trait(seed, name, -most, most);
      const level = levelAfter(count) + spread(topicOf(skill), TOPIC_SPREAD) + spread(skill, SKILL_SPREAD);
      const felt = grade + spread(`${skill} ${tier}`, TIER_SPREAD);
      const known = KNOWN_AT_LEVEL - (felt - level) * trait(seed, 'fall', ...FALL_A_GRADE);
      if (!chance(random, known)) return blindGuess(problem, random);
      return chance(random, trait(seed, 'slips', ...SLIP_RATE))
        ? carelessMiss(problem, random)
        : problem.answer;
    },
  });
}

/** Each is halfway through fourth grade. */
export const CHILDREN = {
  'two years behind': childAt(() => 2.5),
  average: childAt(() => 4.5),
  ahead: childAt(() => 5.5),
  'learns as she goes': childAt((count) => Math.min(4.5, 3 + count * 0.015)),
};

export const GUESSER: Child = { answer: (problem, _, random) => blindGuess(problem, random) };

/** She knows everything, and misses some share of the problems for no reason. */
export function slipper(rate: number): Child {
  return {
    answer: (problem, _, random) => (chance(random, rate) ? carelessMiss(problem, random) : problem.answer),
  };
}

export function withMistake(child: Child, planted: string): Child {
  return {
    answer(problem, count, random) {
      const slip = problem.slips.find(({ mistake }) => mistake === planted);
      return slip && chance(random, MISTAKE_RATE) ? slip.response : child.answer(problem, count, random);
    },
  };
}
