import type { Saves, WriteOutcome } from '../../../storage/saves.ts';
import { Watched } from '../watched.ts';

/** Where a sitting's checkpoints go. */
export type SaveSlots<Checkpoint> = Omit<Saves<Checkpoint>, 'load'>;

/** Another window has saved this player's game, or removed the player. */
export type Clash = 'conflict' | 'removed';

/** What a game says of its checkpoints. */
export interface Keeping<Checkpoint> {
  /** Two checkpoints with the same gist are not worth two writes. */
  gist(checkpoint: Checkpoint): string;
  /** When this count rises the checkpoint is saved outright, so that quitting never undoes it. */
  milestones(checkpoint: Checkpoint): number;
}

/** Looks after one sitting's saves. */
export class Keeper<Checkpoint> {
  readonly clash = new Watched<Clash | null>(null);
  private kept: string | null;
  private milestones: number;

  constructor(
    private readonly saves: SaveSlots<Checkpoint>,
    private readonly keeping: Keeping<Checkpoint>,
    loaded: Checkpoint | null,
  ) {
    this.kept = loaded && keeping.gist(loaded);
    this.milestones = loaded ? keeping.milestones(loaded) : 0;
  }

  /** Moves the resume point on. */
  follow(checkpoint: Checkpoint): void {
    const gist = this.keeping.gist(checkpoint);
    if (gist === this.kept) return;
    this.kept = gist;
    const before = this.milestones;
    this.milestones = this.keeping.milestones(checkpoint);
    void this.watch(this.milestones > before ? this.saves.save(checkpoint) : this.saves.autosave(checkpoint));
  }

  save(checkpoint: Checkpoint): Promise<WriteOutcome> {
    return this.watch(this.saves.save(checkpoint));
  }

  /** Leaves the other window's progress alone if there has been a clash. */
  discard(): Promise<WriteOutcome> {
    return this.saves.discardResume();
  }

  async takeOver(checkpoint: Checkpoint): Promise<void> {
    await this.saves.takeOver();
    this.clash.set(null);
    this.kept = null;
    this.follow(checkpoint);
  }

  private async watch(write: Promise<WriteOutcome>): Promise<WriteOutcome> {
    const outcome = await write;
    if (outcome === 'conflict' || outcome === 'removed') this.clash.set(outcome);
    return outcome;
  }
}
