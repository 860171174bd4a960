import type { Page } from '@playwright/test';
import { scriptOf } from './script.ts';

/** Runs in the page. */
function ignoreOrdersForSound(): void {
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      if (/\/sound-[^/]*$/.test(String(url))) this.postMessage = () => undefined;
    }
  };
}

/** Leaves the tunes and effects unmade, which spares a page much of its work. */
export async function silence(page: Page): Promise<void> {
  await page.addInitScript(scriptOf(ignoreOrdersForSound));
}
