import type { Random } from '../../../engine/core/random.ts';
import { blindGuess } from '../../learning/simulated/responses.ts';
import type { Problem } from '../../maths/problem.ts';

/** A player's mind. All bots find their way and use their items alike, and differ in how they answer. */
export interface Bot {
  answer(problem: Problem, random: Random): string;
}

export const BOTS: Record<string, Bot> = {
  perfect: { answer: (problem) => problem.answer },
  guesser: { answer: blindGuess },
};
