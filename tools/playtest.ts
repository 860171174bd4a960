import { parseArgs } from 'node:util';
import type { Playtest } from './playtest/report.ts';

const GAMES = new Map<string, () => Promise<Playtest>>([
  ['quest', async () => (await import('./playtest/quest.ts')).playtestQuest],
  ['maze', async () => (await import('./playtest/maze.ts')).playtestMaze],
  ['quiz', async () => (await import('./playtest/quiz.ts')).playtestQuiz],
  ['party', async () => (await import('./playtest/party.ts')).playtestParty],
]);

const USAGE = `Usage: npm run -s playtest -- [${[...GAMES.keys()].join('|')}] [--seeds N] [--json]`;
const MOST_SEEDS = 100_000;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seeds: { type: 'string', default: '100' }, json: { type: 'boolean' } },
  });
  const [game = 'quest', extra] = positionals;
  const seeds = Number(values.seeds);
  const load = GAMES.get(game);
  if (!load) throw new Error(`There is no game named "${game}".`);
  if (extra !== undefined) throw new Error(`"${extra}" is neither the game nor an option.`);
  if (!Number.isInteger(seeds) || seeds < 1 || seeds > MOST_SEEDS) {
    throw new Error(`--seeds takes a whole number from 1 to ${MOST_SEEDS}.`);
  }
  const { bots, details = {} } = (await load())(seeds);
  if (values.json) return console.log(JSON.stringify(bots));
  console.table(bots);
  for (const [title, table] of Object.entries(details)) {
    console.log(title);
    console.table(table);
  }
}

main().catch((error: unknown) => {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
});
