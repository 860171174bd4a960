import type { SentSave } from '../../formats/api/sync.ts';
import type { Slots } from '../../formats/player-file.ts';
import { childOf, descendsFrom, type Lineage } from '../../formats/sync/lineage.ts';
import { holdAccount } from '../accounts/accounts.ts';
import type { Account } from '../accounts/tokens.ts';
import type { Context } from '../context.ts';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../refused.ts';
import { scoresIn } from './scores.ts';

export const MOST_SAVE_BYTES = 2_000_000;
export const MOST_RIVAL_SAVES = 8;
export const MOST_GAMES = 8;

export interface HeldSave extends SentSave {
  /** When it came, by the server's clock. */
  saved: number;
}

/** Oldest first. More than one is a conflict. */
export async function readSaves(queries: Queries, account: string, game: string): Promise<HeldSave[]> {
  const rows = await queries
    .selectFrom('saves')
    .select(['lineage', 'slots', 'saved'])
    .where('account', '=', account)
    .where('game', '=', game)
    .orderBy('place')
    .execute();
  return rows.map(({ lineage, slots, saved }) => ({
    lineage: JSON.parse(lineage) as Lineage,
    slots: JSON.parse(slots) as Slots,
    saved,
  }));
}

/** Of every game, oldest first. */
export async function readLineages(
  queries: Queries,
  account: string,
): Promise<{ game: string; place: number; lineage: Lineage }[]> {
  const rows = await queries
    .selectFrom('saves')
    .select(['game', 'place', 'lineage'])
    .where('account', '=', account)
    .orderBy('place')
    .execute();
  return rows.map((row) => ({ ...row, lineage: JSON.parse(row.lineage) as Lineage }));
}

/**
 * Stores a save in place of those that it descends from, inside `database.write`, and gives the lineages that
 * are then held. One that a held save has grown from is passed over.
 */
export async function putSave(
  queries: Queries,
  account: Account,
  game: string,
  { lineage, slots }: SentSave,
  now: number,
): Promise<Lineage[]> {
  if (!/^[a-z]{1,20}$/.test(game)) throw new Refused('invalid', "A game's name has 1 to 20 small letters.");
  await holdAccount(queries, account, now);
  const all = await readLineages(queries, account.id);
  const held = all.filter((row) => row.game === game);
  const rivals = held.filter((row) => !descendsFrom(lineage, row.lineage));
  if (rivals.some((row) => descendsFrom(row.lineage, lineage))) return held.map((row) => row.lineage);

  const text = JSON.stringify({ save: slots.save ?? null, resume: slots.resume ?? null });
  if (Buffer.byteLength(text) > MOST_SAVE_BYTES)
    throw new Refused('too-big', `A save has at most ${MOST_SAVE_BYTES} bytes.`);
  if (new Set([game, ...all.map((row) => row.game)]).size > MOST_GAMES)
    throw new Refused('too-big', `An account has saves of at most ${MOST_GAMES} games.`);
  if (rivals.length >= MOST_RIVAL_SAVES)
    throw new Refused(
      'too-big',
      `${MOST_RIVAL_SAVES} saves conflict already. Send one that descends from them.`,
    );

  const key = { account: account.id, game };
  for (const { place } of held.filter((row) => !rivals.includes(row)))
    await queries
      .deleteFrom('saves')
      .where((row) => row.and({ ...key, place }))
      .execute();
  const scores = JSON.stringify(scoresIn(game, slots));
  const place = (held.at(-1)?.place ?? 0) + 1;
  await queries
    .insertInto('saves')
    .values({ ...key, place, saved: now, lineage: JSON.stringify(lineage), scores, slots: text })
    .execute();
  return [...rivals.map((row) => row.lineage), lineage];
}

/**
 * Changes the newest save of a game with the server as the device, inside `database.write`. Any that conflict
 * with it stay. `change` is given undefined if there is none.
 */
export async function changeSave(
  queries: Queries,
  { config, device }: Context,
  account: Account,
  game: string,
  change: (slots: Slots | undefined) => Slots,
): Promise<HeldSave> {
  const saved = config.now();
  await holdAccount(queries, account, saved);
  const newest = (await readSaves(queries, account.id, game)).at(-1);
  const save = { lineage: childOf(newest ? [newest.lineage] : [], device), slots: change(newest?.slots) };
  await putSave(queries, account, game, save, saved);
  return { ...save, saved };
}
