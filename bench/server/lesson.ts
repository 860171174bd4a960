import { setTimeout as sleep } from 'node:timers/promises';
import { POLL_MS } from '../../src/storage/sync/courier.ts';
import { percentile, tenths } from '../frames.ts';
import type { Device } from './device.ts';

const ANSWER_MS = 5000;
/** The quest saves as rooms are won, which is about every third answer. */
const SAVE_MS = 3 * ANSWER_MS;
/** Spreads the devices evenly over any period. */
const GOLDEN = 0.618_033_988_75;

export interface Timing {
  due: number;
  ms: number;
}

/**
 * Has every device make the app's requests until `over` settles. Each is timed from when it was due, and is
 * sent whether or not the last has been answered, so that a stall is charged for all that it delays.
 */
export async function playLesson(devices: Device[], over: Promise<unknown>): Promise<Timing[]> {
  const began = performance.now();
  const timings: Timing[] = [];
  const requests: Promise<unknown>[] = [];
  const ending = new AbortController();

  async function repeat(everyMs: number, phase: number, send: () => Promise<void>): Promise<void> {
    for (let due = began + (phase % 1) * everyMs; ; due += everyMs) {
      await sleep(due - performance.now(), null, { ref: false });
      if (ending.signal.aborted) return;
      const request = send().then(() => timings.push({ due, ms: performance.now() - due }));
      // A failure is thrown once the lesson is over, when the server can still be stopped.
      request.catch(() => undefined);
      requests.push(request);
    }
  }

  for (const [place, device] of devices.entries()) {
    void repeat(ANSWER_MS, place * GOLDEN, () => device.answer());
    void repeat(SAVE_MS, place * GOLDEN + 0.5, () => device.save());
    void repeat(POLL_MS, place * GOLDEN + 0.25, () => device.poll());
  }
  await over.finally(() => ending.abort());
  await Promise.all(requests);
  return timings;
}

export function figuresOf(times: number[]): Record<string, number> {
  const at = (share: number): number => tenths(percentile(times, share));
  return { requests: times.length, 'median ms': at(0.5), 'p95 ms': at(0.95), 'slowest ms': at(1) };
}
