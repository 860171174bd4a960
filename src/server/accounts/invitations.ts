import { createHash } from 'node:crypto';
import type { Database } from '../database/database.ts';
import type { Queries } from '../database/tables.ts';
import { randomId } from '../random.ts';
import { Refused } from '../refused.ts';

const LIFE_MS = 7 * 24 * 3_600_000;
const MOST_INVITATIONS = 1000;

function digestOf(invitation: string): string {
  return createHash('sha256').update(invitation.trim().toLowerCase()).digest('hex');
}

/** Makes an invitation with which one adult can register within a week. */
export function invite(database: Database, now: number): Promise<{ invitation: string; expires: number }> {
  return database.write(async (queries) => {
    await queries.deleteFrom('invitations').where('expires', '<=', now).execute();
    const open = await queries.selectFrom('invitations').select('expires').execute();
    if (open.length >= MOST_INVITATIONS)
      throw new Refused('too-big', `${MOST_INVITATIONS} invitations are waiting to be used.`);
    const made = { invitation: randomId(), expires: now + LIFE_MS };
    await queries
      .insertInto('invitations')
      .values({ digest: digestOf(made.invitation), expires: made.expires })
      .execute();
    return made;
  });
}

export async function useInvitation(queries: Queries, invitation: string, now: number): Promise<void> {
  const used = await queries
    .deleteFrom('invitations')
    .where('digest', '=', digestOf(invitation))
    .where('expires', '>', now)
    .returning('expires')
    .executeTakeFirst();
  if (!used) throw new Refused('needs-invitation', 'This invitation is wrong, used or out of date.');
}
