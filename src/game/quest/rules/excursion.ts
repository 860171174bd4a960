import type { QuestSave } from '../../../formats/quest-save.ts';
import { checkpointOf, restore } from './checkpoint.ts';
import { dungeonOf } from './lookup.ts';
import type { Phase, QuestContent } from './state.ts';

/** An assignment takes the hero to a dungeon for a while. Her own game stays where she left it. */
export interface Excursion {
  /** The level to open. */
  level: string;
  /** The checkpoint to store for one of the excursion's own. */
  stored(checkpoint: QuestSave): QuestSave;
}

/** All that was won is kept, and so is the place in the level that she is taken out of. */
function broughtHome(checkpoint: QuestSave, home: QuestSave): QuestSave {
  const { level, layout, progress } = checkpoint;
  if (level === home.level) return checkpoint;
  const places = {
    ...checkpoint.places,
    ...(progress.visited.length > 1 && { [level]: { layout, progress } }),
  };
  Reflect.deleteProperty(places, home.level);
  return { ...checkpoint, level: home.level, layout: home.layout, progress: home.progress, places };
}

export function excursionTo(content: QuestContent, dungeon: string, save: QuestSave | null): Excursion {
  const levels = content.dungeons.find(({ id }) => id === dungeon)?.levels ?? [];
  const home = checkpointOf(restore(content, save));
  if (levels.includes(home.level)) return { level: home.level, stored: (checkpoint) => checkpoint };
  const level =
    levels.find((id) => !home.finishedLevels.includes(id)) ??
    levels.find((id) => id in home.places) ??
    levels[0];
  if (level === undefined) throw new RangeError(`There is no dungeon "${dungeon}".`);
  return { level, stored: (checkpoint) => broughtHome(checkpoint, home) };
}

/** Whether play has gone on into another dungeon, now that this one's last rewards have been shown. */
export function hasStrayed(
  content: QuestContent,
  dungeon: string,
  { level, phase }: { level: string; phase: Phase },
): boolean {
  const here = dungeonOf(content, level)?.id;
  const begins =
    phase.kind === 'story' ? phase.scene === here : ['explore', 'encounter'].includes(phase.kind);
  return here !== dungeon && begins;
}
