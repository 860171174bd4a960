import * as z from 'zod/mini';
import {
  isSavedGame,
  SAVE_FORMATS,
  type SavedGame,
  type Slots,
  slotsSchema,
} from '../../formats/player-file.ts';
import { childOf, descendsFrom, lineageSchema } from '../../formats/sync/lineage.ts';
import { randomId } from '../ids.ts';
import { openSlots, readSaveRow } from '../saves.ts';
import { playerKey, type Reader, type Tables } from '../tables.ts';

export const SAVED_GAMES = Object.keys(SAVE_FORMATS).filter(isSavedGame);

const markSchema = z.object({
  version: z.literal(1),
  /** The revision of the save that `lineage` describes. */
  revision: z.string(),
  lineage: lineageSchema,
  sent: z.boolean(),
  /** Stands for this device in place of the enrollment's id, once the lineage has had to begin again. */
  writer: z.optional(z.string()),
  /** Other devices' saves, which wait here so that no game in progress is disturbed. */
  arrivals: z.array(z.object({ lineage: lineageSchema, slots: slotsSchema })),
});
/** How one game's save on this device stands with the server. */
export type SaveMark = z.infer<typeof markSchema>;

const UNMARKED: SaveMark = { version: 1, revision: '', lineage: {}, sent: true, arrivals: [] };

const keyOf = (player: string, game: SavedGame): string => playerKey(player, `saves/${game}`);

export function putMark(tables: Tables, player: string, game: SavedGame, mark: SaveMark): Promise<void> {
  const arrivals = mark.arrivals.filter(({ lineage }) => !descendsFrom(mark.lineage, lineage));
  return tables.put('enrollments', keyOf(player, game), { ...mark, arrivals });
}

/** The save with its mark, in which any change since the last one counts as a step by `writer`. */
export async function readMarked(
  tables: Reader,
  player: string,
  game: SavedGame,
  writer: string,
): Promise<{ slots: Slots; mark: SaveMark }> {
  const { revision, ...slots } = await readSaveRow(tables, player, game);
  const mark = markSchema.safeParse(await tables.get('enrollments', keyOf(player, game))).data ?? UNMARKED;
  // A damaged save descends from nothing, so it replaces no good one, and the server's comes back.
  if (openSlots<unknown>(SAVE_FORMATS[game], slots).kind === 'damaged')
    return { slots, mark: { ...mark, revision, lineage: {}, sent: true, writer: randomId() } };
  if (revision === mark.revision) return { slots, mark };
  return {
    slots,
    mark: { ...mark, revision, lineage: childOf([mark.lineage], mark.writer ?? writer), sent: false },
  };
}
