import type { Card } from '../../formats/api/classes.ts';
import { MOST_PUPILS } from '../../formats/class/class.ts';
import { PASSWORD_PICTURES, type Picture, PICTURES } from '../../formats/class/pictures.ts';
import { endTokens, newAccount } from '../accounts/accounts.ts';
import type { Queries, Tables } from '../database/tables.ts';
import { randomPicks } from '../random.ts';
import { Refused } from '../refused.ts';
import { dropFromWork } from './assignments.ts';
import type { Class } from './classes.ts';
import { forgetPupilGuesses } from './joining.ts';

type PupilRow = Tables['pupils'];

export function pupilsOf(queries: Queries, { id }: Class): Promise<PupilRow[]> {
  return queries.selectFrom('pupils').selectAll().where('class_id', '=', id).orderBy('place').execute();
}

export function cardOf({ id, name, pictures }: PupilRow): Card {
  return { id, name, pictures: JSON.parse(pictures) as Picture[] };
}

async function pupilIn(queries: Queries, held: Class, id: string): Promise<PupilRow> {
  const pupil = (await pupilsOf(queries, held)).find((row) => row.id === id);
  if (!pupil) throw new Refused('not-found', 'This class has no such student.');
  return pupil;
}

/** Two pupils may share a name, so it is the pictures that tell them apart. */
function unusedPictures(pupils: readonly PupilRow[]): string {
  const pictures = JSON.stringify(randomPicks(PICTURES, PASSWORD_PICTURES));
  return pupils.some((pupil) => pupil.pictures === pictures) ? unusedPictures(pupils) : pictures;
}

export async function addPupils(
  queries: Queries,
  held: Class,
  names: readonly string[],
  now: number,
): Promise<Card[]> {
  const pupils = await pupilsOf(queries, held);
  if (pupils.length + names.length > MOST_PUPILS)
    throw new Refused('class-full', `A class has at most ${MOST_PUPILS} students.`);
  for (const name of names) {
    const account = newAccount('pupil', now);
    const place = (pupils.at(-1)?.place ?? 0) + 1;
    const pictures = unusedPictures(pupils);
    const pupil: PupilRow = { id: account.id, class_id: held.id, place, name, pictures, listed: 0 };
    await queries.insertInto('accounts').values(account).execute();
    await queries.insertInto('pupils').values(pupil).execute();
    await queries.insertInto('records').values({ account: account.id, version: 0, folded: 0 }).execute();
    pupils.push(pupil);
  }
  return pupils.slice(-names.length).map(cardOf);
}

export async function renamePupil(queries: Queries, held: Class, id: string, name: string): Promise<void> {
  await pupilIn(queries, held, id);
  await queries.updateTable('pupils').set({ name }).where('id', '=', id).execute();
}

export async function removePupil(queries: Queries, held: Class, id: string): Promise<void> {
  await pupilIn(queries, held, id);
  await queries.deleteFrom('accounts').where('id', '=', id).execute();
  await dropFromWork(queries, held, id);
}

export async function resetPictures(queries: Queries, held: Class, id: string): Promise<Card> {
  const pupil = await pupilIn(queries, held, id);
  const pictures = unusedPictures(await pupilsOf(queries, held));
  await endTokens(queries, id);
  await queries.updateTable('pupils').set({ pictures }).where('id', '=', id).execute();
  await forgetPupilGuesses(queries, held.code, pupil.name);
  return cardOf({ ...pupil, pictures });
}
