import type { Membership } from '../../formats/api/sync.ts';
import { gone } from '../accounts/tokens.ts';
import { assignedTo, workOf } from '../classes/assignments.ts';
import type { Queries } from '../database/tables.ts';

export async function classOf(
  queries: Queries,
  pupil: string,
): Promise<Omit<Membership, 'assignments' | 'total'>> {
  const row = await queries
    .selectFrom('pupils')
    .innerJoin('classes', 'classes.id', 'pupils.class_id')
    .select(['classes.id', 'classes.name', 'code', 'leaderboards', 'listed'])
    .where('pupils.id', '=', pupil)
    .executeTakeFirst();
  if (!row) throw gone('pupil');
  return { ...row, leaderboards: row.leaderboards === 1, listed: row.listed === 1 };
}

export async function membershipOf(queries: Queries, pupil: string): Promise<Membership> {
  const held = await classOf(queries, pupil);
  const { total } = await queries
    .selectFrom('pupils')
    .innerJoin('accounts', 'accounts.id', 'pupils.id')
    .select(({ fn }) => fn.sum<number | null>('answers_right').as('total'))
    .where('class_id', '=', held.id)
    .executeTakeFirstOrThrow();
  return {
    ...held,
    total: total ?? 0,
    assignments: assignedTo(pupil, await workOf(queries, held.id, 'open')),
  };
}
