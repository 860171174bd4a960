import type { Page } from '@playwright/test';
import { SHEET } from '../../src/formats/party/ink.ts';
import { ROUND_COUNTS } from '../../src/game/party/rules/pace.ts';
import type { Tab } from './tab.ts';

/** Runs in the page, and makes its next games begin from this seed. */
export function fixSeed(seed: number): void {
  const randomize = crypto.getRandomValues.bind(crypto);
  Object.assign(crypto, {
    getRandomValues: (array: Uint32Array<ArrayBuffer>) =>
      array instanceof Uint32Array && array.length === 1 ? array.fill(seed) : randomize(array),
  });
}

/** Draws on the easel. Each line is x, y, x, y and so on, in units of the sheet. */
export async function trace(page: Page, lines: number[][], by: 'mouse' | 'touch'): Promise<void> {
  const box = await page.locator('.easel-sheet').boundingBox();
  if (!box) throw new Error('There is no sheet to draw on.');
  const devTools = await page.context().newCDPSession(page);
  for (const line of lines) {
    for (let at = 0; at < line.length; at += 2) {
      const [across = 0, down = 0] = line.slice(at);
      const [x, y] = [box.x + (across * box.width) / SHEET, box.y + (down * box.height) / SHEET];
      if (by === 'touch') {
        const type = at === 0 ? 'touchStart' : 'touchMove';
        await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
      } else {
        await page.mouse.move(x, y);
        if (at === 0) await page.mouse.down();
      }
    }
    if (by === 'mouse') await page.mouse.up();
    else await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await devTools.detach();
}

/** On a set-up screen. It clicks the row itself, since a finger in its middle may land on an arrow. */
export async function setRounds(tab: Tab, rounds: number): Promise<void> {
  const row = tab.page.getByRole('slider', { name: tab.say('party.rounds') });
  for (let clicks = 0; (await row.getAttribute('aria-valuetext')) !== String(rounds); clicks++) {
    if (clicks === ROUND_COUNTS.length) throw new Error(`A game cannot have ${rounds} rounds.`);
    await row.evaluate((element: HTMLElement) => element.click());
  }
}
