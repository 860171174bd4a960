import type { Browser } from '@playwright/test';
import { TICK_MS } from '../../src/engine/core/rules.ts';
import { fixSeed } from '../../tools/driver/party-page.ts';
import { seedPlayer } from '../../tools/driver/seed.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { HANDHELD } from '../frames.ts';
import { VISITS } from './visits.ts';
import { scalesFor, type Weight } from './weigh.ts';

const HOUR_MS = 3_600_000;
const HOURS = 2;
/** In each hour. */
const LAPS = 8;
/** A bot that needs more steps than this for one visit is stuck. */
const MOST_STEPS = 600;

export interface Sample extends Weight {
  /** A game, at the end of a visit, or the title, at the end of a lap. */
  place: string;
  /** Of game time, since the start. */
  minutes: number;
  /** The page, the workers and their buffers. */
  heap: number;
}

/** Plays for this long by the rules' own ticks, or a little longer, and gives the time that it has played. */
async function playFor(tab: Tab, visit: AsyncGenerator<void>, ms: number): Promise<number> {
  let played = 0;
  for (let steps = 0; played < ms; steps++) {
    if (steps === MOST_STEPS || (await visit.next()).done)
      throw new Error(`A bot has nothing left to do at ${await tab.screen()}.`);
    played = (await tab.clock.overhear<{ tick: number }>()).tick * TICK_MS;
  }
  await visit.return(undefined);
  return played;
}

/**
 * Plays in one page that is never reloaded, in laps that each visit every game and end at the title. The second
 * hour goes to the same places as the first, so nothing that it keeps is there for being new.
 */
export async function measureHeap(browser: Browser, url: string): Promise<Sample[]> {
  const context = await browser.newContext({ viewport: HANDHELD });
  try {
    const tab = await Tab.blank(context, url, { sound: true });
    const weigh = await scalesFor(browser, tab.page);
    await tab.visit();
    const player = await seedPlayer(tab);
    await tab.waitForOffline();

    const visits = Object.entries(VISITS);
    const samples: Sample[] = [];
    let [played, due] = [0, 0];
    async function sample(place: string): Promise<void> {
      const weight = await weigh();
      const heap = weight.page + weight.workers + weight.buffers;
      samples.push({ place, minutes: played / 60_000, heap, ...weight });
    }
    await tab.page.evaluate(fixSeed, 1);
    for (let lap = 0; lap < HOURS * LAPS; lap++) {
      for (const [game, visit] of visits) {
        due += HOUR_MS / LAPS / visits.length;
        played += await playFor(tab, visit(tab, player, lap % LAPS), due - played);
        await sample(game);
      }
      await tab.follow('#/');
      await tab.waitFor('title');
      await sample('title');
    }
    return samples;
  } finally {
    await context.close();
  }
}

/** Bytes of heap an hour, by least squares, at the title after the first hour. The same things are alive there each time. */
export function growthOf(samples: Sample[]): number {
  const later = samples.filter(({ place }) => place === 'title').slice(LAPS - 1);
  const mean = (figure: (sample: Sample) => number): number =>
    later.reduce((sum, sample) => sum + figure(sample), 0) / later.length;
  const middle = mean(({ minutes }) => minutes);
  const spread = mean(({ minutes }) => (minutes - middle) ** 2);
  return (60 * mean(({ minutes, heap }) => (minutes - middle) * heap)) / spread;
}
