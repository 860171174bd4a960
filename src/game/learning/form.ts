import { clamp } from '../../engine/core/numbers.ts';

import * as z from 'zod/mini';

const AIM = 0.8;
const AIM_RANGE = [0.68, 0.92] as const;
/** How far the aim moves for each right answer that the child is above or below it. */
const AIM_STEP = 0.04;
const SURPLUS_KEPT = 0.96;
/** Bounded, so that a long run at either end of the ladder is soon forgotten. */
const MOST_SURPLUS = 3;

/** For this many first answers the ratings move fast enough by themselves. */
const PLACEMENT = 12;

const STEADY_WINDOW = 8;
const STEADY_MARKS = 5;

/** How things have gone lately, over all skills. */
export const formSchema = z.object({
  /** Right answers beyond four in five, with older ones fading. */
  surplus: z.number(),
  /** The latest answers, oldest first: 1 if right, and if wrong, the debt that makes blind picks average 0. */
  marks: z.array(z.number()),
});
export type Form = z.infer<typeof formSchema>;

export const FRESH_FORM: Form = { surplus: 0, marks: Array<number>(STEADY_WINDOW).fill(1) };

export function addToForm({ surplus, marks }: Form, score: number, luck: number, answers: number): Form {
  const gained = answers < PLACEMENT ? 0 : score - AIM;
  return {
    surplus: clamp(surplus * SURPLUS_KEPT + gained, -MOST_SURPLUS, MOST_SURPLUS),
    marks: [...marks.slice(1), score > 0 ? 1 : 0 - luck / (1 - luck)],
  };
}

/** The chance of success to choose for. It leans against a bad or a good run, which the ratings follow more slowly. */
export function aimOf({ surplus }: Form): number {
  return clamp(AIM - AIM_STEP * surplus, ...AIM_RANGE);
}

/** How many right answers in a row would make the child's success steady: 0 if it is now. */
export function shortOfSteady({ marks }: Form): number {
  const totalAfter = (rights: number): number =>
    marks.slice(rights).reduce((sum, mark) => sum + mark, rights);
  let rights = 0;
  while (totalAfter(rights) < STEADY_MARKS) rights++;
  return rights;
}
