import type { Howl } from 'howler';
import type { SoundPack } from '../../formats/sound.ts';
import type { ClipSource } from './clips.ts';

const FADE_MS = 400;
/** Enough to go between exploring and battle without rendering either again. */
const CLIPS_KEPT = 2;

export interface Jukebox {
  /** Moves towards playing this tune, or none. Call it again whenever `canPlay` may have changed. */
  request(name: string | null, volume: number): void;
  dispose(): void;
}

interface Tune {
  clip: Howl;
  /** howler's handle on the playing sound, once it has been started. */
  id?: number;
  /** The volume it is at or fading to. */
  target: number;
}

/** Plays one looping tune at a time. Nothing is rendered until `ready` settles. */
export function createJukebox(
  music: SoundPack['music'],
  source: ClipSource,
  ready: Promise<void>,
  canPlay: () => boolean,
): Jukebox {
  /** The tune heard longest ago comes first. */
  const tunes = new Map<string, Tune>();
  const failed = new Set<string>();
  let wanted: string | null = null;
  let volume = 0;
  let busy = true;

  function dropSpareTunes(): void {
    for (const [name, { clip }] of tunes) {
      if (tunes.size <= CLIPS_KEPT || name === wanted || clip.playing()) continue;
      clip.unload();
      tunes.delete(name);
    }
  }

  /** A tune that has faded out keeps its place, so short spells of it do not all replay its opening. */
  function pauseIfSilent({ clip, id, target }: Tune): void {
    if (id === undefined || target > 0 || !clip.playing(id) || Number(clip.volume(id)) > 0) return;
    clip.pause(id);
    clip.seek(Number(clip.seek(id)) % clip.duration(), id);
    dropSpareTunes();
  }

  function fade(tune: Tune, target: number): void {
    if (tune.target === target) return;
    tune.target = target;
    const { clip } = tune;
    if (tune.id === undefined || !clip.playing(tune.id)) tune.id = clip.play(tune.id);
    const from = Number(clip.volume(tune.id));
    // howler never finishes a fade that has no distance to go.
    if (from === target) clip.volume(target, tune.id);
    else clip.fade(from, target, FADE_MS, tune.id);
    pauseIfSilent(tune);
  }

  async function load(name: string): Promise<void> {
    busy = true;
    const piece = music[name];
    const clip = piece ? await source.load(piece, true) : null;
    if (clip) {
      const tune: Tune = { clip, target: 0 };
      clip.volume(0);
      clip.on('fade', () => pauseIfSilent(tune));
      tunes.set(name, tune);
    } else {
      failed.add(name);
    }
    busy = false;
    update();
  }

  function update(): void {
    const next = wanted === null ? undefined : tunes.get(wanted);
    if (wanted !== null && !next && !failed.has(wanted)) {
      // The tune before plays on until this one is ready to take over.
      if (!busy) void load(wanted);
    } else {
      for (const tune of tunes.values()) if (tune !== next) fade(tune, 0);
    }
    if (wanted !== null && next && canPlay()) {
      fade(next, volume);
      tunes.delete(wanted);
      tunes.set(wanted, next);
    }
    dropSpareTunes();
  }

  void ready.then(() => {
    busy = false;
    update();
  });

  return {
    request(name, newVolume) {
      wanted = name;
      volume = newVolume;
      update();
    },
    dispose() {
      wanted = null;
      for (const { clip } of tunes.values()) clip.unload();
      tunes.clear();
    },
  };
}
