import { quartersBetween } from '../../../engine/core/grid.ts';
import type { Level, RoomId } from '../../../formats/level.ts';
import type { Progress } from '../../../formats/quest-save.ts';
import { usable } from '../rules/explore.ts';
import { answersMissing } from '../rules/goal.ts';
import { roomOf } from '../rules/lookup.ts';
import { lacksKey } from '../rules/passages.ts';
import { routesFrom } from '../rules/routes.ts';
import type { QuestCommand } from '../rules/state.ts';

/**
 * Opens chests, leaves as soon as the exit is found and ready, and until then tries the nearest new room. It
 * sees through secrets. Where one-way doors have cut it off, it goes back to the entrance.
 */
export function nextMove(level: Level, progress: Progress): QuestCommand {
  const here = usable(level, progress);
  if (here === 'chest' || here === 'teleporter' || here === 'fortune') return { type: 'use' };

  const routes = routesFrom(level, progress.room, (_, { lock }) => !lacksKey(progress, lock));
  const { exit } = level;
  const isWorthAVisit = (room: RoomId): boolean =>
    !progress.visited.includes(room) ||
    (roomOf(level, room).chest !== null && !progress.opened.includes(room));
  const hasKey = !lacksKey(progress, exit.lock);
  const canLeave = hasKey && progress.visited.includes(exit.room) && answersMissing(level, progress) === 0;
  const unseen = canLeave ? undefined : [...routes.keys()].find(isWorthAVisit);
  const route = unseen ? routes.get(unseen) : hasKey ? routes.get(exit.room) : undefined;

  if (!route) return { type: 'return' };
  if (!route.first) return { type: 'use' };
  const quarters = quartersBetween(progress.facing, route.first);
  return quarters === 0 ? { type: 'walk' } : { type: 'turn', quarters };
}
