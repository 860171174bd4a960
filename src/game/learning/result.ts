import * as z from 'zod/mini';

/** `hinted` is a right answer given after a hint. */
export const resultSchema = z.enum(['right', 'hinted', 'wrong']);
export type Result = z.infer<typeof resultSchema>;

/** What each result is worth to the ratings. */
export const SCORES: Record<Result, number> = { right: 1, hinted: 0.5, wrong: 0 };
