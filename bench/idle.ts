import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext } from '@playwright/test';
import { REST_AFTER_MS } from '../src/game/ui/rest.ts';
import { launchBrowser } from '../tools/driver/browser.ts';
import { mazeSave, storeMaze } from '../tools/driver/maze.ts';
import { openQuiz, quizSaveAt } from '../tools/driver/quiz.ts';
import { beginAt, seedPlayer } from '../tools/driver/seed.ts';
import { Tab } from '../tools/driver/tab.ts';
import { IDLE_BUTTON } from '../tools/tour/guide.ts';
import { HANDHELD } from './frames.ts';

/** The music fades, and the speaker then waits ten seconds before it lets the sound device go. */
const AT_REST_AFTER_MS = REST_AFTER_MS + 14_000;
const AWAKE_FROM_MS = 12_000;
/** The system counts each process's time in hundredths of a second, so a reading has to be long. */
const READING_MS = 10_000;

export const BROWSER_ALONE = 'An empty page that listens for pads';

declare const Howler: { ctx?: AudioContext; _howls: { playing(): boolean }[] };

/** Shares of one core, in per cent. */
export interface IdleReport {
  awake: number;
  resting: number;
}

const SCREENS: Record<string, { name: string; reach: (tab: Tab) => Promise<unknown> }> = {
  Title: { name: 'title', reach: seedPlayer },
  'The quest’s menu': {
    name: 'quest/menu',
    reach: (tab) => seedPlayer(tab).then(() => tab.choose('title.play')),
  },
  'Quest, paused': { name: 'quest/pause', reach: (tab) => beginAt(tab).then(() => tab.hands.press('pause')) },
  'Maze, paused': {
    name: 'maze/pause',
    async reach(tab) {
      await storeMaze(tab.page, await seedPlayer(tab), mazeSave(1));
      await tab.choose('title.maze');
      await tab.waitFor('maze/menu');
      await tab.hands.choose(tab.say('maze.continue', { level: 1 }));
      await tab.waitFor('maze/play');
      await tab.hands.press('pause');
    },
  },
  'Quiz, paused': {
    name: 'quiz/pause',
    async reach(tab) {
      await openQuiz(tab, await seedPlayer(tab), quizSaveAt());
      await tab.choose('quiz.continue');
      await tab.waitFor('quiz/room');
      await tab.hands.press('pause');
    },
  },
  'Party, paused': {
    name: 'party/table/pause',
    async reach(tab) {
      await tab.follow('#/party');
      await tab.waitFor('party/menu');
      await tab.choose('party.menu.table', 'party.table.mode.draw', 'party.start');
      await tab.waitFor('party/table/ready');
      await tab.choose('party.table.go');
      await tab.hands.press('pause');
    },
  },
};

/** The share of a core that all of a browser's processes use, over one reading. */
async function shareOf(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const read = async (): Promise<Map<number, number>> =>
    new Map((await devtools.send('SystemInfo.getProcessInfo')).processInfo.map((p) => [p.id, p.cpuTime]));
  const before = await read();
  const began = performance.now();
  await sleep(READING_MS);
  const used = [...(await read())].reduce((sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0), 0);
  return (100 * 1000 * used) / (performance.now() - began);
}

/** Each screen has a browser to itself, so that all can be left alone together and still be told apart. */
export async function measureIdle(url: string): Promise<Record<string, IdleReport>> {
  const browsers = new Map<string, Browser>();
  async function open(label: string): Promise<BrowserContext> {
    const browser = await launchBrowser();
    browsers.set(label, browser);
    return browser.newContext({ viewport: HANDHELD });
  }
  const readAll = (): Promise<number[]> => Promise.all([...browsers.values()].map(shareOf));
  try {
    const tabs: Tab[] = [];
    for (const [label, { name, reach }] of Object.entries(SCREENS)) {
      const tab = await Tab.open(await open(label), url, { realTime: true });
      await tab.waitForOffline();
      await reach(tab);
      await tab.waitFor(name);
      tabs.push(tab);
    }
    const empty = await (await open(BROWSER_ALONE)).newPage();
    await empty.goto(`${url}manifest.webmanifest`);
    await empty.evaluate("addEventListener('gamepadconnected', () => {})");

    for (const { page, pad } of tabs) {
      await pad.tap(IDLE_BUTTON);
      await page.waitForFunction(
        () => Howler.ctx?.state === 'running' && Howler._howls.some((clip) => clip.playing()),
      );
    }
    await Promise.all(tabs.map(({ pad }) => pad.tap(IDLE_BUTTON)));
    const atRest = sleep(AT_REST_AFTER_MS);
    await sleep(AWAKE_FROM_MS);
    const awake = await readAll();
    await atRest;
    const resting = await readAll();
    return Object.fromEntries(
      [...browsers.keys()].map((label, i) => [label, { awake: awake[i] ?? NaN, resting: resting[i] ?? NaN }]),
    );
  } finally {
    await Promise.all([...browsers.values()].map((browser) => browser.close()));
  }
}
