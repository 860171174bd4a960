import * as z from 'zod/mini';
import { membershipSchema } from '../../formats/api/sync.ts';
import { idSchema } from '../../formats/player.ts';
import { readVersioned } from '../../formats/versioned.ts';
import { playerKey, type Reader, type Tables } from '../tables.ts';

const enrollmentSchema = z.object({
  /** It is new each time that a player joins, and stands for this copy of her in her saves' lineages. */
  id: idSchema,
  server: z.string(),
  account: idSchema,
  role: z.enum(['pupil', 'adult']),
  name: z.string(),
  /** Null once the server has refused it. */
  token: z.nullable(z.string()),
  removed: z.boolean(),
  /** Of a pupil's pictures. Null when they may have been reset, so that only the server can judge them. */
  digest: z.nullable(z.string()),
  /** Wrong pictures in a row, and when the last were given. */
  misses: z.object({ count: z.int(), time: z.number() }),
  membership: z.nullable(membershipSchema),
});
/** Ties a player on this device to an account on a server. It is never exported. */
export type Enrollment = z.infer<typeof enrollmentSchema>;

const rowFormat = { version: 1, schema: z.object({ enrollment: enrollmentSchema }) };

export async function readEnrollment(tables: Reader, player: string): Promise<Enrollment | null> {
  const row = readVersioned(rowFormat, await tables.get('enrollments', playerKey(player)));
  return row.ok ? row.value.enrollment : null;
}

/** By player. */
export async function listEnrollments(tables: Reader): Promise<Map<string, Enrollment>> {
  const enrollments = new Map<string, Enrollment>();
  for (const key of await tables.keys('enrollments', '')) {
    const player = key.slice(0, -1);
    const enrollment = key === playerKey(player) && (await readEnrollment(tables, player));
    if (enrollment) enrollments.set(player, enrollment);
  }
  return enrollments;
}

export function putEnrollment(tables: Tables, player: string, enrollment: Enrollment): Promise<void> {
  return tables.put('enrollments', playerKey(player), { version: rowFormat.version, enrollment });
}

/** It changes nothing for a player who has left meanwhile. */
export async function changeEnrollment(
  tables: Tables,
  player: string,
  change: (enrollment: Enrollment) => Partial<Enrollment>,
): Promise<void> {
  const enrollment = await readEnrollment(tables, player);
  if (enrollment) await putEnrollment(tables, player, { ...enrollment, ...change(enrollment) });
}

/** What becomes of a pupil whom her teacher has deleted. */
export const REMOVED = { removed: true, token: null, digest: null, membership: null };
