import type { Clock } from '../../engine/clock.ts';
import { ACCOUNTS } from '../../formats/api/accounts.ts';
import type { Picture } from '../../formats/class/pictures.ts';
import type { Database } from '../database.ts';
import { waitLeft } from '../waits.ts';
import { call } from './client.ts';
import { digestOf, signInAgain } from './enroll.ts';
import { changeEnrollment, type Enrollment, readEnrollment, REMOVED } from './enrollment.ts';

export const FREE_MISSES = 4;
const PENALTY = { free: FREE_MISSES, firstMs: 10_000, longestMs: 60_000 };
/** How long the server may take over pictures that this device can judge as well. */
export const SERVER_PATIENCE_MS = 2500;

type Verdict =
  | { kind: 'open' | 'wrong' | 'slow-down' }
  /** The pictures may have been reset, and the server cannot be asked. */
  | { kind: 'needs-server' }
  | { kind: 'wait'; seconds: number };

/** Null if the server had no opinion of the pictures. */
async function askServer(
  database: Database,
  player: string,
  enrollment: Enrollment,
  pictures: Picture[],
): Promise<Verdict | null> {
  const { server, account } = enrollment;
  const reply = await call({ server }, ACCOUNTS.rejoin, { body: { id: account, pictures } });
  if (reply.ok)
    await database.write((tables) =>
      signInAgain(tables, player, { server, signedIn: reply.value, pictures }),
    );
  else if (reply.error === 'removed')
    await database.write((tables) => changeEnrollment(tables, player, () => REMOVED));
  else if (reply.error === 'wrong-password') {
    const refuted = digestOf(enrollment, pictures);
    await database.write((tables) =>
      changeEnrollment(tables, player, ({ digest }) => (digest === refuted ? { digest: null } : {})),
    );
    return { kind: 'wrong' };
  } else return reply.error === 'slow-down' ? { kind: 'slow-down' } : null;
  return { kind: 'open' };
}

/** Judges a pupil's pictures: here if it can, and by the server if they may be new or her token is spent. */
export async function tryPictures(
  database: Database,
  clock: Clock,
  player: string,
  pictures: Picture[],
): Promise<Verdict> {
  const enrollment = await database.read((tables) => readEnrollment(tables, player));
  if (!enrollment || enrollment.removed) return { kind: 'open' };
  const wait = waitLeft(PENALTY, enrollment.misses, clock.now());
  if (wait > 0) return { kind: 'wait', seconds: Math.ceil(wait / 1000) };

  const fits = enrollment.digest === digestOf(enrollment, pictures);
  const countMiss = (count: number): Promise<void> =>
    database.write((tables) =>
      changeEnrollment(tables, player, () => ({ misses: { count, time: clock.now() } })),
    );
  // It is counted before the server is asked, so that a reload does not make a guess free.
  if (enrollment.digest !== null) await countMiss(fits ? 0 : enrollment.misses.count + 1);
  if (fits && enrollment.token !== null) return { kind: 'open' };

  const asking = askServer(database, player, enrollment, pictures);
  if (enrollment.digest === null) return (await asking) ?? { kind: 'needs-server' };
  const verdict = await new Promise<Verdict | null>((resolve) => {
    const cancel = clock.after(SERVER_PATIENCE_MS, () => resolve(null));
    void asking.then(resolve).then(cancel);
  });
  if (fits) return verdict?.kind === 'wrong' ? verdict : { kind: 'open' };
  return verdict ?? { kind: 'wrong' };
}
