import * as z from 'zod/mini';

const within = (low: number, high: number): z.ZodMiniNumber => {
  const message = `must be a number from ${low} to ${high}`;
  return z.number(message).check(z.gte(low, message), z.lte(high, message));
};

/** Pitches are MIDI numbers: 24 is C1, 69 is the A at 440 Hz and 120 is C9. */
export const LOWEST_PITCH = 24;
export const HIGHEST_PITCH = 120;

const WAVES = ['sine', 'triangle', 'square', 'pulse', 'saw', 'chime', 'noise'] as const;
export type Wave = (typeof WAVES)[number];

/** Times are in milliseconds. docs/sound.md explains each setting. */
export const instrumentSchema = z.strictObject({
  wave: z.enum(WAVES, `must be one of ${WAVES.join(', ')}`),
  gain: within(0, 4),
  // A note that starts or stops any faster than these allow is heard as a click.
  attack: within(1, 2000),
  release: within(5, 2000),
  decay: within(1, 5000),
  sustain: within(0, 1),
  slide: within(-48, 48),
  glide: within(1, 2000),
  vibrato: within(0, 4),
  tone: within(100, 10_000),
  echo: within(0, 1),
});
export type Instrument = z.infer<typeof instrumentSchema>;

/** The step it starts on, its length in steps, its pitch and its strength. */
const noteSchema = z.tuple([
  within(0, 1024),
  within(0, 1024),
  within(LOWEST_PITCH, HIGHEST_PITCH),
  within(0, 1),
]);
export type Note = z.infer<typeof noteSchema>;

const patternSchema = z.object({
  steps: within(0, 1024),
  /** Notes by the name of the instrument that plays them. */
  tracks: z.record(z.string(), z.array(noteSchema)),
});
export type Pattern = z.infer<typeof patternSchema>;

export const pieceSchema = z.strictObject({
  /** Milliseconds. */
  step: within(5, 1000),
  /** The clip is scaled until this is its highest sample, so it cannot clip. */
  peak: within(0.01, 1),
  /** Milliseconds between echoes. */
  echo: within(20, 1000),
  patterns: z.record(z.string(), patternSchema),
  /** Sections in playing order, each naming the patterns that sound together. */
  order: z.array(z.array(z.string())),
});
export type Piece = z.infer<typeof pieceSchema>;

export const soundPackSchema = z.object({
  instruments: z.record(z.string(), instrumentSchema),
  effects: z.record(z.string(), pieceSchema),
  music: z.record(z.string(), pieceSchema),
});
export type SoundPack = z.infer<typeof soundPackSchema>;
export type Instruments = SoundPack['instruments'];
