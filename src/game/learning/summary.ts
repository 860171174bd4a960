import * as z from 'zod/mini';
import { own } from '../../engine/core/own.ts';
import { compareAnswers, paramsSchema, type Answer, type Attempt, type Posed } from '../../formats/answer.ts';
import { addToForm, formSchema, FRESH_FORM } from './form.ts';
import { addToMastery, masterySchema, NO_MASTERY } from './mastery.ts';
import { chanceOfSuccess, FIRST_ABILITY, luckOf, movedAbility, movedOffset } from './ratings.ts';
import { type Result, resultSchema, SCORES } from './result.ts';
import { addToReview, reviewSchema } from './review.ts';
import { addToSuspicions, suspicionSchema } from './suspicion.ts';

/** Raise this whenever the fold changes, and every cached summary is folded again from its log. */
export const SUMMARY_VERSION = 3;

export const MAX_SHAKY = 20;
/** Far more than there are. An imported file could name any number, and the rest count in the totals alone. */
export const MAX_SKILLS = 300;
const MAX_OWED = 4;
const RECENT_RESULTS = 10;
/** After two misses running in a skill, this many other problems come first. */
const BREATHER = 3;

/** A longer answer is a child who left the room. */
const SLOWEST_PACE_MS = 180_000;
const PACE_STEP = 0.3;

const skillSummarySchema = z.object({
  tries: z.int(),
  right: z.int(),
  /** The latest results, oldest first. */
  recent: z.array(resultSchema),
  /** Added to the child's ability, it gives her rating in this skill. */
  offset: z.number(),
  /** How often its latest problems could be got by a blind pick. */
  luck: z.number(),
  /** How long a right answer has lately taken, in milliseconds, or null before the first. */
  pace: z.nullable(z.number()),
  mastery: masterySchema,
  review: z.nullable(reviewSchema),
  suspicions: z.array(suspicionSchema),
});
export type SkillSummary = z.infer<typeof skillSummarySchema>;

const shakySchema = z.object({ skill: z.string(), tier: z.int(), params: paramsSchema });
type ShakyFact = z.infer<typeof shakySchema>;

/** `due` is the count of answers from which it should be asked. */
const owedSchema = z.extend(shakySchema, { mistake: z.nullable(z.string()), due: z.int() });

export const summarySchema = z.object({
  totals: z.object({ answers: z.int(), right: z.int() }),
  /** How many answers have moved `ability`. Questions from packs do not. */
  rated: z.int(),
  ability: z.number(),
  form: formSchema,
  skills: z.record(z.string(), skillSummarySchema),
  /** Misses that a similar problem has not yet followed, the latest last. */
  owed: z.array(owedSchema),
  /** Facts missed and not since answered right without a hint, the latest miss last. */
  shaky: z.array(shakySchema),
});
export type Summary = z.infer<typeof summarySchema>;

export const EMPTY_SUMMARY: Summary = {
  totals: { answers: 0, right: 0 },
  rated: 0,
  ability: FIRST_ABILITY,
  form: FRESH_FORM,
  skills: {},
  owed: [],
  shaky: [],
};

const UNTRIED: SkillSummary = {
  tries: 0,
  right: 0,
  recent: [],
  offset: 0,
  luck: 0,
  pace: null,
  mastery: NO_MASTERY,
  review: null,
  suspicions: [],
};

export function skillSummary({ skills }: Summary, skill: string): SkillSummary {
  return own(skills, skill) ?? UNTRIED;
}

function isSameFact(a: ShakyFact, b: ShakyFact): boolean {
  if (a.skill !== b.skill) return false;
  return Object.keys({ ...a.params, ...b.params }).every((name) => a.params[name] === b.params[name]);
}

function addToShaky(shaky: ShakyFact[], fact: ShakyFact, result: Result): ShakyFact[] {
  if (result === 'hinted') return shaky;
  const others = shaky.filter((other) => !isSameFact(other, fact));
  return result === 'right' ? others : [...others, fact].slice(-MAX_SHAKY);
}

function movedPace(pace: number | null, durationMs: number): number {
  const taken = Math.min(SLOWEST_PACE_MS, durationMs);
  return Math.round(pace === null ? taken : pace + (taken - pace) * PACE_STEP);
}

function addToSkill(summary: Summary, skill: string, posed: Posed, attempt: Attempt): Summary {
  const { tier, params, verdict, hinted, mistake, response } = attempt;
  const before = skillSummary(summary, skill);
  const result = verdict === 'right' && hinted ? 'hinted' : verdict;
  const wrong = result === 'wrong';
  const luck = luckOf(posed.options);
  const surprise = SCORES[result] - chanceOfSuccess(summary.ability + before.offset, posed.grade, luck);
  const rated = summary.rated + 1;
  // A child who asked to be shown the steps gave no answer in which a mistake could be seen.
  const telling = response === '' ? [] : posed.telling;

  const after: SkillSummary = {
    tries: before.tries + 1,
    right: before.right + Number(!wrong),
    recent: [...before.recent.slice(1 - RECENT_RESULTS), result],
    offset: movedOffset(before.offset, before.tries, surprise),
    luck: before.luck + (luck - before.luck) / Math.min(RECENT_RESULTS, before.tries + 1),
    pace: wrong ? before.pace : movedPace(before.pace, attempt.durationMs),
    mastery: addToMastery(before.mastery, result, posed.grade, luck),
    review: addToReview(before.review, result, posed.day, rated),
    suspicions: addToSuspicions(before, { telling, wrong, mistake, luck }),
  };

  const problem = { skill, tier, params };
  // A mistake made again is a gap in this skill, and says nothing more about the child.
  const repeated = before.suspicions.some((suspicion) => suspicion.mistake === mistake && suspicion.odds > 1);
  const owed = summary.owed.filter((other) => other.skill !== skill);
  const missedLast = before.recent[before.recent.length - 1] === 'wrong';
  if (wrong) owed.push({ ...problem, mistake, due: rated + (missedLast ? BREATHER : 0) });
  return {
    totals: summary.totals,
    rated,
    ability: movedAbility(summary.ability, summary.rated, repeated ? 0 : surprise),
    form: addToForm(summary.form, SCORES[result], luck, summary.rated),
    skills: { ...summary.skills, [skill]: after },
    owed: owed.slice(-MAX_OWED),
    shaky: posed.fact ? addToShaky(summary.shaky, problem, result) : summary.shaky,
  };
}

/** One step of the fold. Running out of time says nothing about what a child knows, so it changes nothing. */
export function addAttempt(summary: Summary, attempt: Attempt): Summary {
  const { skill, posed, verdict, timedOut } = attempt;
  if (timedOut && verdict === 'wrong') return summary;

  const { answers, right } = summary.totals;
  const counted = {
    ...summary,
    totals: { answers: answers + 1, right: right + Number(verdict === 'right') },
  };
  if (skill === undefined || posed === undefined) return counted;
  const hasRoom = skillSummary(summary, skill) !== UNTRIED || Object.keys(summary.skills).length < MAX_SKILLS;
  return hasRoom ? addToSkill(counted, skill, posed, attempt) : counted;
}

/** Folds a log, given in any order. */
export function summarize(answers: readonly Answer[]): Summary {
  return [...answers].sort(compareAnswers).reduce(addAttempt, EMPTY_SUMMARY);
}
