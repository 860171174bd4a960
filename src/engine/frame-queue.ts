import type { DisplayClock } from './clock.ts';
import { FrameLoop } from './frame-loop.ts';

/** Spreads small drawing jobs over frames, in the order in which they were first asked for. */
export class FrameQueue {
  private readonly waiting = new Set<() => void>();
  private readonly loop: FrameLoop;

  constructor(jobsAFrame: number, clock: DisplayClock) {
    this.loop = new FrameLoop(() => {
      for (const job of [...this.waiting].slice(0, jobsAFrame)) if (this.waiting.delete(job)) job();
      return this.waiting.size > 0 ? 0 : Infinity;
    }, clock);
  }

  /** A job that is waiting already keeps its place, and runs once. */
  add(job: () => void): void {
    this.waiting.add(job);
    this.loop.request();
  }

  remove(job: () => void): void {
    this.waiting.delete(job);
  }
}
