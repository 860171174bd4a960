import * as z from 'zod/mini';
import { hashText } from '../../engine/core/random.ts';
import { summarySchema } from '../../game/learning/summary.ts';
import type { Answer } from '../answer.ts';
import { count } from '../counts.ts';
import type { SaveFormat } from '../versioned.ts';

export const DEVICE_TAG_BITS = 16;
/** A wiped device is a new one every lesson, so a link cannot list them all. */
export const MOST_MARKS = 20;

/** Says which answers of a player's logs are already counted in a link. */
const reachSchema = z.object({
  /** How many answers that is. So of two links, the one with the higher counter holds more. */
  counter: count,
  /** The devices that she used last, each with its last answer and the counter of the link that that went on from. */
  marks: z.array(z.object({ tag: count, sequence: count, after: count })),
  /** Work on any other device is counted if it went on from a link whose counter is below this. */
  horizon: count,
});
export type Reach = z.infer<typeof reachSchema>;

/** From this answer on, a device went on from the link whose counter is `after`. */
const stintSchema = z.object({ device: z.string(), sequence: count, after: count });
export type Stint = z.infer<typeof stintSchema>;

const carriedSchema = z.extend(reachSchema, {
  version: z.literal(1),
  code: z.string(),
  /** What the code says of her learning, so that playing needs no reader of links. */
  summary: summarySchema,
  stints: z.array(stintSchema),
});
/** The link that a player was restored from. Her log's other answers are folded on top of it. */
export type Carried = z.infer<typeof carriedSchema>;

export function tagOf(device: string): number {
  return hashText(device) >>> (32 - DEVICE_TAG_BITS);
}

/** The counter of the link that an answer went on from, or 0. */
export function originOf({ device, sequence }: Answer, stints: readonly Stint[]): number {
  return stints.reduce(
    (after, stint) =>
      stint.device === device && stint.sequence <= sequence ? Math.max(after, stint.after) : after,
    0,
  );
}

/** Lists only the latest devices, and moves the horizon past the rest. */
export function listingLatest({ counter, marks, horizon }: Reach, most: number): Reach {
  const all = [...marks].sort((a, b) => a.after - b.after);
  return {
    counter,
    marks: all.slice(-most),
    horizon: Math.max(horizon, ...all.slice(0, -most).map(({ after }) => after + 1)),
  };
}

/** Whether a link lacks an answer, given by its device, its number and the link that it went on from. */
export function lacks(reach: Reach, { tag, sequence, after }: Reach['marks'][number]): boolean {
  if (after >= reach.counter) return true;
  const mark = reach.marks.find((other) => other.tag === tag);
  return mark ? sequence > mark.sequence : after >= reach.horizon;
}

/** The answers that a link does not hold. No clock has a say in this. */
function beyond(reach: Reach, stints: readonly Stint[], answers: readonly Answer[]): Answer[] {
  return answers.filter((answer) =>
    lacks(reach, { tag: tagOf(answer.device), sequence: answer.sequence, after: originOf(answer, stints) }),
  );
}

/** Where the fold starts, and what it adds. A log that has all that the link has is exact, so it stands alone. */
export function startOf(
  carried: Carried | null,
  answers: readonly Answer[],
): { base: Carried | null; added: readonly Answer[] } {
  if (!carried) return { base: null, added: answers };
  const added = beyond(carried, carried.stints, answers);
  return answers.length - added.length < carried.counter
    ? { base: carried, added }
    : { base: null, added: answers };
}

function mergeCarried(a: Carried, b: Carried): Carried {
  const isAhead = a.counter === b.counter ? a.code >= b.code : a.counter > b.counter;
  const stints = new Map([...a.stints, ...b.stints].map((s) => [`${s.device} ${s.sequence} ${s.after}`, s]));
  return { ...(isAhead ? a : b), stints: [...stints].sort(([x], [y]) => (x < y ? -1 : 1)).map(([, s]) => s) };
}

export const CARRIED_SAVE = {
  version: 1,
  schema: carriedSchema,
  progress: ({ summary }) => ({ key: 'hand-in.answers', params: { answers: summary.totals.answers } }),
  merge: mergeCarried,
} satisfies SaveFormat<Carried>;
