import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { openQuiz, quizSaveAt } from '../tools/driver/quiz.ts';
import { seedPlayer } from '../tools/driver/seed.ts';
import { Tab } from '../tools/driver/tab.ts';
import type { BenchScene } from './frames.ts';
import type { Presser } from './scenes.ts';

async function pace(page: Page): Promise<void> {
  for (let lap = 0; lap < 4; lap++) {
    for (const key of ['ArrowLeft', 'ArrowRight']) {
      await page.keyboard.down(key);
      await sleep(1000);
      await page.keyboard.up(key);
    }
  }
}

/** The room with the most to draw: water, props, and a lantern in the dark. */
const open: BenchScene['open'] = async (context, url) => {
  const tab = await Tab.open(context, url, { realTime: true });
  const player = await seedPlayer(tab);
  await tab.waitForOffline();
  await openQuiz(tab, player, quizSaveAt({ stage: 4 }, { misses: 1 }));
  await tab.choose('quiz.continue');
  await tab.waitFor('quiz/room');
  return tab.page;
};

/** Goes to a chest and gives the first option, or the number 1, three times over: too few to put the light out. */
export async function openChests(page: Page, press: Presser): Promise<void> {
  for (let chest = 0; chest < 3; chest++) {
    await page.keyboard.press('KeyM');
    // The way to one chest may pass another, so the prompt is no sign of having arrived.
    await sleep(2200);
    await page.locator('main .usable').waitFor();
    await sleep(300);
    await press('Enter', '.quiz-footer');
    await sleep(600);
    await press('1', '.option[aria-pressed="true"], .typed');
    await sleep(300);
    await press('Enter', '.quiz-footer');
    await sleep(1000);
    await press('Enter', '.quiz-footer');
    await sleep(300);
  }
}

export const QUIZ_SCENES = {
  walking: { open, play: pace },
  questions: { open, play: (page) => openChests(page, (key) => page.keyboard.press(key)) },
} satisfies Record<string, BenchScene>;
