import * as z from 'zod/mini';
import { clamp } from '../../engine/core/numbers.ts';
import type { Result } from './result.ts';

// Time plays no part here, so a wrong clock can neither earn mastery nor take it away.

export const MOST_STARS = 3;

const MASTERY_GRADE = 4;
/** The points at which the first and the second star are earned. */
const STAR_POINTS = [3, 8];
const MASTERY_POINTS = 8;
/** Mastery outlasts a few slips, but not a run of misses. */
const LAPSE_POINTS = 2;
const MOST_POINTS = 10;
const MISS = -2;
const HINT = -0.5;

export const masterySchema = z.object({
  /** Won at any tier. */
  points: z.number(),
  bestPoints: z.number(),
  /** Won only at tiers of grade 4 or more, and lost at any. */
  gradePoints: z.number(),
  mastered: z.boolean(),
});
export type Mastery = z.infer<typeof masterySchema>;

export const NO_MASTERY: Mastery = { points: 0, bestPoints: 0, gradePoints: 0, mastered: false };

export function addToMastery(before: Mastery, result: Result, grade: number, luck: number): Mastery {
  const won = { right: 1 - luck, hinted: HINT, wrong: MISS }[result];
  const points = clamp(before.points + won, 0, MOST_POINTS);
  const wonAtGrade = grade >= MASTERY_GRADE ? won : Math.min(0, won);
  const gradePoints = clamp(before.gradePoints + wonAtGrade, 0, MOST_POINTS);
  return {
    points,
    bestPoints: Math.max(before.bestPoints, points),
    gradePoints,
    mastered: before.mastered ? gradePoints > LAPSE_POINTS : gradePoints >= MASTERY_POINTS,
  };
}

/** The first two stars are earned at the child's own tier, and kept. The third is mastery. */
export function starsFor({ bestPoints, mastered }: Mastery): number {
  return mastered ? MOST_STARS : STAR_POINTS.filter((needed) => bestPoints >= needed).length;
}
