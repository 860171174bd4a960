import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';
import { launchProfile } from '../tools/driver/browser.ts';
import { scriptOf } from '../tools/driver/script.ts';
import { saveAt, seedPlayer } from '../tools/driver/seed.ts';
import { AppServer } from '../tools/driver/server.ts';
import { Tab } from '../tools/driver/tab.ts';
import { HANDHELD, percentile, type Table, throttle } from './frames.ts';

declare const titleShown: Promise<number>;

const STARTS = 5;
/** The browser's own start-up is not the app's, and is left to finish. */
const BROWSER_SETTLES_MS = 1500;

/** Runs in the page before the app. It times the first painted frame that has the menu, the hall and the lettering. */
function watchForTitle(): void {
  let hallDrawn = false;
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args: unknown[]): void {
    hallDrawn ||= this.canvas.classList.contains('world');
    Reflect.apply(put, this, args);
  };
  const shown = new Promise((resolve) => {
    requestAnimationFrame(function look() {
      const answers = document.querySelector('main[data-screen="title"]')?.contains(document.activeElement);
      if (answers && hallDrawn && document.fonts.status === 'loaded') resolve(performance.now());
      else requestAnimationFrame(look);
    });
  });
  Object.assign(window, { titleShown: shown });
}

async function inProfile<T>(folder: string, work: (context: BrowserContext) => Promise<T>): Promise<T> {
  const context = await launchProfile(folder, { viewport: HANDHELD });
  try {
    return await work(context);
  } finally {
    await context.close();
  }
}

async function timeStart(context: BrowserContext, url: string): Promise<number> {
  const page = await context.newPage();
  await page.addInitScript(scriptOf(watchForTitle));
  await sleep(BROWSER_SETTLES_MS);
  await throttle(page);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(() => titleShown);
}

/** From the start of the navigation, each time in a browser that has just been opened, with the server gone. */
export async function measureOfflineStart(): Promise<Table> {
  const folder = await mkdtemp(join(tmpdir(), 'fortune-hunter-bench-'));
  const server = await AppServer.start();
  const url = server.url();
  try {
    await inProfile(folder, async (context) => {
      const tab = await Tab.open(context, url);
      await seedPlayer(tab, { save: saveAt() });
      await tab.waitForOffline();
    });
    await server.kill();
    const times: number[] = [];
    while (times.length < STARTS) times.push(await inProfile(folder, (context) => timeStart(context, url)));
    const ms = (share: number): number => Math.round(percentile(times, share));
    return { 'to the title': { starts: STARTS, 'median ms': ms(0.5), 'slowest ms': ms(1) } };
  } finally {
    await server.kill();
    await rm(folder, { recursive: true });
  }
}
