import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { scriptOf } from '../tools/driver/script.ts';
import { type BenchScene, inEachRun, percentile, type Table, tenths, throttle } from './frames.ts';
import { MAZE_SCENES } from './maze.ts';
import { openTable } from './party-scenes.ts';
import { openChests, QUIZ_SCENES } from './quiz.ts';
import { fight, QUEST_SCENES } from './scenes.ts';

/** What answers a press: the element with a selector, or a patch of the world in which nothing moves by itself. */
type Answer = string | { x: number; y: number; width: number; height: number };
type Press = (key: string, answer: Answer) => Promise<void>;

declare const pressProbe: { watch(answer: Answer): void; ms: Promise<number> };

/** In art pixels: the floor under the first-person camera, and where the quiz's hero comes in. */
const FLOOR = { x: 100, y: 150, width: 120, height: 8 };
const DOORMAT = { x: 150, y: 181, width: 20, height: 10 };
const HOLD_MS = 60;
const TAPS = 12;

/** Runs in the page. It times a press from the event's own stamp until the changed frame has been painted. */
function installProbe(): void {
  const PATIENCE_MS = 3000;
  let world = new ImageData(1, 1);
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args: [ImageData, ...number[]]): void {
    if (this.canvas.classList.contains('world')) [world] = args;
    Reflect.apply(put, this, args);
  };
  function read(answer: Answer): string | number | undefined {
    if (typeof answer === 'string') return document.querySelector(answer)?.outerHTML;
    const pixels = new Uint32Array(world.data.buffer);
    let hash = 0;
    for (let y = answer.y; y < answer.y + answer.height; y++)
      for (let x = answer.x; x < answer.x + answer.width; x++)
        hash = (Math.imul(hash, 31) + (pixels[y * world.width + x] as number)) | 0;
    return hash;
  }

  // The look is kept last among a frame's callbacks, so that it sees whatever the others have changed.
  const request = requestAnimationFrame;
  let pending: { id: number; look: () => void } | null = null;
  function lookLast(look: () => void): void {
    if (pending) cancelAnimationFrame(pending.id);
    pending = { id: request(() => ((pending = null), look())), look };
  }
  let inFrame = false;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      inFrame = true;
      callback(time);
      inFrame = false;
    });
    if (pending && !inFrame) lookLast(pending.look);
    return id;
  };

  function watch(answer: Answer): void {
    const before = read(answer);
    probe.ms = new Promise((resolve) => {
      function pressed({ timeStamp }: Event): void {
        // A patch that is moving already would seem to answer at once.
        if (typeof answer !== 'string' && read(answer) !== before) return resolve(NaN);
        lookLast(function look() {
          if (read(answer) === before)
            return performance.now() - timeStamp < PATIENCE_MS ? lookLast(look) : resolve(NaN);
          // A message is the first thing to be heard after this frame's layout and paint.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      }
      addEventListener('keydown', pressed, { capture: true, once: true });
    });
  }
  const probe = { watch, ms: Promise.resolve(NaN) };
  Object.assign(window, { pressProbe: probe });
}

async function timePresses(page: Page, play: (page: Page, press: Press) => Promise<void>): Promise<number[]> {
  const times: number[] = [];
  await throttle(page);
  await page.evaluate(scriptOf(installProbe));
  // The probe has to have seen the world drawn once.
  await sleep(500);
  await play(page, async (key, answer) => {
    await page.evaluate((watched) => pressProbe.watch(watched), answer);
    // Presses fall anywhere between two frames.
    await sleep(20 + ((times.length * 7) % 17));
    await page.keyboard.press(key, { delay: HOLD_MS });
    await sleep(HOLD_MS);
    times.push(await page.evaluate(() => pressProbe.ms));
  });
  return times;
}

/** Taps these keys in turn, resting after each until all is still. */
function tapping(
  keys: string[],
  answer: Answer,
  restMs: number,
): (page: Page, press: Press) => Promise<void> {
  return async (_, press) => {
    for (let tap = 0; tap < TAPS; tap++) {
      await press(keys[tap % keys.length] as string, answer);
      await sleep(restMs);
    }
  };
}

/** Wrong guesses at the robot's drawing, each of which it answers in its bubble. */
async function guessing(page: Page, press: Press): Promise<void> {
  for (let guess = 0; guess < TAPS; guess++) {
    await page.keyboard.type(`zq${guess}`, { delay: HOLD_MS });
    await sleep(200);
    await press('Enter', '.party-bubble');
  }
}

const PLAYS: Record<string, [BenchScene['open'], (page: Page, press: Press) => Promise<void>]> = {
  'quest, exploring': [QUEST_SCENES.exploring.open, tapping(['ArrowUp', 'ArrowDown'], FLOOR, 900)],
  'quest, battle of facts': [QUEST_SCENES['battle of facts'].open, fight],
  'quest, battle of fractions': [QUEST_SCENES['battle of fractions'].open, fight],
  maze: [MAZE_SCENES['level 30'].open, tapping(['KeyA', 'KeyD'], FLOOR, 300)],
  'quiz, walking': [QUIZ_SCENES.walking.open, tapping(['ArrowLeft', 'ArrowRight'], DOORMAT, 300)],
  'quiz, questions': [QUIZ_SCENES.questions.open, openChests],
  'party, guessing': [openTable('party.table.mode.guess', 'party.table.answers'), guessing],
};

/**
 * The presses of every run are pooled, the first of each kind included. One is not timed if the game took no
 * notice of it, or if the picture was still moving from the last.
 */
export async function measureLatency(browser: Browser, url: string): Promise<Table> {
  const rows: Table = {};
  for (const [name, [open, play]] of Object.entries(PLAYS)) {
    const all = (await inEachRun(browser, url, { open }, (page) => timePresses(page, play))).flat();
    const times = all.filter((ms) => !Number.isNaN(ms));
    rows[name] = {
      presses: times.length,
      'not timed': all.length - times.length,
      'median ms': tenths(percentile(times, 0.5)),
      'p95 ms': tenths(percentile(times, 0.95)),
      'slowest ms': tenths(percentile(times, 1)),
    };
  }
  return rows;
}
