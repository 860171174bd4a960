import type { Creature } from '../../../formats/quest-content.ts';
import { starsOf } from '../../learning/progress.ts';
import { skillSummary, type Summary } from '../../learning/summary.ts';
import type { QuestContent } from './state.ts';

/** The stars that are earned at the child's own tier and never lost. So every friend is in every child's reach. */
const STARS_A_SKILL = 2;

/** A child who seldom gets three in a row has a star's worth of progress at this many right answers. */
const RIGHT_ANSWERS_A_STAR = 7;
const LEAST_SHARE = 0.25;

function starsIn(learner: Summary, skill: string): number {
  const { right, tries, luck } = skillSummary(learner, skill);
  const earned = right - luck * tries;
  const hasPersevered = earned >= Math.max(RIGHT_ANSWERS_A_STAR, tries * LEAST_SHARE);
  return Math.max(Number(hasPersevered), Math.min(STARS_A_SKILL, starsOf(learner, skill)));
}

/** How many stars the child has towards a creature's friendship. */
export function friendStars({ friend }: Creature, learner: Summary): number {
  return (friend?.skills ?? []).reduce((sum, id) => sum + starsIn(learner, id), 0);
}

/** Friends follow from the record of answers, so Practice earns them too, and a new game keeps them. */
export function friendsOf({ creatures }: QuestContent, learner: Summary): string[] {
  return Object.entries(creatures).flatMap(([id, creature]) =>
    creature.friend && friendStars(creature, learner) >= creature.friend.stars ? id : [],
  );
}
