import type { Report } from '../formats/class/report.ts';
import { CARRIED_SAVE } from '../formats/hand-in/carried.ts';
import { hasWorkApart } from '../formats/hand-in/fork.ts';
import type { HandIn } from '../formats/hand-in/link.ts';
import { carriedFrom, historyOf, standingOf, type History } from '../formats/hand-in/standing.ts';
import type { PlayerFile } from '../formats/player-file.ts';
import type { Player } from '../formats/player.ts';
import type { QuestSave } from '../formats/quest-save.ts';
import type { Result } from '../formats/versioned.ts';
import { EMPTY_REPORT, reportOf } from '../game/learning/class/record.ts';
import { readLog } from './answers.ts';
import type { StorageFault } from './connection.ts';
import { readPlayer } from './players.ts';
import { readSaveRow } from './saves.ts';
import type { Store } from './store.ts';
import type { Reader } from './tables.ts';
import type { Side } from './transfer.ts';

async function readHistory(tables: Reader, player: Player): Promise<History> {
  const saves = {
    quest: await readSaveRow(tables, player.id, 'quest'),
    carried: await readSaveRow(tables, player.id, 'carried'),
  };
  return historyOf({ player, saves, answers: (await readLog(tables, player.id)).answers });
}

/** Gives null if the player is not on this device. */
export async function currentStanding(
  { database }: Pick<Store, 'database'>,
  id: string,
): Promise<HandIn | null> {
  const history = await database.read(async (tables) => {
    const row = await readPlayer(tables, id);
    return row.ok ? readHistory(tables, row.value.player) : null;
  });
  return history && standingOf(history);
}

/** All of a player's work: what a link brought to this device, and her log. */
export async function currentReport(store: Pick<Store, 'database'>, id: string): Promise<Report> {
  const standing = await currentStanding(store, id);
  return standing ? reportOf(standing.record) : EMPTY_REPORT;
}

/** What opening a link would do. */
export type RestorePreview =
  | { kind: 'new' }
  /** The device has all that the link has, or has gone further. `isApart` says that it went another way. */
  | { kind: 'held'; player: Player; isApart: boolean }
  /**
   * `quest` is the device's own place, and `hasOwnWork` says that the device has answers that the link lacks.
   * `displaces` says that some of those came in another link, and would count no longer.
   */
  | {
      kind: 'adds';
      player: Player;
      answers: number;
      quest: QuestSave | null;
      hasOwnWork: boolean;
      displaces: boolean;
    }
  /** A later release wrote the player's data on this device. */
  | { kind: 'newer' };

export function previewRestore({ database }: Store, code: string, link: HandIn): Promise<RestorePreview> {
  return database.read(async (tables): Promise<RestorePreview> => {
    const row = await readPlayer(tables, link.player);
    if (!row.ok) return { kind: row.error === 'newer' ? 'newer' : 'new' };
    const { player } = row.value;
    const history = await readHistory(tables, player);
    const brought = carriedFrom(code, link);
    const carried = history.carried ? CARRIED_SAVE.merge(history.carried, brought) : brought;
    const both = standingOf({ ...history, carried });
    const { counter } = both.reach;
    const own = standingOf(history);
    const answers = counter - own.reach.counter;
    if (answers <= 0) return { kind: 'held', player, isApart: hasWorkApart(link, own) };
    return {
      kind: 'adds',
      player,
      answers,
      quest: history.quest,
      hasOwnWork: counter > link.reach.counter,
      displaces: hasWorkApart(own, both),
    };
  });
}

/** A link comes in as a player's file with no answers would. A place in the quest that is not kept is set aside. */
export async function commitRestore(
  store: Store,
  code: string,
  link: HandIn,
  { name, quest = 'device' }: { name: string; quest?: Side },
): Promise<Result<Player, StorageFault>> {
  const { preferences } = await store.settings();
  const file: PlayerFile = {
    player: { id: link.player, name, look: link.look, preferences },
    saves: {
      ...(link.quest && { quest: { save: link.quest, resume: null } }),
      carried: { save: carriedFrom(code, link), resume: null },
    },
    answers: [],
    setAside: [],
  };
  return store.commitImport({ file, known: null, newAnswers: 0, conflicts: [] }, { quest });
}
