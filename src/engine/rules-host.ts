import { systemClock } from './clock.ts';
import type { Game, Rules } from './core/rules.ts';
import { playReplay, type Replay, Run } from './core/run.ts';
import { Driver, type Update } from './driver.ts';

/** The worker's end of the link to a game's rules. */
export class RulesHost<G extends Game> {
  private driver: Driver<G> | null = null;
  /** The page may be hidden before a run has begun, and then the run begins paused. */
  private paused = false;

  constructor(private readonly rules: Rules<G>) {}

  start(setup: G['setup'], seed: number, report: (update: Update<G>) => void): void {
    this.driver?.setPaused(true);
    this.driver = new Driver(new Run(this.rules, setup, seed), systemClock, report);
    this.driver.setPaused(this.paused);
  }

  send(command: G['command']): void {
    this.driver?.send(command);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.driver?.setPaused(paused);
  }

  /** The run so far, with the state that it has reached. */
  recording(): { replay: Replay<G>; state: G['state'] } | null {
    return this.driver && { replay: this.driver.run.replay(), state: this.driver.run.state };
  }

  playReplay(replay: Replay<G>): G['state'] {
    return playReplay(this.rules, replay);
  }
}
