import { parseArgs } from 'node:util';
import { TICKS_PER_SECOND } from '../src/engine/core/rules.ts';
import { EMPTY_SUMMARY } from '../src/game/learning/summary.ts';
import { BOTS } from '../src/game/quest/bots/bots.ts';
import { type Playthrough, playQuest } from '../src/game/quest/bots/play.ts';
import { firstDungeon } from '../src/game/quest/rules/content.ts';
import { buildQuestPack } from './quest-pack.ts';

const USAGE = 'Usage: npm run -s playtest -- [quest] [--seeds N] [--json]';
const MOST_SEEDS = 100_000;

/** For each bot, the count of runs and wins, and means over the runs. */
function playtestQuest(seeds: number): Record<string, Record<string, number>> {
  const setup = {
    content: firstDungeon(buildQuestPack()),
    save: null,
    learner: EMPTY_SUMMARY,
    locale: 'en',
    today: 0,
  };
  const rows = Object.entries(BOTS).map(([name, bot]) => {
    const games = Array.from({ length: seeds }, (_, seed) => {
      const { run, ...result } = playQuest(bot, setup, seed);
      return { ...result, minutes: run.state.tick / TICKS_PER_SECOND / 60 };
    });
    const mean = (figure: Exclude<keyof Playthrough, 'run' | 'won'> | 'minutes'): number =>
      Number((games.reduce((sum, game) => sum + game[figure], 0) / seeds).toFixed(2));
    const row = {
      runs: seeds,
      wins: games.filter(({ won }) => won).length,
      levelsFinished: mean('levelsFinished'),
      problems: mean('problems'),
      defeats: mean('defeats'),
      minutes: mean('minutes'),
    };
    return [name, row];
  });
  return Object.fromEntries(rows);
}

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seeds: { type: 'string', default: '100' }, json: { type: 'boolean' } },
  });
  const [game = 'quest', extra] = positionals;
  const seeds = Number(values.seeds);
  if (game !== 'quest') throw new Error(`There is no game named "${game}".`);
  if (extra !== undefined) throw new Error(`"${extra}" is neither the game nor an option.`);
  if (!Number.isInteger(seeds) || seeds < 1 || seeds > MOST_SEEDS) {
    throw new Error(`--seeds takes a whole number from 1 to ${MOST_SEEDS}.`);
  }
  const report = playtestQuest(seeds);
  if (values.json) console.log(JSON.stringify(report));
  else console.table(report);
}

try {
  main();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
