import * as z from 'zod/mini';
import { paramsSchema } from '../answer.ts';
import { count } from '../counts.ts';

export const tallySchema = z.object({ tries: count, right: count });
export type Tally = z.infer<typeof tallySchema>;

const skillReportSchema = z.extend(tallySchema, {
  /** The school grade at which the pupil gets four problems in five right. */
  rating: z.number(),
  stars: count,
});

/** Enough to build the problem again, and what the pupil answered. */
export const wrongAnswerSchema = z.object({ tier: count, params: paramsSchema, response: z.string() });
export type WrongAnswer = z.infer<typeof wrongAnswerSchema>;

const mistakeReportSchema = z.object({
  skill: z.string(),
  mistake: z.string(),
  /** It was seen in `shown` of the `chances` answers that could have shown it. */
  shown: count,
  chances: count,
  /** The latest few, the newest last. */
  examples: z.array(wrongAnswerSchema),
});
export type MistakeReport = z.infer<typeof mistakeReportSchema>;

/** One day's answers, and the pupil's overall rating at its end. */
const dayReportSchema = z.extend(tallySchema, { day: z.int(), rating: z.number() });

/** All that the teacher's pages know of one pupil, by whichever route her work came. It is bounded in size. */
export const reportSchema = z.object({
  totals: tallySchema,
  rating: z.number(),
  skills: z.record(z.string(), skillReportSchema),
  /** Only mistakes with enough evidence to be named, the most often seen first. */
  mistakes: z.array(mistakeReportSchema),
  /** By `AxB`, the smaller factor first. It tallies each fact's latest few answers. */
  facts: z.record(z.string(), tallySchema),
  /** Questions from packs. */
  quiz: tallySchema,
  /** The latest days on which she answered maths problems, in the order of her work. Their dates may be wrong. */
  days: z.array(dayReportSchema),
  /** Her latest answers to maths problems, oldest first. A question from a pack ends the run. */
  latest: z.array(z.object({ skill: z.string(), right: z.boolean() })),
  /** By assignment id. */
  assignments: z.record(z.string(), tallySchema),
  /** Set if it came by a hand-in link, which has room only for rounded counts, few examples and one day. */
  coarse: z.optional(z.boolean()),
});
export type Report = z.infer<typeof reportSchema>;
