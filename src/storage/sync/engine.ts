import { isSavedGame } from '../../formats/player-file.ts';
import { Courier, type Surroundings } from './courier.ts';
import type { Enrollment } from './enrollment.ts';

/** Keeps every enrolled player of this device in step with her server. Nothing that plays waits for it. */
export class SyncEngine {
  private readonly couriers = new Map<string, { enrollment: string; courier: Courier }>();

  constructor(private readonly around: Surroundings) {
    around.store.database.onPut((table, key) => {
      const [player = '', name = ''] = key.split('/');
      const courier = this.courierOf(player);
      if (table === 'answers') courier?.noteAnswer(name);
      else if (table === 'saves' && isSavedGame(name)) courier?.noteSave(name);
      else if (table === 'players') courier?.noteHero();
    });
  }

  courierOf(player: string): Courier | undefined {
    return this.couriers.get(player)?.courier;
  }

  /** Starts on those who have joined and stops on those who have gone. It settles after the newcomers' first trips. */
  async follow(enrollments: ReadonlyMap<string, Enrollment>): Promise<void> {
    for (const [player, { enrollment, courier }] of this.couriers) {
      if (enrollments.get(player)?.id === enrollment) continue;
      courier.stop();
      this.couriers.delete(player);
    }
    const newcomers = [...enrollments].filter(([player]) => !this.couriers.has(player));
    for (const [player, { id }] of newcomers)
      this.couriers.set(player, { enrollment: id, courier: new Courier(player, this.around) });
    await this.sync(newcomers.map(([player]) => player));
  }

  /** Whoever is playing goes first, and the rest follow one by one, so that a crowded device is not swamped. */
  async sync(players = [...this.couriers.keys()]): Promise<void> {
    const { isPlaying } = this.around;
    for (const player of [...players].sort((a, b) => Number(isPlaying(b)) - Number(isPlaying(a))))
      await this.courierOf(player)?.sync();
  }

  async flush(): Promise<void> {
    await Promise.all([...this.couriers.values()].map(({ courier }) => courier.flush()));
  }
}
