import * as z from 'zod/mini';

/** A device's best solo scores, by the kind of game and its number of rounds, such as `pick/3`. */
export const bestScoresSchema = z.object({
  version: z.literal(1),
  scores: z.record(z.string(), z.int().check(z.positive())),
});

export type BestScores = z.infer<typeof bestScoresSchema>;

export const NO_SCORES: BestScores = { version: 1, scores: {} };
