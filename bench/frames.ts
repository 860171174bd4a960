import type { Browser, BrowserContext, CDPSession, Page, ViewportSize } from '@playwright/test';
import { scriptOf } from '../tools/driver/script.ts';

export const THROTTLE = 6;
export const RUNS = 3;
export const HANDHELD = { width: 640, height: 480 };
export const WINDOWS = [HANDHELD, { width: 1280, height: 720 }];
const SLOW_FRAME_MS = 34;
/** Long enough for a scene's tune to be rendered, which a device does once and off the main thread. */
const SETTLE_MS = 2000;

/** Rows for `console.table`. */
export type Table = Record<string, Record<string, number>>;

export interface BenchScene {
  /** Goes to the scene in real time. `run` counts from 0, and seeds whatever is left to chance. */
  open(context: BrowserContext, url: string, run: number): Promise<Page>;
  /** Presses keys by the clock, so that watching the page adds next to nothing to its work. */
  play(page: Page): Promise<void>;
}

export interface FrameReport {
  /** Display frames a second that the page kept up with, whether or not its picture changed in them. */
  fps: number;
  /** The share of frames that took no longer than two of the display's. */
  smooth: number;
  /** All of the main thread's work (script, style, layout and paint) for each picture drawn. */
  msAPicture: number;
  picturesASecond: number;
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

/** Throttles the page, and measures its frames for as long as `play` takes. */
export async function measureFrames(page: Page, play: () => Promise<void>): Promise<FrameReport> {
  const devtools = await throttle(page);
  await devtools.send('Performance.enable');
  const busySeconds = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? NaN;

  await page.evaluate(scriptOf(installProbe));
  const before = await busySeconds();
  await play();
  const busy = (await busySeconds()) - before;
  const { times, pictures: drawn } = await page.evaluate(() => frameProbe);

  const gaps = times.slice(1).map((time, i) => time - (times[i] as number));
  const seconds = gaps.reduce((sum, gap) => sum + gap, 0) / 1000;
  // The party's ink is SVG, and flows in every frame.
  const pictures = drawn || gaps.length;
  return {
    fps: gaps.length / seconds,
    smooth: gaps.filter((gap) => gap <= SLOW_FRAME_MS).length / gaps.length,
    msAPicture: (busy * 1000) / pictures,
    picturesASecond: pictures / seconds,
  };
}

/** Opens a scene on a fresh device for each run, and gives what `measure` finds in each. */
export async function inEachRun<Finding>(
  browser: Browser,
  url: string,
  viewport: ViewportSize,
  open: BenchScene['open'],
  measure: (page: Page) => Promise<Finding>,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (let run = 0; run < RUNS; run++) {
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

/** A row of medians for each scene in each window. */
export async function measureScenes(
  browser: Browser,
  url: string,
  scenes: Record<string, BenchScene>,
): Promise<Table> {
  const rows: Table = {};
  for (const [name, { open, play }] of Object.entries(scenes)) {
    for (const viewport of WINDOWS) {
      const reports = await inEachRun(browser, url, viewport, open, (page) =>
        measureFrames(page, () => play(page)),
      );
      const median = (figure: keyof FrameReport): number =>
        percentile(
          reports.map((report) => report[figure]),
          0.5,
        );
      rows[`${name} ${viewport.width}x${viewport.height}`] = {
        'frames a second': tenths(median('fps')),
        '% within 33 ms': tenths(100 * median('smooth')),
        'pictures a second': tenths(median('picturesASecond')),
        'main thread ms a picture': tenths(median('msAPicture')),
      };
    }
  }
  return rows;
}
