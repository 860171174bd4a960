import * as z from 'zod/mini';
import { compareAnswers, paramsSchema, type Answer, type Attempt } from '../../formats/answer.ts';

/** Raise this whenever the fold changes, and every cached summary is folded again from its log. */
export const SUMMARY_VERSION = 1;

export const MAX_SHAKY = 20;
const RECENT_RESULTS = 10;
const RIGHT_FOR_MASTERY = 9;

const skillSummarySchema = z.object({
  tries: z.int(),
  right: z.int(),
  /** The latest results, oldest first. `hinted` is a right answer given after a hint. */
  recent: z.array(z.enum(['right', 'hinted', 'wrong'])),
});
export type SkillSummary = z.infer<typeof skillSummarySchema>;

const shakySchema = z.object({ skill: z.string(), tier: z.int(), params: paramsSchema });
export type ShakyProblem = z.infer<typeof shakySchema>;

export const summarySchema = z.object({
  totals: z.object({ answers: z.int(), right: z.int() }),
  skills: z.record(z.string(), skillSummarySchema),
  /** Problems missed and not since answered right without a hint, the latest miss last. */
  shaky: z.array(shakySchema),
});
export type Summary = z.infer<typeof summarySchema>;

export const EMPTY_SUMMARY: Summary = { totals: { answers: 0, right: 0 }, skills: {}, shaky: [] };

const UNTRIED: SkillSummary = { tries: 0, right: 0, recent: [] };

/** Skill ids come from imported files too, where one could be `constructor`. */
export function skillSummary({ skills }: Summary, skill: string): SkillSummary {
  return (Object.prototype.hasOwnProperty.call(skills, skill) && skills[skill]) || UNTRIED;
}

function isSameProblem(a: ShakyProblem, b: ShakyProblem): boolean {
  const names = Object.keys({ ...a.params, ...b.params });
  return a.skill === b.skill && names.every((name) => a.params[name] === b.params[name]);
}

/** One step of the fold. Running out of time says nothing about what a child knows, so it changes nothing. */
export function addAttempt(summary: Summary, attempt: Attempt): Summary {
  const { skill, tier, params, verdict, hinted, timedOut } = attempt;
  if (timedOut && verdict === 'wrong') return summary;

  const point = verdict === 'right' ? 1 : 0;
  const totals = { answers: summary.totals.answers + 1, right: summary.totals.right + point };
  if (skill === undefined) return { ...summary, totals };

  const result = verdict === 'right' && hinted ? 'hinted' : verdict;
  const before = skillSummary(summary, skill);
  const after: SkillSummary = {
    tries: before.tries + 1,
    right: before.right + point,
    recent: [...before.recent.slice(1 - RECENT_RESULTS), result],
  };

  const problem = { skill, tier, params };
  const others = summary.shaky.filter((shaky) => !isSameProblem(shaky, problem));
  const shaky = { right: others, hinted: summary.shaky, wrong: [...others, problem].slice(-MAX_SHAKY) }[
    result
  ];
  return { totals, skills: { ...summary.skills, [skill]: after }, shaky };
}

/** Folds a log, given in any order. */
export function summarize(answers: readonly Answer[]): Summary {
  return [...answers].sort(compareAnswers).reduce(addAttempt, EMPTY_SUMMARY);
}

/** Time plays no part, so a wrong clock can neither earn mastery nor take it away. */
export function isMastered({ recent }: SkillSummary): boolean {
  return recent.filter((result) => result === 'right').length >= RIGHT_FOR_MASTERY;
}
