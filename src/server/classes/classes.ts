import type { ClassLabel } from '../../formats/class/class.ts';
import { CLASS_CODE_LENGTH, CODE_LETTERS } from '../../formats/class/pictures.ts';
import type { Queries, Tables } from '../database/tables.ts';
import { randomId, randomPicks } from '../random.ts';
import { Refused } from '../refused.ts';

const MOST_CLASSES = 100;

export type Class = Tables['classes'];

/** Another teacher's class is refused just as one that does not exist. */
export async function ownClass(queries: Queries, teacher: string, id: string): Promise<Class> {
  const found = await queries
    .selectFrom('classes')
    .selectAll()
    .where('id', '=', id)
    .where('teacher', '=', teacher)
    .executeTakeFirst();
  if (!found) throw new Refused('not-found', 'You have no such class.');
  return found;
}

export function listClasses(queries: Queries, teacher: string): Promise<ClassLabel[]> {
  return queries
    .selectFrom('classes')
    .leftJoin('pupils', 'pupils.class_id', 'classes.id')
    .select(({ fn }) => ['classes.id', 'classes.name', fn.count<number>('pupils.id').as('pupils')])
    .where('teacher', '=', teacher)
    .groupBy('classes.id')
    .orderBy('created')
    .orderBy('classes.id')
    .execute();
}

async function unusedCode(queries: Queries): Promise<string> {
  const code = randomPicks([...CODE_LETTERS], CLASS_CODE_LENGTH).join('');
  const used = await queries.selectFrom('classes').select('id').where('code', '=', code).executeTakeFirst();
  return used ? unusedCode(queries) : code;
}

export async function createClass(
  queries: Queries,
  teacher: string,
  name: string,
  now: number,
): Promise<ClassLabel> {
  if ((await listClasses(queries, teacher)).length >= MOST_CLASSES)
    throw new Refused('too-big', `A teacher has at most ${MOST_CLASSES} classes.`);
  return {
    pupils: 0,
    ...(await queries
      .insertInto('classes')
      .values({
        id: randomId(),
        teacher,
        name,
        code: await unusedCode(queries),
        leaderboards: 0,
        created: now,
      })
      .returning(['id', 'name'])
      .executeTakeFirstOrThrow()),
  };
}

export async function editClass(
  queries: Queries,
  held: Class,
  { name = held.name, leaderboards = held.leaderboards === 1 }: { name?: string; leaderboards?: boolean },
): Promise<void> {
  await queries
    .updateTable('classes')
    .set({ name, leaderboards: leaderboards ? 1 : 0 })
    .where('id', '=', held.id)
    .execute();
}

export async function replaceCode(queries: Queries, { id }: Class): Promise<string> {
  const code = await unusedCode(queries);
  await queries.updateTable('classes').set({ code }).where('id', '=', id).execute();
  return code;
}

/** Every other row goes with the account or the class that it refers to. */
export async function removeClass(queries: Queries, { id }: Class): Promise<void> {
  const pupils = queries.selectFrom('pupils').select('id').where('class_id', '=', id);
  await queries.deleteFrom('accounts').where('id', 'in', pupils).execute();
  await queries.deleteFrom('classes').where('id', '=', id).execute();
}
