import * as z from 'zod/mini';
import { type FromPhone, type ToPhone, toPhoneSchema } from './messages.ts';

export const RELAY_PATH = '/api/party/';

/** No vowels, so no words; and no digits, so nothing to mistake for a letter. */
export const CODE_LETTERS = 'BDGHJKMPRTVWXZ';
export const CODE_LENGTH = 6;
/** How long a token is good for. Every connection brings a fresh one. */
export const TOKEN_MS = 24 * 3_600_000;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** The code that was typed, in any case and with any spaces or dashes, or null if it cannot be one. */
export function readRoomCode(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

const tokenSchema = z.nullable(z.string().check(z.maxLength(1000)));

/** What a socket says of itself as it connects. */
export const knockSchema = z.discriminatedUnion('role', [
  // A main screen from an earlier release does not ask for bundles, and gets each batch of ink by itself.
  z.object({ role: z.literal('host'), token: tokenSchema, bundles: z.optional(z.boolean()) }),
  z.object({ role: z.literal('phone'), token: tokenSchema, code: z.string().check(z.regex(CODE)) }),
]);

/** The name and arguments of an event from a main screen. */
export const hostEventSchema = z.union([
  z.tuple([z.literal('tell'), z.string().check(z.maxLength(64)), toPhoneSchema]),
  z.tuple([z.literal('end')]),
]);

export type Knock = z.infer<typeof knockSchema>;

/** Why the server is hanging up for good. `stale`: the seat token is of no use any more. */
export type Dismissal = 'replaced' | 'refused' | 'no-room' | 'too-many-tries' | 'ended' | 'stale';

/** Ink from several phones, in the order in which it came. */
export type Bundle = [seat: string, message: FromPhone][];

/** Socket.IO's events, from the server. */
export interface RelayEvents {
  dismissed(why: Dismissal): void;
  /** To a main screen, with the seats whose phones are connected. */
  room(room: { code: string; token: string; addresses: string[] }, seats: string[]): void;
  said(seat: string, message: FromPhone): void;
  bundle(bundle: Bundle): void;
  dropped(seat: string): void;
  /** To a phone. */
  seat(token: string): void;
  host(isThere: boolean): void;
  told(message: ToPhone): void;
}

/** And to it. */
export interface CallerEvents {
  tell(seat: string, message: ToPhone): void;
  end(): void;
  say(message: FromPhone): void;
}
