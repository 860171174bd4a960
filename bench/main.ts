import type { Browser } from '@playwright/test';
import { cpus } from 'node:os';
import { launchBrowser } from '../tools/driver/browser.ts';
import { measureFirstLoad } from '../tools/driver/first-load.ts';
import { saveAt, seedPlayer } from '../tools/driver/seed.ts';
import { AppServer } from '../tools/driver/server.ts';
import { Tab } from '../tools/driver/tab.ts';
import { measureChoosing } from './choosing.ts';
import { type FrameReport, measureFrames, THROTTLE } from './frames.ts';
import { measureImporting } from './importing.ts';
import { measureGeneration, measureMazeFrames } from './maze.ts';
import { measureModels } from './models.ts';
import { measureParty } from './party.ts';
import { measureQuizFrames } from './quiz.ts';
import { type BenchScene, SCENES } from './scenes.ts';
import { measureServer } from './server/server.ts';

const WINDOWS = [
  { width: 640, height: 480 },
  { width: 1280, height: 720 },
];
const RUNS = 3;
/** Long enough for the scene's tune to be rendered, which a device does once and off the main thread. */
const SETTLE_MS = 2000;

async function runScene(
  browser: Browser,
  url: string,
  viewport: (typeof WINDOWS)[number],
  scene: BenchScene,
): Promise<FrameReport> {
  const context = await browser.newContext({ viewport });
  const tab = await Tab.open(context, url, { realTime: true });
  await seedPlayer(tab, { save: saveAt(scene.standing) });
  await tab.waitForOffline();
  await tab.choose('title.play', 'quest.continue', 'quest.continue');
  await tab.page.waitForTimeout(SETTLE_MS);
  const report = await measureFrames(tab.page, () => scene.play(tab.page));
  await context.close();
  return report;
}

function median(reports: FrameReport[], figure: keyof FrameReport): number {
  return reports.map((report) => report[figure]).sort((a, b) => a - b)[reports.length >> 1] ?? NaN;
}

/** A row of medians for each window. */
async function frameRows(
  name: string,
  measure: (viewport: (typeof WINDOWS)[number]) => Promise<FrameReport>,
): Promise<Record<string, Record<string, number>>> {
  const rows: Record<string, Record<string, number>> = {};
  for (const viewport of WINDOWS) {
    const reports: FrameReport[] = [];
    for (let run = 0; run < RUNS; run++) reports.push(await measure(viewport));
    const tenths = (figure: keyof FrameReport, scale = 1): number =>
      Number((median(reports, figure) * scale).toFixed(1));
    rows[`${name} ${viewport.width}x${viewport.height}`] = {
      'frames a second': tenths('fps'),
      '% within 33 ms': tenths('smooth', 100),
      'pictures a second': tenths('picturesASecond'),
      'main thread ms a picture': tenths('msAPicture'),
    };
  }
  return rows;
}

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
    const rows = {};
    for (const [name, scene] of Object.entries(SCENES))
      Object.assign(rows, await frameRows(name, (viewport) => runScene(browser, url, viewport, scene)));
    print(`The quest ${THROTTLED}`, rows);
    print('Choosing the next problem, in Node', measureChoosing());
  },
  async maze(browser, url) {
    print(`The maze ${THROTTLED}`, await measureMazeFrames(browser, url, RUNS));
    print('Generating a maze, in Node', measureGeneration());
  },
  async quiz(browser, url) {
    const rows = await frameRows('walking', (viewport) => measureQuizFrames(browser, url, viewport));
    print(`The quiz ${THROTTLED}`, rows);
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
