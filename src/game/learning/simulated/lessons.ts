import { between, createRandom } from '../../../engine/core/random.ts';
import type { Attempt } from '../../../formats/answer.ts';
import { judge } from '../../maths/response.ts';
import { SKILLS } from '../../maths/skills.ts';
import { attemptAt } from '../attempt.ts';
import { chooseProblem, type Plan, type Sitting } from '../choosing/choose.ts';
import { addAttempt, EMPTY_SUMMARY, type Summary } from '../summary.ts';
import type { Child } from './children.ts';

const PROBLEMS_A_DAY = 25;
const PROBLEMS_A_TOPIC = 12;
const SKILLS_A_TOPIC = 3;

/** The plan for each problem, by how many came before it. */
export type Course = (count: number) => Plan;

const dayOf = (count: number): number => Math.floor(count / PROBLEMS_A_DAY);

export function practiceOf(skill: string): Course {
  return (count) => ({ skills: [skill], ceilings: {}, review: false, today: dayOf(count) });
}

/** A few neighbouring skills at a time, from anywhere in the curriculum, with review. */
export function wholeCurriculum(seed: number): Course {
  const ids = Object.keys(SKILLS);
  return (count) => {
    const random = createRandom(seed * 1000 + Math.floor(count / PROBLEMS_A_TOPIC));
    const first = between(random, 0, ids.length - SKILLS_A_TOPIC);
    return {
      skills: ids.slice(first, first + SKILLS_A_TOPIC),
      ceilings: {},
      review: true,
      today: dayOf(count),
    };
  };
}

export interface Step {
  attempt: Attempt & { skill: string };
  /** With that attempt in it. */
  summary: Summary;
}

/** A new child's problems, chosen, judged and folded as a game would. */
export function* lessons(child: Child, course: Course, seed: number, problems: number): Generator<Step> {
  const sitting: Sitting = { random: createRandom(seed), recent: [] };
  const whims = createRandom(~seed);
  let summary = EMPTY_SUMMARY;
  for (let count = 0; count < problems; count++) {
    const plan = course(count);
    const problem = chooseProblem(summary, plan, sitting);
    const response = child.answer(problem, count, whims);
    const verdict = judge(problem, response, 'en').verdict === 'right' ? 'right' : 'wrong';
    const reply = {
      game: 'simulation',
      response,
      verdict,
      hinted: false,
      timedOut: false,
      durationMs: 0,
    } as const;
    const attempt = { ...attemptAt(problem, reply, plan.today, 'en'), skill: problem.skill };
    summary = addAttempt(summary, attempt);
    yield { attempt, summary };
  }
}
