import type { Page, Worker } from '@playwright/test';
import { scriptOf } from './script.ts';

interface SteppedClock {
  /** Sleeps up to this long pass at once. */
  skipMs: number;
  /** The latest message to the page, as comlink wraps it. */
  told?: { argumentList?: { value: unknown }[] };
  advance(ms: number): void;
  /** Resolves once no sleep is about to pass and the page has taken in every update. */
  idle(): Promise<void>;
}

declare const steppedClock: SteppedClock;

/** Longer than any animation, and shorter than the time given for a problem. */
const SKIP_MS = 5000;

/** Runs in a worker. From then on its time moves only by skipped sleeps and by `advance`. */
function installClock(): void {
  const soon = setTimeout.bind(self);
  const cancelReal = clearTimeout.bind(self);
  const sleeps = new Map<object, { due: number; callback: () => void }>();
  const unanswered = new Set<string>();
  let now = performance.now();

  const nextToPass = (): [object, { due: number; callback: () => void }] | undefined =>
    [...sleeps].sort(([, a], [, b]) => a.due - b.due).find(([, { due }]) => due - now <= clock.skipMs);
  function pass(): void {
    const next = nextToPass();
    if (!next) return;
    sleeps.delete(next[0]);
    now = Math.max(now, next[1].due);
    next[1].callback();
    soon(pass);
  }
  const clock: SteppedClock = {
    skipMs: 0,
    advance(ms) {
      now += ms;
      soon(pass);
    },
    async idle() {
      while (nextToPass() || unanswered.size > 0) await new Promise((resolve) => soon(resolve));
    },
  };

  // comlink sends each update through a port, and the page replies with the same id when it has dealt with it.
  const post = MessagePort.prototype.postMessage;
  const hear = ({ data }: MessageEvent): void => void unanswered.delete(data.id);
  MessagePort.prototype.postMessage = function (this: MessagePort, ...args: [{ id: string }]): void {
    unanswered.add(args[0].id);
    Object.assign(clock, { told: args[0] });
    this.addEventListener('message', hear);
    Reflect.apply(post, this, args);
  };
  performance.now = () => now;
  Object.assign(self, {
    steppedClock: clock,
    setTimeout(callback: () => void, ms = 0) {
      const handle = {};
      sleeps.set(handle, { due: now + ms, callback });
      soon(pass);
      return handle;
    },
    clearTimeout: (handle: object | number) =>
      typeof handle === 'number' ? cancelReal(handle) : sleeps.delete(handle),
  });
}

/** The time of a page's rules, which run in a worker. Animations take none, and a timed problem waits for `advance`. */
export class RulesClock {
  private readonly workers = new Map<Worker, Promise<unknown>>();
  private skipMs = SKIP_MS;

  govern(page: Page): void {
    page.on('worker', (worker) => {
      if (/\/sound-[^/]*$/.test(worker.url())) return;
      const script = `${scriptOf(installClock)}steppedClock.skipMs = ${this.skipMs};`;
      this.workers.set(worker, this.unlessClosed(worker.evaluate(script)));
      worker.on('close', () => this.workers.delete(worker));
    });
  }

  /** True while animations stand at their first tick until `advance` or `skipAnimations`. */
  get holding(): boolean {
    return this.skipMs < SKIP_MS;
  }

  /** Lets only single ticks pass, so that a command is obeyed but the animation that it starts never ends. */
  holdAnimations(): Promise<void> {
    return this.skipUpTo(20);
  }

  skipAnimations(): Promise<void> {
    return this.skipUpTo(SKIP_MS);
  }

  async advance(ms: number): Promise<void> {
    await this.inEach((by) => steppedClock.advance(by), ms);
    await this.idle();
  }

  idle(): Promise<void> {
    return this.inEach(() => steppedClock.idle(), 0);
  }

  /** The latest update that the rules have sent to the page. */
  async overhear<Update>(): Promise<Update> {
    // The party's models have a worker too, and either may be the first to start.
    const worker = [...this.workers.keys()].filter((one) => !/-minds-[^/]*$/.test(one.url())).pop();
    if (!worker) throw new Error('No rules are running.');
    return (await worker.evaluate(() => steppedClock.told?.argumentList?.[0]?.value)) as Update;
  }

  private async skipUpTo(ms: number): Promise<void> {
    this.skipMs = ms;
    await this.inEach((most) => void (steppedClock.skipMs = most), ms);
    await this.advance(0);
  }

  private async inEach(work: (ms: number) => unknown, ms: number): Promise<void> {
    for (const [worker, installed] of [...this.workers]) {
      await installed;
      await this.unlessClosed(worker.evaluate(work, ms));
    }
  }

  /** Leaving a game or a test ends its worker, perhaps in the middle of a call. */
  private async unlessClosed(call: Promise<unknown>): Promise<void> {
    await call.catch((error: unknown) => {
      if (!/closed|destroyed|Test ended/i.test(String(error))) throw error;
    });
  }
}
