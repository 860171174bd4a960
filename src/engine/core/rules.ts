export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The five types that make up a game. All are plain JSON data, the state's random generator included. */
export interface Game {
  setup: unknown;
  state: { tick: number };
  command: unknown;
  event: unknown;
  view: unknown;
}

/** The shape of every game's rules. */
export interface Rules<G extends Game> {
  start(setup: G['setup'], seed: number): G['state'];
  /** Plays the tick that `state.tick` names, changing the state in place. */
  step(state: G['state'], commands: readonly G['command'][]): G['event'][];
  /**
   * The next tick at which something happens with no command, or null if the game waits for one.
   * Stepping through the ticks before it changes nothing, so they are skipped.
   */
  nextTick(state: G['state']): number | null;
  view(state: G['state']): G['view'];
}
