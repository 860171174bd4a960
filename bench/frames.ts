import type { Page } from '@playwright/test';
import { scriptOf } from '../tools/driver/script.ts';

export const THROTTLE = 6;
const SLOW_FRAME_MS = 34;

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

/** Throttles the page, and measures its frames for as long as `play` takes. */
export async function measureFrames(page: Page, play: () => Promise<void>): Promise<FrameReport> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const busySeconds = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? NaN;

  await page.evaluate(scriptOf(installProbe));
  const before = await busySeconds();
  await play();
  const busy = (await busySeconds()) - before;
  const { times, pictures } = await page.evaluate(() => frameProbe);

  const gaps = times.slice(1).map((time, i) => time - (times[i] as number));
  const seconds = gaps.reduce((sum, gap) => sum + gap, 0) / 1000;
  return {
    fps: gaps.length / seconds,
    smooth: gaps.filter((gap) => gap <= SLOW_FRAME_MS).length / gaps.length,
    msAPicture: (busy * 1000) / pictures,
    picturesASecond: pictures / seconds,
  };
}
