import type { Expedition } from '../../../formats/quest-save.ts';
import { ripeness } from '../../learning/review.ts';
import { SKILLS } from '../../maths/skills.ts';
import { frontierOf } from './campaign.ts';
import { levelOf } from './lookup.ts';
import type { QuestState } from './state.ts';

const SKILLS_A_FLOOR = 5;

type Explorer = Pick<QuestState, 'content' | 'learner' | 'today' | 'finishedLevels'>;

/** The skills that the child has met, those longest overdue first. A new child gets her next level's. */
export function skillsDue({ content, learner, today, finishedLevels }: Explorer): string[] {
  const due = Object.entries(learner.skills)
    .flatMap(([id, { review }]) =>
      id in SKILLS && review ? { id, ripe: ripeness(review, today, learner.rated) } : [],
    )
    .sort((a, b) => b.ripe - a.ripe)
    .slice(0, SKILLS_A_FLOOR)
    .map(({ id }) => id);
  return due.length > 0 ? due : levelOf(content, frontierOf(content, finishedLevels)).skills;
}

/** The seed decides a floor's rooms, and the child's record what is asked in them. */
export function planFloor(explorer: Explorer, seed: number, depth: number): Expedition {
  return { seed, depth, skills: skillsDue(explorer) };
}
