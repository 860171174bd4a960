import { setTimeout as sleep } from 'node:timers/promises';
import { type BrowserContext, expect, type Page } from '@playwright/test';
import { type Ink, PEN_WIDTHS, SHEET } from '../src/formats/party/ink.ts';
import { MOST_SEATS } from '../src/formats/party/messages.ts';
import { BATCH_MS } from '../src/game/party/view/phone/sketchbook.ts';
import { ClassServer } from '../tools/driver/class-server.ts';
import { BarePhone } from '../tools/driver/party.ts';
import { fixSeed } from '../tools/driver/party-page.ts';
import { Tab } from '../tools/driver/tab.ts';
import type { BenchScene } from './frames.ts';

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus', 'Hana'];
const PROJECTOR = { width: 1280, height: 720 };
const DRAWING_MS = 10_000;
const STROKE_MS = 1000;
const STROKES = DRAWING_MS / STROKE_MS;
/** What a 120 Hz touch screen reports between two batches. */
const POINTS_A_BATCH = 3;
const FRAME_MS = 1000 / 60;

const phonesOf = new WeakMap<Page, BarePhone[]>();

/** Where a scribbling hand is at a moment, in units of the sheet. It loops all over, and looks like nothing. */
function scribble(ms: number): [x: number, y: number] {
  const along = (slow: number, fast: number): number =>
    Math.round(SHEET * (0.5 + 0.3 * Math.sin(ms / slow) + 0.15 * Math.sin(ms / fast)));
  return [along(610, 97), along(870, 131)];
}

/** Calls back at a steady pace for as long as the drawing goes on. `begins` is true when the pen has been lifted. */
async function paced(everyMs: number, step: (ms: number, begins: boolean) => unknown): Promise<void> {
  const began = performance.now();
  for (let ms = 0; ms < DRAWING_MS; ms += everyMs) {
    await sleep(Math.max(0, began + ms - performance.now()));
    await step(ms, Math.floor(ms / STROKE_MS) > Math.floor((ms - everyMs) / STROKE_MS));
  }
}

async function openParty(context: BrowserContext, url: string, run: number): Promise<Tab> {
  const tab = await Tab.open(context, url, { realTime: true });
  await tab.waitForOffline();
  await tab.page.evaluate(fixSeed, run + 1);
  await tab.follow('#/party');
  await tab.waitFor('party/menu');
  return tab;
}

/** A game for one, at its first turn. `choices` are messages that label controls of the set-up. */
export function openTable(...choices: string[]): BenchScene['open'] {
  return async (context, url, run) => {
    const tab = await openParty(context, url, run);
    await tab.choose('party.menu.table', ...choices, 'party.start');
    await tab.waitFor('party/table/ready');
    await tab.choose('party.table.go');
    return tab.page;
  };
}

/** The mouse moves once in every frame, while the robot looks and says what it sees. */
async function drawAlone(page: Page): Promise<void> {
  const box = await page.locator('.easel-sheet').boundingBox();
  if (!box) throw new Error('There is no sheet to draw on.');
  const devtools = await page.context().newCDPSession(page);
  const sent: Promise<unknown>[] = [];
  await paced(FRAME_MS, (ms, begins) => {
    const [across, down] = scribble(ms);
    const place = { x: box.x + (across * box.width) / SHEET, y: box.y + (down * box.height) / SHEET };
    // A real hand does not wait for the page to have taken in its last move.
    for (const type of begins ? (['mouseReleased', 'mousePressed'] as const) : (['mouseMoved'] as const))
      sent.push(devtools.send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount: 1 }));
  });
  await Promise.all(sent);
  await expect(page.locator('.easel .sketch')).toHaveAttribute('data-lines', String(STROKES));
}

/** A full room in its first round. It needs the classroom server, which lasts as long as the device. */
const openRoom: BenchScene['open'] = async (context, _, run) => {
  const server = await ClassServer.start();
  const phones: BarePhone[] = [];
  context.on('close', () => {
    for (const phone of phones) phone.close();
    void server.kill();
  });
  const tab = await openParty(context, server.url(), run);
  await tab.choose('party.menu.host', 'party.host.open');
  const code = await tab.page.locator('.host-code b').innerText();
  for (const name of NAMES.slice(0, MOST_SEATS))
    phones.push(await BarePhone.knock(server.origin(), code, name));
  await tab.choose('party.start');
  await tab.page.locator('main[data-screen="party/round"]').waitFor();
  phonesOf.set(tab.page, phones);
  return tab.page;
};

async function drawOn(phone: BarePhone, seat: number): Promise<void> {
  const [sheet = 0] = phone.heard
    .flatMap((told) => (told.kind === 'view' ? [told.view.sheet] : []))
    .slice(-1);
  await sleep((seat * BATCH_MS) / MOST_SEATS);
  await paced(BATCH_MS, (ms, begins) => {
    const points = Array.from({ length: POINTS_A_BATCH }, (_, i) =>
      scribble(seat * DRAWING_MS + ms + (i * BATCH_MS) / POINTS_A_BATCH),
    ).flat();
    const ink: Ink = begins ? { kind: 'line', width: PEN_WIDTHS[1], points } : { kind: 'more', points };
    phone.say({ kind: 'ink', sheet, inks: [ink] });
  });
}

/** Every phone sends ink as fast as the app ever does, with no rest. */
async function drawTogether(page: Page): Promise<void> {
  await Promise.all((phonesOf.get(page) ?? []).map(drawOn));
  await expect(page.locator(`.sketch[data-lines="${STROKES}"]`)).toHaveCount(MOST_SEATS, { timeout: 60_000 });
}

export const PARTY_SCENES = {
  'drawing alone': { open: openTable('party.table.mode.draw'), play: drawAlone },
  'eight live sheets': { open: openRoom, viewport: PROJECTOR, play: drawTogether },
} satisfies Record<string, BenchScene>;
