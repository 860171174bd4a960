import { starsFor } from './mastery.ts';
import { skillSummary, type Summary } from './summary.ts';

/** What a child sees of her progress in a skill: from 0 to `MOST_STARS`. It tells nothing of grade levels. */
export function starsOf(summary: Summary, skill: string): number {
  return starsFor(skillSummary(summary, skill).mastery);
}

export function totalStars(summary: Summary): number {
  return Object.keys(summary.skills).reduce((sum, skill) => sum + starsOf(summary, skill), 0);
}

export function isMastered(summary: Summary, skill: string): boolean {
  return skillSummary(summary, skill).mastery.mastered;
}

/** The school grade at which the child gets four problems in five right. Only a teacher may be shown it. */
export function ratingOf(summary: Summary, skill: string): number {
  return summary.ability + skillSummary(summary, skill).offset;
}

export interface NamedMistake {
  mistake: string;
  skill: string;
  /** It was seen in `shown` of the `chances` answers that could have shown it. */
  shown: number;
  chances: number;
}

/** The mistakes that belong in a teacher's report, the most often seen first. A mended one drops out. */
export function namedMistakes({ skills }: Summary): NamedMistake[] {
  return Object.entries(skills)
    .flatMap(([skill, { suspicions }]) =>
      suspicions
        .filter(({ named }) => named)
        .map(({ mistake, shown, chances }) => ({ mistake, skill, shown, chances })),
    )
    .sort((a, b) => b.shown - a.shown);
}
