import type { Random } from '../../../engine/core/random.ts';
import type { Problem } from '../../maths/problem.ts';
import { diagnose } from '../../maths/response.ts';
import { makeProblem, skillOf } from '../../maths/skills.ts';
import { skillSummary, type Summary } from '../summary.ts';
import { isSuspected } from '../suspicion.ts';
import type { Ladder, Rung } from './ladder.ts';

const REDRAWS = 12;
/** Draws at each tier in search of a problem that can show a mistake: one that has been seen, and one that has not. */
const DRAWS_FOR_A_SUSPECT = 20;
const DRAWS_FOR_A_CHECK = 8;
/** Between these counts of tries in a skill, each of its mistakes is given a few chances to show. */
const CHECKS_FROM = 4;
const CHECKS_UNTIL = 24;
const CHANCES_EACH = 2;
/** One right answer does not clear a mistake that has been seen. */
const CHANCES_IF_SEEN = 4;
/** No search goes to a harder tier at which the child's chance is less than this, unless she is on a run. */
const FAIR_CHANCE = 0.45;
const RUN = 4;

export function identity({ skill, params }: Pick<Problem, 'skill' | 'params'>): string {
  return JSON.stringify([skill, params]);
}

export interface Drawing {
  summary: Summary;
  ladder: Ladder;
  random: Random;
  /** The identities of problems that must not come again yet. */
  recent: readonly string[];
}

function canShow(problem: Problem, wanted: readonly string[]): boolean {
  return problem.slips.some(
    ({ mistake, response }) => wanted.includes(mistake) && diagnose(problem, response, 'en') === mistake,
  );
}

function search(drawing: Drawing, rungs: Rung[], wanted: string[], draws: number): Problem | null {
  if (wanted.length === 0) return null;
  for (const { skill, tier } of rungs) {
    for (let i = 0; i < draws; i++) {
      const problem = makeProblem(skill, tier, drawing.random);
      if (canShow(problem, wanted) && !drawing.recent.includes(identity(problem))) return problem;
    }
  }
  return null;
}

/** The skill's mistakes that have had too few chances to show. */
function unchecked(summary: Summary, skill: string): string[] {
  const { tries, suspicions } = skillSummary(summary, skill);
  if (tries < CHECKS_FROM || tries >= CHECKS_UNTIL) return [];
  return skillOf(skill).mistakes.filter((id) => {
    const { chances = 0, shown = 0 } = suspicions.find(({ mistake }) => mistake === id) ?? {};
    return chances < (shown > 0 ? CHANCES_IF_SEEN : CHANCES_EACH);
  });
}

function isOnARun(summary: Summary, skill: string, length: number): boolean {
  return (
    skillSummary(summary, skill)
      .recent.slice(-length)
      .filter((result) => result === 'right').length === length
  );
}

function plain({ random, recent }: Drawing, { skill, tier }: Rung): Problem {
  let problem = makeProblem(skill, tier, random);
  for (let i = 0; i < REDRAWS && recent.includes(identity(problem)); i++)
    problem = makeProblem(skill, tier, random);
  return problem;
}

/**
 * A new problem from a rung. Where a mistake is in question it is one that can show it, from the nearest
 * tier that has any. `lastMiss` is the miss that it follows, whose tier may be searched however hard it is.
 */
export function drawFrom(
  drawing: Drawing,
  rung: Rung,
  lastMiss?: { tier: number; mistake: string | null },
): Problem {
  const { summary, ladder } = drawing;
  const { skill, tier } = rung;
  const nearestUpTo = (most: number): Rung[] =>
    ladder(skill)
      .filter((other) => other.tier <= most || other.chance >= FAIR_CHANCE)
      .sort((a, b) => Math.abs(a.tier - tier) - Math.abs(b.tier - tier));
  // A mistake that has been seen is looked for wherever it can show, but not straight after another miss.
  const forSuspects = nearestUpTo(lastMiss?.tier ?? (isOnARun(summary, skill, 1) ? Infinity : tier));
  const forChecks = nearestUpTo(isOnARun(summary, skill, RUN) ? tier + 1 : tier);
  const suspects = lastMiss?.mistake
    ? [lastMiss.mistake]
    : skillSummary(summary, skill)
        .suspicions.filter(isSuspected)
        .map(({ mistake }) => mistake);
  return (
    search(drawing, forSuspects, suspects, DRAWS_FOR_A_SUSPECT) ??
    (lastMiss ? null : search(drawing, forChecks, unchecked(summary, skill), DRAWS_FOR_A_CHECK)) ??
    plain(drawing, rung)
  );
}
