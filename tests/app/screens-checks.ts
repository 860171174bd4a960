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
}

/** Runs in the page. A click on nothing brings up that device's hints: a keyboard's, or a touch screen's buttons. */
function clickNothing(pointerType: string): void {
  dispatchEvent(new PointerEvent('pointerdown', { pointerType }));
  dispatchEvent(new MouseEvent('click', { detail: 1 }));
}

/** All that is wrong with the screen that is up. The window must be 640x480, and is so again afterwards. */
export async function faultsOf({ page, pad }: Tab): Promise<string[]> {
  const faults: string[] = [];
  const note = (when: string, found: string[]): void =>
    void faults.push(...found.map((one) => `${when}: ${one}`));

  note('axe', await axeFaults(page));
  note('640x480', await page.evaluate(layoutFaults, MUST_FIT));
  note('buttons', await page.evaluate(focusFaults));

  const largeText = await page.addStyleTag({ content: 'html { --text-scale: 2 !important }' });
  // A problem is fitted again at a change of device, as it would be on coming back from the options.
  if ((await page.locator('.fitted').count()) > 0) await pad.tap(SHOULDER_BUTTON);
  note('200% text', await page.evaluate(layoutFaults, MAY_SCROLL));
  note('buttons with 200% text', await page.evaluate(focusFaults));
  await largeText.evaluate((style: Element) => style.remove());

  for (const pointer of ['mouse', 'touch']) {
    await page.evaluate(clickNothing, pointer);
    note(`640x480 by ${pointer}`, await page.evaluate(layoutFaults, MUST_FIT));
  }

  await resize(page, { width: 320, height: 240 });
  note('320x240 by touch', await page.evaluate(layoutFaults, MAY_SCROLL));

  await resize(page, { width: 390, height: 844 });
  note('390x844 by touch', await page.evaluate(layoutFaults, MAY_SCROLL));

  await resize(page, HANDHELD);
  await untilDrawn(page);
  return faults;
}
