import type { Attempt } from '../../../formats/answer.ts';
import type { Place, QuizSave } from '../../../formats/quiz-save.ts';
import type { Unreadable } from '../../../formats/versioned.ts';
import type { Saves, WriteOutcome } from '../../../storage/saves.ts';
import { Keeper, type Keeping } from '../../ui/play/keeper.ts';
import type { Services } from '../../ui/services.ts';
import { Watched } from '../../ui/watched.ts';
import { newlyEarned } from '../rules/achievements.ts';
import { type History, historyOf } from '../rules/history.ts';
import { type Bookmark, bookmarkAt, NEW_SAVE, withMet, withProgress, withSlot } from '../rules/saves.ts';

const KEEPING: Keeping<QuizSave> = { gist: JSON.stringify, milestones: ({ roomsCleared }) => roomsCleared };

/** One player's save and record of answers. Whatever it is told is written at once. */
export class Journal {
  readonly keeper: Keeper<QuizSave>;
  /** Achievements that have been earned since `announced` was last called. */
  readonly news = new Watched<string[]>([]);
  history: History;

  private constructor(
    private readonly services: Services,
    private readonly player: string,
    saves: Saves<QuizSave>,
    private readonly log: Attempt[],
    public save: QuizSave,
    readonly unreadable: Unreadable | null,
    /** False in an assignment, whose runs must not take the place of the player's own. */
    readonly keepsRuns: boolean,
  ) {
    this.keeper = new Keeper(saves, KEEPING, save);
    this.history = historyOf(log, save.met);
  }

  static async open(services: Services, player: string, keepsRuns: boolean): Promise<Journal> {
    const saves = services.store.saves(player, 'quiz');
    const [found, answers] = await Promise.all([saves.load(), services.store.answers(player)]);
    const log = answers.filter(({ game }) => game === 'quiz');
    const unreadable = found.kind === 'found' || found.kind === 'empty' ? null : found.kind;
    return new Journal(
      services,
      player,
      saves,
      log,
      found.kind === 'found' ? found.checkpoint : NEW_SAVE,
      unreadable,
      keepsRuns,
    );
  }

  bookmark(place: Place | null): Bookmark | null {
    return bookmarkAt(this.save, this.history, place);
  }

  /** A question counts as met from the moment that it is shown. */
  met(id: string): void {
    const save = withMet(this.save, id);
    this.history = historyOf(this.log, save.met);
    this.write(save);
  }

  answered(attempt: Attempt): void {
    void this.services.store.recordAnswer(this.player, attempt);
    this.log.push(attempt);
    this.history = historyOf(this.log, this.save.met);
    this.write(this.save);
  }

  keep(bookmark: Bookmark, clearedRoom = false): void {
    const roomsCleared = this.save.roomsCleared + Number(clearedRoom);
    this.write({ ...(this.keepsRuns ? withProgress(this.save, bookmark) : this.save), roomsCleared });
  }

  fillSlot(slot: number, bookmark: Bookmark): Promise<WriteOutcome> {
    this.save = withSlot(withProgress(this.save, bookmark), slot, bookmark.place);
    return this.keeper.save(this.save);
  }

  /** Resolves once this window's save has replaced the other's. */
  async takeOver(): Promise<void> {
    await this.keeper.takeOver(this.save);
    await this.keeper.save(this.save);
  }

  announced(): void {
    if (this.news.value.length > 0) this.news.set([]);
  }

  private write(save: QuizSave): void {
    const earned = newlyEarned(save, this.history);
    this.save = { ...save, achievements: [...save.achievements, ...earned] };
    this.keeper.follow(this.save);
    if (earned.length === 0) return;
    this.services.sound.play('item');
    this.news.set([...this.news.value, ...earned]);
  }
}
