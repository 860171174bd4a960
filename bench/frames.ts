import type { Browser, BrowserContext, CDPSession, Page, ViewportSize } from '@playwright/test';
import { scriptOf } from '../tools/driver/script.ts';

export const THROTTLE = 6;
export const RUNS = 3;
export const HANDHELD = { width: 640, height: 480 };
const SCENE_RUNS = 2;
const SLOW_FRAME_MS = 34;
/** Long enough for a scene's tune to be rendered, which a device does once and off the main thread. */
const SETTLE_MS = 2000;

/** Rows for `console.table`. */
export type Table = Record<string, Record<string, number>>;

export interface BenchScene {
  /** Goes to the scene in real time. `run` counts from 0, and seeds whatever is left to chance. */
  open(context: BrowserContext, url: string, run: number): Promise<Page>;
  /** A handheld's, if it is left out. */
  viewport?: ViewportSize;
  /** Presses keys by the clock, so that watching the page adds next to nothing to its work. */
  play(page: Page): Promise<void>;
}

interface Recording {
  /** From each display frame that the page kept up with to the next, whether or not its picture changed. */
  gaps: number[];
  pictures: number;
  /** All of the main thread's work: script, style, layout and paint. */
  busyMs: number;
}

declare const frameProbe: { times: number[]; pictures: number };

/** Runs in the page. */
function installProbe(): void {
  const probe = { times: [] as number[], pictures: 0 };
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args: unknown[]): void {
    if (this.canvas.classList.contains('world')) probe.pictures++;
    Reflect.apply(put, this, args);
  };
  function note(time: number): void {
    probe.times.push(time);
    requestAnimationFrame(note);
  }
  requestAnimationFrame(note);
  Object.assign(window, { frameProbe: probe });
}

/** The value that this share of them do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export const tenths = (value: number): number => Number(value.toFixed(1));

export async function throttle(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  return devtools;
}

/** Throttles the page, and notes its frames for as long as `play` takes. */
async function record(page: Page, play: BenchScene['play']): Promise<Recording> {
  const devtools = await throttle(page);
  await devtools.send('Performance.enable');
  const busySeconds = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? NaN;

  await page.evaluate(scriptOf(installProbe));
  const before = await busySeconds();
  await play(page);
  const busy = (await busySeconds()) - before;
  const { times, pictures } = await page.evaluate(() => frameProbe);

  const gaps = times.slice(1).map((time, i) => time - (times[i] as number));
  // The party's ink is SVG, and flows in every frame.
  return { gaps, pictures: pictures || gaps.length, busyMs: 1000 * busy };
}

/** Opens a scene on a fresh device for each run, and gives what `measure` finds in each. */
export async function inEachRun<Finding>(
  browser: Browser,
  url: string,
  { open, viewport = HANDHELD }: Omit<BenchScene, 'play'>,
  measure: (page: Page) => Promise<Finding>,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (let run = 0; run < SCENE_RUNS; run++) {
    const context = await browser.newContext({ viewport });
    try {
      const page = await open(context, url, run);
      await page.waitForTimeout(SETTLE_MS);
      findings.push(await measure(page));
    } finally {
      await context.close();
    }
  }
  return findings;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** A row for each scene, with the frames of its runs pooled. */
export async function measureScenes(
  browser: Browser,
  url: string,
  scenes: Record<string, BenchScene>,
): Promise<Table> {
  const rows: Table = {};
  for (const [name, scene] of Object.entries(scenes)) {
    const runs = await inEachRun(browser, url, scene, (page) => record(page, scene.play));
    const gaps = runs.flatMap((run) => run.gaps);
    const seconds = sum(gaps) / 1000;
    const pictures = sum(runs.map((run) => run.pictures));
    rows[name] = {
      'frames a second': tenths(gaps.length / seconds),
      '% within 33 ms': tenths((100 * gaps.filter((gap) => gap <= SLOW_FRAME_MS).length) / gaps.length),
      'pictures a second': tenths(pictures / seconds),
      'main thread ms a picture': tenths(sum(runs.map((run) => run.busyMs)) / pictures),
    };
  }
  return rows;
}
