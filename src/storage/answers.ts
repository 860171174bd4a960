import * as z from 'zod/mini';
import { answerSchema, compareAnswers, type Answer, type Attempt } from '../formats/answer.ts';
import { CARRIED_SAVE, startOf, type Carried } from '../formats/hand-in/carried.ts';
import { readVersioned } from '../formats/versioned.ts';
import {
  addAttempt,
  EMPTY_SUMMARY,
  SUMMARY_VERSION,
  summarySchema,
  type Summary,
} from '../game/learning/summary.ts';
import type { Database } from './database.ts';
import { randomId } from './ids.ts';
import { hasPlayer } from './players.ts';
import { openSlots, putSlots, readSaveRow } from './saves.ts';
import { playerKey, type Reader, type Tables } from './tables.ts';

const rowFormat = { version: 1, schema: z.object({ answer: answerSchema }) };

const placeSchema = z.pick(answerSchema, { time: true, device: true, sequence: true });
type Place = z.infer<typeof placeSchema>;

/** The device's id, with the sequence number and time of its latest answer. */
const CLOCK_KEY = 'clock';
const clockFormat = { version: 1, schema: placeSchema };

const cacheSchema = z.object({
  version: z.literal(SUMMARY_VERSION),
  summary: summarySchema,
  /** The last answer that was folded in. */
  last: z.nullable(placeSchema),
  /** The revision of the carried save that the fold began from, if there is one. */
  basis: z.optional(z.string()),
});
type Cache = z.infer<typeof cacheSchema>;

export interface AnswerLog {
  deviceId(): Promise<string>;
  /** Gives the answer as it was logged, or null if the player has been removed. */
  recordAnswer(player: string, attempt: Attempt): Promise<Answer | null>;
  /** In the order of the log. */
  answers(player: string): Promise<Answer[]>;
  summary(player: string): Promise<Summary>;
}

export async function readLog(
  tables: Reader,
  player: string,
): Promise<{ answers: Answer[]; unreadable: unknown[] }> {
  const answers: Answer[] = [];
  const unreadable: unknown[] = [];
  for (const [, stored] of await tables.list('answers', playerKey(player))) {
    const row = readVersioned(rowFormat, stored);
    if (row.ok) answers.push(row.value.answer);
    else unreadable.push(stored);
  }
  return { answers: answers.sort(compareAnswers), unreadable };
}

export function answerKey({ player, id }: Answer): string {
  return playerKey(player, id);
}

export function putAnswer(tables: Tables, answer: Answer): Promise<void> {
  return tables.put('answers', answerKey(answer), { version: rowFormat.version, answer });
}

/** Null makes the next reader fold the log again. */
export function putSummary(tables: Tables, player: string, cache: Cache | null): Promise<void> {
  return tables.put('summaries', playerKey(player), cache);
}

/** `revision` is the carried save's. A cache that began from another is stale. */
async function readCache(tables: Reader, player: string, revision: string): Promise<Cache | undefined> {
  const cache = cacheSchema.safeParse(await tables.get('summaries', playerKey(player))).data;
  return (cache?.basis ?? '') === revision ? cache : undefined;
}

async function readCarried(
  tables: Reader,
  player: string,
): Promise<{ carried: Carried | null; basis: string }> {
  const row = await readSaveRow(tables, player, 'carried');
  const loaded = openSlots(CARRIED_SAVE, row);
  return { carried: loaded.kind === 'found' ? loaded.checkpoint : null, basis: row.revision };
}

/**
 * Notes the first answer that a device adds to a link. That is how later links know which answers they hold.
 * Gives the carried save's revision afterwards.
 */
async function noteStint(tables: Tables, { player, device, sequence }: Answer): Promise<string> {
  const { carried, basis } = await readCarried(tables, player);
  if (!carried || carried.stints.some((stint) => stint.device === device && stint.after === carried.counter))
    return basis;
  const stints = [...carried.stints, { device, sequence, after: carried.counter }];
  await putSlots(tables, player, 'carried', { save: { ...carried, stints }, resume: null });
  return (await readSaveRow(tables, player, 'carried')).revision;
}

/** Gives null if the answer belongs before others, which came from a device whose clock is ahead. */
function extend(cache: Cache | undefined, answer: Answer): Cache | null {
  if (!cache || (cache.last && compareAnswers(answer, cache.last) < 0)) return null;
  return { ...cache, summary: addAttempt(cache.summary, answer), last: placeSchema.parse(answer) };
}

async function refold(tables: Tables, player: string): Promise<Summary> {
  const { answers } = await readLog(tables, player);
  const { carried, basis } = await readCarried(tables, player);
  const { base, added } = startOf(carried, answers);
  const summary = added.reduce(addAttempt, base?.summary ?? EMPTY_SUMMARY);
  const last = placeSchema.safeParse(answers[answers.length - 1]).data ?? null;
  if (await hasPlayer(tables, player))
    await putSummary(tables, player, { version: SUMMARY_VERSION, summary, last, ...(basis && { basis }) });
  return summary;
}

function newClock(): Place {
  return { device: randomId(), sequence: 0, time: 0 };
}

export function openAnswerLog(database: Database, now: () => number): AnswerLog {
  // Only a transaction can allot the device's numbers. Answers held in memory are logged under an id of
  // this visit's own, so they keep their identity when they are exported, or stored later.
  let visitClock = newClock();

  async function readClock(tables: Tables): Promise<Place> {
    const stored = readVersioned(clockFormat, await tables.get('device', CLOCK_KEY));
    const own = stored.ok ? stored.value : newClock();
    return { ...(tables.durable ? own : visitClock), time: Math.max(own.time, visitClock.time) };
  }

  async function putClock(tables: Tables, clock: Place): Promise<void> {
    if (tables.durable) await tables.put('device', CLOCK_KEY, { version: clockFormat.version, ...clock });
    else visitClock = clock;
  }

  return {
    deviceId: () =>
      database.write(async (tables) => {
        const clock = await readClock(tables);
        await putClock(tables, clock);
        return clock.device;
      }),
    recordAnswer: (player, attempt) =>
      database.write(async (tables) => {
        if (!(await hasPlayer(tables, player))) return null;
        const { device, sequence, time } = await readClock(tables);
        // Times always rise, so answers keep their order even between the device's id and the visit's.
        const place = { device, sequence: sequence + 1, time: Math.max(Math.floor(now()), time + 1) };
        const answer: Answer = { ...attempt, ...place, id: `${device}-${place.sequence}`, player };
        await putClock(tables, place);
        await putAnswer(tables, answer);
        const revision = await noteStint(tables, answer);
        await putSummary(tables, player, extend(await readCache(tables, player, revision), answer));
        return answer;
      }),
    answers: (player) => database.read(async (tables) => (await readLog(tables, player)).answers),
    async summary(player) {
      const cache = await database.read(async (tables) =>
        readCache(tables, player, (await readSaveRow(tables, player, 'carried')).revision),
      );
      return cache ? cache.summary : database.write((tables) => refold(tables, player));
    },
  };
}
