import type { Instruments, Piece } from '../../formats/sound.ts';
import { renderEffect, renderLoop } from './synth.ts';
import { encodeWav } from './wav.ts';

/** What the sound worker offers. A clip travels as a Blob, which reaches the page without being copied. */
export const studio = {
  record(piece: Piece, instruments: Instruments, loop: boolean): Blob {
    const samples = (loop ? renderLoop : renderEffect)(piece, instruments);
    return new Blob([encodeWav(samples)], { type: 'audio/wav' });
  },
};
export type Studio = typeof studio;
