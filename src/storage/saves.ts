import * as z from 'zod/mini';
import { SLOTS, slotsSchema, type Slot, type Slots } from '../formats/player-file.ts';
import { readVersioned, type Format, type Unreadable } from '../formats/versioned.ts';
import type { Database } from './database.ts';
import { randomId } from './ids.ts';
import { hasPlayer } from './players.ts';
import { setAside } from './set-aside.ts';
import { playerKey, type Reader, type Tables } from './tables.ts';

/** Both slots share a row, so that one revision guards them and they change together. */
const rowSchema = z.extend(slotsSchema, { revision: z.string() });
type SaveRow = z.infer<typeof rowSchema>;

export type Loaded<Checkpoint> =
  | { kind: 'empty' }
  /** `skipped` says why a resume point was passed over for the save. */
  | { kind: 'found'; slot: Slot; checkpoint: Checkpoint; skipped: Unreadable | null }
  | { kind: Unreadable };

/**
 * `unsaved`: kept in memory for this visit; the store's status says why. Nothing is written after `conflict`
 * (another tab has written since this one loaded), `removed` (the player is gone) or `invalid` (the
 * checkpoint would not load again).
 */
export type WriteOutcome = 'saved' | 'unsaved' | 'conflict' | 'removed' | 'invalid';

/** One tab's hold on one player's saves for one game. Load before writing. */
export interface Saves<Checkpoint> {
  /** Gives the resume point if there is a good one, and otherwise the save. It changes nothing. */
  load(): Promise<Loaded<Checkpoint>>;
  autosave(checkpoint: Checkpoint): Promise<WriteOutcome>;
  /** Also drops the resume point, which is now the older of the two. */
  save(checkpoint: Checkpoint): Promise<WriteOutcome>;
  discardResume(): Promise<WriteOutcome>;
  /** After a conflict, lets this tab write again. The other tab then gets the conflict. */
  takeOver(): Promise<void>;
}

/** A row of the wrong shape counts as a damaged save, so it is reported and kept like one. */
export function toSaveRow(stored: unknown): SaveRow {
  const row = rowSchema.safeParse(stored);
  return row.success ? row.data : { revision: '', save: stored ?? null, resume: null };
}

export async function readSaveRow(tables: Reader, player: string, game: string): Promise<SaveRow> {
  return toSaveRow(await tables.get('saves', playerKey(player, game)));
}

/** Gives the row's revision, which is new at every write, and begins with the id of its writer. */
export async function putSlots(
  tables: Tables,
  player: string,
  game: string,
  slots: Slots,
  writer = '',
): Promise<string> {
  const row: SaveRow = { save: slots.save, resume: slots.resume, revision: writer + randomId() };
  await tables.put('saves', playerKey(player, game), row);
  return row.revision;
}

export function openSlots<Checkpoint>(format: Format<Checkpoint>, slots: Slots): Loaded<Checkpoint> {
  let problem: Unreadable | null = null;
  for (const slot of SLOTS) {
    if (slots[slot] === null) continue;
    const checkpoint = readVersioned(format, slots[slot]);
    if (checkpoint.ok) return { kind: 'found', slot, checkpoint: checkpoint.value, skipped: problem };
    // An update cures `newer`, so that is the more useful one to hear of.
    if (problem !== 'newer') problem = checkpoint.error;
  }
  return problem ? { kind: problem } : { kind: 'empty' };
}

export function openSaves<Checkpoint>(
  database: Database,
  player: string,
  game: string,
  format: Format<Checkpoint>,
): Saves<Checkpoint> {
  const writer = randomId();
  let loadedRevision = '';
  /** The revision of this tab's last checkpoint, in which both slots are known to be readable. */
  let soundRevision: string | null = null;

  function load(): Promise<Loaded<Checkpoint>> {
    return database.read(async (tables) => {
      const row = await readSaveRow(tables, player, game);
      loadedRevision = row.revision;
      return openSlots(format, row);
    });
  }

  /** What is unreadable among `cleared` is set aside first, which is how a child starts again. */
  function write(changes: Partial<Slots>, cleared: readonly Slot[]): Promise<WriteOutcome> {
    return database.write(async (tables) => {
      if (!(await hasPlayer(tables, player))) return 'removed';
      const row = await readSaveRow(tables, player, game);
      if (row.revision !== loadedRevision && !row.revision.startsWith(writer)) return 'conflict';

      for (const slot of cleared) {
        if (row.revision === soundRevision || readVersioned(format, row[slot]).ok) continue;
        await setAside(tables, player, { from: `${game}/${slot}`, data: row[slot] });
        row[slot] = null;
      }
      const revision = await putSlots(tables, player, game, { ...row, ...changes }, writer);
      soundRevision = cleared === SLOTS ? revision : null;
      return tables.durable ? 'saved' : 'unsaved';
    });
  }

  async function writeCheckpoint(slot: Slot, checkpoint: Checkpoint): Promise<WriteOutcome> {
    const copy = readVersioned(format, checkpoint);
    return copy.ok ? write({ resume: null, [slot]: copy.value }, SLOTS) : 'invalid';
  }

  return {
    load,
    autosave: (checkpoint) => writeCheckpoint('resume', checkpoint),
    save: (checkpoint) => writeCheckpoint('save', checkpoint),
    discardResume: () => write({ resume: null }, ['resume']),
    async takeOver() {
      await load();
    },
  };
}
