import { sql } from 'kysely';
import type { Attempt } from '../../formats/answer.ts';
import { ANSWERS_A_REQUEST, type SentAnswer } from '../../formats/api/sync.ts';
import { type Heads, headsOf } from '../../formats/sync/heads.ts';
import { holdAccount } from '../accounts/accounts.ts';
import type { Account } from '../accounts/tokens.ts';
import type { Context } from '../context.ts';
import { chunksOf } from '../database/chunks.ts';
import type { Queries } from '../database/tables.ts';
import { randomId } from '../random.ts';
import { Refused } from '../refused.ts';

const MOST_ANSWER_BYTES = 8000;
const MOST_QUESTION_BYTES = 1000;
/** About 200,000 answers. */
export const MOST_LOG_BYTES = 100_000_000;
/** A computer that is wiped at sign-out is a new device at every lesson. */
export const MOST_DEVICES = 5000;

/** How many answers were new, and how many the account now has. */
export interface Added {
  added: number;
  total: number;
}

export function parseAnswer({ answer }: { answer: string }): SentAnswer {
  return JSON.parse(answer) as SentAnswer;
}

export async function readHeads(queries: Queries, account: string): Promise<Heads> {
  const rows = await queries.selectFrom('heads').selectAll().where('account', '=', account).execute();
  return Object.fromEntries(rows.map(({ device, highest, count }) => [device, { highest, count }]));
}

/** Those that are not held yet, once each. */
async function newAmong(
  queries: Queries,
  account: string,
  answers: readonly SentAnswer[],
): Promise<SentAnswer[]> {
  const keyOf = ({ device, sequence }: Pick<SentAnswer, 'device' | 'sequence'>): string =>
    `${device}/${sequence}`;
  const seen = new Set<string>();
  for (const device of new Set(answers.map((answer) => answer.device))) {
    const sequences = answers.filter((answer) => answer.device === device).map(({ sequence }) => sequence);
    for (const chunk of chunksOf(sequences)) {
      const held = await queries
        .selectFrom('answers')
        .select(['device', 'sequence'])
        .where('account', '=', account)
        .where('device', '=', device)
        .where('sequence', 'in', chunk)
        .execute();
      for (const row of held) seen.add(keyOf(row));
    }
  }
  return answers.filter((answer) => !seen.has(keyOf(answer)) && seen.add(keyOf(answer)));
}

async function raiseHeads(queries: Queries, account: string, answers: readonly SentAnswer[]): Promise<void> {
  let hasNewDevice = false;
  for (const [device, head] of Object.entries(headsOf(answers))) {
    const { count } = await queries
      .insertInto('heads')
      .values({ account, device, ...head })
      .onConflict((conflict) =>
        conflict.columns(['account', 'device']).doUpdateSet({
          highest: sql`case when heads.highest > excluded.highest then heads.highest else excluded.highest end`,
          count: sql`heads.count + excluded.count`,
        }),
      )
      .returning('count')
      .executeTakeFirstOrThrow();
    hasNewDevice ||= count === head.count;
  }
  if (hasNewDevice && Object.keys(await readHeads(queries, account)).length > MOST_DEVICES)
    throw new Refused('too-big', `An account has answers from at most ${MOST_DEVICES} devices.`);
}

/** Stores the answers that are new, inside `database.write`. */
export async function addAnswers(
  queries: Queries,
  account: Account,
  answers: readonly SentAnswer[],
  now: number,
): Promise<Added> {
  const held = await holdAccount(queries, account, now);
  const fresh = await newAmong(queries, account.id, answers);
  if (fresh.length === 0) return { added: 0, total: held.answers };

  let bytes = held.answer_bytes;
  const rows = fresh.map((entry, index) => {
    const { device, sequence } = entry;
    const answer = JSON.stringify(entry);
    const question = entry.question === undefined ? null : JSON.stringify(entry.question);
    const size = Buffer.byteLength(answer);
    if (size > MOST_ANSWER_BYTES || Buffer.byteLength(question ?? '') > MOST_QUESTION_BYTES)
      throw new Refused(
        'too-big',
        `An answer has at most ${MOST_ANSWER_BYTES} bytes, and its question's id ${MOST_QUESTION_BYTES}.`,
      );
    bytes += size;
    return { account: account.id, device, sequence, arrival: held.answers + index + 1, question, answer };
  });
  if (bytes > MOST_LOG_BYTES)
    throw new Refused('too-big', `An account has at most ${MOST_LOG_BYTES} bytes of answers.`);

  const total = held.answers + rows.length;
  const right = held.answers_right + fresh.filter(({ verdict }) => verdict === 'right').length;
  for (const chunk of chunksOf(rows)) await queries.insertInto('answers').values(chunk).execute();
  await raiseHeads(queries, account.id, fresh);
  await queries
    .updateTable('accounts')
    .set({ answered: now, answers: total, answers_right: right, answer_bytes: bytes })
    .where('id', '=', account.id)
    .execute();
  return { added: rows.length, total };
}

/** Logs an attempt that came from no device's log, with the server as its device, inside `database.write`. */
export async function addAttempt(
  queries: Queries,
  { config, device }: Context,
  account: Account,
  attempt: Attempt,
): Promise<void> {
  const time = config.now();
  const { answers } = await holdAccount(queries, account, time);
  await addAnswers(
    queries,
    account,
    [{ ...attempt, id: randomId(), device, sequence: answers + 1, time }],
    time,
  );
}

export async function answersAfter(
  queries: Queries,
  account: string,
  device: string,
  after: number,
): Promise<{ answers: SentAnswer[]; more: boolean }> {
  const rows = await queries
    .selectFrom('answers')
    .select('answer')
    .where('account', '=', account)
    .where('device', '=', device)
    .where('sequence', '>', Math.min(Math.floor(after), Number.MAX_SAFE_INTEGER))
    .orderBy('sequence')
    .limit(ANSWERS_A_REQUEST + 1)
    .execute();
  return {
    answers: rows.slice(0, ANSWERS_A_REQUEST).map(parseAnswer),
    more: rows.length > ANSWERS_A_REQUEST,
  };
}

/** The ids of the questions from packs that the account has answered. */
export async function answeredQuestions(queries: Queries, account: string): Promise<Set<string>> {
  const rows = await queries
    .selectFrom('answers')
    .select('question')
    .distinct()
    .where('account', '=', account)
    .where('question', 'is not', null)
    .$narrowType<{ question: string }>()
    .execute();
  return new Set(rows.map(({ question }) => JSON.parse(question) as string));
}
