import type { Random } from '../../../engine/core/random.ts';
import { type Child, CHILDREN, GUESSER } from '../../learning/simulated/children.ts';
import { judge } from '../../maths/response.ts';
import { SPECIALS } from '../rules/specials/specials.ts';
import type { Challenge } from '../rules/state.ts';

/** All bots find their way, pick their attacks and use their items alike. They differ in how they answer. */
export interface Bot {
  /** The mind that plays the game with this seed. */
  mind(seed: number): Child;
  /** Whether it takes the offer to skip a level. The others play every level, so that their counts compare. */
  leaps?: true;
}

export const BOTS = {
  perfect: { mind: () => ({ answer: (problem) => problem.answer }) },
  guesser: { mind: () => GUESSER },
  struggling: { mind: CHILDREN['two years behind'] },
  average: { mind: CHILDREN.average },
  ahead: { mind: CHILDREN.ahead, leaps: true },
} satisfies Record<string, Bot>;

/** What a mind types or plays. One that does not know a move's answer makes a move blindly. */
export function replyOf(mind: Child, { problem, move }: Challenge, count: number, random: Random): string {
  if (move && mind === GUESSER) return SPECIALS[move].guess(problem, random);
  const response = mind.answer(problem, count, random);
  if (!move) return response;
  const knows = judge(problem, response, 'en').verdict === 'right';
  return knows ? SPECIALS[move].solve(problem) : SPECIALS[move].guess(problem, random);
}
