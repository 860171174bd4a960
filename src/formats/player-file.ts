import * as z from 'zod/mini';
import { answerSchema } from './answer.ts';
import { CARRIED_SAVE, type Carried } from './hand-in/carried.ts';
import { MAZE_SAVE, type MazeSave } from './maze-save.ts';
import { OWN_LEVEL_SAVE_VERSION, type OwnLevelSave, ownLevelSaveSchema } from './own-level-save.ts';
import { playerSchema } from './player.ts';
import { QUEST_SAVE_VERSION, questSaveSchema, type QuestSave } from './quest-save.ts';
import { QUIZ_SAVE, type QuizSave } from './quiz-save.ts';
import {
  readNamedFile,
  readVersioned,
  type Format,
  type Result,
  type SaveFormat,
  type Unreadable,
} from './versioned.ts';

const FORMAT_NAME = 'fortune-hunter-player';
const PLAYER_FILE_VERSION = 1;

export const MAX_PLAYER_FILE_MEGABYTES = 50;
export const MAX_PLAYER_FILE_BYTES = MAX_PLAYER_FILE_MEGABYTES * 1_000_000;

/** The checkpoint of each game that saves. */
export interface Checkpoints {
  quest: QuestSave;
  /** A level of the player's own. */
  own: OwnLevelSave;
  maze: MazeSave;
  quiz: QuizSave;
  /** No game, but it is kept, exported and synced like one. */
  carried: Carried;
}
export type SavedGame = keyof Checkpoints;

export const SAVE_FORMATS: { [Game in SavedGame]: SaveFormat<Checkpoints[Game]> } = {
  quest: {
    version: QUEST_SAVE_VERSION,
    schema: questSaveSchema,
    progress: ({ finishedLevels, hero }) => ({
      key: 'import.progress',
      params: { levels: finishedLevels.length, dollars: Math.floor(hero.cents / 100) },
    }),
  },
  own: {
    version: OWN_LEVEL_SAVE_VERSION,
    schema: ownLevelSaveSchema,
    progress: ({ checkpoint }) => ({
      key: 'import.own-progress',
      params: { rooms: checkpoint?.progress.visited.length ?? 0 },
    }),
  },
  maze: MAZE_SAVE,
  quiz: QUIZ_SAVE,
  carried: CARRIED_SAVE,
};

/** `save` is the player's own and `resume` is the autosave. */
export const SLOTS = ['resume', 'save'] as const;
export type Slot = (typeof SLOTS)[number];

/** A slot is null when empty. Its checkpoint has a version of its own and is checked when it is loaded. */
export const slotsSchema = z.object({ save: z.unknown(), resume: z.unknown() });
export type Slots = z.infer<typeof slotsSchema>;

export const setAsideSchema = z.object({
  /** Where it was: `player`, `answer`, or a game and a slot, such as `quest/save`. */
  from: z.string(),
  data: z.unknown(),
});
export type SetAside = z.infer<typeof setAsideSchema>;

const contentsSchema = z
  .object({
    player: playerSchema,
    /** By game. */
    saves: z.record(z.string().check(z.regex(/^[a-z]+$/)), slotsSchema),
    answers: z.array(answerSchema),
    setAside: z.array(setAsideSchema),
  })
  .check(z.refine(({ player, answers }) => answers.every((answer) => answer.player === player.id)));
export type PlayerFile = z.infer<typeof contentsSchema>;

const fileFormat: Format<PlayerFile> = { version: PLAYER_FILE_VERSION, schema: contentsSchema };

export type PlayerFileError = 'not-ours' | 'too-big' | Unreadable;

export function isSavedGame(game: string): game is SavedGame {
  return Object.keys(SAVE_FORMATS).includes(game);
}

/** The checkpoints that can be read. The first is the one that a game would load. */
export function checkpointsIn<Checkpoint>(
  format: Format<Checkpoint>,
  slots: Slots | undefined,
): Checkpoint[] {
  return SLOTS.map((slot) => readVersioned(format, slots?.[slot])).flatMap((read) =>
    read.ok ? [read.value] : [],
  );
}

export function writePlayerFile(file: PlayerFile): string {
  return `${JSON.stringify({ format: FORMAT_NAME, version: PLAYER_FILE_VERSION, ...file })}\n`;
}

function holdsNewerSave({ saves }: PlayerFile): boolean {
  return Object.entries(saves).some(([game, slots]) =>
    SLOTS.some((slot) => {
      const checkpoint = isSavedGame(game) && readVersioned<unknown>(SAVE_FORMATS[game], slots[slot]);
      return checkpoint && !checkpoint.ok && checkpoint.error === 'newer';
    }),
  );
}

export function readPlayerFile(bytes: Uint8Array): Result<PlayerFile, PlayerFileError> {
  if (bytes.length > MAX_PLAYER_FILE_BYTES) return { ok: false, error: 'too-big' };
  const file = readNamedFile(FORMAT_NAME, fileFormat, bytes);
  return file.ok && holdsNewerSave(file.value) ? { ok: false, error: 'newer' } : file;
}
