import { test as base, type BrowserContext, expect } from '@playwright/test';
import { launchProfile } from '../../tools/driver/browser.ts';
import { Player } from '../../tools/driver/player.ts';
import { AppServer } from '../../tools/driver/server.ts';
import { Tab, type TabOptions } from '../../tools/driver/tab.ts';
import { sample } from '../unit/sample.ts';

interface Fixtures {
  tabOptions: TabOptions;
  server: AppServer;
  /** Makes any page error in a context, or any request to another origin, fail the test. */
  police: (context: BrowserContext) => void;
  /** Starts a browser whose storage is on disk. A second call starts the same one again. */
  startBrowser: () => Promise<BrowserContext>;
  /** The app at its title, on a first visit. */
  tab: Tab;
  player: Player;
}

export const test = base.extend<Fixtures>({
  tabOptions: [{}, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = await AppServer.start();
    await use(server);
    await server.kill();
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  async police({}, use) {
    const faults: string[] = [];
    await use((context) => {
      let home: string;
      context.on('weberror', (error) => faults.push(error.error().stack ?? String(error.error())));
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        home ??= origin;
        if (protocol !== 'data:' && origin !== home) faults.push(`A request to ${request.url()}`);
      });
    });
    expect(faults).toEqual([]);
  },
  async context({ context, police }, use) {
    police(context);
    await use(context);
  },
  async startBrowser({ police, viewport }, use, info) {
    let context: BrowserContext | undefined;
    await use(async () => {
      await context?.close();
      context = await launchProfile(info.outputPath('profile'), { viewport });
      police(context);
      return context;
    });
    await context?.close();
  },
  tab: async ({ context, server, tabOptions }, use) => use(await Tab.open(context, server.url(), tabOptions)),
  player: ({ tab }, use) => use(new Player(tab)),
});

/** For a test that repeats another with a small change, or tries a rare path. It runs only in `npm run test:long`. */
export const longTest = sample(test.skip, test) as typeof test;

export { expect };
