import type { Picture } from '../../formats/class/pictures.ts';
import { forgetGuesses, guess, type Target } from '../accounts/throttle.ts';
import { type Account, gone } from '../accounts/tokens.ts';
import type { Context } from '../context.ts';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../refused.ts';
import { spellingOf, spellingsOf } from './names.ts';

/**
 * Tries are counted by how a name begins, so that another way of writing it earns no more of them. Its digits
 * count too, or a class that is listed as Student 1 to Student 30 would share one name's tries.
 */
const LETTERS_COUNTED = 3;

function targetOf(code: string, spelling: string): Target {
  const start = [...spelling].slice(0, LETTERS_COUNTED).join('');
  return { door: `class ${code}`, name: start + spelling.replace(/\D/g, '') };
}

export async function admitPupil(
  context: Context,
  typed: { code: string; name: string; pictures: Picture[] },
  address: string,
): Promise<Account> {
  const code = typed.code.toUpperCase().replace(/[^A-Z\d]/g, '');
  const spelling = spellingOf(typed.name);
  const found = await guess(context, targetOf(code, spelling), address, async () => {
    const pupil = await context.database.queries
      .selectFrom('classes')
      .innerJoin('pupils', 'pupils.class_id', 'classes.id')
      .innerJoin('accounts', 'accounts.id', 'pupils.id')
      .select(['accounts.id', 'role', 'epoch', 'pupils.name'])
      .where('code', '=', code)
      .where('pictures', '=', JSON.stringify(typed.pictures))
      .executeTakeFirst();
    return pupil && spellingsOf(pupil.name).includes(spelling) ? pupil : undefined;
  });
  if (!found) throw new Refused('wrong-password', 'The class code, the name or the pictures are wrong.');
  return found;
}

/** It shares its tries with joining by name. */
export async function readmitPupil(
  context: Context,
  { id, pictures }: { id: string; pictures: Picture[] },
  address: string,
): Promise<Account> {
  const pupil = await context.database.queries
    .selectFrom('pupils')
    .innerJoin('classes', 'classes.id', 'pupils.class_id')
    .innerJoin('accounts', 'accounts.id', 'pupils.id')
    .select(['accounts.id', 'role', 'epoch', 'pupils.name', 'pictures', 'code'])
    .where('pupils.id', '=', id)
    .executeTakeFirst();
  if (!pupil) throw gone('pupil');
  const found = await guess(context, targetOf(pupil.code, spellingOf(pupil.name)), address, async () =>
    pupil.pictures === JSON.stringify(pictures) ? pupil : undefined,
  );
  if (!found) throw new Refused('wrong-password', 'The pictures are wrong.');
  return found;
}

export async function forgetPupilGuesses(queries: Queries, code: string, name: string): Promise<void> {
  for (const spelling of spellingsOf(name)) await forgetGuesses(queries, targetOf(code, spelling));
}
