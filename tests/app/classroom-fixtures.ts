import type { BrowserContext, BrowserContextOptions } from '@playwright/test';
import { ClassServer } from '../../tools/driver/class-server.ts';
import { sample } from '../unit/sample.ts';
import { test as base } from './fixtures.ts';

interface Fixtures {
  school: ClassServer;
  /** Another device, with storage of its own. */
  newDevice: (options?: BrowserContextOptions) => Promise<BrowserContext>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async school({}, use) {
    const school = await ClassServer.start();
    await use(school);
    await school.kill();
  },
  async newDevice({ browser, police, viewport }, use) {
    const devices: BrowserContext[] = [];
    await use(async (options) => {
      const device = await browser.newContext({ viewport, ...options });
      police(device);
      devices.push(device);
      return device;
    });
    for (const device of devices) await device.close();
  },
});

export const longTest = sample(test.skip, test) as typeof test;
