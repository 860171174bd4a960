import type { Page } from '@playwright/test';
import axe from 'axe-core';
import type { Tab } from '../../tools/driver/tab.ts';
import { IDLE_BUTTON, untilDrawn } from '../../tools/tour/guide.ts';
import { rulesForFingers } from './screens-exceptions.ts';
import { focusFaults } from './screens-focus.ts';
import { layoutFaults } from './screens-layout.ts';
import { targetFaults } from './screens-targets.ts';

type Size = { width: number; height: number };
/** It gives its faults by when they show. */
type Check = (tab: Tab) => Promise<Record<string, string[]>>;

const HANDHELD = { width: 640, height: 480 };
const MUST_FIT = { mayScroll: false, leastTextSize: 16 };
const MAY_SCROLL = { mayScroll: true, leastTextSize: 0 };

/** A page that cannot be seen is laid out and hit all the same, and the browser is spared painting it. */
const setSeen = (page: Page, seen: boolean): Promise<void> =>
  page.evaluate((opacity) => void (document.documentElement.style.opacity = opacity), seen ? '' : '0');

export const byAxe: Check = async ({ page }) => {
  await setSeen(page, true);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await inPage.run({ resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html.slice(0, 80)}`));
  });
  await setSeen(page, false);
  return { axe: faults };
};

async function resize(page: Page, size: Size): Promise<void> {
  if (page.viewportSize()?.width !== size.width) {
    await page.setViewportSize(size);
    await page.waitForFunction((width) => {
      // The app has heard of the new size once its world covers just that.
      const world = document.querySelector<HTMLElement>('.world');
      return innerWidth === width && (!world || Math.abs(world.offsetWidth - width) < 4);
    }, size.width);
  }
  await untilDrawn(page);
}

/** A click on nothing brings up that device's hints: a keyboard's, or a touch screen's buttons. */
export function takeUp(page: Page, pointer: 'mouse' | 'touch'): Promise<void> {
  return page.evaluate((pointerType) => {
    dispatchEvent(new PointerEvent('pointerdown', { pointerType }));
    dispatchEvent(new MouseEvent('click', { detail: 1 }));
  }, pointer);
}

export const fitsByPad: Check = async ({ page }) => ({
  '640x480': await page.evaluate(layoutFaults, MUST_FIT),
});

export const byPad: Check = async (tab) => ({
  ...(await fitsByPad(tab)),
  buttons: await tab.page.evaluate(focusFaults),
});

const withLargeText: Check = async ({ page, pad }) => {
  const largeText = await page.addStyleTag({ content: 'html { --text-scale: 2 !important }' });
  // A problem is fitted again at a change of device, as it would be on coming back from the options.
  if ((await page.locator('.fitted').count()) > 0) await pad.tap(IDLE_BUTTON);
  await untilDrawn(page);
  const faults = {
    '200% text': await page.evaluate(layoutFaults, MAY_SCROLL),
    'buttons with 200% text': await page.evaluate(focusFaults),
  };
  await largeText.evaluate((style: Element) => style.remove());
  await untilDrawn(page);
  return faults;
};

const by =
  (pointer: 'mouse' | 'touch', width: number, height: number): Check =>
  async ({ page }) => {
    await takeUp(page, pointer);
    await resize(page, { width, height });
    const faults = await page.evaluate(layoutFaults, width < HANDHELD.width ? MAY_SCROLL : MUST_FIT);
    if (pointer === 'touch') faults.push(...(await page.evaluate(targetFaults, await rulesForFingers(page))));
    return { [`${width}x${height} by ${pointer}`]: faults };
  };

export const inSmallestWindow = by('touch', 320, 240);

/** Those that need a pad in hand come first. */
export const CHECKS: Check[] = [
  byAxe,
  byPad,
  withLargeText,
  by('mouse', 640, 480),
  by('touch', 640, 480),
  inSmallestWindow,
  by('touch', 360, 640),
  by('touch', 900, 1200),
  by('touch', 1200, 900),
  by('touch', 1920, 1080),
];

/** All that is wrong with the screen that is up. The window must be 640x480, and is so again afterwards. */
export async function faultsOf(tab: Tab, checks = CHECKS): Promise<string[]> {
  const faults: string[] = [];
  await setSeen(tab.page, false);
  for (const check of checks) {
    for (const [when, found] of Object.entries(await check(tab)))
      faults.push(...found.map((fault) => `${when}: ${fault}`));
  }
  if (tab.page.viewportSize()?.width !== HANDHELD.width) await resize(tab.page, HANDHELD);
  return faults;
}
