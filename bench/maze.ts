import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { generateMaze, sizeAt } from '../src/game/maze/rules/generate.ts';
import { mazeSave, storeMaze } from '../tools/driver/maze.ts';
import { seedPlayer } from '../tools/driver/seed.ts';
import { Tab } from '../tools/driver/tab.ts';
import { type FrameReport, measureFrames } from './frames.ts';

type Table = Record<string, Record<string, number>>;

export const MAZE_SCENES = [
  { level: 1, viewport: { width: 640, height: 480 } },
  { level: 30, viewport: { width: 640, height: 480 } },
  { level: 1, viewport: { width: 1280, height: 720 } },
  { level: 30, viewport: { width: 1280, height: 720 } },
];
/** Long enough for the ambient loop to be rendered. */
const SETTLE_MS = 2000;
const MAZES_TIMED = 300;

/** Walks for ten seconds without a break, turning now and then, so that every frame is a new picture. */
async function roam(page: Page): Promise<void> {
  await page.keyboard.down('KeyW');
  for (let lap = 0; lap < 8; lap++) {
    await sleep(650);
    await page.keyboard.down('KeyD');
    await sleep(600);
    await page.keyboard.up('KeyD');
  }
  await page.keyboard.up('KeyW');
}

async function runScene(
  browser: Browser,
  url: string,
  { level, viewport }: (typeof MAZE_SCENES)[number],
  seed: number,
): Promise<FrameReport> {
  const context = await browser.newContext({ viewport });
  const tab = await Tab.open(context, url, { realTime: true });
  await storeMaze(tab.page, await seedPlayer(tab), mazeSave(seed, { level }));
  await tab.waitForOffline();
  await tab.choose('title.maze');
  await tab.hands.choose(tab.say('maze.continue', { level }));
  await tab.page.waitForTimeout(SETTLE_MS);
  const report = await measureFrames(tab.page, () => roam(tab.page));
  await context.close();
  return report;
}

/** Each run is in another maze. */
export async function measureMazeFrames(browser: Browser, url: string, runs: number): Promise<Table> {
  const rows: Table = {};
  const firstLevelMs = new Map<number, number>();
  for (const scene of MAZE_SCENES) {
    const reports: FrameReport[] = [];
    for (let run = 0; run < runs; run++) reports.push(await runScene(browser, url, scene, run));
    const median = (figure: keyof FrameReport): number =>
      reports.map((report) => report[figure]).sort((a, b) => a - b)[runs >> 1] ?? NaN;
    const { width, height } = scene.viewport;
    if (scene.level === 1) firstLevelMs.set(width, median('msAPicture'));
    rows[`level ${scene.level} ${width}x${height}`] = {
      'frames a second': Number(median('fps').toFixed(1)),
      '% within 33 ms': Number((median('smooth') * 100).toFixed(1)),
      'pictures a second': Number(median('picturesASecond').toFixed(1)),
      'main thread ms a picture': Number(median('msAPicture').toFixed(1)),
      'times level 1': Number((median('msAPicture') / (firstLevelMs.get(width) ?? NaN)).toFixed(2)),
    };
  }
  return rows;
}

export function measureGeneration(): Table {
  function time(level: number): number {
    const began = performance.now();
    for (let seed = 0; seed < MAZES_TIMED; seed++) generateMaze(seed, level);
    return (performance.now() - began) / MAZES_TIMED;
  }
  // The compiler has its turn before anything is timed.
  time(10);
  const rows = [1, 5, 10, 20, 28, 50].map((level) => {
    const [ms, cells] = [time(level), sizeAt(level) ** 2];
    return [
      `level ${level}`,
      { cells, ms: Number(ms.toFixed(2)), 'µs a cell': Number(((ms * 1000) / cells).toFixed(2)) },
    ];
  });
  return Object.fromEntries(rows);
}
