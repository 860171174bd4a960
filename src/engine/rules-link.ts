import { proxy, releaseProxy, type Remote, wrap } from 'comlink';
import { type Clock, systemClock } from './clock.ts';
import { type Game, TICK_MS } from './core/rules.ts';
import type { Update } from './driver.ts';
import type { RulesHost } from './rules-host.ts';

/** The page's end of the link to rules that run in a worker. */
export class RulesLink<G extends Game> {
  /** Called if the rules throw, after which their state cannot be trusted. */
  onFailure: (error: unknown) => void = console.error;
  private readonly host: Remote<RulesHost<Game>>;
  /** The clock's reading at tick 0, as near as the page can tell. */
  private origin = 0;
  private pausedAt: number | null = null;
  private closed = false;
  private readonly hearError = ({ message }: ErrorEvent): void => this.onFailure(message);

  constructor(
    private readonly worker: Worker,
    private readonly clock: Clock = systemClock,
  ) {
    this.host = wrap(worker);
    worker.addEventListener('error', this.hearError);
  }

  start(setup: G['setup'], seed: number, report: (update: Update<G>) => void): Promise<void> {
    const receive = (update: Update<G>): void => {
      this.origin = this.time() - update.tick * TICK_MS;
      report(update);
    };
    return this.host.start(setup, seed, proxy(receive as (update: Update<Game>) => void));
  }

  send(command: G['command']): void {
    if (!this.closed) this.host.send(command).catch(this.onFailure);
  }

  setPaused(paused: boolean): void {
    if (paused === (this.pausedAt !== null)) return;
    this.origin += this.clock.now() - this.time();
    this.pausedAt = paused ? this.clock.now() : null;
    if (!this.closed) void this.host.setPaused(paused);
  }

  /** The game's time in ticks, with a fraction, so that drawing falls between ticks on any display. */
  tick(): number {
    return (this.time() - this.origin) / TICK_MS;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    // comlink holds on to the worker, whose listener and unanswered calls would keep the whole session alive.
    this.worker.removeEventListener('error', this.hearError);
    this.host[releaseProxy]();
    this.worker.terminate();
  }

  private time(): number {
    return this.pausedAt ?? this.clock.now();
  }
}
