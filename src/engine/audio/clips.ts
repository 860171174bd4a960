import { wrap } from 'comlink';
import { Howl } from 'howler';
import type { Instruments, Piece } from '../../formats/sound.ts';
import type { Studio } from './studio.ts';

export interface ClipSource {
  /** Gives null if the clip could not be made, or if the source was closed meanwhile. */
  load(piece: Piece, loop: boolean): Promise<Howl | null>;
  close(): void;
}

function decode(wav: Blob, loop: boolean): Promise<Howl> {
  const src = URL.createObjectURL(wav);
  return new Promise<Howl>((resolve, reject) => {
    const clip: Howl = new Howl({
      src,
      format: ['wav'],
      loop,
      onload: () => resolve(clip),
      onloaderror: (_, reason) => {
        clip.unload();
        reject(new Error(String(reason)));
      },
    });
  }).finally(() => URL.revokeObjectURL(src));
}

/** Turns note data into clips that are ready to play, by way of the sound worker. */
export function createClipSource(worker: Worker, instruments: Instruments): ClipSource {
  const studio = wrap<Studio>(worker);
  let closed = false;
  return {
    async load(piece, loop) {
      try {
        const wav = await studio.record(piece, instruments, loop);
        if (closed) return null;
        const clip = await decode(wav, loop);
        if (!closed) return clip;
        clip.unload();
      } catch (error) {
        if (!closed) console.warn('A sound could not be prepared.', error);
      }
      return null;
    },
    close() {
      closed = true;
      worker.terminate();
    },
  };
}
