import type { Game } from '../../../engine/core/rules.ts';
import type { Update } from '../../../engine/driver.ts';
import { RulesLink } from '../../../engine/rules-link.ts';
import { Watched } from '../watched.ts';

export function freshSeed(): number {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return seed;
}

/** One sitting of a game. It runs the rules in their worker, and a game's own session takes what comes back. */
export abstract class RulesSession<G extends Game> {
  readonly failed = new Watched(false);
  readonly paused = new Watched(false);
  private readonly link: RulesLink<G>;
  private readonly broken: Promise<never>;
  private closed = false;

  protected constructor(worker: Worker) {
    this.broken = new Promise((_, reject) => worker.addEventListener('error', reject));
    this.link = new RulesLink(worker);
    this.link.onFailure = (error) => {
      console.error(error);
      this.close();
      this.failed.set(true);
    };
    this.paused.watch((paused) => this.link.setPaused(paused));
  }

  send(command: G['command']): void {
    this.link.send(command);
  }

  tick(): number {
    return this.link.tick();
  }

  close(): void {
    this.closed = true;
    this.link.close();
  }

  /** Rejects if the rules cannot be fetched. */
  protected async start(setup: G['setup'], seed = freshSeed()): Promise<void> {
    const started = this.link.start(setup, seed, (update) => this.closed || this.receive(update));
    await Promise.race([this.broken, started]);
  }

  protected abstract receive(update: Update<G>): void;
}
