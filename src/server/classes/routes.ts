import { CLASSES } from '../../formats/api/classes.ts';
import { writeAs } from '../accounts/accounts.ts';
import type { Account } from '../accounts/tokens.ts';
import type { Context } from '../context.ts';
import type { Queries } from '../database/tables.ts';
import { DONE, type Route } from '../http/route.ts';
import type { Records } from '../sync/records.ts';
import { closeWork, MOST_PACK_BYTES, putPack, setWork, workOf } from './assignments.ts';
import {
  type Class,
  createClass,
  editClass,
  listClasses,
  ownClass,
  removeClass,
  replaceCode,
} from './classes.ts';
import { addPupils, cardOf, pupilsOf, removePupil, renamePupil, resetPictures } from './pupils.ts';

const MOST_ROSTER_BYTES = 250_000;

interface ClassCall {
  account: Account;
  params: { class_id: string };
}

export function classRoutes(
  route: Route,
  context: Context,
  records: Records,
  addresses: () => string[],
): void {
  const { config, database } = context;
  const read = ({ account, params }: ClassCall): Promise<Class> =>
    ownClass(database.queries, account.id, params.class_id);

  function change<Value>(
    { account, params }: ClassCall,
    work: (queries: Queries, held: Class) => Promise<Value>,
  ): Promise<Value> {
    return writeAs(context, account, async (queries) =>
      work(queries, await ownClass(queries, account.id, params.class_id)),
    );
  }

  const done = (
    call: ClassCall,
    work: (queries: Queries, held: Class) => Promise<void>,
  ): Promise<typeof DONE> => change(call, work).then(() => DONE);

  route(CLASSES.list, ({ account }) => listClasses(database.queries, account.id));

  route(CLASSES.create, ({ account, body }) =>
    writeAs(context, account, (queries) => createClass(queries, account.id, body.name, config.now())),
  );

  route(
    CLASSES.report,
    async (call) => {
      const { id, name } = await read(call);
      const rows = await database.queries
        .selectFrom('pupils')
        .innerJoin('accounts', 'accounts.id', 'pupils.id')
        .select(['pupils.id', 'name', 'heard', 'answered'])
        .where('class_id', '=', id)
        .orderBy('place')
        .execute();
      const pupils = await records.withReports(rows);
      return { id, name, now: config.now(), pupils, assignments: await workOf(database.queries, id) };
    },
    { isReplyChecked: true },
  );

  route(CLASSES.admission, async (call) => {
    const held = await read(call);
    const cards = (await pupilsOf(database.queries, held)).map(cardOf);
    return { code: held.code, leaderboards: held.leaderboards === 1, addresses: addresses(), cards };
  });

  route(CLASSES.edit, (call) => done(call, (queries, held) => editClass(queries, held, call.body)));
  route(CLASSES.remove, (call) => done(call, removeClass));
  route(CLASSES.replaceCode, async (call) => ({ code: await change(call, replaceCode) }));

  route(
    CLASSES.addPupils,
    (call) => {
      const names = call.body.pupils.map(({ name }) => name);
      return change(call, (queries, held) => addPupils(queries, held, names, config.now()));
    },
    { bodyBytes: MOST_ROSTER_BYTES },
  );
  route(CLASSES.renamePupil, (call) =>
    done(call, (queries, held) => renamePupil(queries, held, call.params.pupil_id, call.body.name)),
  );
  route(CLASSES.removePupil, (call) =>
    done(call, (queries, held) => removePupil(queries, held, call.params.pupil_id)),
  );
  route(CLASSES.resetPictures, (call) =>
    change(call, (queries, held) => resetPictures(queries, held, call.params.pupil_id)),
  );

  route(CLASSES.setWork, (call) =>
    done(call, (queries, held) => setWork(queries, held, call.body, config.now())),
  );
  route(CLASSES.closeWork, (call) =>
    done(call, (queries, held) => closeWork(queries, held, call.params.assignment_id, call.body.closed)),
  );
  route(
    CLASSES.putPack,
    (call) => done(call, (queries, held) => putPack(queries, held, call.params.pack_id, call.body)),
    { bodyBytes: MOST_PACK_BYTES },
  );
}
