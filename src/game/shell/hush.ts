import type { Sound } from '../ui/services.ts';
import { Watched } from '../ui/watched.ts';

/** Sound that can be held back for a classroom, and music that stops for a rest, with the player's volumes left as they are. */
export class Hush implements Sound {
  readonly muted = new Watched(false);
  private tune: string | null = null;

  constructor(
    private readonly sound: Sound,
    private readonly resting: Watched<boolean>,
  ) {
    for (const watched of [this.muted, resting]) watched.watch(() => this.music(this.tune));
  }

  play(effect: string): void {
    if (!this.muted.value) this.sound.play(effect);
  }

  music(name: string | null): void {
    this.tune = name;
    this.sound.music(this.muted.value || this.resting.value ? null : name);
  }
}
