import { readLevel } from '../../../formats/level-file/read.ts';
import type { Level } from '../../../formats/level.ts';
import type { QuestPack } from '../../../formats/quest-content.ts';
import { SKILLS } from '../../maths/skills.ts';
import type { QuestContent } from './state.ts';

/** The pack's first dungeon, with its level files read. */
export function firstDungeon(pack: QuestPack): QuestContent {
  const [dungeon] = pack.dungeons;
  if (!dungeon) throw new Error('The quest pack has no dungeon.');
  const read = pack.levelFiles.map((text) => readLevel(text, { ...pack, skills: SKILLS }).level);
  const levels = dungeon.levels.map((id): Level => {
    const level = read.find((candidate) => candidate?.id === id);
    if (!level)
      throw new Error(`The level "${id}" is missing or has problems. Run "fortune-hunter check" on it.`);
    return level;
  });
  return { dungeon: dungeon.id, levels, creatures: pack.creatures, items: pack.items };
}
