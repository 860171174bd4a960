import { type DisplayClock, systemClock } from './clock.ts';
import { TICK_MS } from './core/rules.ts';

/**
 * Draws only when something has changed. `draw` says in how many ticks the picture next changes:
 * 0 while something moves, and Infinity when all is still.
 */
export class FrameLoop {
  private cancel: (() => void) | null = null;
  private framePending = false;

  constructor(
    private readonly draw: () => number,
    private readonly clock: DisplayClock = systemClock,
  ) {}

  /** Asks for a frame now. */
  request(): void {
    if (this.framePending) return;
    this.stop();
    this.framePending = true;
    this.cancel = this.clock.nextFrame(() => this.frame());
  }

  stop(): void {
    this.cancel?.();
    this.cancel = null;
    this.framePending = false;
  }

  private frame(): void {
    this.framePending = false;
    const { cancel } = this;
    const ticks = this.draw();
    // The scene has stopped the loop, or has already asked for its next frame.
    if (this.cancel !== cancel) return;
    if (ticks <= 1) this.request();
    else if (ticks < Infinity) this.cancel = this.clock.after(ticks * TICK_MS, () => this.request());
  }
}
