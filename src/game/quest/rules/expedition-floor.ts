import type { Level } from '../../../formats/level.ts';
import type { Expedition } from '../../../formats/quest-save.ts';
import type { QuestContent } from './state.ts';

/** The same expedition always gives the same floor. */
export function expeditionFloor(content: QuestContent, { seed, depth, skills }: Expedition): Level {
  return { ...(content.levels[0] as Level), id: `expedition-${seed}-${depth}`, skills };
}
