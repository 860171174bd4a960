import type { Howl } from 'howler';
import type { SoundPack } from '../../formats/sound.ts';
import { clamp } from '../core/numbers.ts';
import { createClipSource } from './clips.ts';
import { ignoreRefusal, openContext } from './context.ts';
import { createJukebox } from './jukebox.ts';

/** A running context costs battery even in silence, so it rests after this long with nothing to play. */
const REST_AFTER_MS = 10_000;
/** An effect that has to end a rest is dropped if it would come later than this. */
const LATEST_MS = 200;
/** A touch is a press as it lands, but browsers allow sound only as it lifts. */
const GESTURES = ['touchend', 'click', 'keydown'];

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export interface Speaker {
  /** Plays an effect now or not at all. */
  play(effect: string): void;
  /** Loops a tune, as soon as it is rendered and the browser allows sound. */
  music(name: string | null): void;
  setVolumes(volumes: Volumes): void;
  /** Call on every press: it starts sound that the browser has held back or interrupted. */
  wake(): void;
  /** Also ends the worker. */
  dispose(): void;
}

function createSilentSpeaker(worker: Worker): Speaker {
  worker.terminate();
  const ignore = (): void => undefined;
  return { play: ignore, music: ignore, setVolumes: ignore, wake: ignore, dispose: ignore };
}

function createAudibleSpeaker(worker: Worker, pack: SoundPack, context: AudioContext): Speaker {
  const source = createClipSource(worker, pack.instruments);
  const effects = new Map<string, Howl>();
  let volumes: Volumes = { music: 1, effects: 1 };
  let tune: string | null = null;
  let disposed = false;
  let resting = false;
  let restTimer: ReturnType<typeof setTimeout> | undefined;
  let rousedBy: { clip: Howl; time: number } | null = null;

  const mustBeSilent = (): boolean => disposed || document.hidden || volumes.music + volumes.effects === 0;
  const canPlay = (): boolean => context.state === 'running' && !mustBeSilent();
  const audibleTune = (): string | null => (volumes.music > 0 && !disposed ? tune : null);
  const jukebox = createJukebox(pack.music, source, loadEffects(), canPlay);

  async function loadEffects(): Promise<void> {
    for (const [name, piece] of Object.entries(pack.effects)) {
      const clip = await source.load(piece, false);
      if (clip) effects.set(name, clip);
    }
  }

  function rest(): void {
    resting = context.state === 'running';
    ignoreRefusal(context.suspend());
  }

  function wake(): void {
    clearTimeout(restTimer);
    if (mustBeSilent()) return;
    // Asked even of a running context, which may be partway through suspending.
    ignoreRefusal(context.resume().then(followContext));
    if (audibleTune() === null) restTimer = setTimeout(rest, REST_AFTER_MS);
  }

  function start(clip: Howl): void {
    clip.volume(volumes.effects);
    clip.play();
  }

  function followContext(): void {
    if (context.state === 'running') {
      resting = false;
      // A request to resume can be granted long after it was made.
      if (mustBeSilent()) ignoreRefusal(context.suspend());
      else if (rousedBy && performance.now() - rousedBy.time <= LATEST_MS) start(rousedBy.clip);
      rousedBy = null;
    } else {
      // Left alone, the ends of these would play when sound returns.
      for (const clip of effects.values()) clip.stop();
    }
    jukebox.request(audibleTune(), volumes.music);
  }

  function followWishes(): void {
    if (mustBeSilent()) ignoreRefusal(context.suspend());
    wake();
    jukebox.request(audibleTune(), volumes.music);
  }

  context.addEventListener('statechange', followContext);
  document.addEventListener('visibilitychange', followWishes);
  for (const gesture of GESTURES) document.addEventListener(gesture, wake, true);
  wake();

  return {
    play(effect) {
      const clip = effects.get(effect);
      if (!clip || volumes.effects === 0 || mustBeSilent()) return;
      if (resting) rousedBy = { clip, time: performance.now() };
      else if (canPlay()) start(clip);
      else return;
      wake();
    },
    music(name) {
      if (name === tune) return;
      tune = name;
      followWishes();
    },
    setVolumes(next) {
      volumes = { music: clamp(next.music, 0, 1), effects: clamp(next.effects, 0, 1) };
      followWishes();
    },
    wake,
    dispose() {
      disposed = true;
      context.removeEventListener('statechange', followContext);
      document.removeEventListener('visibilitychange', followWishes);
      for (const gesture of GESTURES) document.removeEventListener(gesture, wake, true);
      followWishes();
      source.close();
      jukebox.dispose();
      for (const clip of effects.values()) clip.unload();
      effects.clear();
    },
  };
}

/** `worker` runs src/workers/sound.ts, and belongs to the speaker from here on. */
export function createSpeaker(worker: Worker, pack: SoundPack): Speaker {
  const context = openContext();
  return context ? createAudibleSpeaker(worker, pack, context) : createSilentSpeaker(worker);
}
