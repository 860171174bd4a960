import * as z from 'zod/mini';
import { count } from './counts.ts';
import { idSchema } from './player.ts';

export const paramsSchema = z.record(z.string(), z.union([z.number(), z.string()]));

function within(least: number, most: number): z.ZodMiniNumber {
  return z.number().check(z.minimum(least), z.maximum(most));
}

/** What the summary needs to know of a generated problem, so that a log can be folded without the skills. */
const posedSchema = z.object({
  /** The child's local date, in days since 1970. It decides reviews and nothing else. */
  day: z.int(),
  /** The school grade of the problem's tier. */
  grade: within(0, 12),
  /** How many responses there were to pick among, or null if too many for luck to matter. */
  options: z.nullable(count),
  /** Whether it is a fact to know by heart, which after a miss is asked again as it was. */
  fact: z.boolean(),
  /** The mistakes that it could have shown, each with the share of careless misses that would look the same. */
  telling: z.array(z.object({ mistake: z.string(), byAccident: within(0.001, 1) })),
});
export type Posed = z.infer<typeof posedSchema>;

const attemptSchema = z.object({
  game: z.string(),
  /** A generated problem names its skill, and one from a pack names its question. */
  skill: z.optional(z.string()),
  question: z.optional(z.string()),
  /** The assignment that it was given for. */
  assignment: z.optional(idSchema),
  tier: count,
  params: paramsSchema,
  posed: z.optional(posedSchema),
  /** What the player had entered: nothing if time ran out, or if she asked to be shown the steps. */
  response: z.string(),
  verdict: z.enum(['right', 'wrong']),
  /** The id of the named mistake that gives this response. */
  mistake: z.nullable(z.string()),
  hinted: z.boolean(),
  timedOut: z.boolean(),
  durationMs: z.number().check(z.minimum(0)),
});
/** What a game's rules report about one problem. */
export type Attempt = z.infer<typeof attemptSchema>;

export const answerSchema = z.extend(attemptSchema, {
  id: idSchema,
  player: idSchema,
  device: idSchema,
  /** Counts up from 1 on each device, across all of its players. */
  sequence: count,
  /** Milliseconds since 1970 by the device's clock, held back from ever decreasing. */
  time: count,
});
/** An attempt as the log keeps it. */
export type Answer = z.infer<typeof answerSchema>;

export type LogPlace = Pick<Answer, 'time' | 'device' | 'sequence'>;

/** The order of the log. It is the same wherever, and in whatever order, logs are merged. */
export function compareAnswers(a: LogPlace, b: LogPlace): number {
  if (a.time !== b.time) return a.time - b.time;
  if (a.device !== b.device) return a.device < b.device ? -1 : 1;
  return a.sequence - b.sequence;
}
