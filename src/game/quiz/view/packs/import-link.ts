import { type Remote, wrap } from 'comlink';
import type { Importer } from '../../../../formats/question-file/importer.ts';

/** The worker that holds the readers. It lives for one import, and closing it is how that is cancelled. */
export class ImportLink {
  private readonly worker = new Worker(new URL('../../../../workers/import.ts', import.meta.url));
  private readonly importer = wrap<Importer>(this.worker);
  private readonly broken = new Promise<never>((_, reject) => this.worker.addEventListener('error', reject));

  /** Rejects if the worker could not be started, where the call alone would wait for ever. */
  ask<Value>(call: (importer: Remote<Importer>) => Promise<Value>): Promise<Value> {
    return Promise.race([call(this.importer), this.broken]);
  }

  close(): void {
    this.worker.terminate();
  }
}
