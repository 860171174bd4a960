import type { Report, SkillReport } from '../../../formats/class/report.ts';
import { addToMastery, MOST_STARS, NO_MASTERY, starsFor, type Mastery } from '../mastery.ts';
import { EMPTY_SUMMARY, skillSummary, type SkillSummary } from '../summary.ts';
import { FACT_MEMORY, type PupilRecord } from './record.ts';
import { sumOf } from './tally.ts';

/** The odds at which a mistake is named, so that it drops out after as many right answers as it would have. */
const NAMED_ODDS = 1000;
const AT_GRADE = 4;
const BELOW_GRADE = 3;

/** The fewest points that give so many stars. */
function masteryOf(stars: number): Mastery {
  const wanted = Math.min(MOST_STARS, stars);
  let mastery = NO_MASTERY;
  while (starsFor(mastery) < wanted)
    mastery = addToMastery(mastery, 'right', wanted === MOST_STARS ? AT_GRADE : BELOW_GRADE, 0);
  return mastery;
}

function skillFrom(
  report: Report,
  skill: string,
  { tries, right, rating, stars }: SkillReport,
): SkillSummary {
  return {
    ...skillSummary(EMPTY_SUMMARY, skill),
    tries,
    right,
    offset: rating - report.rating,
    mastery: masteryOf(stars),
    suspicions: report.mistakes
      .filter((named) => named.skill === skill)
      .map(({ mistake, shown, chances }) => ({
        mistake,
        chances,
        missed: shown,
        shown,
        odds: NAMED_ODDS,
        named: true,
      })),
  };
}

/** A record that gives this report and can be added to, for a pupil whose answers themselves are gone. */
export function recordFrom(report: Report): PupilRecord {
  const skills = Object.entries(report.skills).map(
    ([id, skill]) => [id, skillFrom(report, id, skill)] as const,
  );
  const facts = Object.entries(report.facts).map(([fact, { tries, right }]) => {
    const marks = '1'.repeat(Math.min(FACT_MEMORY, right));
    return [fact, marks.padStart(Math.min(FACT_MEMORY, tries), '0')] as const;
  });
  return {
    summary: {
      ...EMPTY_SUMMARY,
      totals: { answers: report.totals.tries, right: report.totals.right },
      rated: sumOf(Object.values(report.skills)).tries,
      ability: report.rating,
      skills: Object.fromEntries(skills),
    },
    exhibits: report.mistakes.map(({ skill, mistake, examples }) => ({ skill, mistake, examples })),
    facts: Object.fromEntries(facts),
    quiz: report.quiz,
    days: report.days,
    latest: report.latest,
    assignments: Object.entries(report.assignments).map(([id, tally]) => ({ ...tally, id })),
    coarse: report.coarse === true,
  };
}
