import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { AppServer } from '../../tools/driver/server.ts';
import { percentile, RUNS, throttle } from '../frames.ts';
import { Pictures } from './atlas.ts';
import { type Bouncing, HEIGHT, WIDTH } from './scene.ts';
import { buildSite, type PageName } from './site.ts';

declare const bouncing: Bouncing;

export const SPRITE_COUNTS = [200, 2000] as const;
/** Unthrottled, so that every engine's hot code is compiled before it is timed. */
const WARM_UP_FRAMES = 40;
const TIMED_MS = 1300;
const SCREENSHOTS = 'screenshots/engines';

export interface Engine {
  name: string;
  page: PageName;
  mode?: 'canvas';
}

const ENGINES: Engine[] = [
  { name: 'Fortune Hunter', page: 'ours' },
  { name: 'Bare framebuffer', page: 'bare' },
  { name: 'Phaser, WebGL', page: 'phaser' },
  { name: 'Phaser, canvas', page: 'phaser', mode: 'canvas' },
  { name: 'PixiJS, WebGL', page: 'pixi' },
  { name: 'LittleJS, WebGL', page: 'littlejs' },
  { name: 'LittleJS, canvas', page: 'littlejs', mode: 'canvas' },
];

export interface Timing {
  /** How long the main thread is busy for each frame, its waits for the rasteriser included. */
  ms: number;
  /** The part of that in which it is running. */
  cpuMs: number;
  fps: number;
}

export interface EngineReport extends Engine {
  /** The scripts that its page fetched, gzipped. */
  bytes: number;
  /** In the order of `SPRITE_COUNTS`. */
  timings: Timing[];
}

async function stopwatch(
  page: Page,
  timeDomain: 'timeTicks' | 'threadTicks',
): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
}

async function time(page: Page): Promise<Timing> {
  const [busy, running] = [await stopwatch(page, 'timeTicks'), await stopwatch(page, 'threadTicks')];
  const devtools = await throttle(page);
  // Sent together, so that no frame comes between the readings.
  const read = (): Promise<[number, number, { frames: number; now: number }]> =>
    Promise.all([
      busy(),
      running(),
      devtools
        .send('Runtime.evaluate', {
          expression: '({ frames: bouncing.frames, now: performance.now() })',
          returnByValue: true,
        })
        .then(({ result }) => result.value),
    ]);
  await read();
  const before = await read();
  await sleep(TIMED_MS);
  const after = await read();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const frames = after[2].frames - before[2].frames;
  return {
    ms: (after[0] - before[0]) / frames,
    cpuMs: (after[1] - before[1]) / frames,
    fps: (1000 * frames) / (after[2].now - before[2].now),
  };
}

/** An engine that drew less than the others would win unfairly, so each must match one reference picture. */
async function check(page: Page, pictures: Pictures, { name }: Engine, sprites: number): Promise<void> {
  const heldAt = await page.evaluate(() => (bouncing.hold(), bouncing.frames));
  await page.waitForFunction((frame) => bouncing.frames > frame + 1, heldAt);
  const screenshot = await page.screenshot();
  const file = join(SCREENSHOTS, `${name.toLowerCase().replace(/\W+/g, '-')}-${sprites}.png`);
  await mkdir(SCREENSHOTS, { recursive: true });
  await writeFile(file, screenshot);
  const fault = pictures.faultIn(screenshot, sprites);
  if (fault) throw new Error(`${name} does not draw the scene: ${fault} in ${file}.`);
}

function medianOf(timings: Timing[]): Timing {
  const median = (figure: keyof Timing): number =>
    percentile(
      timings.map((timing) => timing[figure]),
      0.5,
    );
  return { ms: median('ms'), cpuMs: median('cpuMs'), fps: median('fps') };
}

/** Every engine has one turn at each count before any has another, so that a slow spell falls on all alike. */
export async function compareEngines(browser: Browser): Promise<EngineReport[]> {
  const folder = await mkdtemp(join(tmpdir(), 'fortune-hunter-engines-'));
  const server = await AppServer.start({ folder });
  const context = await browser.newContext({ viewport: { width: WIDTH, height: HEIGHT } });
  try {
    const pictures = new Pictures();
    await buildSite(folder, pictures);
    const turns: { engine: Engine; sprites: number; timing: Timing }[] = [];
    for (let run = 0; run < RUNS; run++) {
      for (const sprites of SPRITE_COUNTS) {
        for (const engine of ENGINES) {
          const page = await context.newPage();
          await page.goto(`${server.url()}${engine.page}/index.html?sprites=${sprites}&mode=${engine.mode}`);
          await page.waitForFunction(`window.bouncing?.frames > ${WARM_UP_FRAMES}`, null, { polling: 100 });
          turns.push({ engine, sprites, timing: await time(page) });
          if (run === 0) await check(page, pictures, engine, sprites);
          await page.close();
        }
      }
    }
    const scripts = [...new Map(server.sent.map(({ file, bytes }) => [file, bytes]))];
    return ENGINES.map((engine) => ({
      ...engine,
      bytes: scripts
        .filter(([file]) => file.startsWith(`${engine.page}/`) && file.endsWith('.js'))
        .reduce((sum, [, bytes]) => sum + bytes, 0),
      timings: SPRITE_COUNTS.map((sprites) =>
        medianOf(
          turns.flatMap((turn) => (turn.engine === engine && turn.sprites === sprites ? [turn.timing] : [])),
        ),
      ),
    }));
  } finally {
    await context.close();
    await server.kill();
    await rm(folder, { recursive: true });
  }
}
