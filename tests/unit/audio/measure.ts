import { SAMPLE_RATE } from '../../../src/engine/audio/wav.ts';

export const slice = (samples, fromMs, toMs) =>
  samples.subarray((fromMs * SAMPLE_RATE) / 1000, (toMs * SAMPLE_RATE) / 1000);

export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export const decibels = (samples) =>
  10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The level of the loudest tenth of a second. */
export function loudness(samples) {
  const padded = new Float32Array(samples.length + SAMPLE_RATE / 10);
  padded.set(samples);
  const starts = Array.from({ length: Math.ceil((samples.length * 100) / SAMPLE_RATE) }, (_, n) => n * 10);
  return Math.max(...starts.map((ms) => decibels(slice(padded, ms, ms + 100))));
}

/** The amplitude of one frequency, seen through a Hann window. */
export function strengthAt(samples, hertz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, i) => {
    const windowed = sample * (1 - Math.cos((2 * Math.PI * i) / samples.length));
    real += windowed * Math.cos((2 * Math.PI * hertz * i) / SAMPLE_RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

export function strongestHertz(samples, low, high, stride = 1) {
  const tried = Array.from({ length: (high - low) / stride + 1 }, (_, n) => low + n * stride);
  const strengths = tried.map((hertz) => strengthAt(samples, hertz));
  return tried[strengths.indexOf(Math.max(...strengths))];
}

export const biggestJump = (samples) => peak(samples.subarray(1).map((sample, i) => sample - samples[i]));
