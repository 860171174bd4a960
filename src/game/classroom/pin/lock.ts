import { pbkdf2Async } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { readVersioned } from '../../../formats/versioned.ts';
import type { Database } from '../../../storage/database.ts';
import { randomId } from '../../../storage/ids.ts';
import { waitLeft } from '../../../storage/waits.ts';
import { refusal, type Outcome } from '../source.ts';

const KEY = 'pin';
const VERSION = 1;
/** They are run in script, since over plain http there is no `crypto.subtle`. */
const ROUNDS = 20_000;
const PENALTY = { free: 4, firstMs: 30_000, longestMs: 15 * 60_000 };
/** Longer than a week's holiday, so that the teacher is back in time to stop it. */
export const ERASE_AFTER_DAYS = 14;
const ERASE_AFTER_MS = ERASE_AFTER_DAYS * 24 * 60 * 60_000;

const lockSchema = z.object({
  version: z.int(),
  salt: z.string(),
  /** Digests of the PIN and of the recovery code. */
  pin: z.string(),
  recovery: z.string(),
  /** Wrong guesses in a row, and the time of the last. */
  misses: z.int(),
  missed: z.int(),
  /** When somebody with neither secret asked to erase the classes. */
  eraseAsked: z.nullable(z.int()),
});
type Row = z.infer<typeof lockSchema>;

/** A row that cannot be read lets nobody in, and is never written over. */
type LockState = { kind: 'none' | 'unreadable' } | { kind: 'set'; eraseFrom: number | null };

/** The PIN in front of the classes on this device. */
export interface Lock {
  state(): Promise<LockState>;
  /** Sets the PIN, and gives a new recovery code. Only the first may be set without `replacing`. */
  set(pin: string, replacing: boolean): Outcome<string>;
  /** Tries a secret. Success calls off a waiting erasure, and says whether there was one. */
  open(secret: 'pin' | 'recovery', typed: string): Outcome<{ stoppedErasure: boolean }>;
  askToErase(): Outcome;
  /** Deletes every class on the device, and the PIN, once the wait is over. */
  erase(): Outcome;
}

async function digest(secret: string, salt: string): Promise<string> {
  const plain = secret.replace(/[\s-]/g, '').toUpperCase();
  return bytesToHex(await pbkdf2Async(sha256, plain, salt, { c: ROUNDS }));
}

function waiting(ms: number): ReturnType<typeof refusal> {
  return ms > 60_000
    ? refusal('class.pin.wait-minutes', { count: Math.ceil(ms / 60_000) })
    : refusal('class.pin.wait-seconds', { count: Math.ceil(ms / 1000) });
}

export function openLock(database: Pick<Database, 'read' | 'write' | 'erase'>, now = Date.now): Lock {
  const write = (row: Row): Promise<void> => database.write((tables) => tables.put('device', KEY, row));
  const read = (): Promise<Row | 'none' | 'unreadable'> =>
    database.read(async (tables, whole) => {
      const stored = await tables.get('device', KEY);
      if (stored === undefined) return whole ? 'none' : 'unreadable';
      const row = readVersioned({ version: VERSION, schema: lockSchema }, stored);
      return row.ok ? row.value : 'unreadable';
    });
  async function withRow<Value>(use: (row: Row) => Outcome<Value>): Outcome<Value> {
    const row = await read();
    return typeof row === 'string' ? refusal('class.pin.changed') : use(row);
  }

  return {
    async state() {
      const row = await read();
      if (typeof row === 'string') return { kind: row };
      return { kind: 'set', eraseFrom: row.eraseAsked === null ? null : row.eraseAsked + ERASE_AFTER_MS };
    },
    async set(pin, replacing) {
      if (!/^\d{4,12}$/.test(pin)) return refusal('class.pin.bad');
      // A form left open in another tab must not take over the classes that were made since.
      if (!replacing && (await read()) !== 'none') return refusal('class.pin.changed');
      const salt = randomId();
      const code = randomId()
        .slice(0, 12)
        .toUpperCase()
        .replace(/(.{4})(?=.)/g, '$1-');
      const digests = { pin: await digest(pin, salt), recovery: await digest(code, salt) };
      await write({ version: VERSION, salt, ...digests, misses: 0, missed: 0, eraseAsked: null });
      return { ok: true, value: code };
    },
    open: (secret, typed) =>
      withRow(async (row) => {
        const wait = waitLeft(PENALTY, { count: row.misses, time: row.missed }, now());
        if (wait > 0) return waiting(wait);
        // The guess is counted before it is judged, so that a reload cannot take it back.
        await write({ ...row, misses: row.misses + 1, missed: now() });
        if ((await digest(typed, row.salt)) !== row[secret]) return refusal(`class.pin.wrong-${secret}`);
        await write({ ...row, misses: 0, eraseAsked: null });
        return { ok: true, value: { stoppedErasure: row.eraseAsked !== null } };
      }),
    askToErase: () =>
      withRow(async (row) => {
        await write({ ...row, eraseAsked: row.eraseAsked ?? now() });
        return { ok: true, value: null };
      }),
    erase: () =>
      withRow(async ({ eraseAsked }) => {
        if (eraseAsked === null || now() < eraseAsked + ERASE_AFTER_MS) return refusal('class.pin.changed');
        // The classes go first, so that they are never left with no PIN.
        const classes = await database.erase(['classes'], ['']);
        const erased = classes.ok ? await database.erase(['device'], [KEY]) : classes;
        return erased.ok ? erased : refusal('class.failed');
      }),
  };
}
