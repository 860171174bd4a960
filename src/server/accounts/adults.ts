import { MOST_PASSWORD_BYTES, LEAST_PASSWORD_LENGTH, passwordSchema } from '../../formats/api/accounts.ts';
import type { Config } from '../config.ts';
import type { Context } from '../context.ts';
import type { Database } from '../database/database.ts';
import type { Queries, Tables } from '../database/tables.ts';
import { Refused } from '../refused.ts';
import { endTokens, newAccount, writeAs } from './accounts.ts';
import { useInvitation } from './invitations.ts';
import { hashPassword, isPassword } from './passwords.ts';
import { forgetGuesses, guess, type Target } from './throttle.ts';
import { type Account, gone } from './tokens.ts';

type Adult = Account & Tables['adults'];

/** Two usernames, or two emails, are the same if they differ only in case or in how a letter is encoded. */
function keyOf(text: string): string {
  return text.trim().normalize('NFKC').toLowerCase().replaceAll('\0', '\uFFFD');
}

function targetOf(username: string): Target {
  return { door: `adult ${keyOf(username)}`, name: '' };
}

function findAdult(queries: Queries, by: 'id' | 'username_key', key: string): Promise<Adult | undefined> {
  return queries
    .selectFrom('adults')
    .innerJoin('accounts', 'accounts.id', 'adults.id')
    .selectAll('adults')
    .select(['role', 'epoch'])
    .where(`adults.${by}`, '=', key)
    .executeTakeFirst();
}

/** The unique indexes decide, since another process may be taking the same name. */
function refuseIfTaken(error: unknown): never {
  const column =
    error instanceof Error && /unique constraint.*adults.(username|email)_key/i.exec(error.message);
  throw column ? new Refused('taken', `That ${column[1]} already has an account.`) : error;
}

/** `invitation` is null if none is needed. It is used up only if the account is made. */
export async function register(
  { database, config }: Context,
  { username, email, password }: Record<'username' | 'email' | 'password', string>,
  invitation: string | null,
): Promise<Account> {
  const password_hash = await hashPassword(password, config.bcryptRounds);
  const account = newAccount('adult', config.now());
  await database.write(async (queries) => {
    if (invitation !== null) await useInvitation(queries, invitation, config.now());
    await queries.insertInto('accounts').values(account).execute();
    const keys = { username_key: keyOf(username), email_key: keyOf(email) };
    await queries
      .insertInto('adults')
      .values({ id: account.id, username, email, password_hash, ...keys })
      .execute()
      .catch(refuseIfTaken);
  });
  return account;
}

export async function checkPassword(
  context: Context,
  { username, password }: Record<'username' | 'password', string>,
  address: string,
): Promise<Account> {
  const found = await guess(context, targetOf(username), address, async () => {
    const adult = await findAdult(context.database.queries, 'username_key', keyOf(username));
    return (await isPassword(password, adult?.password_hash, context.config.bcryptRounds))
      ? adult
      : undefined;
  });
  if (!found) throw new Refused('wrong-password', 'The username or the password is wrong.');
  return found;
}

type Changes = Partial<Record<'username' | 'email' | 'password' | 'current_password', string>>;

export async function editAdult(
  context: Context,
  account: Account,
  { username, email, password, current_password }: Changes,
  address: string,
): Promise<Account> {
  const { database, config } = context;
  const adult = await findAdult(database.queries, 'id', account.id);
  if (!adult) throw gone('adult');
  const changes: Partial<Tables['adults']> = {
    ...(username !== undefined && { username, username_key: keyOf(username) }),
    ...(email !== undefined && { email, email_key: keyOf(email) }),
  };
  if (password !== undefined) {
    if (current_password === undefined)
      throw new Refused('wrong-password', 'A new password needs current_password too.');
    await checkPassword(context, { username: adult.username, password: current_password }, address);
    changes.password_hash = await hashPassword(password, config.bcryptRounds);
  }
  if (Object.keys(changes).length === 0) return account;
  return writeAs(context, account, async (queries) => {
    // Hashing takes a while, and must not undo a reset that was made meanwhile.
    if ((await findAdult(queries, 'id', account.id))?.epoch !== account.epoch)
      throw new Refused('signed-out', 'This token has ended.');
    await queries
      .updateTable('adults')
      .set(changes)
      .where('id', '=', account.id)
      .execute()
      .catch(refuseIfTaken);
    return password === undefined ? account : { ...account, epoch: await endTokens(queries, account.id) };
  });
}

/** Sets an adult's password, ends her tokens, and forgets the wrong tries at the old one. */
export async function resetPassword(
  database: Database,
  { bcryptRounds }: Pick<Config, 'bcryptRounds'>,
  username: string,
  password: string,
): Promise<void> {
  if (!passwordSchema.safeParse(password).success)
    throw new Refused(
      'invalid',
      `A password has at least ${LEAST_PASSWORD_LENGTH} characters, and at most ${MOST_PASSWORD_BYTES} bytes.`,
    );
  const adult = await findAdult(database.queries, 'username_key', keyOf(username));
  if (!adult) throw new Refused('not-found', 'No adult has that username.');
  const password_hash = await hashPassword(password, bcryptRounds);
  await database.write(async (queries) => {
    await endTokens(queries, adult.id);
    await queries.updateTable('adults').set({ password_hash }).where('id', '=', adult.id).execute();
    await forgetGuesses(queries, targetOf(username));
  });
}
