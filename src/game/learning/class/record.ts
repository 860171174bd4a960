import * as z from 'zod/mini';
import type { Answer, Attempt } from '../../../formats/answer.ts';
import { reportSchema, tallySchema, wrongAnswerSchema, type Report } from '../../../formats/class/report.ts';
import { namedMistakes, ratingOf, starsOf } from '../progress.ts';
import { addAttempt, EMPTY_SUMMARY, skillSummary, SUMMARY_VERSION, summarySchema } from '../summary.ts';
import { inWorkOrder } from './clocks.ts';
import { factOf } from './facts.ts';
import { addToTally, NO_TALLY } from './tally.ts';

/** Raise the first part whenever this fold changes, and every cached record is folded again from its log. */
export const RECORD_VERSION = 200 + SUMMARY_VERSION;

export const MOST_DAYS = 90;
export const FACT_MEMORY = 4;
const MOST_LATEST = 12;
const MOST_ASSIGNMENTS = 200;
const MOST_MISTAKES = 24;
const MOST_EXHIBITS = 40;
export const MOST_EXAMPLES = 3;
/** In characters of JSON. No real problem and response come near it. */
const LONGEST_EXAMPLE = 500;

const ID = /^[a-z][a-z\d-]{0,59}$/;

/** The wrong answers that showed one mistake in one skill. */
const exhibitSchema = z.object({
  skill: z.string(),
  mistake: z.string(),
  examples: z.array(wrongAnswerSchema),
});
type Exhibit = z.infer<typeof exhibitSchema>;

export const recordSchema = z.object({
  summary: summarySchema,
  /** The latest last. */
  exhibits: z.array(exhibitSchema),
  /** Each fact's latest answers, oldest first: `1` if right without a hint, and else `0`. */
  facts: z.record(z.string(), z.string()),
  quiz: tallySchema,
  days: reportSchema.shape.days,
  latest: reportSchema.shape.latest,
  /** The one last worked on is last. */
  assignments: z.array(z.extend(tallySchema, { id: z.string() })),
  coarse: z.boolean(),
});
/** What is kept of a pupil's answers in order to report on her. It is bounded in size. */
export type PupilRecord = z.infer<typeof recordSchema>;

export const EMPTY_RECORD: PupilRecord = {
  summary: EMPTY_SUMMARY,
  exhibits: [],
  facts: {},
  quiz: NO_TALLY,
  days: [],
  latest: [],
  assignments: [],
  coarse: false,
};

const hundredths = (value: number): number => Math.round(value * 100) / 100;

/** An answer whose skill could be no skill's id counts in the totals alone. */
function withSoundIds(attempt: Attempt): Attempt {
  const { skill, posed } = attempt;
  if (skill === undefined || posed === undefined) return attempt;
  if (!ID.test(skill)) return { ...attempt, posed: undefined };
  return {
    ...attempt,
    posed: { ...posed, telling: posed.telling.filter(({ mistake }) => ID.test(mistake)) },
  };
}

function addToExhibits({ exhibits, summary }: PupilRecord, skill: string, attempt: Attempt): Exhibit[] {
  const { tier, params, response, mistake, verdict } = attempt;
  if (verdict === 'right' || mistake === null || !ID.test(mistake)) return exhibits;
  const example = { tier, params, response };
  if (JSON.stringify(example).length > LONGEST_EXAMPLE) return exhibits;

  const before = exhibits.find((other) => other.skill === skill && other.mistake === mistake);
  const examples = [...(before?.examples ?? []), example].slice(-MOST_EXAMPLES);
  const all = [...exhibits.filter((other) => other !== before), { skill, mistake, examples }];
  if (all.length <= MOST_EXHIBITS) return all;
  const isNamed = (exhibit: Exhibit): boolean =>
    skillSummary(summary, exhibit.skill).suspicions.some((s) => s.named && s.mistake === exhibit.mistake);
  const dropped = all.find((exhibit) => !isNamed(exhibit)) ?? all[0];
  return all.filter((exhibit) => exhibit !== dropped);
}

