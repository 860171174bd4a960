import type { Browser } from '@playwright/test';
import { AppServer } from './server.ts';
import { Tab } from './tab.ts';

export interface FirstLoad {
  /** Gzipped, in all. */
  bytes: number;
  files: { file: string; bytes: number }[];
}

/**
 * What a first visit has fetched by the time the title is drawn, art and lettering included, and answers a press.
 * The page's clock stands still, so the downloads that start behind an idle title cannot slip in on a slow machine.
 */
export async function measureFirstLoad(browser: Browser): Promise<FirstLoad> {
  const server = await AppServer.start();
  const context = await browser.newContext();
  try {
    const { page } = await Tab.blank(context, server.url());
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.goto(server.url(), { waitUntil: 'networkidle' });
    const focused = page.locator('main[data-screen="title"] :focus');
    const before = await focused.innerText();
    const files = server.sent.map(({ file, bytes }) => ({ file, bytes }));

    // From here nothing more arrives, so the press is answered with what was counted.
    await server.kill();
    await page.keyboard.press('ArrowDown');
    if ((await focused.innerText()) === before) throw new Error('The title did not answer a press.');
    return { bytes: files.reduce((sum, { bytes }) => sum + bytes, 0), files };
  } finally {
    await context.close();
    await server.kill();
  }
}
