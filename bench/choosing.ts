import { createRandom } from '../src/engine/core/random.ts';
import { chooseProblem, type Sitting } from '../src/game/learning/choosing/choose.ts';
import { CHILDREN } from '../src/game/learning/simulated/children.ts';
import { lessons, wholeCurriculum } from '../src/game/learning/simulated/lessons.ts';
import type { Summary } from '../src/game/learning/summary.ts';
import { percentile, type Table } from './frames.ts';

const RECORDS = [500, 50_000];
const SEED = 1;
/** Choices are timed at each of this many moments, the last of which is the record's end. */
const MOMENTS = 100;
const CHOICES_A_MOMENT = 10;
const RUNS = 7;

const course = wholeCurriculum(SEED);

/** Every record is given the same topics, since some skills' problems take longer to build than others'. */
function microsecondsAChoice(summaries: Summary[], answers: number): number {
  const sitting: Sitting = { random: createRandom(SEED), recent: [] };
  const { today } = course(answers);
  const plans = Array.from({ length: MOMENTS * CHOICES_A_MOMENT }, (_, count) => ({
    ...course(count),
    today,
  }));
  const began = performance.now();
  plans.forEach((plan, i) => chooseProblem(summaries[i % MOMENTS] as Summary, plan, sitting));
  return ((performance.now() - began) * 1000) / plans.length;
}

/** The median time to choose and build a problem, by the length of a simulated child's record. */
export function measureChoosing(): Table {
  const records = RECORDS.map((answers) => ({ answers, summaries: [] as Summary[], times: [] as number[] }));
  for (const { summary } of lessons(CHILDREN.average(SEED), course, SEED, Math.max(...RECORDS))) {
    for (const { answers, summaries } of records) {
      if (summary.rated > answers - MOMENTS && summary.rated <= answers) summaries.push(summary);
    }
  }
  // The records take turns, so that a busy spell on the machine slows them alike.
  for (let run = 0; run < RUNS; run++) {
    for (const { answers, summaries, times } of records) times.push(microsecondsAChoice(summaries, answers));
  }
  return Object.fromEntries(
    records.map(({ answers, summaries, times }) => [
      `${answers} answers`,
      {
        'µs a choice': Math.round(percentile(times, 0.5)),
        'summary KB': Math.round(JSON.stringify(summaries[MOMENTS - 1]).length / 1000),
      },
    ]),
  );
}
