import type { QuestSave } from '../../../formats/quest-save.ts';
import type { Saves, WriteOutcome } from '../../../storage/saves.ts';
import { Watched } from '../../ui/watched.ts';

/** Turning on the spot is not worth a write. */
function worthKeeping(checkpoint: QuestSave): string {
  return JSON.stringify({ ...checkpoint, progress: { ...checkpoint.progress, facing: null } });
}

const milestonesOf = ({ finishedLevels, bestDepth }: QuestSave): number => finishedLevels.length + bestDepth;

/** Where a sitting's checkpoints go. */
export type SaveSlots = Omit<Saves<QuestSave>, 'load'>;

/** Looks after one sitting's saves. */
export class Keeper {
  /** Set when another window has saved this player's game, or removed the player. */
  readonly clash = new Watched<'conflict' | 'removed' | null>(null);
  private kept: string | null;
  private milestones: number;

  constructor(
    private readonly saves: SaveSlots,
    loaded: QuestSave | null,
  ) {
    this.kept = loaded && worthKeeping(loaded);
    this.milestones = loaded ? milestonesOf(loaded) : 0;
  }

  /** Moves the resume point on. A finished level is saved outright, so that quitting never undoes one. */
  follow(checkpoint: QuestSave): void {
    const now = worthKeeping(checkpoint);
    if (now === this.kept) return;
    this.kept = now;
    const milestone = milestonesOf(checkpoint) > this.milestones;
    this.milestones = milestonesOf(checkpoint);
    void this.watch(milestone ? this.saves.save(checkpoint) : this.saves.autosave(checkpoint));
  }

  save(checkpoint: QuestSave): Promise<WriteOutcome> {
    return this.watch(this.saves.save(checkpoint));
  }

  /** Leaves the other window's progress alone if there has been a clash. */
  discard(): Promise<WriteOutcome> {
    return this.saves.discardResume();
  }

  async takeOver(checkpoint: QuestSave): Promise<void> {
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
