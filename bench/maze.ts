import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { generateMaze, sizeAt } from '../src/game/maze/rules/generate.ts';
import { mazeSave, storeMaze } from '../tools/driver/maze.ts';
import { seedPlayer } from '../tools/driver/seed.ts';
import { Tab } from '../tools/driver/tab.ts';
import type { BenchScene, Table } from './frames.ts';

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

/** Each run is in another maze. */
function mazeAt(level: number): BenchScene {
  return {
    async open(context, url, run) {
      const tab = await Tab.open(context, url, { realTime: true });
      await storeMaze(tab.page, await seedPlayer(tab), mazeSave(run, { level }));
      await tab.waitForOffline();
      await tab.choose('title.maze');
      await tab.hands.choose(tab.say('maze.continue', { level }));
      return tab.page;
    },
    play: roam,
  };
}

export const MAZE_SCENES = { 'level 1': mazeAt(1), 'level 30': mazeAt(30) };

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
