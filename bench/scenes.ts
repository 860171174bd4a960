import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { questContent, type Standing } from '../tools/driver/seed.ts';
import { look } from '../tools/driver/sight.ts';
import { isFact, solve } from '../tools/driver/solve.ts';

export interface BenchScene {
  standing: Standing;
  /** Plays in real time, pressing keys by the clock so that watching the page adds nothing to its work. */
  play(page: Page): Promise<void>;
}

const LEVEL = 'facts-crystal';
const ROOMS = Object.keys(questContent().levels.find(({ id }) => id === LEVEL)?.rooms ?? {});

/** Walks through doors and turns without a break, since each press comes before the last move has ended. */
async function explore(page: Page): Promise<void> {
  for (let lap = 0; lap < 10; lap++) {
    await page.keyboard.press('ArrowUp');
    await sleep(720);
    await page.keyboard.press('ArrowDown');
    await sleep(260);
  }
}

/** The boss, the largest creature: hits with sparks and shake, and every third answer a miss and its lesson. */
async function battle(page: Page): Promise<void> {
  for (let round = 1; round <= 7; round++) {
    await page.keyboard.press('Enter');
    await sleep(250);
    const { problem } = await look(page);
    // A run of critical hits can bring on the boss's second phase, which asks more than facts.
    if (!isFact(problem)) return;
    const miss = round % 3 === 0;
    await page.keyboard.type(miss ? '0' : solve(problem), { delay: 80 });
    await page.keyboard.press('Enter');
    await sleep(miss ? 1100 : 800);
    if (miss) await page.keyboard.press('Enter');
    await sleep(150);
  }
}

export const SCENES: Record<string, BenchScene> = {
  exploring: {
    standing: { level: LEVEL, progress: { cleared: ROOMS, visited: ROOMS, rightAnswers: 99 } },
    play: explore,
  },
  battle: { standing: { level: 'facts-vault', room: 'exit' }, play: battle },
};
