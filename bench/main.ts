import type { Browser } from '@playwright/test';
import { cpus } from 'node:os';
import { launchBrowser } from '../tools/driver/browser.ts';
import { measureFirstLoad } from '../tools/driver/first-load.ts';
import { saveAt, seedPlayer } from '../tools/driver/seed.ts';
import { AppServer } from '../tools/driver/server.ts';
import { Tab } from '../tools/driver/tab.ts';
import { measureChoosing } from './choosing.ts';
import { type FrameReport, measureFrames, THROTTLE } from './frames.ts';
import { measureGeneration, measureMazeFrames } from './maze.ts';
import { type BenchScene, SCENES } from './scenes.ts';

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
  await tab.choose('title.play', 'quest.continue');
  await tab.page.waitForTimeout(SETTLE_MS);
  const report = await measureFrames(tab.page, () => scene.play(tab.page));
  await context.close();
  return report;
}

function median(reports: FrameReport[], figure: keyof FrameReport): number {
  return reports.map((report) => report[figure]).sort((a, b) => a - b)[reports.length >> 1] ?? NaN;
}

const browser = await launchBrowser();
const server = await AppServer.start();
try {
  console.log(`Chromium ${browser.version()}, no GPU, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  const { bytes, files } = await measureFirstLoad(browser);
  console.log(
    `Fetched before the title answers a press: ${(bytes / 1000).toFixed(1)} KB gzip in ${files.length} files\n`,
  );

  const rows: Record<string, Record<string, number>> = {};
  for (const [name, scene] of Object.entries(SCENES)) {
    for (const viewport of WINDOWS) {
      const reports: FrameReport[] = [];
      for (let run = 0; run < RUNS; run++)
        reports.push(await runScene(browser, server.url(), viewport, scene));
      const tenths = (figure: keyof FrameReport, scale = 1): number =>
        Number((median(reports, figure) * scale).toFixed(1));
      rows[`${name} ${viewport.width}x${viewport.height}`] = {
        'frames a second': tenths('fps'),
        '% within 33 ms': tenths('smooth', 100),
        'pictures a second': tenths('picturesASecond'),
        'main thread ms a picture': tenths('msAPicture'),
      };
    }
  }
  console.log(`At ${THROTTLE}x CPU throttling, medians of ${RUNS} runs:`);
  console.table(rows);
  console.log(`\nThe maze at ${THROTTLE}x CPU throttling, medians of ${RUNS} runs:`);
  console.table(await measureMazeFrames(browser, server.url(), RUNS));
  console.log('\nGenerating a maze, in Node:');
  console.table(measureGeneration());
  console.log('\nChoosing the next problem, in Node:');
  console.table(measureChoosing());
} finally {
  await browser.close();
  await server.kill();
}
