import type { Clock } from '../../engine/clock.ts';
import type { SavedGame } from '../../formats/player-file.ts';
import type { Store } from '../store.ts';
import { readEnrollment } from './enrollment.ts';
import { exchangeAll, noteRefusedToken, sendChanges } from './exchange.ts';
import { Interruption, Link } from './link.ts';
import { Outbox } from './outbox.ts';
import { readMarked, SAVED_GAMES } from './save-marks.ts';

export const ANSWER_DELAY_MS = 200;
/** The maze saves every few seconds, and not each of those is worth a request. */
export const SAVE_DELAY_MS = 5000;
export const POLL_MS = 30_000;
/** For the players of a shared device who are not playing. */
export const IDLE_POLL_MS = 15 * 60_000;
export const FIRST_RETRY_MS = 2000;
export const LONGEST_RETRY_MS = 60_000;

/** What stands between a player's work and the server. */
export interface Backlog {
  unsent: number;
  unsentSaves: number;
  arrivedSaves: number;
  offline: boolean;
}

export interface Surroundings {
  store: Pick<Store, 'database' | 'questionPacks'>;
  /** It tells the time since 1970. */
  clock: Clock;
  isPlaying(player: string): boolean;
  onBacklog(player: string, backlog: Backlog): void;
}

type Trip = 'answers' | 'saves' | 'all';

/** Decides when one player's work travels. It makes one trip at a time. */
export class Courier {
  private readonly outbox: Outbox;
  private readonly planned = new Map<Trip, () => void>();
  private readonly unsentSaves = new Set<SavedGame>();
  private arrivedSaves = 0;
  private heroChanged = false;
  private failures = 0;
  private stopped = false;
  /** Null until the first trip, so that a crowded device does not read everyone's log as it starts. */
  private queue: Promise<void> | null = null;
  private nextSync: Promise<void> | null = null;

  constructor(
    private readonly player: string,
    private readonly around: Surroundings,
  ) {
    this.outbox = new Outbox(player);
  }

  noteAnswer(id: string): void {
    if (this.outbox.add(id)) this.noteChange('answers', ANSWER_DELAY_MS);
  }

  noteSave(game: SavedGame): void {
    this.unsentSaves.add(game);
    this.noteChange('saves', SAVE_DELAY_MS);
  }

  noteHero(): void {
    this.heroChanged = true;
    this.noteChange('saves', SAVE_DELAY_MS);
  }

  /** Those who ask while a trip is under way share the next one. */
  sync(): Promise<void> {
    this.nextSync ??= this.enqueue('all');
    return this.nextSync;
  }

  /** Sends at once whatever was waiting for its turn. */
  async flush(): Promise<void> {
    if (this.outbox.size + this.unsentSaves.size > 0 || this.heroChanged) await this.enqueue('saves');
  }

  /** Counts the saves that wait on either side. */
  async survey(): Promise<void> {
    await this.around.store.database.read(async (tables) => {
      const writer = (await readEnrollment(tables, this.player))?.id;
      if (!writer) return;
      this.arrivedSaves = 0;
      for (const game of SAVED_GAMES) {
        const { mark } = await readMarked(tables, this.player, game, writer);
        if (mark.sent) this.unsentSaves.delete(game);
        else this.unsentSaves.add(game);
        if (mark.arrivals.length > 0) this.arrivedSaves += 1;
      }
    });
    this.report();
  }

  stop(): void {
    this.stopped = true;
    for (const cancel of this.planned.values()) cancel();
  }

  private noteChange(trip: Trip, delay: number): void {
    // While the server is away, new work waits for the next retry.
    if (this.failures === 0 && !this.planned.has(trip)) this.plan(trip, delay);
    this.report();
  }

  private plan(trip: Trip, delay: number): void {
    this.planned.get(trip)?.();
    if (this.stopped) return;
    const cancel = this.around.clock.after(delay, () => {
      this.planned.delete(trip);
      return trip === 'all' ? this.sync() : this.enqueue(trip);
    });
    this.planned.set(trip, cancel);
  }

  private enqueue(trip: Trip): Promise<void> {
    this.queue = (this.queue ?? this.load()).then(() => this.make(trip)).catch(console.warn);
    return this.queue;
  }

  private async load(): Promise<void> {
    await this.around.store.database.read((tables) => this.outbox.load(tables));
    await this.survey();
  }

  private async make(trip: Trip): Promise<void> {
    const { store, clock } = this.around;
    if (trip === 'all') this.nextSync = null;
    const enrollment = await store.database.read((tables) => readEnrollment(tables, this.player));
    if (this.stopped || !enrollment || enrollment.removed) return;
    const link = new Link(store.database, this.player, enrollment);
    const games = trip === 'saves' ? [...this.unsentSaves] : [];
    const hero = trip === 'saves' && this.heroChanged;
    if (trip !== 'answers') this.heroChanged = false;
    const failedBefore = this.failures;
    try {
      if (enrollment.token === null) this.failures = 0;
      else if (trip !== 'all') await sendChanges(link, this.outbox, games, hero);
      else {
        await exchangeAll(link, this.outbox, store.questionPacks, clock.now());
        this.failures = 0;
      }
    } catch (error) {
      if (!(error instanceof Interruption)) console.warn(error);
      const reason = error instanceof Interruption && error.reason;
      if (reason === 'signed-out' || reason === 'removed') await noteRefusedToken(link, reason, clock.now());
      else this.failures += 1;
    }
    if (trip === 'all' || this.failures > failedBefore) this.plan('all', this.pause());
    if (trip === 'answers') this.report();
    else await this.survey();
  }

  private pause(): number {
    const isWanted = this.around.isPlaying(this.player);
    if (this.failures === 0) return isWanted ? POLL_MS : IDLE_POLL_MS;
    if (!isWanted && this.outbox.size + this.unsentSaves.size === 0) return IDLE_POLL_MS;
    // A class that lost its server together must not come back all in one moment.
    const spread = 1 - Math.random() / 4;
    return Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LONGEST_RETRY_MS) * spread;
  }

  private report(): void {
    if (this.stopped) return;
    this.around.onBacklog(this.player, {
      unsent: this.outbox.size,
      unsentSaves: this.unsentSaves.size,
      arrivedSaves: this.arrivedSaves,
      offline: this.failures > 0,
    });
  }
}
