import type { Assignment, SetWork } from '../../formats/class/assignment.ts';
import type { QuestionPack } from '../../formats/questions.ts';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../refused.ts';
import type { Class } from './classes.ts';

const MOST_ASSIGNMENTS = 1000;
export const MOST_PACK_BYTES = 20_000_000;
const MOST_PACK_BYTES_A_TEACHER = 200_000_000;
const MOST_PACKS_A_TEACHER = 1000;

/** The newest first. */
export async function workOf(queries: Queries, classId: string, only?: 'open'): Promise<SetWork[]> {
  const rows = await queries
    .selectFrom('assignments')
    .selectAll()
    .where('class_id', '=', classId)
    .$if(only === 'open', (query) => query.where('closed', '=', 0))
    .orderBy('place', 'desc')
    .execute();
  return rows.map(({ assignment, pupils, created, closed }) => ({
    assignment: JSON.parse(assignment) as Assignment,
    pupils: pupils === null ? null : (JSON.parse(pupils) as string[]),
    set: created,
    closed: closed === 1,
  }));
}

export function assignedTo(pupil: string, work: readonly SetWork[]): Assignment[] {
  return work.filter(({ pupils }) => pupils?.includes(pupil) ?? true).map(({ assignment }) => assignment);
}

/** Setting the same assignment again changes only whom it is for, so a request can be repeated. */
export async function setWork(
  queries: Queries,
  { id: class_id }: Class,
  { assignment, pupils }: Pick<SetWork, 'assignment' | 'pupils'>,
  now: number,
): Promise<void> {
  const roster = await queries.selectFrom('pupils').select('id').where('class_id', '=', class_id).execute();
  if (pupils?.some((id) => !roster.some((row) => row.id === id)))
    throw new Refused('not-found', 'One of those students is not in this class.');
  const rows = await queries
    .selectFrom('assignments')
    .select(['id', 'place', 'assignment'])
    .where('class_id', '=', class_id)
    .orderBy('place')
    .execute();
  const text = JSON.stringify(assignment);
  const before = rows.find(({ id }) => id === assignment.id);
  if (before && before.assignment !== text) throw new Refused('taken', 'Another assignment has that id.');
  if (!before && rows.length >= MOST_ASSIGNMENTS)
    throw new Refused('too-big', `A class has at most ${MOST_ASSIGNMENTS} assignments.`);
  const offer = { pupils: pupils && JSON.stringify([...new Set(pupils)]), closed: 0 } as const;
  const place = (rows.at(-1)?.place ?? 0) + 1;
  await queries
    .insertInto('assignments')
    .values({ class_id, id: assignment.id, place, assignment: text, created: now, ...offer })
    .onConflict((conflict) => conflict.columns(['class_id', 'id']).doUpdateSet(offer))
    .execute();
}

export async function closeWork(queries: Queries, held: Class, id: string, closed: boolean): Promise<void> {
  const found = await queries
    .updateTable('assignments')
    .set({ closed: closed ? 1 : 0 })
    .where((row) => row.and({ class_id: held.id, id }))
    .returning('id')
    .executeTakeFirst();
  if (!found) throw new Refused('not-found', 'This class has no such assignment.');
}

/** An assignment that was for her alone goes with her. */
export async function dropFromWork(queries: Queries, held: Class, pupil: string): Promise<void> {
  for (const { assignment, pupils } of await workOf(queries, held.id)) {
    if (!pupils?.includes(pupil)) continue;
    const others = pupils.filter((id) => id !== pupil);
    const key = { class_id: held.id, id: assignment.id };
    if (others.length === 0)
      await queries
        .deleteFrom('assignments')
        .where((row) => row.and(key))
        .execute();
    else
      await queries
        .updateTable('assignments')
        .set({ pupils: JSON.stringify(others) })
        .where((row) => row.and(key))
        .execute();
  }
}

export async function putPack(
  queries: Queries,
  held: Class,
  id: string,
  content: QuestionPack,
): Promise<void> {
  const pack = JSON.stringify(content);
  const bytes = Buffer.byteLength(pack);
  const key = { class_id: held.id, id };
  await queries
    .deleteFrom('packs')
    .where((row) => row.and(key))
    .execute();
  const others = await queries
    .selectFrom('packs')
    .innerJoin('classes', 'classes.id', 'packs.class_id')
    .select('bytes')
    .where('teacher', '=', held.teacher)
    .execute();
  if (
    others.length >= MOST_PACKS_A_TEACHER ||
    others.reduce((sum, row) => sum + row.bytes, bytes) > MOST_PACK_BYTES_A_TEACHER
  )
    throw new Refused(
      'too-big',
      `A teacher has at most ${MOST_PACKS_A_TEACHER} packs, of ${MOST_PACK_BYTES_A_TEACHER} bytes in all.`,
    );
  await queries
    .insertInto('packs')
    .values({ ...key, bytes, pack })
    .execute();
}

/** A pack holds its answers, so a pupil gets only one that has been assigned to her. */
export async function assignedPack(
  queries: Queries,
  classId: string,
  pupil: string,
  id: string,
): Promise<QuestionPack> {
  const isAssigned = assignedTo(pupil, await workOf(queries, classId)).some(
    ({ work }) => work.kind === 'pack' && work.pack === id,
  );
  const stored = queries
    .selectFrom('packs')
    .select('pack')
    .where((row) => row.and({ class_id: classId, id }));
  const row = isAssigned && (await stored.executeTakeFirst());
  if (!row) throw new Refused('not-found', 'No such pack has been assigned to you.');
  return JSON.parse(row.pack) as QuestionPack;
}
