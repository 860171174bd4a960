import { opposite } from '../../src/engine/core/grid.ts';
import { DEFAULT_PREFERENCES, type Player, type Preferences } from '../../src/formats/player.ts';
import type { QuestPack } from '../../src/formats/quest-content.ts';
import { type Progress, type QuestSave } from '../../src/formats/quest-save.ts';
import { frontierOf } from '../../src/game/quest/rules/campaign.ts';
import { checkpointOf, restore, resume } from '../../src/game/quest/rules/checkpoint.ts';
import { campaignOf } from '../../src/game/quest/rules/content.ts';
import { newHero } from '../../src/game/quest/rules/hero.ts';
import { levelOf } from '../../src/game/quest/rules/lookup.ts';
import type { QuestContent } from '../../src/game/quest/rules/state.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { buildQuestPack } from '../quest-pack.ts';
import { readRows, writeRow } from './database.ts';
import type { Visiting } from './script.ts';
import type { Tab } from './tab.ts';

export interface Standing {
  /** A level's id. The first level if left out. */
  level?: string;
  /** `exit`, or a room's `x,y`. The hero has just walked in, and any enemies there attack. */
  room?: string;
  hero?: Partial<QuestSave['hero']>;
  progress?: Partial<Progress>;
  /** Any other part of the save. */
  save?: Partial<QuestSave>;
}

let pack: QuestPack | undefined;
let campaign: QuestContent | undefined;

export function questPack(): QuestPack {
  return (pack ??= buildQuestPack());
}

export function questContent(): QuestContent {
  return (campaign ??= campaignOf(questPack()));
}

/** A save that begins anywhere in the quest, with the levels before it finished and no story left to show. */
export function saveAt({ level: id, room, hero, progress, save }: Standing = {}): QuestSave {
  const content = questContent();
  const level = levelOf(content, id ?? frontierOf(content, []));
  const order = content.dungeons.flatMap(({ levels }) => levels);
  const entrance = resume(level, undefined);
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
    ...checkpointOf(restore(content, null)),
    level: level.id,
    layout: entrance.layout,
    finishedLevels: order.slice(0, Math.max(0, order.indexOf(level.id))),
    scenes: [
      'opening',
      'ending',
      ...content.dungeons.flatMap((dungeon) => [dungeon.id, `${dungeon.id}-piece`]),
    ],
    friends: Object.keys(content.creatures),
    hero: { ...newHero(), ...hero },
    progress: { ...entrance.progress, ...arrival, ...progress },
    ...save,
  };
}

export interface Seed {
  name?: string;
  preferences?: Partial<Preferences>;
  /** Stored as it is, so it may be damaged. */
  save?: unknown;
}

/** Stores a player, and loads the title again. The first one stored is the one who plays. */
export async function seedPlayer(
  tab: Visiting,
  { name = 'Ada', preferences, save }: Seed = {},
): Promise<Player> {
  const place = Object.keys(await readRows(tab.page, 'players')).length;
  const player: Player = {
    id: `seeded-${place}`,
    name,
    look: { skin: 'brown', hair: 'braids', hairColor: 'black', outfit: 'teal' },
    preferences: { ...DEFAULT_PREFERENCES, language: tab.language, ...preferences },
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

/** From the title or the quest's menu, with one player on the device. A game that is won is not asked about twice. */
export async function continueGame(tab: Tab): Promise<void> {
  if ((await tab.screen()) === 'title') await tab.choose('title.play');
  await tab.choose('quest.continue');
  if ((await tab.screen()) === 'quest/continue') await tab.choose('quest.continue');
}

/** On a device with no players yet, makes one and continues their game from `standing`. */
export async function beginAt(tab: Tab, standing: Standing = {}, seed: Seed = {}): Promise<void> {
  await seedPlayer(tab, { ...seed, save: saveAt(standing) });
  await continueGame(tab);
}
