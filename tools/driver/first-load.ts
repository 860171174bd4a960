import type { Browser } from '@playwright/test';
import type { Language } from '../../src/text/languages.ts';
import { AppServer } from './server.ts';
import { Tab } from './tab.ts';

export interface Fetched {
  /** Gzipped, in all. */
  bytes: number;
  files: { file: string; bytes: number }[];
}

function fetchedFrom({ sent }: AppServer): Fetched {
  const files = [...new Map(sent.map(({ file, bytes }) => [file, { file, bytes }])).values()];
  return { bytes: files.reduce((sum, { bytes }) => sum + bytes, 0), files };
}

/**
 * What a first visit has fetched by the time the title is drawn, art and lettering included, and answers a press.
 * The page's clock stands still, so the downloads that start behind an idle title cannot slip in on a slow machine.
 */
export async function measureFirstLoad(browser: Browser, language: Language = 'en'): Promise<Fetched> {
  const server = await AppServer.start();
  const context = await browser.newContext();
  try {
    const { page } = await Tab.blank(context, server.url(), { language });
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.goto(server.url(), { waitUntil: 'networkidle' });
    const focused = page.locator('main[data-screen="title"] :focus');
    const before = await focused.innerText();
    const fetched = fetchedFrom(server);

    // From here nothing more arrives, so the press is answered with what was counted.
    await server.kill();
    await page.keyboard.press('ArrowDown');
    if ((await focused.innerText()) === before) throw new Error('The title did not answer a press.');
    return fetched;
  } finally {
    await context.close();
    await server.kill();
  }
}

/**
 * All that the page and the service worker fetch until a first visit is ready for offline. A file that both
 * ask for counts once, as it does from a host that allows caching.
 */
export async function measureInstall(browser: Browser): Promise<Fetched> {
  const server = await AppServer.start();
  const context = await browser.newContext();
  try {
    const tab = await Tab.open(context, server.url());
    await tab.hands.press('down');
    await tab.waitForOffline();
    return fetchedFrom(server);
  } finally {
    await context.close();
    await server.kill();
  }
}
