import { upTo } from '../../../engine/core/numbers.ts';
import { SKILLS, skillOf } from '../../maths/skills.ts';
import { isMastered, namedMistakes } from '../progress.ts';
import { type Child, GUESSER, slipper, withMistake } from './children.ts';
import { type Course, lessons, practiceOf, type Step, wholeCurriculum } from './lessons.ts';

const PROBLEMS = 115;
/** These first problems are the placement, and are not counted. */
const PLACEMENT = 15;
const BAND = [0.7, 0.9] as const;
/** A child is at an end of the ladder when this share of her problems are at a first tier, or at a last. */
const AT_AN_END = 0.8;
const PROBLEMS_TO_NAME = 20;
/** The child with a planted mistake otherwise knows the skill, and slips this often. */
const PLANTED_SLIP_RATE = 0.08;
const SLIP_RATES = [0.1, 0.2, 0.3];

/** What each seed's run is taught. Practice takes the skills in turn. */
export const COURSES = {
  'whole curriculum': wholeCurriculum,
  'one skill': (seed: number): Course => {
    const ids = Object.keys(SKILLS);
    return practiceOf(ids[seed % ids.length] ?? '');
  },
};
type CourseFor = (seed: number) => Course;

function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

function ever(steps: Iterable<Step>, test: (step: Step) => boolean): boolean {
  for (const step of steps) if (test(step)) return true;
  return false;
}

export interface Fit {
  meanSuccess: number;
  /** Shares of the runs. */
  inBand: number;
  inBandOrAtAnEnd: number;
}

export function fitOf(childFor: (seed: number) => Child, courseFor: CourseFor, runs: number): Fit {
  const results = upTo(runs).map((seed) => {
    const steps = [...lessons(childFor(seed), courseFor(seed), seed, PROBLEMS)].slice(PLACEMENT);
    const success = shareOf(steps, ({ attempt }) => attempt.verdict === 'right');
    const atEnd = shareOf(
      steps,
      ({ attempt }) => attempt.tier === (success < BAND[0] ? 1 : skillOf(attempt.skill).tiers),
    );
    return { success, inBand: success >= BAND[0] && success <= BAND[1], atAnEnd: atEnd >= AT_AN_END };
  });
  return {
    meanSuccess: results.reduce((sum, { success }) => sum + success, 0) / runs,
    inBand: shareOf(results, ({ inBand }) => inBand),
    inBandOrAtAnEnd: shareOf(results, ({ inBand, atAnEnd }) => inBand || atAnEnd),
  };
}

/** The share of runs in which the guesser has any skill mastered at any moment. */
export function guesserMastery(courseFor: CourseFor, runs: number): number {
  return shareOf(upTo(runs), (seed) =>
    ever(lessons(GUESSER, courseFor(seed), seed, PROBLEMS), ({ attempt, summary }) =>
      isMastered(summary, attempt.skill),
    ),
  );
}

/** The share of runs in which a child who only slips has any mistake in her report at any moment. */
export function falseNaming(courseFor: CourseFor, runs: number): number {
  return shareOf(upTo(runs), (seed) => {
    const child = slipper(SLIP_RATES[seed % SLIP_RATES.length] ?? 0);
    return ever(
      lessons(child, courseFor(seed), seed, PROBLEMS),
      ({ summary }) => namedMistakes(summary).length > 0,
    );
  });
}

function isNamedInTime(skill: string, planted: string, seed: number): boolean {
  const child = withMistake(slipper(PLANTED_SLIP_RATE), planted);
  let asked = 0;
  for (const { attempt, summary } of lessons(child, practiceOf(skill), seed, PROBLEMS)) {
    if (attempt.skill !== skill) continue;
    if (namedMistakes(summary).some(({ mistake }) => mistake === planted)) return true;
    if (++asked === PROBLEMS_TO_NAME) break;
  }
  return false;
}

export interface Naming {
  skill: string;
  mistake: string;
  /** The share of runs in which it was in the report in time. */
  named: number;
}

/** Plants each mistake of a skill in turn. */
export function namingIn(skill: string, runs: number): Naming[] {
  return skillOf(skill).mistakes.map((mistake) => ({
    skill,
    mistake,
    named: shareOf(upTo(runs), (seed) => isNamedInTime(skill, mistake, seed)),
  }));
}
