import bcrypt from 'bcrypt';
import { MOST_PASSWORD_BYTES } from '../../formats/api/accounts.ts';
import { Refused } from '../refused.ts';

/** bcrypt shares Node's four threads with file reads, compression and token checks. */
const AT_ONCE = 2;
const MOST_WAITING = 100;
const BUSY_WAIT_MS = 10_000;

let running = 0;
const waiting: (() => void)[] = [];

async function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  if (running < AT_ONCE) running++;
  else if (waiting.length < MOST_WAITING) await new Promise<void>((resolve) => waiting.push(resolve));
  else throw new Refused('slow-down', 'Too many people are signing in at once.', BUSY_WAIT_MS);
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

export function hashPassword(password: string, rounds: number): Promise<string> {
  return inTurn(() => bcrypt.hash(password, rounds));
}

/** With no hash it takes just as long, so that the time does not tell whether a username exists. */
export async function isPassword(
  password: string,
  hash: string | undefined,
  rounds: number,
): Promise<boolean> {
  if (hash === undefined) return hashPassword(password, rounds).then(() => false);
  const matches = await inTurn(() => bcrypt.compare(password, hash));
  return matches && Buffer.byteLength(password) <= MOST_PASSWORD_BYTES;
}
