import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { halved, trimmed } from '../../../src/engine/bitmaps.ts';
import { CLEAR, decodeFrame, encodeFrame } from '../../../src/formats/frame.ts';

describe('a frame', () => {
  it('comes back as it was, whatever its runs', () => {
    const runs = fc.array(fc.tuple(fc.nat(CLEAR), fc.oneof(fc.nat(14), fc.nat(600))));
    fc.assert(
      fc.property(runs, (list) => {
        const pixels = list.flatMap(([color, length]) => Array(length).fill(color));
        expect(decodeFrame(encodeFrame(pixels), pixels.length).join()).toBe(pixels.join());
      }),
      { seed: 1 },
    );
  });

  it('is short where it is empty', () => {
    expect(encodeFrame(Array(1000).fill(CLEAR)).length).toBeLessThan(15);
  });

  it('is refused if it is the wrong size', () => {
    expect(() => decodeFrame('012', 4)).toThrow('3 pixels, not 4');
  });
});

describe('a bitmap', () => {
  const box = Uint8Array.from({ length: 120 }, (_, i) =>
    i % 12 >= 4 && i % 12 < 10 && i >= 24 && i < 96 ? 9 : CLEAR,
  );
  const bitmap = { width: 12, height: 10, pixels: box };

  it('is trimmed to what is drawn', () => {
    expect(trimmed(bitmap)).toEqual({ width: 6, height: 6, pixels: new Uint8Array(36).fill(9) });
  });

  it('has an outline at half size', () => {
    expect([...trimmed(halved(bitmap)).pixels]).toEqual([0, 0, 0, 0, 9, 0, 0, 0, 0]);
  });
});
