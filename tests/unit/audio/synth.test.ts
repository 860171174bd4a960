import { describe, expect, it } from 'vitest';
import { studio } from '../../../src/engine/audio/studio.ts';
import { renderEffect, renderLoop } from '../../../src/engine/audio/synth.ts';
import { SAMPLE_RATE } from '../../../src/engine/audio/wav.ts';
import { readSoundPack } from '../../../tools/sound-pack.ts';
import { biggestJump, decibels, peak, slice, strengthAt, strongestHertz } from './measure.ts';

function play(settings, notes) {
  const { effects, instruments } = readSoundPack({
    test: `instrument a sustain=1 ${settings}\neffect e step=100 peak=0.5 echo=300\na ${notes}`,
  });
  return renderEffect(effects.e, instruments);
}

describe.each(['sine', 'triangle', 'square', 'pulse', 'saw', 'chime'])('the %s wave', (wave) => {
  it.each([
    ['A2', 110],
    ['C4', 262],
    ['F#5', 740],
    ['Bb6', 1865],
  ])('plays %s at %d Hz', (note, hertz) => {
    const samples = slice(play(`wave=${wave}`, `${note}:5`), 50, 450);
    expect(strongestHertz(samples, hertz - 20, hertz + 20)).toBe(hertz);
    expect(strengthAt(samples, hertz)).toBeGreaterThan(0.2);
  });

  it('folds no harmonic back as an alias', () => {
    const samples = slice(play(`wave=${wave} tone=10000`, 'A6:5'), 50, 450);
    for (let harmonic = 7; harmonic <= 13; harmonic++) {
      expect(strengthAt(samples, SAMPLE_RATE - 1760 * harmonic)).toBeLessThan(0.0005);
    }
  });
});

describe('a note', () => {
  it('starts, changes and stops without a click', () => {
    const samples = play('wave=sine attack=2 release=5', 'C#3 . D#3 F3');
    const steepestSine = (0.5 * 2 * Math.PI * 175) / SAMPLE_RATE;
    expect(biggestJump(Float32Array.of(0, ...samples, 0))).toBeLessThan(steepestSine * 1.5);
  });

  it('slides to its pitch', () => {
    const samples = play('wave=sine slide=12 glide=80', 'A4:9');
    expect(strongestHertz(slice(samples, 0, 30), 300, 1000, 10)).toBeGreaterThan(740);
    expect(strongestHertz(slice(samples, 650, 900), 400, 500)).toBe(440);
  });

  it('swings either side of its pitch with vibrato', () => {
    const samples = play('wave=sine vibrato=1', 'A5:9');
    expect(strongestHertz(slice(samples, 395, 425), 800, 960)).toBeGreaterThan(920);
    expect(strongestHertz(slice(samples, 485, 515), 800, 960)).toBeLessThan(840);
  });

  it('decays to its sustain, and is half as strong when soft', () => {
    const samples = play('wave=sine decay=20 sustain=0.4', 'A5:4 . A5?:4');
    expect(peak(slice(samples, 300, 400))).toBeCloseTo(0.2, 1);
    expect(peak(slice(samples, 800, 900)) / peak(slice(samples, 300, 400))).toBeCloseTo(0.5, 2);
  });

  it('echoes more faintly each time', () => {
    const samples = play('wave=sine echo=0.5', 'A4');
    const [note, first, second] = [0, 300, 600].map((ms) => peak(slice(samples, ms, ms + 100)));
    expect(peak(slice(samples, 160, 290))).toBe(0);
    expect(first / note).toBeCloseTo(0.5, 1);
    expect(second / first).toBeCloseTo(0.35, 1);
  });

  it('of noise is brighter when higher', () => {
    const brightness = (samples) =>
      decibels(samples.subarray(1).map((sample, i) => sample - samples[i])) - decibels(samples);
    expect(brightness(play('wave=noise', 'A8'))).toBeGreaterThan(brightness(play('wave=noise', 'A4')) + 8);
  });
});

describe('a loop', () => {
  const { music, instruments } = readSoundPack({
    test: `instrument a wave=saw sustain=1 release=300 echo=0.5
      music m step=100 peak=0.5 echo=250
      order p
      pattern p
      a C4 . E4 G4:2`,
  });

  it('is the same as the middle of the piece played over and over', () => {
    const repeated = renderEffect({ ...music.m, order: Array(9).fill(['p']) }, instruments);
    const middle = slice(repeated, 3500, 4000);
    const loop = renderLoop(music.m, instruments);
    const scale = peak(loop) / peak(middle);
    expect(loop).toHaveLength(SAMPLE_RATE / 2);
    expect(peak(loop.map((sample, i) => sample - middle[i] * scale))).toBeLessThan(0.001);
  });

  it('is recorded as a 16-bit mono WAV file', async () => {
    const file = Buffer.from(await studio.record(music.m, instruments, true).arrayBuffer());
    expect(file.toString('latin1', 0, 4) + file.toString('latin1', 8, 16)).toBe('RIFFWAVEfmt ');
    expect([file.readUInt16LE(22), file.readUInt32LE(24), file.readUInt16LE(34)]).toEqual([1, 24_000, 16]);
    expect([file.readUInt32LE(4), file.readUInt32LE(40)]).toEqual([file.length - 8, 24_000]);
    expect(file.readInt16LE(44 + 2 * 99) / 32767).toBeCloseTo(renderLoop(music.m, instruments)[99], 4);
  });

  it('names an instrument that the pack lacks', () => {
    expect(() => renderLoop(music.m, {})).toThrow('The sound pack has no "a".');
  });
});
