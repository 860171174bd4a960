import { cpus } from 'node:os';
import { launchBrowser } from '../tools/driver/browser.ts';
import { AppServer } from '../tools/driver/server.ts';
import { measureChoosing } from './choosing.ts';
import type { Table } from './frames.ts';
import { GOAL_PARTS, type Part } from './goals.ts';
import { measureImporting } from './importing.ts';
import { measureGeneration } from './maze.ts';
import { measureModels } from './models.ts';
import { measureParty } from './party.ts';
import { type Goal, goalsText, tableText } from './report.ts';
import { measureServer } from './server/server.ts';

function titled(title: string, measure: (...args: Parameters<Part>) => Table | Promise<Table>): Part {
  return async (browser, url) => ({ tables: { [title]: await measure(browser, url) } });
}

const PARTS: Record<string, Part> = {
  ...GOAL_PARTS,
  choosing: titled('Choosing the next problem, in Node', () => measureChoosing()),
  generating: titled('Generating a maze, in Node', () => measureGeneration()),
  importing: titled('Importing a quiz', measureImporting),
  server: titled('The classroom server, on SQLite', () => measureServer()),
  models: titled("Doodle Party's models, in Node", () => measureModels()),
  party: titled("Doodle Party's relay, from a phone's send to the main screen", () => measureParty()),
};

const wanted = process.argv.slice(2).flatMap((name) => (name === 'goals' ? Object.keys(GOAL_PARTS) : [name]));
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(
    `"${unknown}" is not a part of the benchmark. They are: ${Object.keys(PARTS).join(', ')}. ` +
      '"goals" names all of those that have a goal.',
  );
  process.exit(1);
}

const browser = await launchBrowser();
const server = await AppServer.start();
try {
  console.log(`Chromium ${browser.version()}, no GPU, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  const goals: Goal[] = [];
  for (const [name, run] of Object.entries(PARTS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const began = performance.now();
    try {
      const findings = await run(browser, server.url());
      for (const [title, table] of Object.entries(findings.tables))
        console.log(await tableText(title, table));
      goals.push(...(findings.goals ?? []));
      // Only Markdown goes to the output, so that it can be saved as it is.
      console.error(`(${name} took ${Math.round((performance.now() - began) / 1000)} s)\n`);
    } catch (error) {
      // The other parts take minutes, and are still worth having.
      console.error(`The part "${name}" failed.`, error);
      process.exitCode = 1;
    }
  }
  if (goals.length > 0) console.log(await goalsText(goals));
} finally {
  await browser.close();
  await server.kill();
}
