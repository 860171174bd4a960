import { between, type Random } from '../../../engine/core/random.ts';
import type { Problem } from '../../maths/problem.ts';

/** A player's mind. All bots find their way and use their items alike, and differ in how they answer. */
export interface Bot {
  answer(problem: Problem, random: Random): string;
}

/** The largest answer to a fact, 12 x 12. */
const LARGEST_GUESS = 144;

export const BOTS: Record<string, Bot> = {
  perfect: { answer: (problem) => problem.answer },
  // It is told how many digits the answer has, which makes it a better guesser than any child.
  guesser: {
    answer({ answer }, random) {
      const smallest = Number('1'.padEnd(answer.length, '0'));
      return String(between(random, smallest, Math.min(LARGEST_GUESS, smallest * 10 - 1)));
    },
  },
};
