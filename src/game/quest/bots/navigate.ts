import { quartersBetween } from '../../../engine/core/grid.ts';
import type { Level, RoomId } from '../../../formats/level.ts';
import type { Progress } from '../../../formats/quest-save.ts';
import { answersMissing, usable } from '../rules/explore.ts';
import { roomOf } from '../rules/lookup.ts';
import { routesFrom } from '../rules/routes.ts';
import type { ExploreCommand } from '../rules/state.ts';

/** Opens chests, leaves as soon as the exit is found and awake, and until then tries the nearest new room. */
export function nextMove(level: Level, progress: Progress): ExploreCommand {
  const here = usable(level, progress);
  if (here === 'chest' || here === 'teleporter' || here === 'fortune') return { type: 'use' };

  const routes = routesFrom(level, progress.room, progress.keys);
  const isWorthAVisit = (room: RoomId): boolean =>
    !progress.visited.includes(room) ||
    (roomOf(level, room).chest !== null && !progress.opened.includes(room));
  const canLeave = progress.visited.includes(level.exit.room) && answersMissing(level, progress) === 0;
  const goal = (canLeave ? undefined : [...routes.keys()].find(isWorthAVisit)) ?? level.exit.room;

  const way = routes.get(goal)?.first;
  if (!way) return { type: 'use' };
  const quarters = quartersBetween(progress.facing, way);
  return quarters === 0 ? { type: 'walk' } : { type: 'turn', quarters };
}
