import { type Remote, wrap } from 'comlink';
import type { Drawing } from '../../../formats/party/ink.ts';
import { modelPackSchema } from '../../../formats/party/model.ts';
import type { Packs } from '../../../storage/packs.ts';
import type { Sight } from '../ai/sight.ts';
import type { Studio } from '../ai/studio.ts';

/** The guesser and the artist, in a worker of their own. Calls are answered in the order in which they are made. */
export class Minds {
  private constructor(
    private readonly worker: Worker,
    private readonly studio: Remote<Studio>,
  ) {}

  /** A phone needs no artist, and does not fetch one. */
  static async open(packs: Packs, needs: 'guesser' | 'both'): Promise<Minds> {
    const [guesser, artist] = await Promise.all([
      packs.read('guesser', modelPackSchema),
      needs === 'both' ? packs.read('artist', modelPackSchema) : null,
    ]);
    const worker = new Worker(new URL('../../../workers/party-minds.ts', import.meta.url));
    const studio = wrap<Studio>(worker);
    await new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error('The AI could not be started.'));
      studio.load(guesser, artist).then(resolve, reject);
    });
    // comlink holds on to the worker, whose listener would keep both models in the page's memory for good.
    worker.onerror = null;
    return new Minds(worker, studio);
  }

  /** `prompt` is null in free drawing. */
  look(drawing: Drawing, prompt: string | null): Promise<Sight> {
    return this.studio.look(drawing, prompt);
  }

  /** A new drawing of a word that is `drawn`, in the order of its strokes. The same seed gives the same one. */
  draw(word: string, seed: number): Promise<Drawing> {
    return this.studio.draw(word, seed);
  }

  close(): void {
    this.worker.terminate();
  }
}
