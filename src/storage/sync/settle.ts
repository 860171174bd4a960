import type { SentSave } from '../../formats/api/sync.ts';
import { type Checkpoints, SAVE_FORMATS, type SavedGame, type Slots } from '../../formats/player-file.ts';
import { childOf, descendsFrom } from '../../formats/sync/lineage.ts';
import { readVersioned, type SaveFormat } from '../../formats/versioned.ts';
import type { Message } from '../../text/message.ts';
import { isSameData } from '../same-data.ts';
import { openSlots, putSlots, readSaveRow } from '../saves.ts';
import { setSlotsAside } from '../set-aside.ts';
import type { Tables } from '../tables.ts';
import { readEnrollment } from './enrollment.ts';
import { putMark, readMarked, SAVED_GAMES } from './save-marks.ts';

export type Side = 'here' | 'there';

/** A game that was played on from the same save on this device and on another, with how far each came. */
export interface Fork extends Record<Side, Message> {
  game: SavedGame;
  arrival: SentSave;
}

export interface Decision {
  fork: Fork;
  keep: Side;
}

/** The slots that are to stand, a question for the child, or null if only a later release can tell. */
function judge<Game extends SavedGame>(
  game: Game,
  mine: SentSave,
  arrival: SentSave,
): { slots: Slots } | { fork: Fork } | null {
  const format: SaveFormat<Checkpoints[Game]> = SAVE_FORMATS[game];
  const here = openSlots(format, mine.slots);
  const there = openSlots(format, arrival.slots);
  const isNewer = [here, there].some((one) => (one.kind === 'found' ? one.skipped : one.kind) === 'newer');
  if (isNewer) return null;
  if (there.kind === 'damaged') return mine;
  if (descendsFrom(arrival.lineage, mine.lineage) || here.kind !== 'found') return arrival;
  if (there.kind !== 'found' || isSameData(here.checkpoint, there.checkpoint)) return mine;
  if (format.merge) return { slots: { save: format.merge(here.checkpoint, there.checkpoint), resume: null } };
  return {
    fork: { game, arrival, here: format.progress(here.checkpoint), there: format.progress(there.checkpoint) },
  };
}

/** Whichever save of the quiz is kept, a question that was seen on either device is not new any more. */
function withQuestionsSeen(kept: Slots, sides: SentSave[]): Slots {
  const { quiz } = SAVE_FORMATS;
  const seen = sides.flatMap(({ slots }) => {
    const loaded = openSlots(quiz, slots);
    return loaded.kind === 'found' ? loaded.checkpoint.met : [];
  });
  const remind = (slot: unknown): unknown => {
    const read = readVersioned(quiz, slot);
    return read.ok ? { ...read.value, met: [...new Set([...read.value.met, ...seen])] } : slot;
  };
  return { save: remind(kept.save), resume: remind(kept.resume) };
}

async function takeIn(
  tables: Tables,
  { player, writer, game }: { player: string; writer: string; game: SavedGame },
  arrival: SentSave,
  decision: Decision | undefined,
): Promise<Fork | null> {
  const { slots, mark } = await readMarked(tables, player, game, writer);
  const mine = { slots, lineage: mark.lineage };
  let verdict = judge(game, mine, arrival);
  if (!verdict || descendsFrom(mine.lineage, arrival.lineage)) return null;
  if ('fork' in verdict) {
    // Either side may have moved on while she was choosing, and then she is asked again.
    if (!decision || !isSameData(decision.fork, verdict.fork)) return verdict.fork;
    verdict = decision.keep === 'here' ? mine : arrival;
  }

  const follows = verdict === arrival && descendsFrom(arrival.lineage, mine.lineage);
  const wasShared = follows && Object.keys(mine.lineage).length > 0;
  for (const loser of wasShared ? [] : [mine, arrival])
    if (!isSameData(loser.slots, verdict.slots)) await setSlotsAside(tables, player, game, loser.slots);
  const kept =
    game === 'quiz' && !follows ? withQuestionsSeen(verdict.slots, [mine, arrival]) : verdict.slots;
  if (!isSameData(kept, slots)) await putSlots(tables, player, game, kept);
  const { revision } = await readSaveRow(tables, player, game);
  const lineage = follows ? arrival.lineage : childOf([mine.lineage, arrival.lineage], mark.writer ?? writer);
  await putMark(tables, player, game, { ...mark, revision, lineage, sent: follows });
  return null;
}

/** Takes in the saves that have arrived from other devices, and gives those that the child must choose between. */
export async function settleSaves(tables: Tables, player: string, decision?: Decision): Promise<Fork[]> {
  const writer = (await readEnrollment(tables, player))?.id;
  if (!writer) return [];
  const forks: Fork[] = [];
  for (const game of SAVED_GAMES) {
    for (const arrival of (await readMarked(tables, player, game, writer)).mark.arrivals) {
      const fork = await takeIn(tables, { player, writer, game }, arrival, decision);
      if (fork) forks.push(fork);
    }
  }
  return forks;
}
