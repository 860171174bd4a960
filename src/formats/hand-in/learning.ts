import { clamp } from '../../engine/core/numbers.ts';
import { EMPTY_RECORD, type PupilRecord } from '../../game/learning/class/record.ts';
import { NO_MASTERY, MOST_STARS, starsFor, type Mastery } from '../../game/learning/mastery.ts';
import { EMPTY_SUMMARY, skillSummary, type SkillSummary } from '../../game/learning/summary.ts';
import type { Suspicion } from '../../game/learning/suspicion.ts';
import type { Tally } from '../class/report.ts';
import {
  among,
  byName,
  entryOf,
  fields,
  flag,
  foldSign,
  list,
  mapped,
  maybe,
  signed,
  table,
  unfoldSign,
  whole,
  type ValueOf,
} from './bits.ts';
import { exampleCodec, isCarriable } from './example.ts';
import { idCodec } from './id.ts';
import type { Round } from './rounding.ts';
import { FACTS, mistakesOf, SKILLS } from './tables/skills.ts';

/** How many steps make 1 of each measure. Counts are exact. */
const STEPS = { ability: 200, offset: 10, luck: 12, surplus: 10 };
const PACE_STEP_MS = 2000;
const FULL_POINTS = 10;
const ODDS = [1, 1.3, 1.7, 2.2, 3, 4, 5.5, 7.5].flatMap((odds) =>
  [1, 10, 100, 1000].map((ten) => odds * ten),
);
const ODDS_STEPS = [...ODDS.sort((a, b) => a - b), 10_000];
const RESTS = [1, 2, 4, 8, 16, 32];
const LONGEST_AGE = 63;

const tally = mapped(
  fields({ right: whole(3), missed: whole(2) }),
  ({ tries, right }: Tally) => ({ right, missed: tries - right }),
  ({ right, missed }) => ({ tries: right + missed, right }),
);

const skill = among(SKILLS, 6);

export const learningCodec = fields({
  totals: tally,
  quiz: tally,
  ability: whole(10),
  surplus: signed(4),
  marks: list(flag),
  /** The day of her latest answer. */
  day: signed(15),
  skills: byName(SKILLS, 'right', 'missed', 'offset', 'stars', 'points', 'belowGrade', 'luck'),
  habits: byName(SKILLS, 'pace', 'rest', 'age'),
  mistakes: table('skill', 'mistake', 'named', 'odds', 'shown', 'otherMisses', 'avoided'),
  /** For the first of `mistakes`. */
  examples: list(maybe(exampleCodec)),
  facts: byName(FACTS, 'marks'),
  /** The newest first, here and in `assignments`. */
  latest: list(fields({ skill: maybe(skill), right: flag })),
  assignments: list(fields({ id: idCodec, tally })),
});
/** A pupil's record in whole numbers. Each list has what matters most first, so it can be cut short. */
type Learning = ValueOf<typeof learningCodec>;
type SkillRow = Learning['skills'][number][1];
type MistakeRow = Learning['mistakes'][number];

function packSkill(
  id: string,
  { tries, right, offset, luck, mastery }: SkillSummary,
  round: Round,
): SkillRow {
  const points = round(mastery.points, `${id} points`);
  return {
    right,
    missed: tries - right,
    offset: foldSign(round(offset * STEPS.offset, `${id} offset`)),
    stars: starsFor(mastery),
    points,
    belowGrade: Math.max(0, points - round(mastery.gradePoints, `${id} points`)),
    // More luck than she had would take from the right answers that have won her a friend.
    luck: Math.floor(luck * STEPS.luck + 0.001),
  };
}

function unpackMastery({ stars, points, belowGrade }: SkillRow): Mastery {
  let bestPoints = 0;
  while (starsFor({ ...NO_MASTERY, bestPoints }) < Math.min(stars, MOST_STARS - 1)) bestPoints++;
  const held = Math.min(FULL_POINTS, points);
  return {
    points: held,
    bestPoints,
    gradePoints: Math.max(0, held - belowGrade),
    mastered: stars >= MOST_STARS,
  };
}

function packOdds(odds: number, name: string, round: Round): number {
  const below = ODDS_STEPS.filter((step) => step <= odds).length - 1;
  const [low = 1, high = Infinity] = ODDS_STEPS.slice(below);
  return round(below + (odds - low) / (high - low), name);
}

/** Named mistakes come first, the most often seen leading, and then the likeliest of the rest. */
function packMistakes(
  { summary, exhibits }: PupilRecord,
  round: Round,
): Pick<Learning, 'mistakes' | 'examples'> {
  const held = Object.entries(summary.skills)
    .flatMap(([id, { suspicions }]) => suspicions.map((suspicion) => ({ ...suspicion, id })))
    .filter(({ id, mistake, odds }) => odds > 1 && mistakesOf(id).includes(mistake))
    .sort((a, b) => Number(b.named) - Number(a.named) || (a.named ? b.shown - a.shown : b.odds - a.odds));
  const mistakes = held.map(({ id, mistake, named, odds, shown, missed, chances }) => ({
    skill: SKILLS.indexOf(id),
    mistake: mistakesOf(id).indexOf(mistake),
    named: Number(named),
    odds: packOdds(odds, `${id} ${mistake}`, round),
    shown,
    otherMisses: missed - shown,
    avoided: chances - missed,
  }));
  const examples = held
    .filter(({ named }) => named)
    .map(({ id, mistake }) => {
      const exhibit = exhibits.find((other) => other.skill === id && other.mistake === mistake);
      return exhibit?.examples.filter(isCarriable).pop() ?? null;
    });
  return { mistakes, examples };
}

