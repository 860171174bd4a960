import type { Browser, CDPSession, Page } from '@playwright/test';
import { scriptOf } from '../../tools/driver/script.ts';

/** In bytes, after a forced collection. */
export interface Weight {
  /** JavaScript objects, and the browser's own garbage-collected ones such as the DOM. */
  page: number;
  workers: number;
  /** Array buffers and external strings, of the page and the workers. */
  buffers: number;
  /** Decoded sound, which no heap figure includes. */
  sound: number;
}

interface Usage {
  usedSize: number;
  embedderHeapUsedSize: number;
  backingStorageSize: number;
}

declare const decodedSounds: WeakRef<AudioBuffer>[];

/** Runs in the page before the app. */
function watchSounds(): void {
  const sounds: WeakRef<AudioBuffer>[] = [];
  const decode = BaseAudioContext.prototype.decodeAudioData;
  BaseAudioContext.prototype.decodeAudioData = async function (...args): Promise<AudioBuffer> {
    const sound = await decode.apply(this, args);
    sounds.push(new WeakRef(sound));
    return sound;
  };
  Object.assign(window, { decodedSounds: sounds });
}

/** Playwright opens no DevTools session on a worker, so each call goes by way of the browser's. */
function call<Result>(devtools: CDPSession, sessionId: string, method: string): Promise<Result> {
  return new Promise((resolve, reject) => {
    function hear(event: { sessionId: string; message: string }): void {
      const { id, result, error } = JSON.parse(event.message);
      if (event.sessionId !== sessionId || id !== 1) return;
      devtools.off('Target.receivedMessageFromTarget', hear);
      if (error) reject(new Error(`${method}: ${error.message}`));
      else resolve(result);
    }
    devtools.on('Target.receivedMessageFromTarget', hear);
    devtools
      .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) })
      .catch(reject);
  });
}

async function usageOf(devtools: CDPSession, targetId: string): Promise<Usage> {
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: false });
  // The second collection takes what the first one's finalizers let go.
  for (let i = 0; i < 2; i++) await call(devtools, sessionId, 'HeapProfiler.collectGarbage');
  const usage = await call<Usage>(devtools, sessionId, 'Runtime.getHeapUsage');
  await devtools.send('Target.detachFromTarget', { sessionId });
  return usage;
}

/** Call it before the page loads. It gives a function that weighs the page, its workers and its service worker. */
export async function scalesFor(browser: Browser, page: Page): Promise<() => Promise<Weight>> {
  await page.addInitScript(scriptOf(watchSounds));
  const devtools = await browser.newBrowserCDPSession();
  const { targetInfo: own } = await (await page.context().newCDPSession(page)).send('Target.getTargetInfo');
  return async () => {
    const weight = { page: 0, workers: 0, buffers: 0, sound: 0 };
    const { targetInfos } = await devtools.send('Target.getTargets');
    const workers = targetInfos.filter(
      ({ type, url, browserContextId }) =>
        browserContextId === own.browserContextId &&
        // A worker that has been ended is listed for a moment longer, and would never answer.
        (type === 'service_worker' || page.workers().some((worker) => worker.url() === url)),
    );
    if (workers.length < page.workers().length) throw new Error('A worker could not be found to weigh.');
    for (const target of [own, ...workers]) {
      const { usedSize, embedderHeapUsedSize, backingStorageSize } = await usageOf(devtools, target.targetId);
      weight[target === own ? 'page' : 'workers'] += usedSize + embedderHeapUsedSize;
      weight.buffers += backingStorageSize;
    }
    weight.sound = await page.evaluate(() =>
      decodedSounds.reduce((sum, kept) => {
        const { length = 0, numberOfChannels = 0 } = kept.deref() ?? {};
        return sum + length * numberOfChannels * Float32Array.BYTES_PER_ELEMENT;
      }, 0),
    );
    return weight;
  };
}
