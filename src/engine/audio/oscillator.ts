import type { Instrument, Wave } from '../../formats/sound.ts';
import { createRandom, nextFloat } from '../core/random.ts';
import { SAMPLE_RATE } from './wav.ts';

/** Fills a block with the next samples of a wave at the given frequency. */
export type Oscillator = (block: Float32Array, hertz: number) => void;

type PitchedWave = Exclude<Wave, 'noise'>;

/** Harmonics stop short of half the sample rate, above which they would fold back as off-key whistles. */
const CEILING_HERTZ = SAMPLE_RATE * 0.45;
const MOST_HARMONICS = 32;
const TABLE_SIZE = 1024;
const CHIME = [1, 0.25, 0, 0.35, 0, 0, 0.1];

/** The strength of harmonic n in each wave. */
const HARMONICS: Record<PitchedWave, (n: number) => number> = {
  sine: (n) => Number(n === 1),
  triangle: (n) => Math.sin((n * Math.PI) / 2) / (n * n),
  square: (n) => (n % 2) / n,
  pulse: (n) => Math.sin((n * Math.PI) / 4) / n,
  saw: (n) => 1 / n,
  chime: (n) => CHIME[n - 1] ?? 0,
};

const tables = new Map<string, Float32Array>();

/** One cycle, with its first sample repeated at the end so that reading between samples need not wrap. */
function waveTable(wave: PitchedWave, harmonics: number): Float32Array {
  const key = `${wave} ${harmonics}`;
  const known = tables.get(key);
  if (known) return known;
  const table = new Float32Array(TABLE_SIZE + 1);
  // A pulse's harmonics are cosines. As sines they would pile up into spikes and waste headroom.
  const partial = wave === 'pulse' ? Math.cos : Math.sin;
  for (let n = 1; n <= harmonics; n++) {
    const strength = HARMONICS[wave](n);
    for (let i = 0; i <= TABLE_SIZE; i++) {
      table[i] = (table[i] ?? 0) + strength * partial((2 * Math.PI * n * i) / TABLE_SIZE);
    }
  }
  tables.set(key, table);
  return table;
}

function pitched(wave: PitchedWave, tone: number, highestHertz: number): Oscillator {
  const table = waveTable(wave, Math.min(MOST_HARMONICS, Math.floor(CEILING_HERTZ / highestHertz)));
  const smoothing = 1 - Math.exp((-2 * Math.PI * tone) / SAMPLE_RATE);
  const state = { phase: 0, level: 0 };
  return (block, hertz) => {
    const stride = (hertz * TABLE_SIZE) / SAMPLE_RATE;
    let { phase, level } = state;
    for (let i = 0; i < block.length; i++) {
      const at = phase | 0;
      const before = table[at] ?? 0;
      level += smoothing * (before + ((table[at + 1] ?? 0) - before) * (phase - at) - level);
      block[i] = level;
      phase += stride;
      if (phase >= TABLE_SIZE) phase -= TABLE_SIZE;
    }
    state.phase = phase;
    state.level = level;
  };
}

/** Noise through a band-pass (state-variable) filter: low notes thud, middle ones crack and high ones hiss. */
function noise(seed: number): Oscillator {
  const random = createRandom(seed);
  const state = { band: 0, low: 0 };
  return (block, hertz) => {
    const g = Math.tan((Math.PI * Math.min(hertz, CEILING_HERTZ)) / SAMPLE_RATE);
    const damping = 1 / (1 + g * (g + 1));
    // A lower band is narrower and passes less, so it is boosted to match.
    const boost = 1 / Math.sqrt(g * damping);
    let { band, low } = state;
    for (let i = 0; i < block.length; i++) {
      const passed = damping * (band + g * (nextFloat(random) * 2 - 1 - low));
      band = 2 * passed - band;
      low += 2 * g * passed;
      block[i] = passed * boost;
    }
    state.band = band;
    state.low = low;
  };
}

export function createOscillator({ wave, tone }: Instrument, highestHertz: number, seed: number): Oscillator {
  return wave === 'noise' ? noise(seed) : pitched(wave, tone, highestHertz);
}
