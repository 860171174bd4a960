import type { Profile, SignedIn } from '../../formats/api/accounts.ts';
import type { Context } from '../context.ts';
import type { Queries, Tables } from '../database/tables.ts';
import { randomId } from '../random.ts';
import { type Account, gone, tokenFor } from './tokens.ts';

export function newAccount(role: Account['role'], now: number): Tables['accounts'] {
  return {
    id: randomId(),
    role,
    epoch: randomId(),
    created: now,
    last_login: null,
    heard: null,
    answered: null,
    answers: 0,
    answers_right: 0,
    answer_bytes: 0,
    hero: null,
  };
}

/**
 * Notes that the account was heard from, and holds its row until the transaction ends. Every write of an
 * account's data begins so: they then go one at a time in all processes, and none outlives a deletion.
 */
export async function holdAccount(
  queries: Queries,
  { id, role }: Account,
  now: number,
): Promise<Pick<Tables['accounts'], 'answers' | 'answers_right' | 'answer_bytes' | 'hero'>> {
  const row = await queries
    .updateTable('accounts')
    .set({ heard: now })
    .where('id', '=', id)
    .returning(['answers', 'answers_right', 'answer_bytes', 'hero'])
    .executeTakeFirst();
  if (!row) throw gone(role);
  return row;
}

/** A transaction that begins by holding the account. */
export function writeAs<Value>(
  { database, config }: Context,
  account: Account,
  work: (queries: Queries) => Promise<Value>,
): Promise<Value> {
  return database.write(async (queries) => {
    await holdAccount(queries, account, config.now());
    return work(queries);
  });
}

/** Gives the new epoch. */
export async function endTokens(queries: Queries, id: string): Promise<string> {
  const epoch = randomId();
  await queries.updateTable('accounts').set({ epoch }).where('id', '=', id).execute();
  return epoch;
}

export async function profileOf(queries: Queries, { id, role }: Account): Promise<Profile> {
  const row = await queries
    .selectFrom('accounts')
    .leftJoin('adults', 'adults.id', 'accounts.id')
    .leftJoin('pupils', 'pupils.id', 'accounts.id')
    .select(['username', 'name', 'email', 'created', 'last_login'])
    .where('accounts.id', '=', id)
    .executeTakeFirst();
  const username = row?.username ?? row?.name;
  if (!row || !username) throw gone(role);
  return {
    id,
    username,
    email: row.email,
    role,
    created_at: new Date(row.created).toISOString(),
    last_login: row.last_login === null ? null : new Date(row.last_login).toISOString(),
  };
}

export async function withToken(context: Context, account: Account): Promise<SignedIn> {
  return { ...(await profileOf(context.database.queries, account)), token: await tokenFor(context, account) };
}

/** `account` is as it was read with the password, so a reset since then leaves the new token ended. */
export async function signIn(context: Context, account: Account): Promise<SignedIn> {
  const now = context.config.now();
  await context.database.write((queries) =>
    queries
      .updateTable('accounts')
      .set({ last_login: now, heard: now })
      .where('id', '=', account.id)
      .execute(),
  );
  return withToken(context, account);
}
