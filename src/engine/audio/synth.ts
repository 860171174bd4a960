import type { Instruments, Piece } from '../../formats/sound.ts';
import { addVoice, SAMPLES_PER_MS, soundingMs, type Voice } from './voice.ts';

/** Each echo is this much of the one before, so the ninth is too faint to hear. */
const ECHO_FEEDBACK = 0.35;
const ECHO_REPEATS = 8;
/** Each echo is also duller than the one before, which keeps it behind the tune. */
const ECHO_SMOOTHING = 0.5;
/** An effect ends where it has fallen to this share of its peak. */
const SILENCE = 0.002;

function lookUp<T>(table: Record<string, T>, name: string): T {
  const found = table[name];
  if (found === undefined) throw new RangeError(`The sound pack has no "${name}".`);
  return found;
}

function arrange(piece: Piece, instruments: Instruments): { voices: Voice[]; lengthMs: number } {
  const voices: Voice[] = [];
  let lengthMs = 0;
  for (const section of piece.order) {
    const patterns = section.map((name) => lookUp(piece.patterns, name));
    for (const [name, notes] of patterns.flatMap(({ tracks }) => Object.entries(tracks))) {
      const instrument = lookUp(instruments, name);
      for (const [start, length, pitch, strength] of notes) {
        const startMs = lengthMs + start * piece.step;
        voices.push({ instrument, startMs, heldMs: length * piece.step, pitch, strength });
      }
    }
    lengthMs += Math.max(...patterns.map(({ steps }) => steps)) * piece.step;
  }
  return { voices, lengthMs };
}

function addEcho(mix: Float32Array, echo: Float32Array, delay: number): void {
  for (let i = delay, level = 0; i < mix.length; i++) {
    level += ECHO_SMOOTHING * ((echo[i - delay] ?? 0) - level);
    echo[i] = (echo[i] ?? 0) + level * ECHO_FEEDBACK;
    mix[i] = (mix[i] ?? 0) + level;
  }
}

/** The piece played once and left to ring out, and how many samples its notes span. */
function perform(piece: Piece, instruments: Instruments): { mix: Float32Array; length: number } {
  const { voices, lengthMs } = arrange(piece, instruments);
  const endMs = voices.reduce((end, voice) => Math.max(end, voice.startMs + soundingMs(voice)), lengthMs);
  const mix = new Float32Array(Math.ceil(endMs + piece.echo * ECHO_REPEATS) * SAMPLES_PER_MS);
  const echo = new Float32Array(mix.length);
  for (const voice of voices) addVoice(mix, echo, voice);
  addEcho(mix, echo, Math.round(piece.echo * SAMPLES_PER_MS));
  return { mix, length: Math.round(lengthMs * SAMPLES_PER_MS) };
}

function scaleTo(samples: Float32Array, peak: number): Float32Array {
  let highest = 0;
  for (let i = 0; i < samples.length; i++) highest = Math.max(highest, Math.abs(samples[i] ?? 0));
  const scale = highest && peak / highest;
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * scale;
  return samples;
}

export function renderEffect(piece: Piece, instruments: Instruments): Float32Array {
  const samples = scaleTo(perform(piece, instruments).mix, piece.peak);
  let end = samples.length;
  while (end > 1 && Math.abs(samples[end - 1] ?? 0) < piece.peak * SILENCE) end--;
  return samples.subarray(0, end);
}

/** Whatever rings past the end is laid over the beginning, so the join sounds like any other bar line. */
export function renderLoop(piece: Piece, instruments: Instruments): Float32Array {
  const { mix, length } = perform(piece, instruments);
  for (let i = length; i < mix.length; i++) mix[i % length] = (mix[i % length] ?? 0) + (mix[i] ?? 0);
  return scaleTo(mix.subarray(0, length), piece.peak);
}
