import type { Clock } from './clock.ts';
import { type Game, TICK_MS } from './core/rules.ts';
import type { Run } from './core/run.ts';

/** After a stall, such as a laptop's lid closing, the game loses the time beyond this and does not race. */
export const MAX_CATCH_UP_TICKS = 15;

export interface Update<G extends Game> {
  tick: number;
  events: G['event'][];
  view: G['view'];
}

/** Plays a run in real time, at 60 ticks a second. It sleeps until the next due tick or the next command. */
export class Driver<G extends Game> {
  /** The clock's reading at tick 0. Pauses and stalls move it on. */
  private origin: number;
  private pausedAt: number | null = null;
  private waiting: G['command'][] = [];
  private cancelSleep: (() => void) | null = null;

  constructor(
    readonly run: Run<G>,
    private readonly clock: Clock,
    private readonly report: (update: Update<G>) => void,
  ) {
    this.origin = clock.now();
    report({ tick: 0, events: [], view: run.view() });
    this.wake();
  }

  send(command: G['command']): void {
    this.waiting.push(command);
    this.wake();
  }

  setPaused(paused: boolean): void {
    if (paused) this.pausedAt ??= this.clock.now();
    else if (this.pausedAt !== null) {
      this.origin += this.clock.now() - this.pausedAt;
      this.pausedAt = null;
    }
    this.wake();
  }

  private wake(): void {
    if (this.pausedAt === null) this.play();
    // Whoever hears a report may send a command or pause, so the old sleep ends only after playing.
    this.cancelSleep?.();
    if (this.pausedAt !== null) return;
    const next = this.waiting.length > 0 ? this.run.state.tick + 1 : this.run.nextTick();
    if (next === null) return;
    const delay = Math.ceil(this.origin + next * TICK_MS - this.clock.now());
    this.cancelSleep = this.clock.after(Math.max(1, delay), () => this.wake());
  }

  private play(): void {
    const due = this.run.nextTick() ?? Infinity;
    let tick = Math.floor((this.clock.now() - this.origin) / TICK_MS);
    if (tick - due > MAX_CATCH_UP_TICKS) {
      this.origin += (tick - due - MAX_CATCH_UP_TICKS) * TICK_MS;
      tick = due + MAX_CATCH_UP_TICKS;
    }
    if (tick <= this.run.state.tick || (tick < due && this.waiting.length === 0)) return;
    const events = this.run.advance(tick, this.waiting);
    this.waiting = [];
    this.report({ tick, events, view: this.run.view() });
  }
}
