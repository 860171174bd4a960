import { randomBytes } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import * as z from 'zod/mini';
import type { Config } from '../config.ts';
import type { Context } from '../context.ts';
import type { Database } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';
import { Refused } from '../refused.ts';

const HOUR_SECONDS = 3600;
/** A pupil's outlasts a summer holiday. */
const LIFE_SECONDS = { adult: HOUR_SECONDS, play: 30 * 24 * HOUR_SECONDS, pupil: 120 * 24 * HOUR_SECONDS };

export interface Account extends Pick<Tables['accounts'], 'id' | 'role' | 'epoch'> {
  /** An adult's token that a device keeps, and that is therefore good only for playing. */
  play?: boolean | undefined;
}

const claimsSchema = z.object({
  sub: z.string(),
  role: z.enum(['adult', 'pupil']),
  epoch: z.string(),
  play: z.optional(z.boolean()),
});

/** Of processes that start together on an empty database, the first to write wins. */
async function keptSecret({ queries }: Database): Promise<string> {
  await queries
    .insertInto('settings')
    .values({ name: 'secret', value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const kept = queries.selectFrom('settings').select('value').where('name', '=', 'secret');
  return (await kept.executeTakeFirstOrThrow()).value;
}

export async function secretOf({ secretKey }: Config, database: Database): Promise<CryptoKey> {
  const bytes = new TextEncoder().encode(secretKey ?? (await keptSecret(database)));
  return crypto.subtle.importKey('raw', bytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);
}

export function tokenFor({ config, secret }: Context, { id, role, epoch, play }: Account): Promise<string> {
  const seconds = Math.floor(config.now() / 1000);
  return new SignJWT({ role, epoch, play })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setSubject(id)
    .setIssuedAt(seconds)
    .setExpirationTime(seconds + LIFE_SECONDS[play ? 'play' : role])
    .sign(secret);
}

/** The refusal for a good token whose account is no longer there. */
export function gone(role: Account['role']): Refused {
  return role === 'pupil'
    ? new Refused('removed', 'This student has been removed from the class.')
    : new Refused('signed-out', 'This account is no longer here.');
}

async function read(
  { config, secret }: Context,
  token: string,
): Promise<{ payload: unknown; live: boolean }> {
  try {
    const options = { algorithms: ['HS256'], currentDate: new Date(config.now()), requiredClaims: ['exp'] };
    return { payload: (await jwtVerify(token, secret, options)).payload, live: true };
  } catch (error) {
    // The signature is checked before the date, so an expired token still says whose it was.
    return { payload: error instanceof errors.JWTExpired ? error.payload : null, live: false };
  }
}

/** The account that an Authorization header stands for. */
export async function accountOf(context: Context, authorization: string | undefined): Promise<Account> {
  const { payload, live } = await read(context, /^Bearer (\S+)$/i.exec(authorization ?? '')?.[1] ?? '');
  const claims = claimsSchema.safeParse(payload).data;
  if (!claims)
    throw new Refused('signed-out', 'Sign in, and send the token as "Authorization: Bearer TOKEN".');
  const account = await context.database.queries
    .selectFrom('accounts')
    .select(['id', 'role', 'epoch'])
    .where('id', '=', claims.sub)
    .executeTakeFirst();
  if (!account) throw gone(claims.role);
  if (!live || account.epoch !== claims.epoch) throw new Refused('signed-out', 'This token has ended.');
  return { ...account, play: claims.play };
}

export function requireFullToken({ play }: Account): void {
  if (play) throw new Refused('forbidden', 'This token is only for playing.');
}
