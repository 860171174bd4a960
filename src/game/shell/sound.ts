import type { Speaker, Volumes } from '../../engine/audio/speaker.ts';
import type { Packs } from '../../storage/packs.ts';
import type { Sound } from '../ui/services.ts';

/** Sound that can be asked for before it has arrived. Until then it only remembers the tune and the volumes. */
export class LateSound implements Sound {
  private speaker: Speaker | null = null;
  private tune: string | null = null;
  private volumes: Volumes = { music: 0, effects: 0 };

  async load(packs: Packs): Promise<void> {
    const [{ createSpeaker }, { soundPackSchema }] = await Promise.all([
      import('../../engine/audio/speaker.ts'),
      import('../../formats/sound.ts'),
    ]);
    const pack = await packs.load('sound', soundPackSchema);
    this.speaker = createSpeaker(new Worker(new URL('../../workers/sound.ts', import.meta.url)), pack);
    this.speaker.setVolumes(this.volumes);
    this.speaker.music(this.tune);
    this.speaker.wake();
  }

  play(effect: string): void {
    this.speaker?.play(effect);
  }

  music(name: string | null): void {
    this.tune = name;
    this.speaker?.music(name);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.speaker?.setVolumes(volumes);
  }

  wake(): void {
    this.speaker?.wake();
  }
}
