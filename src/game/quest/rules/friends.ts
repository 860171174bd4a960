import type { Creature } from '../../../formats/quest-content.ts';
import { starsOf } from '../../learning/progress.ts';
import type { Summary } from '../../learning/summary.ts';
import type { QuestContent } from './state.ts';

/** The stars that are earned at the child's own tier and never lost. So every friend is in every child's reach. */
const STARS_A_SKILL = 2;

/** How many stars the child has towards a creature's friendship. */
export function friendStars({ friend }: Creature, learner: Summary): number {
  return (friend?.skills ?? []).reduce((sum, id) => sum + Math.min(STARS_A_SKILL, starsOf(learner, id)), 0);
}

/** Friends follow from the record of answers, so Practice earns them too, and a new game keeps them. */
export function friendsOf({ creatures }: QuestContent, learner: Summary): string[] {
  return Object.entries(creatures).flatMap(([id, creature]) =>
    creature.friend && friendStars(creature, learner) >= creature.friend.stars ? id : [],
  );
}
