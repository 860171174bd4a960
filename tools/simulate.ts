import { parseArgs } from 'node:util';
import { CHILDREN } from '../src/game/learning/simulated/children.ts';
import {
  COURSES,
  falseNaming,
  fitOf,
  guesserMastery,
  namingIn,
} from '../src/game/learning/simulated/trials.ts';
import { SKILLS } from '../src/game/maths/skills.ts';

const USAGE = 'Usage: npx tsx tools/simulate.ts [--runs N]';
const MOST_RUNS = 10_000;
/** There are hundreds of mistakes, so each is planted in fewer runs than a child is given. */
const RUNS_A_PLANTING = 1 / 5;
const NAMING_TARGET = 0.9;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function simulate(runs: number): void {
  console.log(`Simulated children, ${runs} runs a row, over problems 16 to 115:`);
  const fits = Object.entries(COURSES).flatMap(([course, courseFor]) =>
    Object.entries(CHILDREN).map(([child, childFor]) => {
      const { meanSuccess, inBand, inBandOrAtAnEnd } = fitOf(childFor, courseFor, runs);
      const row = {
        'mean success': percent(meanSuccess),
        'runs at 70-90%': percent(inBand),
        'or at an end of the ladder': percent(inBandOrAtAnEnd),
      };
      return [`${child}, ${course}`, row];
    }),
  );
  console.table(Object.fromEntries(fits));

  const errors = Object.entries(COURSES).map(([course, courseFor]) => [
    course,
    {
      'guesser masters a skill': percent(guesserMastery(courseFor, runs)),
      'random slips are named': percent(falseNaming(courseFor, runs)),
    },
  ]);
  console.table(Object.fromEntries(errors));

  const plantings = Math.ceil(runs * RUNS_A_PLANTING);
  const namings = Object.keys(SKILLS).flatMap((skill) => namingIn(skill, plantings));
  const mean = namings.reduce((sum, { named }) => sum + named, 0) / namings.length;
  const short = namings.filter(({ named }) => named < NAMING_TARGET);
  console.log(
    `${namings.length} mistakes, each planted in ${plantings} runs: ${percent(mean)} named within 20 problems.`,
  );
  console.log(`Named in under ${percent(NAMING_TARGET)} of their runs: ${short.length}.`);
  for (const { skill, mistake, named } of short) console.log(`  ${mistake} in ${skill}: ${percent(named)}`);
}

try {
  const runs = Number(parseArgs({ options: { runs: { type: 'string', default: '200' } } }).values.runs);
  if (!Number.isInteger(runs) || runs < 1 || runs > MOST_RUNS) {
    throw new Error(`--runs takes a whole number from 1 to ${MOST_RUNS}.`);
  }
  simulate(runs);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
