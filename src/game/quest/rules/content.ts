import { readLevel } from '../../../formats/level-file/read.ts';
import type { Level } from '../../../formats/level.ts';
import type { QuestCatalog, QuestPack } from '../../../formats/quest-content.ts';
import { SKILLS } from '../../maths/skills.ts';
import type { QuestContent } from './state.ts';

/** The game's own dungeons, with their level files read. */
export function campaignOf(pack: QuestPack): QuestContent {
  const { dungeons, tutorial, creatures, items } = pack;
  const read = pack.levelFiles.map((text) => readLevel(text, { ...pack, skills: SKILLS }).level);
  const ids = [...dungeons.flatMap(({ levels }) => levels), ...(tutorial === null ? [] : [tutorial])];
  const levels = ids.map((id): Level => {
    const level = read.find((candidate) => candidate?.id === id);
    if (!level)
      throw new Error(`The level "${id}" is missing or has problems. Run "fortune-hunter check" on it.`);
    return level;
  });
  return { dungeons, levels, tutorial, story: true, creatures, items };
}

/** A game of one level, which is won by finishing it. */
export function contentOfLevel(
  { creatures, items }: Pick<QuestCatalog, 'creatures' | 'items'>,
  level: Level,
): QuestContent {
  const dungeons = [{ id: level.id, levels: [level.id] }];
  return { dungeons, levels: [level], tutorial: null, story: false, creatures, items };
}
