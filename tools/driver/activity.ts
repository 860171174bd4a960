import type { Page } from '@playwright/test';
import { scriptOf } from './script.ts';

declare const workInFlight: Set<unknown>;
declare const uncaughtErrors: unknown[];

/** Runs in the page. It notes each database transaction, and each call to the rules, until it has ended. */
function watchWork(): void {
  const inFlight = new Set<unknown>();
  const errors: unknown[] = [];
  Object.assign(window, { workInFlight: inFlight, uncaughtErrors: errors });
  addEventListener('error', ({ error, message }) => errors.push(error ?? new Error(message)));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(reason));

  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...args) {
    const transaction = begin.apply(this, args);
    inFlight.add(transaction);
    for (const end of ['complete', 'abort'])
      transaction.addEventListener(end, () => inFlight.delete(transaction));
    return transaction;
  };

  window.Worker = class extends Worker {
    private readonly calls = new Set<string>();
    private watched: boolean;

    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.watched = !/\/sound-[^/]*$/.test(String(url));
      this.addEventListener('message', ({ data }) => inFlight.delete(data.id));
      this.addEventListener('error', () => this.forget());
    }

    override postMessage(...args: [{ id: string }]): void {
      if (this.watched) inFlight.add(args[0].id);
      this.calls.add(args[0].id);
      super.postMessage(...args);
    }

    override terminate(): void {
      this.forget();
      super.terminate();
    }

    private forget(): void {
      this.watched = false;
      for (const call of this.calls) inFlight.delete(call);
    }
  };
}

export async function watchActivity(page: Page): Promise<void> {
  await page.addInitScript(scriptOf(watchWork));
}

/** Waits until a screen is up and nothing is on its way to the rules or the database, across a reload too. */
export async function untilQuiet(page: Page, screen: 'any' | 'ready'): Promise<void> {
  const selector = screen === 'any' ? 'main[data-screen]' : 'main[data-screen]:not([data-busy])';
  const quiet = async (wanted: string): Promise<void> => {
    do {
      await new Promise((resolve) => setTimeout(resolve));
      // An app that has thrown may never settle, and its error says more than a timeout would.
      if (uncaughtErrors.length > 0) throw uncaughtErrors[0];
    } while (workInFlight.size > 0 || !document.querySelector(wanted));
  };
  await page.evaluate(quiet, selector).catch(async (error: unknown) => {
    if (!/context was destroyed/.test(String(error))) throw error;
    await untilQuiet(page, screen);
  });
}
