import type { Page } from '@playwright/test';
import type { TargetRules } from './screens-targets.ts';

/** In CSS pixels. */
export const FINGER = 44;
const FINGERTIP = 24;

/** These have no least size, as WCAG allows. */
const EXEMPT = [
  // A math word, and an answer's box, stand in a sentence.
  '.term, .answer',
  // The number pad has full-size keys that go from box to box of a written method, and mark a carry.
  '.sheet .cell, .sheet .carry',
];

/** In a window 240 px high, full-size keys would leave these no room for their question or their picture. */
const CRAMPED = [
  '[data-screen="quest/explore"], [data-screen="quest/battle"], [data-screen="quest/puzzle"]',
  '[data-screen="quest/shop"].paying, [data-screen="quest/shop"].haggling',
  '[data-screen="quiz/question"], [data-screen="quiz/explanation"]',
  '[data-screen="party/phone/lobby"], [data-screen="party/phone/draw"]',
  '[data-screen="party/table/draw"], [data-screen="party/table/guess"]',
];

/** What a finger needs of the screen that is up. */
export async function rulesForFingers(page: Page): Promise<TargetRules> {
  const isCramped = page.viewportSize()?.height === 240 && (await page.locator(CRAMPED.join()).count()) > 0;
  return { least: isCramped ? FINGERTIP : FINGER, exempt: EXEMPT };
}
