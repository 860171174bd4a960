// Shoots every stop of the tour on three devices. Words after the command keep only the pictures named with one.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from '@playwright/test';
import { languageOf } from '../src/text/languages.ts';
import { launchBrowser } from './driver/browser.ts';
import { AppServer } from './driver/server.ts';
import type { Leg, Stop } from './tour/stop.ts';
import { TOUR, walk } from './tour/tour.ts';

const DEVICES = [
  { device: 'pad', width: 640, height: 480 },
  { device: 'keyboard', width: 1280, height: 720 },
  { device: 'touch', width: 1180, height: 820 },
] as const;
const LEG_PATIENCE_MS = 300_000;
type Device = (typeof DEVICES)[number];

const { values, positionals: filters } = parseArgs({
  options: {
    out: { type: 'string', default: 'screenshots' },
    pseudo: { type: 'boolean', default: false },
    language: { type: 'string', default: 'en' },
  },
  allowPositionals: true,
});

const fileOf = ({ width, height }: Device, stop: Stop): string => `${width}x${height}/${stop.name}.png`;
const isWanted = (file: string): boolean =>
  filters.length === 0 || filters.some((word) => file.includes(word));

/** Gives the number of pictures that it took. */
async function shoot(browser: Browser, on: Device, leg: Leg): Promise<number> {
  const wanted = leg.stops.filter((stop) => isWanted(fileOf(on, stop)));
  const last = wanted.at(-1);
  if (!last) return 0;
  const { device, ...viewport } = on;
  const server = await AppServer.start();
  const context = await browser.newContext({ viewport, hasTouch: device === 'touch' });
  // This only ends a walk that has hung, by making its next step fail.
  const patience = setTimeout(() => void context.close(), LEG_PATIENCE_MS);
  const stops = leg.stops.slice(0, leg.stops.indexOf(last) + 1);
  try {
    await walk(
      { ...leg, stops },
      { context, server, device, pseudo: values.pseudo, language: languageOf(values.language) },
      async (stop, { page }) => {
        if (wanted.includes(stop)) await page.screenshot({ path: join(values.out, fileOf(on, stop)) });
      },
    );
  } finally {
    clearTimeout(patience);
    await context.close();
    await server.kill();
  }
  return wanted.length;
}

const browser = await launchBrowser();
let count = 0;
for (const leg of TOUR) {
  for (const result of await Promise.allSettled(DEVICES.map((device) => shoot(browser, device, leg)))) {
    if (result.status === 'fulfilled') count += result.value;
    else {
      console.error(result.reason);
      process.exitCode = 1;
    }
  }
}
await browser.close();
if (count > 0) console.log(`${count} pictures are in ${values.out}/.`);
else {
  const names = TOUR.flatMap(({ stops }) => stops.map(({ name }) => name));
  console.error(`No picture was taken. The stops are: ${names.join(', ')}`);
  process.exitCode = 1;
}
