import { opposite } from '../../src/engine/core/grid.ts';
import type { Level } from '../../src/formats/level.ts';
import { DEFAULT_PREFERENCES, type Player, type Preferences } from '../../src/formats/player.ts';
import { type Progress, QUEST_SAVE_VERSION, type QuestSave } from '../../src/formats/quest-save.ts';
import { atEntranceOf, layoutOf } from '../../src/game/quest/rules/checkpoint.ts';
import { firstDungeon } from '../../src/game/quest/rules/content.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { buildQuestPack } from '../quest-pack.ts';
import { readRows, writeRow } from './database.ts';
import type { Tab } from './tab.ts';

export interface Standing {
  /** A level's id. The first level if left out. */
  level?: string;
  /** `exit`, or a room's `x,y`. The hero has just walked in, and any enemies there attack. */
  room?: string;
  hero?: Partial<QuestSave['hero']>;
  progress?: Partial<Progress>;
  won?: boolean;
}

export function questLevels(): Level[] {
  return [...firstDungeon(buildQuestPack()).levels];
}

/** A save that begins anywhere in the dungeon. */
export function saveAt({ level: id, room, hero, progress, won = false }: Standing = {}): QuestSave {
  const { dungeon, levels } = firstDungeon(buildQuestPack());
  const level = levels.find((one) => id === undefined || one.id === id);
  if (!level) throw new Error(`There is no level "${id}".`);
  const finished = levels.slice(0, levels.indexOf(level)).map((one) => one.id);
  const entrance = atEntranceOf(level, { coins: 0, items: {} }, finished);
  const here = room === 'exit' ? level.exit.room : (room ?? level.start);
  const [wayBack] = Object.keys(level.rooms[here]?.passages ?? {}) as Progress['facing'][];
  if (!wayBack) throw new Error(`There is no room "${here}" in ${level.id}.`);
  const arrival = room && {
    room: here,
    cameFrom: wayBack,
    facing: opposite(wayBack),
    visited: [level.start, here],
  };
  return {
    ...entrance,
    version: QUEST_SAVE_VERSION,
    dungeon,
    layout: layoutOf(level),
    won,
    hero: { ...entrance.hero, ...hero },
    progress: { ...entrance.progress, ...arrival, ...progress },
  };
}

export interface Seed {
  name?: string;
  preferences?: Partial<Preferences>;
  /** Stored as it is, so it may be damaged. */
  save?: unknown;
}

/** Stores a player, and loads the title again. The first one stored is the one who plays. */
export async function seedPlayer(tab: Tab, { name = 'Ada', preferences, save }: Seed = {}): Promise<Player> {
  const place = Object.keys(await readRows(tab.page, 'players')).length;
  const player: Player = {
    id: `seeded-${place}`,
    name,
    look: { skin: 'brown', hair: 'braids', hairColor: 'black', outfit: 'teal' },
    preferences: { ...DEFAULT_PREFERENCES, ...preferences },
  };
  await writeRow(tab.page, 'players', playerKey(player.id), { version: 1, place, player });
  if (save)
    await writeRow(tab.page, 'saves', playerKey(player.id, 'quest'), {
      save,
      resume: null,
      revision: 'seed',
    });
  await tab.visit();
  return player;
}

/** On a device with no players yet, makes one and continues their game from `standing`. */
export async function beginAt(tab: Tab, standing: Standing = {}, seed: Seed = {}): Promise<void> {
  await seedPlayer(tab, { ...seed, save: saveAt(standing) });
  await tab.choose('title.play', 'quest.continue');
}
