import { hashText } from '../../../../engine/core/random.ts';
import type { Dungeon } from '../../../../formats/quest-content.ts';
import { isReached } from '../../rules/campaign.ts';
import type { QuestContent } from '../../rules/state.ts';

/** A dungeon's first unfinished level, or its first if all are finished. */
export function entryTo(content: QuestContent, { levels }: Dungeon, finished: readonly string[]): string {
  const level = levels.find((id) => !finished.includes(id) && isReached(content, finished, id)) ?? levels[0];
  if (level === undefined) throw new RangeError('A dungeon needs a level.');
  return level;
}

/** The same on every device on one date, so that a whole class explores the same rooms. */
export function seedOfDay(day: number): number {
  return hashText(`expedition ${day}`);
}
