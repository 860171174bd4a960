import type { Game, Rules } from './rules.ts';

/** A run that has recorded this many inputs starts its record afresh, from the state that it has reached. */
export const MOST_INPUTS = 20_000;

/** A deep copy of plain JSON data. */
export const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data));

/** All that is needed to play a run again, to the same state. */
export interface Replay<G extends Game> {
  setup: G['setup'];
  seed: number;
  /** The state that the inputs follow, if not the first. */
  from?: G['state'];
  inputs: { tick: number; commands: G['command'][] }[];
  lastTick: number;
}

/** One playing of a game. It knows ticks but no clock, so players, bots and replays all go through it. */
export class Run<G extends Game> {
  readonly state: G['state'];
  private inputs: Replay<G>['inputs'] = [];

  constructor(
    private readonly rules: Rules<G>,
    private readonly setup: G['setup'],
    private readonly seed: number,
    private from?: G['state'],
  ) {
    this.state = from ? copyOf(from) : rules.start(setup, seed);
  }

  /** Plays whatever falls due up to `tick`, which must lie ahead, and gives the commands on that tick. */
  advance(tick: number, commands: G['command'][] = []): G['event'][] {
    if (tick <= this.state.tick) throw new RangeError(`Tick ${tick} has already been played.`);
    const events: G['event'][] = [];
    while (this.state.tick < tick) {
      this.state.tick = Math.min(this.nextTick() ?? tick, tick);
      events.push(...this.rules.step(this.state, this.state.tick === tick ? commands : []));
    }
    if (commands.length > 0) this.inputs.push({ tick, commands });
    if (this.inputs.length >= MOST_INPUTS) [this.from, this.inputs] = [copyOf(this.state), []];
    return events;
  }

  nextTick(): number | null {
    const due = this.rules.nextTick(this.state);
    return due === null ? null : Math.max(due, this.state.tick + 1);
  }

  view(): G['view'] {
    return this.rules.view(this.state);
  }

  replay(): Replay<G> {
    const { setup, seed, from } = this;
    return { setup, seed, ...(from && { from }), inputs: [...this.inputs], lastTick: this.state.tick };
  }
}

/** The state in which a replay ends. */
export function playReplay<G extends Game>(rules: Rules<G>, replay: Replay<G>): G['state'] {
  const run = new Run(rules, replay.setup, replay.seed, replay.from);
  for (const { tick, commands } of replay.inputs) run.advance(tick, commands);
  if (replay.lastTick > run.state.tick) run.advance(replay.lastTick);
  return run.state;
}
