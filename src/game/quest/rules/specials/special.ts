import type { Random } from '../../../../engine/core/random.ts';
import { chanceOfSuccess } from '../../../learning/ratings.ts';
import { skillSummary, type Summary } from '../../../learning/summary.ts';
import type { Problem } from '../../../maths/problem.ts';
import type { Skill } from '../../../maths/skill.ts';

const RIGHT_ANSWERS_A_TIER = 3;
const LEAST_CHANCE = 0.7;

/**
 * A problem that is answered by a move: groups dealt, cards played, shapes laid. A move is text, which the rules
 * check and turn into the response that is judged and recorded.
 */
export interface Special {
  /** It is not among `SKILLS`, so no basic attack or worksheet asks it. */
  skill: Skill;
  /** For each tier, the curriculum's skills that the child must have answered right first. */
  needs: string[][];
  /** The response that a move amounts to, or null if the move could not have been made. */
  respond(problem: Problem, move: string): string | null;
  /** A move that wins. */
  solve(problem: Problem): string;
  /** A finished, legal move, made blindly. */
  guess(problem: Problem, random: Random): string;
}

/** Every child starts at the lowest tier, however able, and climbs by right answers in this very move. */
function tierOf({ skill, needs }: Special, learner: Summary): number {
  const { right, offset } = skillSummary(learner, skill.id);
  const isReadyFor = (grade: number, i: number): boolean =>
    right >= i * RIGHT_ANSWERS_A_TIER &&
    chanceOfSuccess(learner.ability + offset, grade, 0) >= LEAST_CHANCE &&
    (needs[i] ?? []).every((needed) => skillSummary(learner, needed).right > 0);
  const tooHard = skill.grades.findIndex((grade, i) => i > 0 && !isReadyFor(grade, i));
  return tooHard < 0 ? skill.tiers : tooHard;
}

export function drawSpecial(special: Special, learner: Summary, random: Random): Problem {
  const tier = tierOf(special, learner);
  return special.skill.build(special.skill.draw(random, tier), tier);
}

/** A worked example comes first until the child has made the move once. */
export function needsExample({ skill }: Special, learner: Summary): boolean {
  return skillSummary(learner, skill.id).tries === 0;
}
