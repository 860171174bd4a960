import { MOST_STARS } from '../../../learning/mastery.ts';
import { isMastered, starsOf } from '../../../learning/progress.ts';
import { skillSummary, type Summary } from '../../../learning/summary.ts';
import type { Skill } from '../../../maths/skills.ts';

/** The most stars that are earned at the child's own tier. With them she is ready for what builds on a skill. */
const READY_STARS = MOST_STARS - 1;

/** How a child stands in one skill or in several together. */
export interface Standing {
  status: 'new' | 'started' | 'mastered';
  stars: number;
  most: number;
}

export function standingIn(summary: Summary, skills: readonly Skill[]): Standing {
  const started = skills.some(({ id }) => skillSummary(summary, id).tries > 0);
  const mastered = skills.every(({ id }) => isMastered(summary, id));
  return {
    status: mastered ? 'mastered' : started ? 'started' : 'new',
    stars: skills.reduce((sum, { id }) => sum + starsOf(summary, id), 0),
    most: skills.length * MOST_STARS,
  };
}

/**
 * The skill to try next: the latest that is under way, or else the first new one that the child is ready for.
 * Failing those, it is the one with the fewest stars that has waited longest.
 */
export function suggestion(summary: Summary, skills: readonly Skill[]): Skill | undefined {
  const stars = (id: string): number => starsOf(summary, id);
  const lastSeen = ({ id }: Skill): number => skillSummary(summary, id).review?.answers ?? 0;
  const wanting = skills.filter(({ id }) => stars(id) < READY_STARS);
  const [underWay] = wanting.filter(lastSeen).sort((a, b) => lastSeen(b) - lastSeen(a));
  return (
    underWay ??
    wanting.find(({ prerequisites }) => prerequisites.every((id) => stars(id) >= READY_STARS)) ??
    [...skills].sort((a, b) => stars(a.id) - stars(b.id) || lastSeen(a) - lastSeen(b))[0]
  );
}
