import {
  MAX_PLAYER_FILE_BYTES,
  readPlayerFile,
  SAVE_FORMATS,
  type Checkpoints,
  type PlayerFileError,
  type SavedGame,
} from '../formats/player-file.ts';
import type { Player } from '../formats/player.ts';
import type { Settings } from '../formats/settings.ts';
import type { Result } from '../formats/versioned.ts';
import { openAnswerLog, type AnswerLog } from './answers.ts';
import type { ConnectionOptions, StorageFault } from './connection.ts';
import { openDatabase, type Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { readPicked } from './picked-file.ts';
import {
  createPlayer,
  listPlayers,
  updatePlayer,
  type NewPlayer,
  type PlayerChanges,
  type PlayerError,
  type PlayerList,
} from './players.ts';
import { openQuestionPacks, type QuestionPacks } from './question-packs.ts';
import { openSaves, type Saves } from './saves.ts';
import { readSettings, updateSettings } from './settings.ts';
import { PLAYER_TABLES, playerKey } from './tables.ts';
import {
  commitImport,
  exportPlayer,
  previewImport,
  type Exported,
  type ImportPreview,
  type Choices,
} from './transfer.ts';

interface StoreOptions extends Partial<ConnectionOptions> {
  now: () => number;
}

/** Everything that players keep on a device. Trouble with storage shows in `status`; no call rejects over it. */
export interface Store extends AnswerLog, Pick<Database, 'status' | 'onStatus' | 'close'> {
  settings(): Promise<Settings>;
  /** Gives the settings as they now are. Changes that do not fit the format are not made. */
  updateSettings(changes: Partial<Settings>): Promise<Settings>;
  players(): Promise<PlayerList>;
  createPlayer(details: NewPlayer): Promise<Result<Player, 'invalid'>>;
  updatePlayer(id: string, changes: PlayerChanges): Promise<Result<Player, 'invalid' | PlayerError>>;
  /** Removes the player's saves and answers too. */
  removePlayer(id: string): Promise<Result<null, StorageFault>>;
  saves<Game extends SavedGame>(player: string, game: Game): Saves<Checkpoints[Game]>;
  questionPacks: QuestionPacks;
  /** For the parts of storage that are fetched only in a classroom. */
  database: Database;
  exportPlayer(id: string): Promise<Result<Exported, PlayerError>>;
  previewImport(file: Blob): Promise<Result<ImportPreview, PlayerFileError>>;
  /** `keep` settles the preview's conflicts. The saves of the other side are set aside. */
  commitImport(preview: ImportPreview, keep?: Choices): Promise<Result<Player, StorageFault>>;
  /** Offers the browser what is held in memory again, as every write does. */
  retry(): Promise<void>;
}

export function openStore(options: StoreOptions): Store {
  const { now, name = 'fortune-hunter', migrations = MIGRATIONS, patienceMs = 4000 } = options;
  const database = openDatabase({ name, migrations, patienceMs });
  const { status, onStatus, close, read, write } = database;

  return {
    ...openAnswerLog(database, now),
    status,
    onStatus,
    close,
    settings: () => read(readSettings),
    updateSettings: (changes) => write((tables) => updateSettings(tables, changes)),
    players: () => read(listPlayers),
    createPlayer: (details) => write((tables) => createPlayer(tables, details)),
    updatePlayer: (id, changes) => write((tables) => updatePlayer(tables, id, changes)),
    async removePlayer(id) {
      const erased = await database.erase(PLAYER_TABLES, [playerKey(id)]);
      if (!erased.ok) return erased;
      await write(async (tables) => {
        if ((await readSettings(tables)).lastPlayer === id)
          await updateSettings(tables, { lastPlayer: null });
      });
      return erased;
    },
    saves: (player, game) => openSaves(database, player, game, SAVE_FORMATS[game]),
    questionPacks: openQuestionPacks(database),
    database,
    exportPlayer: (id) => read((tables, whole) => exportPlayer(tables, id, whole)),
    async previewImport(blob) {
      const file = await readPicked(blob, MAX_PLAYER_FILE_BYTES, readPlayerFile);
      return file.ok ? read((tables) => previewImport(tables, file.value)) : file;
    },
    commitImport: ({ file }, keep = {}) =>
      write(async (tables) => {
        const error = database.barToBulk(tables);
        return error ? { ok: false, error } : commitImport(tables, file, keep);
      }),
    retry: () => write(async () => undefined),
  };
}