function addToFacts(facts: PupilRecord['facts'], attempt: Attempt): PupilRecord['facts'] {
  const fact = factOf(attempt);
  if (fact === null) return facts;
  const known = attempt.verdict === 'right' && !attempt.hinted;
  return { ...facts, [fact]: `${facts[fact] ?? ''}${Number(known)}`.slice(-FACT_MEMORY) };
}

/** Days stay in the order of the work, and are never sorted by a date that may be wrong. */
function addToDays({ days, summary }: PupilRecord, day: number, right: boolean): PupilRecord['days'] {
  const before = days.find((other) => other.day === day);
  const after = { ...addToTally(before ?? NO_TALLY, right), day, rating: hundredths(summary.ability) };
  return [...days.filter((other) => other !== before), after].slice(-MOST_DAYS);
}

function addToAssignments(
  assignments: PupilRecord['assignments'],
  { assignment: id, verdict }: Attempt,
): PupilRecord['assignments'] {
  if (id === undefined || id === '__proto__') return assignments;
  const before = assignments.find((other) => other.id === id);
  const after = { ...addToTally(before ?? NO_TALLY, verdict === 'right'), id };
  return [...assignments.filter((other) => other !== before), after].slice(-MOST_ASSIGNMENTS);
}

/** One step of the fold. Running out of time changes nothing, not even an assignment's count. */
export function addToRecord(before: PupilRecord, answer: Attempt): PupilRecord {
  const attempt = withSoundIds(answer);
  const summary = addAttempt(before.summary, attempt);
  if (summary === before.summary) return before;

  const { skill, posed, verdict } = attempt;
  const right = verdict === 'right';
  const record = { ...before, summary, assignments: addToAssignments(before.assignments, attempt) };
  // She has moved on to the quiz, so she is no longer stuck on whatever she was missing.
  if (skill === undefined) return { ...record, quiz: addToTally(record.quiz, right), latest: [] };
  if (posed === undefined) return record;
  return {
    ...record,
    exhibits: addToExhibits(record, skill, attempt),
    facts: addToFacts(record.facts, attempt),
    days: addToDays(record, posed.day, right),
    latest: [...record.latest, { skill, right }].slice(-MOST_LATEST),
  };
}

/** Folds a log, given in any order, onto what came before it. */
export function recordOf(answers: readonly Answer[], from = EMPTY_RECORD): PupilRecord {
  return inWorkOrder(answers).reduce(addToRecord, from);
}

export function reportOf(record: PupilRecord): Report {
  const { summary, exhibits, quiz, days, latest } = record;
  const skills = Object.entries(summary.skills).map(([skill, { tries, right }]) => {
    const rating = hundredths(ratingOf(summary, skill));
    return [skill, { tries, right, rating, stars: starsOf(summary, skill) }] as const;
  });
  const facts = Object.entries(record.facts).map(
    ([fact, marks]) => [fact, { tries: marks.length, right: marks.replace(/0/g, '').length }] as const,
  );
  const mistakes = namedMistakes(summary)
    .slice(0, MOST_MISTAKES)
    .map((named) => {
      const exhibit = exhibits.find(
        ({ skill, mistake }) => skill === named.skill && mistake === named.mistake,
      );
      return { ...named, examples: exhibit?.examples ?? [] };
    });
  return {
    totals: { tries: summary.totals.answers, right: summary.totals.right },
    rating: hundredths(summary.ability),
    skills: Object.fromEntries(skills),
    mistakes,
    facts: Object.fromEntries(facts),
    quiz,
    days,
    latest,
    assignments: Object.fromEntries(record.assignments.map(({ id, ...tally }) => [id, tally])),
    ...(record.coarse && { coarse: true }),
  };
}

export const EMPTY_REPORT: Report = reportOf(EMPTY_RECORD);
