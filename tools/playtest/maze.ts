import { upTo } from '../../src/engine/core/numbers.ts';
import { TICKS_PER_SECOND } from '../../src/engine/core/rules.ts';
import { BOTS, LEVELS_TO_WIN, type Outcome, playMaze } from '../../src/game/maze/bots/bots.ts';
import { mapValues, mean, minutesOf, type Playtest, rounded } from './report.ts';

/** The mean time in a level, over the runs that cleared it. */
function secondsIn(runs: Outcome[], index: number): number {
  const cleared = runs.filter(({ clearedAt }) => clearedAt.length > index);
  return (
    mean(cleared, ({ clearedAt }) => (clearedAt[index] ?? 0) - (clearedAt[index - 1] ?? 0)) / TICKS_PER_SECOND
  );
}

export const playtestMaze: Playtest = (seeds) => {
  const played = mapValues(BOTS, (bot) => upTo(seeds).map((seed) => playMaze(bot, seed)));
  const bots = mapValues(played, (runs) =>
    rounded({
      runs: runs.length,
      wins: runs.filter(({ won }) => won).length,
      levelsCleared: mean(runs, ({ clearedAt }) => clearedAt.length),
      chests: mean(runs, ({ chests }) => chests),
      minutes: minutesOf(mean(runs, ({ ticks }) => ticks)),
    }),
  );
  const seconds = Array.from({ length: LEVELS_TO_WIN }, (_, i) => [
    `level ${i + 1}`,
    rounded(mapValues(played, (runs) => secondsIn(runs, i))),
  ]);
  return { bots, details: { 'Seconds in each level cleared': Object.fromEntries(seconds) } };
};
