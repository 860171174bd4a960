import { type Remote, wrap } from 'comlink';

/** Uses a worker for one job, and then ends it. Rejects if the worker cannot be started. */
export async function withWorker<Api, Value>(
  worker: Worker,
  use: (api: Remote<Api>) => Promise<Value>,
): Promise<Value> {
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  try {
    return await Promise.race([use(wrap<Api>(worker)), broken]);
  } finally {
    worker.terminate();
  }
}
