import type { Browser } from '@playwright/test';
import { cpus } from 'node:os';
import { launchBrowser } from '../tools/driver/browser.ts';
import { measureFirstLoad } from '../tools/driver/first-load.ts';
import { AppServer } from '../tools/driver/server.ts';
import { measureChoosing } from './choosing.ts';
import { measureScenes, RUNS, THROTTLE } from './frames.ts';
import { measureImporting } from './importing.ts';
import { measureLatency } from './latency.ts';
import { MAZE_SCENES, measureGeneration } from './maze.ts';
import { measureModels } from './models.ts';
import { measureParty } from './party.ts';
import { PARTY_SCENES } from './party-scenes.ts';
import { QUIZ_SCENES } from './quiz.ts';
import { QUEST_SCENES } from './scenes.ts';
import { measureServer } from './server/server.ts';
import { measureOfflineStart } from './start.ts';

function print(title: string, table: unknown): void {
  console.log(`\n${title}:`);
  console.table(table);
}

const THROTTLED = `at ${THROTTLE}x CPU throttling, medians of ${RUNS} runs`;

const PARTS: Record<string, (browser: Browser, url: string) => Promise<void>> = {
  async load(browser) {
    const { bytes, files } = await measureFirstLoad(browser);
    const size = (bytes / 1000).toFixed(1);
    console.log(`\nFetched before the title answers a press: ${size} KB gzip in ${files.length} files`);
  },
  async quest(browser, url) {
    print(`The quest ${THROTTLED}`, await measureScenes(browser, url, QUEST_SCENES));
    print('Choosing the next problem, in Node', measureChoosing());
  },
  async maze(browser, url) {
    print(`The maze ${THROTTLED}`, await measureScenes(browser, url, MAZE_SCENES));
    print('Generating a maze, in Node', measureGeneration());
  },
  async quiz(browser, url) {
    print(`The quiz ${THROTTLED}`, await measureScenes(browser, url, QUIZ_SCENES));
  },
  async doodles(browser, url) {
    print(`Doodle Party ${THROTTLED}`, await measureScenes(browser, url, PARTY_SCENES));
  },
  async latency(browser, url) {
    print(
      `From a press to the changed picture at ${THROTTLE}x CPU throttling`,
      await measureLatency(browser, url),
    );
  },
  async start() {
    print(`Starting offline at ${THROTTLE}x CPU throttling`, await measureOfflineStart());
  },
  async importing(browser, url) {
    print('Importing a quiz', await measureImporting(browser, url));
  },
  async server() {
    print('The classroom server, on SQLite', await measureServer());
  },
  async models() {
    print("Doodle Party's models, in Node", measureModels());
  },
  async party() {
    print("Doodle Party's relay, from a phone's send to the main screen", await measureParty());
  },
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`"${unknown}" is not a part of the benchmark. They are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const browser = await launchBrowser();
const server = await AppServer.start();
try {
  console.log(`Chromium ${browser.version()}, no GPU, ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const [name, run] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(name)) await run(browser, server.url());
} finally {
  await browser.close();
  await server.kill();
}
