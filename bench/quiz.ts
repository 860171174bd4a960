import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page, ViewportSize } from '@playwright/test';
import { openQuiz, quizSaveAt } from '../tools/driver/quiz.ts';
import { seedPlayer } from '../tools/driver/seed.ts';
import { Tab } from '../tools/driver/tab.ts';
import { type FrameReport, measureFrames } from './frames.ts';

/** Long enough for the tune to be rendered, which a device does once and off the main thread. */
const SETTLE_MS = 2000;

async function pace(page: Page): Promise<void> {
  for (let lap = 0; lap < 4; lap++) {
    for (const key of ['ArrowLeft', 'ArrowRight']) {
      await page.keyboard.down(key);
      await sleep(1000);
      await page.keyboard.up(key);
    }
  }
}

/** Walks without a break in the room with the most to draw: water, props, and a lantern in the dark. */
export async function measureQuizFrames(
  browser: Browser,
  url: string,
  viewport: ViewportSize,
): Promise<FrameReport> {
  const context = await browser.newContext({ viewport });
  const tab = await Tab.open(context, url, { realTime: true });
  const player = await seedPlayer(tab);
  await tab.waitForOffline();
  await openQuiz(tab, player, quizSaveAt({ stage: 4 }, { misses: 2 }));
  await tab.choose('quiz.continue');
  await tab.waitFor('quiz/room');
  await sleep(SETTLE_MS);
  const report = await measureFrames(tab.page, () => pace(tab.page));
  await context.close();
  return report;
}
