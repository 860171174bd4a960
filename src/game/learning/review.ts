import * as z from 'zod/mini';
import type { Result } from './result.ts';

const LONGEST_REST_DAYS = 32;
/** A day of rest also passes with this many answers, so skills come back on a device whose clock stands still. */
const ANSWERS_A_DAY = 10;

export const reviewSchema = z.object({
  /** The day of the skill's latest answer, and how many answers the child had given in all by then. */
  day: z.int(),
  answers: z.int(),
  restDays: z.int(),
});
export type Review = z.infer<typeof reviewSchema>;

/** A rest doubles when the skill is remembered after it. A miss starts again from one day. */
export function addToReview(before: Review | null, result: Result, day: number, answers: number): Review {
  if (!before || result === 'wrong') return { day, answers, restDays: 1 };
  const remembered = result === 'right' && day - before.day >= before.restDays;
  return { day, answers, restDays: Math.min(LONGEST_REST_DAYS, before.restDays * (remembered ? 2 : 1)) };
}

/** The time since a skill was seen, in rests: it is due from 1. A clock that went back counts as time passed. */
export function ripeness(review: Review, today: number, answers: number): number {
  return Math.max(Math.abs(today - review.day), (answers - review.answers) / ANSWERS_A_DAY) / review.restDays;
}
