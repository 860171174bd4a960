import type { BrowserContext } from '@playwright/test';
import type { DeviceName } from '../../tools/driver/hands.ts';
import type { Sitting } from '../../tools/driver/practice.ts';
import type { AppServer } from '../../tools/driver/server.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { Guide } from '../../tools/tour/guide.ts';

/** Opens the app and plays to a sitting's first problem. */
export async function atProblem(
  context: BrowserContext,
  server: AppServer,
  device: DeviceName,
  sitting: Sitting,
) {
  const tab = await Tab.blank(context, server.url(), { device });
  const guide = await Guide.join(tab, server, device);
  await tab.visit();
  await guide.practice(sitting);
  return tab;
}
