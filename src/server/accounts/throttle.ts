import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Context } from '../context.ts';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../refused.ts';

/** It allows `burst` tries at once, and then one in each `everyMs`. */
interface Pace {
  burst: number;
  everyMs: number;
}

/** Slower than `ONE_NAME`, so that a guesser at one address cannot use up the tries of those elsewhere. */
const ONE_NAME_FROM_ONE_ADDRESS: Pace = { burst: 6, everyMs: 60_000 };
/** The 6,561 picture passwords take three days at this pace. */
const ONE_NAME: Pace = { burst: 20, everyMs: 40_000 };
const ONE_ADDRESS: Pace = { burst: 150, everyMs: 2000 };
const REGISTERING: Pace = { burst: 40, everyMs: 60_000 };
/** With 25 parties under way, finding one of them takes over a week at this pace. */
const ROOM_CODES: Pace = { burst: 60, everyMs: 5000 };
const KNOWN_MS = 30 * 24 * 3_600_000;

interface Bucket extends Pace {
  subject: string;
  source: string;
}

/** The table holds no names or codes. */
function digest(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

/** `due` is when the bucket will be full again. One statement takes a try, so that processes cannot share one. */
async function take(
  queries: Queries,
  { subject, source, burst, everyMs }: Bucket,
  now: number,
): Promise<void> {
  const { due } = await queries
    .insertInto('throttles')
    .values({ subject, source, due: now + everyMs })
    .onConflict((conflict) =>
      conflict.columns(['subject', 'source']).doUpdateSet({
        due: sql`case when throttles.due > ${now} then throttles.due + ${everyMs} else excluded.due end`,
      }),
    )
    .returning('due')
    .executeTakeFirstOrThrow();
  const waitMs = due - now - burst * everyMs;
  if (waitMs > 0) throw new Refused('slow-down', 'There have been too many tries. Wait a minute.', waitMs);
}

async function giveBack(queries: Queries, { subject, source, everyMs }: Bucket): Promise<void> {
  await queries
    .updateTable('throttles')
    .set((row) => ({ due: row('due', '-', everyMs) }))
    .where('subject', '=', subject)
    .where('source', '=', source)
    .execute();
}

/** Whom a password is guessed for, as it was typed: one who does not exist is paced like one who does. */
export interface Target {
  /** A class code or a username. An address from which it has signed in is never shut out of it as a whole. */
  door: string;
  name: string;
}

async function spendTry<Found>(
  { database, config }: Context,
  { door, name }: Target,
  address: string,
  check: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const source = digest(address);
  const known = { subject: digest('known', door), source };
  const subject = digest('name', door, name);
  const buckets = await database.write(async (queries) => {
    const now = config.now();
    const isKnown = await queries
      .selectFrom('throttles')
      .select('due')
      .where((row) => row.and(known))
      .where('due', '>', now)
      .executeTakeFirst();
    const buckets: Bucket[] = [
      ...(isKnown ? [] : [{ subject: 'address', source, ...ONE_ADDRESS }]),
      { subject, source, ...ONE_NAME_FROM_ONE_ADDRESS },
      { subject, source: '', ...ONE_NAME },
    ];
    for (const bucket of buckets) await take(queries, bucket, now);
    return buckets;
  });

  const found = await check();
  if (found === undefined) return undefined;
  await database.write(async (queries) => {
    for (const bucket of buckets) await giveBack(queries, bucket);
    const due = config.now() + KNOWN_MS;
    await queries
      .insertInto('throttles')
      .values({ ...known, due })
      .onConflict((conflict) => conflict.columns(['subject', 'source']).doUpdateSet({ due }))
      .execute();
  });
  return found;
}

/**
 * Runs `check` if the caller has a try left. Only a failure, which is undefined, uses the try up. A try is held
 * during its check, so those that come together go in turn, or a crowd of right ones would be refused.
 */
export function guess<Found>(
  context: Context,
  target: Target,
  address: string,
  check: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const key = digest(target.door, target.name, address);
  return context.guesses.take(key, () => spendTry(context, target, address, check));
}

export async function forgetGuesses(queries: Queries, { door, name }: Target): Promise<void> {
  await queries
    .deleteFrom('throttles')
    .where('subject', '=', digest('name', door, name))
    .execute();
}

export function paceRegistering({ database, config }: Context, address: string): Promise<void> {
  const bucket = { subject: 'register', source: digest(address), ...REGISTERING };
  return database.write((queries) => take(queries, bucket, config.now()));
}

/** Takes one try at a party's room code, and gives what returns it. */
export async function takeRoomCodeTry(
  { database, config }: Context,
  address: string,
): Promise<() => Promise<void>> {
  const bucket = { subject: 'room', source: digest(address), ...ROOM_CODES };
  await database.write((queries) => take(queries, bucket, config.now()));
  return () => database.write((queries) => giveBack(queries, bucket));
}

/** A bucket that is full again needs no row. */
export async function sweepThrottles({ database, config }: Context): Promise<void> {
  await database.queries.deleteFrom('throttles').where('due', '<', config.now()).execute();
}