function unpackMistake(row: MistakeRow): Suspicion & { skill: string } {
  const id = entryOf(SKILLS, row.skill);
  const missed = row.shown + row.otherMisses;
  return {
    skill: id,
    mistake: entryOf(mistakesOf(id), row.mistake),
    chances: missed + row.avoided,
    missed,
    shown: row.shown,
    odds: entryOf(ODDS_STEPS, row.odds),
    named: row.named > 0,
  };
}

export function packLearning(record: PupilRecord, day: number, round: Round): Learning {
  const { totals, ability, form } = record.summary;
  const skills = Object.entries(record.summary.skills)
    .filter(([id]) => SKILLS.includes(id))
    .sort(([, a], [, b]) => (b.review?.answers ?? 0) - (a.review?.answers ?? 0));
  const latest = record.latest.filter((answer) => SKILLS.includes(answer.skill)).reverse();
  return {
    totals: { tries: totals.answers, right: totals.right },
    quiz: record.quiz,
    ability: round(ability * STEPS.ability, 'ability'),
    surplus: round(form.surplus * STEPS.surplus, 'surplus'),
    marks: form.marks.map((mark) => mark > 0),
    day: day | 0,
    skills: skills.map(([id, summary]) => [id, packSkill(id, summary, round)]),
    habits: skills.map(([id, { pace, review }]) => [
      id,
      {
        pace: pace === null ? 0 : 1 + round(pace / PACE_STEP_MS, `${id} pace`),
        rest: Math.max(0, RESTS.indexOf(review?.restDays ?? 1)),
        age: clamp(day - (review?.day ?? day), 0, LONGEST_AGE),
      },
    ]),
    ...packMistakes(record, round),
    // A leading 1 keeps the count of the marks.
    facts: Object.entries(record.facts).map(([fact, marks]) => [
      fact,
      { marks: parseInt(`1${marks}`, 2) - 2 },
    ]),
    latest: latest.map(({ skill: id, right }, at) => ({
      skill: id === latest[at - 1]?.skill ? null : id,
      right,
    })),
    assignments: record.assignments.map(({ id, ...counts }) => ({ id, tally: counts })).reverse(),
  };
}

export function unpackLearning(learning: Learning): PupilRecord {
  const mistakes = learning.mistakes.map(unpackMistake);
  const habits = new Map(learning.habits);
  const rated = learning.skills.reduce((sum, [, { right, missed }]) => sum + right + missed, 0);
  const skills = learning.skills.map(([id, row]): [string, SkillSummary] => {
    // A skill whose habits were left out was not among her latest, so it is due for review.
    const { pace, rest, age } = habits.get(id) ?? { pace: 0, rest: 0, age: 1 };
    const summary = {
      ...skillSummary(EMPTY_SUMMARY, id),
      tries: row.right + row.missed,
      right: row.right,
      offset: unfoldSign(row.offset) / STEPS.offset,
      luck: Math.min(0.5, row.luck / STEPS.luck),
      pace: pace === 0 ? null : (pace - 1) * PACE_STEP_MS,
      mastery: unpackMastery(row),
      review: { day: learning.day - age, answers: Math.max(0, rated - age), restDays: entryOf(RESTS, rest) },
      suspicions: mistakes.flatMap(({ skill: other, ...suspicion }) => (other === id ? suspicion : [])),
    };
    return [id, summary];
  });
  let asked = '';
  return {
    ...EMPTY_RECORD,
    summary: {
      ...EMPTY_SUMMARY,
      totals: { answers: learning.totals.tries, right: learning.totals.right },
      rated,
      ability: learning.ability / STEPS.ability,
      form: {
        surplus: learning.surplus / STEPS.surplus,
        marks: EMPTY_SUMMARY.form.marks.map((_, at) => Number(learning.marks[at] ?? true)),
      },
      skills: Object.fromEntries(skills),
    },
    exhibits: mistakes.flatMap(({ skill: id, mistake }, at) => {
      const example = learning.examples[at];
      return example ? { skill: id, mistake, examples: [example] } : [];
    }),
    facts: Object.fromEntries(
      learning.facts.map(([fact, { marks }]) => [fact, (marks + 2).toString(2).slice(1)]),
    ),
    quiz: learning.quiz,
    latest: learning.latest
      .map(({ skill: id, right }) => ({ skill: (asked = id ?? asked), right }))
      .reverse(),
    assignments: learning.assignments.map(({ id, tally: counts }) => ({ ...counts, id })).reverse(),
    coarse: true,
  };
}
