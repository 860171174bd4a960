import type { Dungeon } from '../../../formats/quest-content.ts';
import { dungeonOf } from './lookup.ts';
import type { QuestContent } from './state.ts';

const isBeaten = ({ levels }: Dungeon, finished: readonly string[]): boolean =>
  levels.slice(-1).every((id) => finished.includes(id));

/** The dungeons whose piece of the fortune the hero holds. */
export function piecesOf({ dungeons }: QuestContent, finished: readonly string[]): string[] {
  return dungeons.filter((dungeon) => isBeaten(dungeon, finished)).map(({ id }) => id);
}

export function hasWon({ dungeons }: QuestContent, finished: readonly string[]): boolean {
  return dungeons.every((dungeon) => isBeaten(dungeon, finished));
}

/** Every dungeon's first level is open, for a class that is on its topic. The others open in turn. */
export function isReached(content: QuestContent, finished: readonly string[], id: string): boolean {
  const levels = dungeonOf(content, id)?.levels;
  if (!levels) return id === content.tutorial;
  const before = levels[levels.indexOf(id) - 1];
  return before === undefined || finished.includes(before) || finished.includes(id);
}

/** The first unfinished level of the first dungeon that still has its piece, or else the first level of all. */
export function frontierOf({ dungeons }: QuestContent, finished: readonly string[]): string {
  const unbeaten = dungeons.find((dungeon) => !isBeaten(dungeon, finished));
  const level = unbeaten?.levels.find((id) => !finished.includes(id)) ?? dungeons[0]?.levels[0];
  if (level === undefined) throw new RangeError('The quest needs a level.');
  return level;
}

export function levelAfter(content: QuestContent, finished: readonly string[], id: string): string {
  const levels = dungeonOf(content, id)?.levels ?? [];
  return levels[levels.indexOf(id) + 1] ?? frontierOf(content, finished);
}
