import {
  isSavedGame,
  SAVE_FORMATS,
  setAsideSchema,
  writePlayerFile,
  type Checkpoints,
  type PlayerFile,
  type SavedGame,
  type SetAside,
  type Slots,
} from '../formats/player-file.ts';
import type { Answer } from '../formats/answer.ts';
import type { Player } from '../formats/player.ts';
import type { Result } from '../formats/versioned.ts';
import { answerKey, putAnswer, putSummary, readLog } from './answers.ts';
import { addPlayer, readPlayer, type PlayerError } from './players.ts';
import { isSameData } from './same-data.ts';
import { openSlots, putSlots, readSaveRow, toSaveRow } from './saves.ts';
import { setAside, setSlotsAside } from './set-aside.ts';
import { playerKey, type Reader, type Tables } from './tables.ts';

export interface Exported {
  /** The contents of the file: JSON. */
  text: string;
  /** False if the database went away during this visit, so that the file may lack what was stored. */
  whole: boolean;
}

export type Side = 'device' | 'file';

/** Whose save stays, by game. For a game that is not named, it is the device's. */
export type Choices = Partial<Record<SavedGame, Side>>;

/** A game for which the device and the file hold different saves, with the checkpoint that each would load. */
export type SaveConflict<Games extends SavedGame = SavedGame> = {
  [Game in Games]: { game: Game; device: Checkpoints[Game]; file: Checkpoints[Game] };
}[Games];

export interface ImportPreview {
  file: PlayerFile;
  /** The player as this device knows them, or null if they are new here. */
  known: Player | null;
  newAnswers: number;
  conflicts: SaveConflict[];
}

export async function exportPlayer(
  tables: Reader,
  id: string,
  whole: boolean,
): Promise<Result<Exported, PlayerError>> {
  const row = await readPlayer(tables, id);
  if (!row.ok) return row;

  const saves: PlayerFile['saves'] = {};
  for (const [key, stored] of await tables.list('saves', playerKey(id))) {
    const { save, resume } = toSaveRow(stored);
    saves[key.slice(playerKey(id).length)] = { save, resume };
  }
  const { answers, unreadable } = await readLog(tables, id);
  const kept = (await tables.list('setAside', playerKey(id))).map(
    ([, data]): SetAside => setAsideSchema.safeParse(data).data ?? { from: 'setAside', data },
  );
  const setAside = [...kept, ...unreadable.map((data) => ({ from: 'answer', data }))];
  return {
    ok: true,
    value: { text: writePlayerFile({ player: row.value.player, saves, answers, setAside }), whole },
  };
}

function isSameSlots(a: Slots, b: Slots): boolean {
  return isSameData([a.save, a.resume], [b.save, b.resume]);
}

function isEmpty(slots: Slots): boolean {
  return slots.save === null && slots.resume === null;
}

async function findNewAnswers(tables: Reader, file: PlayerFile): Promise<Answer[]> {
  const logged = new Set((await readLog(tables, file.player.id)).answers.map((answer) => answer.id));
  return file.answers.filter(({ id }) => !logged.has(id) && logged.add(id));
}

/** Says whose saves stay, or what they merge into, or gives the conflict if that is for the child to choose. */
function compareSaves(game: string, device: Slots, file: Slots): Side | Slots | SaveConflict {
  if (isEmpty(device)) return 'file';
  return isSavedGame(game) ? compareCheckpoints(game, device, file) : 'device';
}

function compareCheckpoints<Game extends SavedGame>(
  game: Game,
  device: Slots,
  file: Slots,
): Side | Slots | SaveConflict<Game> {
  const format = SAVE_FORMATS[game];
  const here = openSlots(format, device);
  const there = openSlots(format, file);
  if (there.kind !== 'found') return 'device';
  if (here.kind !== 'found') return 'file';
  if (format.merge) return { save: format.merge(here.checkpoint, there.checkpoint), resume: null };
  const conflict: SaveConflict<Game> = { game, device: here.checkpoint, file: there.checkpoint };
  return conflict;
}

export async function previewImport(
  tables: Reader,
  file: PlayerFile,
): Promise<Result<ImportPreview, 'newer'>> {
  const row = await readPlayer(tables, file.player.id);
  if (!row.ok && row.error === 'newer') return { ok: false, error: 'newer' };

  const conflicts: SaveConflict[] = [];
  for (const [game, slots] of Object.entries(file.saves)) {
    const stored = await readSaveRow(tables, file.player.id, game);
    const outcome = compareSaves(game, stored, slots);
    if (typeof outcome === 'object' && 'game' in outcome && !isSameSlots(stored, slots))
      conflicts.push(outcome);
  }
  const newAnswers = (await findNewAnswers(tables, file)).length;
  return { ok: true, value: { file, known: row.ok ? row.value.player : null, newAnswers, conflicts } };
}

async function mergeSaves(tables: Tables, file: PlayerFile, keep: Choices): Promise<void> {
  const { id } = file.player;
  for (const [game, slots] of Object.entries(file.saves)) {
    const stored = await readSaveRow(tables, id, game);
    if (isSameSlots(stored, slots)) continue;
    const outcome = compareSaves(game, stored, slots);
    if (typeof outcome === 'object' && !('game' in outcome)) {
      if (!isSameSlots(stored, outcome)) await putSlots(tables, id, game, outcome);
      continue;
    }
    const side = typeof outcome === 'object' ? (keep[outcome.game] ?? 'device') : outcome;
    await setSlotsAside(tables, id, game, side === 'file' ? stored : slots);
    if (side === 'file') await putSlots(tables, id, game, slots);
  }
}

async function mergeAnswers(tables: Tables, file: PlayerFile): Promise<void> {
  const { id } = file.player;
  const answers = await findNewAnswers(tables, file);
  if (answers.length === 0) return;
  // A good answer from the file may be about to replace its own damaged row.
  const stored = new Map(await tables.list('answers', playerKey(id)));
  for (const data of answers.map((answer) => stored.get(answerKey(answer)))) {
    await setAside(tables, id, { from: 'answer', data });
  }
  await Promise.all(answers.map((answer) => putAnswer(tables, answer)));
  await putSummary(tables, id, null);
}

/** Works everything out again, since another tab may have written after the preview. */
export async function commitImport(
  tables: Tables,
  file: PlayerFile,
  keep: Choices,
): Promise<Result<Player, 'newer'>> {
  const { id } = file.player;
  const row = await readPlayer(tables, id);
  if (!row.ok) {
    if (row.error === 'newer') return { ok: false, error: 'newer' };
    await setAside(tables, id, { from: 'player', data: await tables.get('players', playerKey(id)) });
    await addPlayer(tables, file.player);
  }
  await mergeSaves(tables, file, keep);
  await mergeAnswers(tables, file);
  for (const entry of file.setAside) await setAside(tables, id, entry);
  return { ok: true, value: row.ok ? row.value.player : file.player };
}
