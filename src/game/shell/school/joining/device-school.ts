import { type Clock, systemClock } from '../../../../engine/clock.ts';
import type { Store } from '../../../../storage/store.ts';
import type { Backlog } from '../../../../storage/sync/courier.ts';
import type { SyncEngine } from '../../../../storage/sync/engine.ts';
import { type Enrollment, listEnrollments } from '../../../../storage/sync/enrollment.ts';
import { playerKey } from '../../../../storage/tables.ts';
import type { Enrolled, School } from '../../../ui/school.ts';
import { Watched } from '../../../ui/watched.ts';
import type { Household } from '../../profile.ts';

export const PAGE_CLOCK: Clock = { ...systemClock, now: () => Date.now() };

const NO_BACKLOG: Backlog = { unsent: 0, unsentSaves: 0, arrivedSaves: 0, offline: false };

/** Who on this device has joined a class, and who has been let in. It fetches the sync engine once anyone has joined. */
export class DeviceSchool implements School {
  readonly enrolled = new Watched<Enrolled | null>(null);
  /** By player. */
  readonly roll = new Watched<ReadonlyMap<string, Enrolled>>(new Map());
  private enrollments = new Map<string, Enrollment>();
  private readonly backlogs = new Map<string, Backlog>();
  private current: string | null = null;
  private opened: string | null = null;
  private engine: Promise<SyncEngine | null> | null = null;

  constructor(private readonly store: Store) {
    store.database.onPut((table, key) => {
      if (table === 'enrollments' && key.endsWith('/')) void this.refresh();
    });
    document.addEventListener('visibilitychange', () => {
      // A hidden page may never be shown again.
      if (document.hidden) void this.flush();
      else void this.refresh().then(() => this.sync());
    });
  }

  /** Reads the enrollments again, which another tab may have changed. */
  async refresh(): Promise<void> {
    this.enrollments = await this.store.database.read(listEnrollments);
    if (this.enrollments.size > 0) this.engine ??= this.startEngine();
    this.publish();
    void this.engine?.then((engine) => engine?.follow(this.enrollments));
  }

  follow(household: Watched<Household>): void {
    let known = household.value.players;
    household.watch(({ player, players }) => {
      if (players !== known) void this.refresh();
      known = players;
      const [before, now] = [this.current, player?.id ?? null];
      if (before === now) return;
      this.current = now;
      if (this.opened !== now) this.opened = null;
      this.publish();
      if (before !== null) void this.sync();
    });
  }

  open(player: string): void {
    this.opened = player;
    this.publish();
  }

  lock(): void {
    this.opened = null;
    this.publish();
  }

  async sync(player = this.current): Promise<void> {
    if (player !== null) await (await this.engine)?.sync([player]);
  }

  /** The player and her work stay, here and on the server. It says whether the device let go of her token. */
  async leave(player: string): Promise<boolean> {
    const { ok } = await this.store.database.erase(['enrollments'], [playerKey(player)]);
    await this.refresh();
    return ok;
  }

  /** Sends at once whatever was waiting for its turn. */
  async flush(): Promise<void> {
    await (await this.engine)?.flush();
  }

  /** Counts a player's waiting saves again. */
  async survey(player: string): Promise<void> {
    await (await this.engine)?.courierOf(player)?.survey();
  }

  private async startEngine(): Promise<SyncEngine | null> {
    const loaded = await import('../../../../storage/sync/engine.ts').catch(console.warn);
    if (!loaded) return null;
    const engine = new loaded.SyncEngine({
      store: this.store,
      clock: PAGE_CLOCK,
      isPlaying: (player) => player === this.current,
      onBacklog: (player, backlog) => {
        this.backlogs.set(player, backlog);
        this.publish();
      },
    });
    addEventListener('online', () => void engine.sync());
    return engine;
  }

  private describe(player: string, enrollment: Enrollment): Enrolled {
    const { server, role, name, token, removed, digest, membership } = enrollment;
    const locked = role === 'pupil' && !removed && (this.opened !== player || digest === null);
    return {
      ...(this.backlogs.get(player) ?? NO_BACKLOG),
      counted: this.backlogs.has(player),
      player,
      role,
      name,
      membership,
      removed,
      locked,
      needsSignIn: token === null && !removed,
      connection: token === null || locked ? null : { server, token },
    };
  }

  private publish(): void {
    const roll = new Map([...this.enrollments].map(([player, one]) => [player, this.describe(player, one)]));
    this.roll.set(roll);
    this.enrolled.set(roll.get(this.current ?? '') ?? null);
  }
}
