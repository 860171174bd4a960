import type { Drawing } from '../../../../formats/party/ink.ts';
import { Watched } from '../../../ui/watched.ts';
import type { Minds } from '../minds.ts';

export interface Commission {
  word: string;
  seed: number;
}

const keyOf = ({ word, seed }: Commission): string => `${seed}/${word}`;

/** The robot's drawings. None is stored, since a word and a seed give the same one again after a reload. */
export class Portfolio {
  /** Rises whenever a drawing is done. */
  readonly finished = new Watched(0);
  private readonly drawings = new Map<string, Drawing | null>();

  constructor(private readonly minds: Pick<Minds, 'draw'>) {}

  /** Null until the artist has made it. */
  of(commission: Commission): Drawing | null {
    return this.drawings.get(keyOf(commission)) ?? null;
  }

  /** Has these drawn, in this order, and lets the others go. */
  want(commissions: readonly Commission[]): void {
    const keys = commissions.map(keyOf);
    for (const key of this.drawings.keys()) if (!keys.includes(key)) this.drawings.delete(key);
    for (const commission of commissions)
      if (!this.drawings.has(keyOf(commission))) void this.make(commission);
  }

  private async make(commission: Commission): Promise<void> {
    const key = keyOf(commission);
    this.drawings.set(key, null);
    try {
      this.drawings.set(key, await this.minds.draw(commission.word, commission.seed));
      this.finished.set(this.finished.value + 1);
    } catch (error) {
      // It is asked for again at the next change in the game.
      console.warn(error);
      this.drawings.delete(key);
    }
  }
}
