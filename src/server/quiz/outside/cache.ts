import { createHash } from 'node:crypto';
import { questionFrom, type Served } from '../../../formats/api/quiz.ts';
import type { Context } from '../../context.ts';
import type { Queries } from '../../database/tables.ts';
import { BANK } from '../bank.ts';

export const MOST_CACHED = 2000;
const MOST_QUESTION_BYTES = 4000;
const VERSION = 1;
/** Rows of `settings`, so that every process on the database knows the same questions. */
const PREFIX = `question/${VERSION}/`;

/** `category` is the one that it was asked for under. */
export type Cached = Served & { category: number | null };

/** The oldest first. */
export async function readCache(queries: Queries): Promise<Cached[]> {
  const rows = await queries
    .selectFrom('settings')
    .select('value')
    .where('name', 'like', `${PREFIX}%`)
    .execute();
  const age = ({ cached_at }: Cached): string => cached_at ?? '';
  return rows
    .map(({ value }) => JSON.parse(value) as Cached)
    .sort((a, b) => (age(a) < age(b) ? -1 : Number(age(a) > age(b))));
}

/** A question is named by its words, so one that comes twice, or that the bank has too, is met only once. */
function idOf(served: Served): string {
  const { prompt, options, answer } = questionFrom(served);
  const digest = createHash('sha256').update(JSON.stringify([prompt, options[answer]]));
  return (
    BANK.find((own) => own.question_text === prompt)?.id ?? `outside-${digest.digest('hex').slice(0, 16)}`
  );
}

/** Gives how many were new. The oldest make room for them. */
export function addToCache(
  { database, config }: Context,
  questions: readonly Served[],
  category: number | null,
): Promise<number> {
  const cached_at = new Date(config.now()).toISOString();
  const rows = questions.flatMap((question) => {
    const id = idOf(question);
    const value = JSON.stringify({
      ...question,
      id,
      external_id: question.external_id ?? id,
      cached_at,
      category,
    });
    return Buffer.byteLength(value) > MOST_QUESTION_BYTES ? [] : [{ name: PREFIX + id, value }];
  });
  if (rows.length === 0) return Promise.resolve(0);
  return database.write(async (queries) => {
    const added = await queries
      .insertInto('settings')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning('name')
      .execute();
    const stale = (await readCache(queries)).slice(0, -MOST_CACHED).map(({ id }) => PREFIX + id);
    if (stale.length > 0) await queries.deleteFrom('settings').where('name', 'in', stale).execute();
    return added.length;
  });
}
