import { describe, expect, it } from 'vitest';
import { Particles } from '../../../src/engine/particles.ts';
import { pixelScale } from '../../../src/engine/pixel-scale.ts';
import { Shake } from '../../../src/engine/shake.ts';
import { Art, CLEAR, clipLength, frameAt, ticksToNextFrame } from '../../../src/engine/sprites.ts';

describe('pixelScale', () => {
  it.each([
    [320, 240, 1, { zoom: 1, width: 320, height: 240 }],
    [640, 480, 1, { zoom: 2, width: 320, height: 240 }],
    [800, 600, 1, { zoom: 2.5, width: 320, height: 240 }],
    [1280, 720, 1, { zoom: 3, width: 427, height: 240 }],
    [1920, 1080, 1, { zoom: 4, width: 480, height: 270 }],
    [360, 640, 2, { zoom: 1.5, width: 240, height: 427 }],
    [200, 100, 1, { zoom: 1, width: 200, height: 100 }],
  ])('suits %i x %i at a ratio of %i', (width, height, ratio, scale) => {
    expect(pixelScale(width, height, ratio)).toEqual(scale);
  });

  it('covers any window with room for the layout, in whole or half device pixels', () => {
    for (const ratio of [1, 1.25, 1.5, 2, 2.625, 3]) {
      for (let long = 320; long < 2600; long += 97) {
        for (let short = 240; short < long; short += 131) {
          const wide = pixelScale(long, short, ratio);
          const covers = wide.width * wide.zoom > long - 1e-6 && wide.height * wide.zoom > short - 1e-6;
          expect(covers && wide.width >= 320 && wide.height >= 240, `${long}x${short}@${ratio}`).toBe(true);
          expect(wide.zoom * ratio * 2).toBeCloseTo(Math.round(wide.zoom * ratio * 2));
          expect(pixelScale(short, long, ratio)).toEqual({ ...wide, width: wide.height, height: wide.width });
        }
      }
    }
  });
});

describe('a shake', () => {
  it('jolts the picture, dies away and comes to rest', () => {
    const shake = new Shake();
    expect(shake.offset(0)).toBeNull();
    shake.start(6, 100);
    const sizes = Array.from({ length: 18 }, (_, age) => Math.abs(shake.offset(100 + age).x));
    expect(Math.max(...sizes)).toBe(6);
    expect(Math.max(...sizes.slice(14))).toBeLessThanOrEqual(1);
    expect(shake.offset(118)).toBeNull();
  });

  it('never moves the picture when disabled, even halfway through', () => {
    const shake = new Shake();
    shake.start(6, 0);
    shake.enabled = false;
    for (let tick = 0; tick < 20; tick++) expect(shake.offset(tick)).toBeNull();
  });
});

describe('particles', () => {
  const BURST = { x: 50, y: 40, count: 30, colors: [3, 4], speed: 2, gravity: 0, life: 20 };
  function burst(changes = {}) {
    const particles = new Particles({ color: Number });
    particles.add({ ...BURST, ...changes }, 100);
    return (tick) => {
      const sparks = [];
      const alive = particles.draw(
        { fill: (x, y, size, _, color) => sparks.push({ x, y, size, color }) },
        tick,
      );
      return { sparks, alive };
    };
  }

  it('fly outward no faster than their speed, in their colours', () => {
    const at = burst();
    expect(at(100).sparks.map(({ x, y }) => [x, y])).toEqual(Array(30).fill([50, 40]));
    const { sparks } = at(105);
    const distances = sparks.map(({ x, y }) => Math.hypot(x - 50, y - 40));
    expect(Math.min(...distances)).toBeGreaterThan(2);
    expect(Math.max(...distances)).toBeLessThanOrEqual(10);
    expect(new Set(sparks.map(({ color }) => color))).toEqual(new Set([3, 4]));
  });

  it('are thrown up and fall back under gravity, shrinking', () => {
    const at = burst({ count: 1, speed: 0, gravity: 0.2, life: 80 });
    const [early, late] = [at(106).sparks[0], at(135).sparks[0]];
    expect(early.y).toBeLessThan(40);
    expect(late.y).toBeGreaterThan(40);
    expect(late.size).toBeLessThan(early.size);
  });

  it('say when the last has gone', () => {
    const at = burst();
    expect(at(109).alive).toBe(true);
    expect(at(120)).toEqual({ sparks: [], alive: false });
  });

  it('fly the same way at any frame rate', () => {
    const [smooth, choppy] = [burst({ gravity: 0.1 }), burst({ gravity: 0.1 })];
    for (let tick = 100; tick < 114; tick += 60 / 144) smooth(tick);
    expect(smooth(114)).toEqual(choppy(114));
  });
});

describe('sprites', () => {
  const clip = (loop, ...frames) => ({ ticks: 5, loop, frames });
  const sprite = (clips) => ({ width: 2, height: 1, clips });
  const art = new Art(
    { palette: { names: ['s0', 's1'] }, sprites: { bat: sprite({ idle: clip(true, '0.', '1.', '2.') }) } },
    { sprites: { chest: sprite({ idle: clip(true, '10'), open: clip(false, '00', '11', '22') }) } },
  );
  const shown = (sprite, name, ages) => ages.map((age) => frameAt(art.clip(sprite, name), age).pixels[0]);

  it('are decoded once, from any of the packs', () => {
    expect(art.still('bat')).toEqual({ width: 2, height: 1, pixels: Uint8Array.of(0, CLEAR) });
    expect(art.clip('chest', 'open')).toBe(art.clip('chest', 'open'));
    expect(clipLength(art.clip('chest', 'open'))).toBe(15);
  });

  it('loop, or hold the last frame', () => {
    const ages = [-3, 0, 4.9, 5, 14, 15, 21];
    expect(shown('bat', 'idle', ages)).toEqual([0, 0, 0, 1, 2, 0, 1]);
    expect(shown('chest', 'open', ages)).toEqual([0, 0, 0, 1, 2, 2, 2]);
  });

  it('say when they next change, and when they never will', () => {
    const waits = (clip) => [0, 3.5, 9, 10].map((age) => ticksToNextFrame(clip, age));
    expect(waits(art.clip('bat'))).toEqual([5, 1.5, 1, 5]);
    expect(waits(art.clip('chest', 'open'))).toEqual([5, 1.5, 1, Infinity]);
    expect(waits(art.clip('chest'))).toEqual(Array(4).fill(Infinity));
  });

  it('name what is missing', () => {
    expect([art.has('bat'), art.has('cat'), art.color('s1')]).toEqual([true, false, 1]);
    expect(() => art.clip('bat', 'fly')).toThrow('no art named "bat" with a clip "fly"');
    expect(() => art.color('z9')).toThrow('no colour named "z9"');
  });
});
