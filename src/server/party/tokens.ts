import { jwtVerify, SignJWT } from 'jose';
import * as z from 'zod/mini';
import { type Knock, TOKEN_MS } from '../../formats/party/relay.ts';
import type { Context } from '../context.ts';

const placeSchema = z.object({ room: z.string(), code: z.string(), seat: z.nullable(z.string()) });

/** What a token stands for. `room` is random and never used again, unlike a code. A main screen has no seat. */
export type Place = z.infer<typeof placeSchema>;

/** The audience keeps a phone's token from being a main screen's, and a login's from being either. */
const audienceOf = (role: Knock['role']): string => `party-${role}`;

export function tokenForPlace({ config, secret }: Context, { room, code, seat }: Place): Promise<string> {
  return new SignJWT({ room, code, seat })
    .setProtectedHeader({ alg: 'HS256' })
    .setAudience(audienceOf(seat === null ? 'host' : 'phone'))
    .setExpirationTime(Math.floor((config.now() + TOKEN_MS) / 1000))
    .sign(secret);
}

/** Null if the token is missing, forged, expired or meant for something else. */
export async function placeOf({ config, secret }: Context, { role, token }: Knock): Promise<Place | null> {
  if (token === null) return null;
  const options = { algorithms: ['HS256'], audience: audienceOf(role), currentDate: new Date(config.now()) };
  return jwtVerify(token, secret, options).then(
    ({ payload }) => placeSchema.parse(payload),
    () => null,
  );
}
