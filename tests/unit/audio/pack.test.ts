import { describe, expect, it } from 'vitest';
import themes from '../../../content/quest/themes.json';
import { renderEffect, renderLoop } from '../../../src/engine/audio/synth.ts';
import { SAMPLE_RATE } from '../../../src/engine/audio/wav.ts';
import { soundPackSchema } from '../../../src/formats/sound.ts';
import { buildSoundPack } from '../../../tools/sound-pack.ts';
import { biggestJump, decibels, loudness, peak } from './measure.ts';

const pack = buildSoundPack();
const renderAll = (pieces, render) =>
  Object.fromEntries(Object.keys(pieces).map((name) => [name, render(pieces[name], pack.instruments)]));
const effects = renderAll(pack.effects, renderEffect);
const music = renderAll(pack.music, renderLoop);

it('survives being stored as JSON', () => {
  expect(soundPackSchema.parse(JSON.parse(JSON.stringify(pack)))).toEqual(pack);
});

it('has the tune of every theme', () => {
  for (const theme of Object.values(themes)) expect(Object.keys(music)).toContain(theme.music);
});

it.each(Object.keys(effects))('the effect %s is audible, short and silent at both ends', (name) => {
  const samples = effects[name];
  expect(loudness(samples)).toBeGreaterThan(-36);
  expect(loudness(samples)).toBeLessThan(-14);
  expect(samples.length / SAMPLE_RATE).toBeLessThan(4);
  expect(peak([samples[0], samples.at(-1)])).toBeLessThan(0.005);
});

it('keeps focus the softest effect, and a miss softer than a hit', () => {
  expect(loudness(effects.focus)).toBe(Math.min(...Object.values(effects).map(loudness)));
  expect(loudness(effects.miss)).toBeLessThan(loudness(effects.hit));
});

it('leaves room for the loudest effect over the loudest music', () => {
  const highest = (clips) => Math.max(...Object.values(clips).map(peak));
  expect(highest(effects) + highest(music)).toBeLessThan(0.9);
});

it('gives every tune its own tempo', () => {
  const steps = Object.values(pack.music).map(({ step }) => step);
  expect(new Set(steps).size).toBe(steps.length);
});

it('keeps the effects and the two longest tunes within 15 MB once decoded', () => {
  const bytes = (clips) => Object.values(clips).map(({ byteLength }) => byteLength);
  const longest = bytes(music).sort((a, b) => b - a);
  expect([...bytes(effects), ...longest.slice(0, 2)].reduce((sum, size) => sum + size)).toBeLessThan(15e6);
});

describe.each(Object.keys(music))('the tune %s', (name) => {
  const samples = music[name];
  // The maze is a background to remembering, so it sits well below the melodies.
  const level = name === 'maze' ? -29 : -24;

  it('lasts 25 to 50 seconds, in more than one section', () => {
    expect(samples.length / SAMPLE_RATE).toBeGreaterThanOrEqual(25);
    expect(samples.length / SAMPLE_RATE).toBeLessThanOrEqual(50);
    expect(new Set(pack.music[name].order.map(String)).size).toBeGreaterThan(1);
  });

  it(`averages within 1.5 dB of ${level}`, () => {
    expect(Math.abs(decibels(samples) - level)).toBeLessThan(1.5);
  });

  it('joins its end to its start as smoothly as its last moments run', () => {
    const lastMoments = samples.subarray(-SAMPLE_RATE / 50);
    expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThanOrEqual(biggestJump(lastMoments));
  });
});
