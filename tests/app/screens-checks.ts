import type { Page } from '@playwright/test';
import axe from 'axe-core';
import type { Tab } from '../../tools/driver/tab.ts';
import { SHOULDER_BUTTON, untilDrawn } from '../../tools/tour/guide.ts';
import { focusFaults } from './screens-focus.ts';
import { layoutFaults } from './screens-layout.ts';

const HANDHELD = { width: 640, height: 480 };
const MUST_FIT = { mayScroll: false, leastTextSize: 16 };
const MAY_SCROLL = { mayScroll: true, leastTextSize: 0 };

async function axeFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await inPage.run({ resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html.slice(0, 80)}`));
  });
}

async function resize(page: Page, size: typeof HANDHELD): Promise<void> {
  await page.setViewportSize(size);
  await page.waitForFunction((width) => {
    // The app has heard of the new size once its world covers just that.
    const world = document.querySelector<HTMLElement>('.world');
    return innerWidth === width && (!world || Math.abs(world.offsetWidth - width) < 4);
  }, size.width);
  await untilDrawn(page);
}

/** Runs in the page. A click on nothing brings up that device's hints: a keyboard's, or a touch screen's buttons. */
function clickNothing(pointerType: string): void {
  dispatchEvent(new PointerEvent('pointerdown', { pointerType }));
  dispatchEvent(new MouseEvent('click', { detail: 1 }));
}

type Check = (tab: Tab) => Promise<Record<string, string[]>>;

const byTouchAt =
  (width: number, height: number): Check =>
  async ({ page }) => {
    await page.evaluate(clickNothing, 'touch');
    await resize(page, { width, height });
    const faults = await page.evaluate(layoutFaults, MAY_SCROLL);
    await resize(page, HANDHELD);
    return { [`${width}x${height} by touch`]: faults };
  };

/** Each gives its faults by when they show. Those that need a pad in hand come first. */
export const CHECKS: Check[] = [
  async ({ page }) => ({ axe: await axeFaults(page) }),
  async ({ page }) => ({
    '640x480': await page.evaluate(layoutFaults, MUST_FIT),
    buttons: await page.evaluate(focusFaults),
  }),
  async ({ page, pad }) => {
    const largeText = await page.addStyleTag({ content: 'html { --text-scale: 2 !important }' });
    // A problem is fitted again at a change of device, as it would be on coming back from the options.
    if ((await page.locator('.fitted').count()) > 0) await pad.tap(SHOULDER_BUTTON);
    await untilDrawn(page);
    const faults = {
      '200% text': await page.evaluate(layoutFaults, MAY_SCROLL),
      'buttons with 200% text': await page.evaluate(focusFaults),
    };
    await largeText.evaluate((style: Element) => style.remove());
    await untilDrawn(page);
    return faults;
  },
  async ({ page }) => {
    const faults: Record<string, string[]> = {};
    for (const pointer of ['mouse', 'touch']) {
      await page.evaluate(clickNothing, pointer);
      await untilDrawn(page);
      faults[`640x480 by ${pointer}`] = await page.evaluate(layoutFaults, MUST_FIT);
    }
    return faults;
  },
  byTouchAt(320, 240),
  byTouchAt(390, 844),
];

/** All that is wrong with the screen that is up. The window must be 640x480, and is so again afterwards. */
export async function faultsOf(tab: Tab, checks = CHECKS): Promise<string[]> {
  const faults: string[] = [];
  for (const check of checks) {
    for (const [when, found] of Object.entries(await check(tab)))
      faults.push(...found.map((fault) => `${when}: ${fault}`));
  }
  return faults;
}
