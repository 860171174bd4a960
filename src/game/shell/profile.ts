import type { Player, Preferences } from '../../formats/player.ts';
import type { Settings } from '../../formats/settings.ts';
import type { NewPlayer, PlayerChanges, PlayerList } from '../../storage/players.ts';
import type { Store } from '../../storage/store.ts';
import { Watched } from '../ui/watched.ts';

export interface Household extends PlayerList {
  settings: Settings;
  /** Whoever is playing in this tab. */
  player: Player | null;
}

export function preferencesOf({ player, settings }: Household): Preferences {
  return (player ?? settings).preferences;
}

/** The device's players and settings. Changes show at once, and are stored behind. */
export class Profile {
  private constructor(
    private readonly store: Store,
    readonly household: Watched<Household>,
  ) {}

  static async load(store: Store): Promise<Profile> {
    const [settings, list] = await Promise.all([store.settings(), store.players()]);
    const player = list.players.find(({ id }) => id === settings.lastPlayer) ?? list.players[0] ?? null;
    return new Profile(store, new Watched({ ...list, settings, player }));
  }

  /** Reads the list of players again, which another tab may have changed. */
  async refresh(): Promise<void> {
    const list = await this.store.players();
    const playing = this.household.value.player?.id;
    this.change({
      ...list,
      player: list.players.find(({ id }) => id === playing) ?? list.players[0] ?? null,
    });
  }

  choose(player: Player): void {
    this.change({ player });
    this.setSettings({ lastPlayer: player.id });
  }

  async add(details: NewPlayer): Promise<void> {
    const created = await this.store.createPlayer(details);
    if (created.ok) this.choose(created.value);
    await this.refresh();
  }

  edit(changes: PlayerChanges): void {
    const { player, players } = this.household.value;
    if (!player) return;
    const edited = { ...player, ...changes };
    this.change({
      player: edited,
      players: players.map((other) => (other.id === player.id ? edited : other)),
    });
    void this.store.updatePlayer(player.id, changes);
  }

  async remove(id: string): Promise<boolean> {
    const { ok } = await this.store.removePlayer(id);
    await this.refresh();
    return ok;
  }

  setSettings(changes: Partial<Settings>): void {
    this.change({ settings: { ...this.household.value.settings, ...changes } });
    void this.store.updateSettings(changes);
  }

  setPreferences(changes: Partial<Preferences>): void {
    const preferences = { ...preferencesOf(this.household.value), ...changes };
    if (this.household.value.player) this.edit({ preferences });
    else this.setSettings({ preferences });
  }

  private change(changes: Partial<Household>): void {
    this.household.set({ ...this.household.value, ...changes });
  }
}
