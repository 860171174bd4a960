import * as z from 'zod/mini';
import { idSchema } from './player.ts';

const count = z.int().check(z.minimum(0));

export const paramsSchema = z.record(z.string(), z.union([z.number(), z.string()]));

const attemptSchema = z.object({
  game: z.string(),
  /** A generated problem names its skill, and one from a pack names its question. */
  skill: z.optional(z.string()),
  question: z.optional(z.string()),
  tier: count,
  params: paramsSchema,
  /** What the player had entered, which may be nothing if time ran out. */
  response: z.string(),
  verdict: z.enum(['right', 'wrong']),
  /** The id of the known slip that gives this response. */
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
