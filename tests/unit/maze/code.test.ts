import { describe, expect, it } from 'vitest';
import { MAZE_SEEDS } from '../../../src/formats/maze-save.ts';
import { CODE_CHARACTERS, codeOf, dailySeed, readCode } from '../../../src/game/maze/rules/code.ts';

const SEEDS = [...Array.from({ length: 100 }, (_, i) => i * 9173), MAZE_SEEDS - 1];

describe('a code', () => {
  it('gives its seed back', () => {
    expect(SEEDS.map((seed) => readCode(codeOf(seed)).value)).toEqual(SEEDS);
    expect(codeOf(12345)).toBe('0CT7V');
  });

  it.each(['0019S', 'oo19s', ' O O-I 9 s ', '00l9S'])('is read from "%s"', (typed) => {
    expect(readCode(typed)).toEqual({ ok: true, value: 40 });
  });

  it('is refused with any one character wrong, or any two swapped', () => {
    const accepted = SEEDS.map(codeOf).flatMap((code) => {
      const changed = (changes) => Object.assign([...code], changes).join('');
      const slips = [...code].flatMap((here, i) => [
        ...[...CODE_CHARACTERS].map((other) => changed({ [i]: other })),
        ...[...code].map((there, j) => changed({ [i]: there, [j]: here })),
      ]);
      return slips.filter((slip) => slip !== code && readCode(slip).ok);
    });
    expect(accepted).toEqual([]);
  });

  it.each([
    ['', 'short'],
    ['0019', 'short'],
    ['0019SS', 'long'],
    ['00000', 'mistyped'],
    ['0😀19S', 'mistyped'],
    ['<b>00', 'mistyped'],
  ])('"%s" is %s', (typed, error) => {
    expect(readCode(typed)).toEqual({ ok: false, error });
  });
});

it('the daily maze is another on each day of a year, and has a code', () => {
  const seeds = Array.from({ length: 365 }, (_, day) => dailySeed(20_454 + day));
  expect(new Set(seeds).size).toBe(365);
  expect(seeds.map((seed) => readCode(codeOf(seed)).value)).toEqual(seeds);
});
