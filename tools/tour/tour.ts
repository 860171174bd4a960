import type { BrowserContext } from '@playwright/test';
import type { AppServer } from '../driver/server.ts';
import { Tab, type TabOptions } from '../driver/tab.ts';
import { Guide } from './guide.ts';
import { ASSIGN_LEGS } from './legs/assign.ts';
import { BATTLE_LEGS } from './legs/battle.ts';
import { ENTRY_LEGS } from './legs/entries.ts';
import { EXPLORE_LEGS } from './legs/explore.ts';
import { HANDIN_LEGS } from './legs/handin.ts';
import { MAZE_LEGS } from './legs/maze.ts';
import { MENU_LEGS } from './legs/menus.ts';
import { PACK_LEGS } from './legs/packs.ts';
import { PARTY_LEGS } from './legs/party.ts';
import { PRACTICE_LEGS } from './legs/practice.ts';
import { QUIZ_LEGS } from './legs/quiz.ts';
import { SAVE_LEGS } from './legs/saves.ts';
import { SHELL_LEGS } from './legs/shell.ts';
import { SHOP_LEGS } from './legs/shop.ts';
import { SPECIAL_LEGS } from './legs/specials.ts';
import { STORY_LEGS } from './legs/story.ts';
import { SYNC_LEGS } from './legs/sync.ts';
import type { Leg, Stop } from './stop.ts';

const PARTS: Leg[][] = [
  SHELL_LEGS,
  MENU_LEGS,
  STORY_LEGS,
  EXPLORE_LEGS,
  BATTLE_LEGS,
  SPECIAL_LEGS,
  SHOP_LEGS,
  PRACTICE_LEGS,
  ENTRY_LEGS,
  SAVE_LEGS,
  MAZE_LEGS,
  QUIZ_LEGS,
  PACK_LEGS,
  PARTY_LEGS,
  [...ASSIGN_LEGS, ...HANDIN_LEGS, ...SYNC_LEGS],
];

/** Every screen, and every state of one that looks different. A new screen needs a stop in one of its parts. */
export const TOUR = PARTS.flat();

/** The first leg of each part. */
export const SHORT_TOUR = PARTS.flatMap((legs) => legs.slice(0, 1));

const NEVER_INSTALL =
  'Object.assign(navigator.serviceWorker ?? {}, { register: () => new Promise(() => {}) })';

/** Walks a leg in a browser context that has never seen the app, and calls `visit` at each stop. */
export async function walk(
  leg: Leg,
  { context, server, ...options }: { context: BrowserContext; server: AppServer } & TabOptions,
  visit: (stop: Stop, tab: Tab) => Promise<void>,
): Promise<void> {
  const tab = await Tab.blank(context, server.url(), options);
  const guide = await Guide.join(tab, server, options.device);
  if (!leg.installs) await tab.page.addInitScript(NEVER_INSTALL);
  await leg.prepare?.(guide);
  await tab.visit();
  for (const stop of leg.stops) {
    try {
      await guide.pickUpDevice();
      await stop.reach(guide);
      await guide.arriveAt(stop);
    } catch (cause) {
      throw new Error(`The tour did not reach "${stop.name}". It is at ${await tab.screen()}.`, { cause });
    }
    await visit(stop, tab);
  }
}
