/** A clock that moves only when told to, with a display of some refresh rate. */
export class SteppedClock {
  time = 1000;
  /** How many timers and frames have fired. */
  wakes = 0;
  private timers = new Set<{ at: number; callback: () => void }>();

  constructor(private readonly hertz = 60) {}

  now() {
    return this.time;
  }

  after(ms, callback) {
    const timer = { at: this.time + ms, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  nextFrame(callback) {
    const frame = 1000 / this.hertz;
    return this.after((Math.floor(this.time / frame + 1e-6) + 1) * frame - this.time, callback);
  }

  get pending() {
    return this.timers.size;
  }

  /** Lets time pass, firing each timer at its own moment, or at once if it is overdue. */
  pass(ms) {
    const end = this.time + ms;
    for (;;) {
      const [timer] = [...this.timers].sort((a, b) => a.at - b.at);
      if (!timer || timer.at > end) break;
      this.timers.delete(timer);
      this.time = Math.max(this.time, timer.at);
      this.wakes++;
      timer.callback();
    }
    this.time = end;
  }

  /** Time passes and no timer fires, as under a closed lid. */
  stall(ms) {
    this.time += ms;
  }
}
