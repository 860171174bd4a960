import type { Instrument } from '../../formats/sound.ts';
import { clamp } from '../core/numbers.ts';
import { createOscillator } from './oscillator.ts';
import { SAMPLE_RATE } from './wav.ts';

/** Pitch and loudness are worked out once a millisecond, and loudness is ramped in between. */
export const SAMPLES_PER_MS = SAMPLE_RATE / 1000;

const VIBRATO_HERTZ = 5.5;
/** Vibrato grows in over this long, so short notes stay steady and long ones sing. */
const VIBRATO_ONSET_MS = 300;

/** A note placed in time. */
export interface Voice {
  instrument: Instrument;
  startMs: number;
  heldMs: number;
  pitch: number;
  strength: number;
}

const toHertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export function soundingMs({ heldMs, instrument }: Voice): number {
  return Math.ceil(heldMs + instrument.release);
}

function loudnessAt({ instrument, heldMs, strength }: Voice, ms: number): number {
  const { gain, attack, decay, sustain, release } = instrument;
  const held = ms < attack ? ms / attack : sustain + (1 - sustain) * Math.exp((attack - ms) / decay);
  const left = clamp(1 - (ms - heldMs) / release, 0, 1);
  return gain * strength * held * left * left;
}

function pitchAt({ instrument, pitch }: Voice, ms: number): number {
  const { slide, glide, vibrato } = instrument;
  const bend = slide && slide * Math.exp(-ms / glide);
  const wobble = vibrato && vibrato * Math.sin((2 * Math.PI * VIBRATO_HERTZ * ms) / 1000);
  return pitch + bend + wobble * Math.min(1, ms / VIBRATO_ONSET_MS);
}

/** Adds a voice to the mix, and its instrument's share of it to the echo. Both must be long enough. */
export function addVoice(mix: Float32Array, echo: Float32Array, voice: Voice): void {
  const { instrument, pitch } = voice;
  const start = Math.floor(voice.startMs * SAMPLES_PER_MS);
  const highestHertz = toHertz(pitch + Math.max(0, instrument.slide) + instrument.vibrato);
  const oscillate = createOscillator(instrument, highestHertz, start);
  const block = new Float32Array(SAMPLES_PER_MS);
  const lastMs = soundingMs(voice);
  const share = instrument.echo;
  let loudness = 0;
  for (let ms = 0, at = start; ms < lastMs; ms++) {
    oscillate(block, toHertz(pitchAt(voice, ms)));
    const ramp = (loudnessAt(voice, ms + 1) - loudness) / SAMPLES_PER_MS;
    for (let i = 0; i < SAMPLES_PER_MS; i++, at++, loudness += ramp) {
      const sample = (block[i] ?? 0) * loudness;
      mix[at] = (mix[at] ?? 0) + sample;
      echo[at] = (echo[at] ?? 0) + sample * share;
    }
  }
}
