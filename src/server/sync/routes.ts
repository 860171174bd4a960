import { heroSchema, SYNC } from '../../formats/api/sync.ts';
import type { Lineage } from '../../formats/sync/lineage.ts';
import { holdAccount, writeAs } from '../accounts/accounts.ts';
import { assignedPack } from '../classes/assignments.ts';
import type { Context } from '../context.ts';
import { DONE, type Route } from '../http/route.ts';
import { addAnswers, answersAfter, readHeads } from './answers.ts';
import { boardsFor } from './boards.ts';
import { classOf, membershipOf } from './membership.ts';
import type { Records } from './records.ts';
import { MOST_SAVE_BYTES, putSave, readLineages, readSaves } from './saves.ts';

const MOST_UPLOAD_BYTES = 2_000_000;

export function syncRoutes(route: Route, context: Context, records: Records): void {
  const { config, database } = context;

  route(SYNC.state, async ({ account }) => {
    const { queries } = database;
    const { hero } = await database.write((writing) => holdAccount(writing, account, config.now()));
    const saves = new Map<string, Lineage[]>();
    for (const { game, lineage } of await readLineages(queries, account.id))
      saves.set(game, [...(saves.get(game) ?? []), lineage]);
    return {
      heads: await readHeads(queries, account.id),
      saves: Object.fromEntries(saves),
      // Parsing gives a hero from an earlier release the preferences that have been added since.
      hero: hero === null ? null : heroSchema.parse(JSON.parse(hero)),
      membership: account.role === 'pupil' ? await membershipOf(queries, account.id) : null,
    };
  });

  route(
    SYNC.sendAnswers,
    async ({ account, body }) => {
      const stored = await database.write((queries) =>
        addAnswers(queries, account, body.answers, config.now()),
      );
      if (account.role === 'pupil') await records.keepUp(account.id, stored);
      return { added: stored.added };
    },
    { bodyBytes: MOST_UPLOAD_BYTES },
  );

  route(SYNC.fetchAnswers, ({ account, params, query }) =>
    answersAfter(database.queries, account.id, params.device_id, query.after),
  );

  route(
    SYNC.sendSave,
    async ({ account, params, body }) => ({
      held: await database.write((queries) => putSave(queries, account, params.game, body, config.now())),
    }),
    { bodyBytes: MOST_SAVE_BYTES },
  );

  route(SYNC.fetchSaves, ({ account, params }) => readSaves(database.queries, account.id, params.game));

  route(SYNC.sendHero, ({ account, body }) =>
    writeAs(context, account, async (queries) => {
      await queries
        .updateTable('accounts')
        .set({ hero: JSON.stringify(body) })
        .where('id', '=', account.id)
        .execute();
      return DONE;
    }),
  );

  route(SYNC.pack, async ({ account, params }) => {
    const held = await classOf(database.queries, account.id);
    return assignedPack(database.queries, held.id, account.id, params.pack_id);
  });

  route(SYNC.boards, ({ account, query }) => boardsFor(database.queries, account.id, query.day));

  route(SYNC.list, ({ account, body }) =>
    writeAs(context, account, async (queries) => {
      await queries
        .updateTable('pupils')
        .set({ listed: body.listed ? 1 : 0 })
        .where('id', '=', account.id)
        .execute();
      return DONE;
    }),
  );
}
