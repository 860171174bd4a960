import { setTimeout as sleep } from 'node:timers/promises';
import type { Fallback } from '../../../formats/api/quiz.ts';
import type { Context } from '../../context.ts';
import { addToCache, type Cached, readCache } from './cache.ts';
import { isPeer, peerSource } from './peer.ts';
import { request, type Send, SourceFault, type Want } from './request.ts';
import { triviaSource } from './trivia.ts';

const MOST_QUEUED = 8;
/** How long a source that failed, and a query for which it has nothing new, are left alone. */
const REST_MS = { unavailable: 30_000, 'too-few': 600_000 };

interface Timing {
  /** For one request to the source, its body included. */
  requestMs: number;
  /** How long a caller waits for its turn and its reply. The questions are still fetched, for the next caller. */
  patienceMs: number;
  pause(ms: number, signal: AbortSignal): Promise<void>;
}

const TIMING: Timing = {
  requestMs: 8000,
  patienceMs: 3000,
  pause: (ms, signal) => sleep(ms, undefined, { signal }),
};

interface Outside {
  cached(): Promise<Cached[]>;
  /** Fetches more into the cache. It gives null if that was done, or else why not, and never rejects. */
  refill(want: Want): Promise<Fallback | null>;
}

export function openOutside(context: Context, { requestMs, patienceMs, pause } = TIMING): Outside {
  const { config, database, closing, log } = context;
  if (!config.externalQuestions) return { cached: async () => [], refill: async () => 'not-configured' };
  const { url, key } = config.externalQuestions;
  const source = (isPeer(url) ? peerSource : triviaSource)(url, key);
  const cached = (): Promise<Cached[]> => readCache(database.queries);
  const queued = new Map<string, Promise<Fallback | null>>();
  const dryUntil = new Map<string, number>();
  let [nextTurn, downUntil] = [0, 0];
  let last: Promise<unknown> = Promise.resolve();

  const send: Send = async (address, init = {}) => {
    const wait = Math.min(nextTurn - config.now(), source.gapMs);
    if (wait > 0) await pause(wait, closing);
    closing.throwIfAborted();
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, requestMs);
    closing.addEventListener('abort', end);
    try {
      return await request(address, init, ending.signal);
    } finally {
      clearTimeout(timer);
      closing.removeEventListener('abort', end);
      end();
      nextTurn = config.now() + source.gapMs;
    }
  };

  async function fetchInTurn(name: string, want: Want): Promise<Fallback | null> {
    if (config.now() < downUntil || closing.aborted) return 'unavailable';
    try {
      const questions = await source.fetch(send, want, await cached());
      if ((await addToCache(context, questions, want.category)) > 0) return null;
      dryUntil.set(name, config.now() + REST_MS['too-few']);
      return 'too-few';
    } catch (error) {
      // Any other error's message may quote the address or a header, and so the key.
      if (!closing.aborted)
        log.warn({ cause: error instanceof SourceFault ? error.message : 'no reply' }, 'outside questions');
      downUntil = config.now() + REST_MS.unavailable;
      return 'unavailable';
    }
  }

  async function refill(want: Want): Promise<Fallback | null> {
    const name = JSON.stringify([want.difficulty, want.topic, want.category]);
    if (!source.offers(want) || config.now() < (dryUntil.get(name) ?? 0)) return 'too-few';
    let job = queued.get(name);
    if (!job) {
      if (queued.size >= MOST_QUEUED) return 'busy';
      last = job = last.then(() => fetchInTurn(name, want)).finally(() => queued.delete(name));
      queued.set(name, job);
    }
    return Promise.race([job, sleep(patienceMs, 'busy' as const, { ref: false })]);
  }

  return { cached, refill };
}
