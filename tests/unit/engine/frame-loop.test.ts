import { describe, expect, it } from 'vitest';
import { Run } from '../../../src/engine/core/run.ts';
import { Driver } from '../../../src/engine/driver.ts';
import { FrameLoop } from '../../../src/engine/frame-loop.ts';
import { bellRules } from './bell.ts';
import { SteppedClock } from './stepped-clock.ts';

function looping(draw) {
  const clock = new SteppedClock();
  const frames = [];
  const loop = new FrameLoop(() => draw(frames.push(clock.now()), loop), clock);
  loop.request();
  return { clock, frames, loop };
}

describe('the frame loop', () => {
  it('draws a still picture once, however often it was asked, and then nothing', () => {
    const { clock, frames, loop } = looping(() => Infinity);
    loop.request();
    loop.request();
    clock.pass(60_000);
    expect([frames.length, clock.wakes, clock.pending]).toEqual([1, 1, 0]);
  });

  it('draws every frame until the motion ends', () => {
    const { clock, frames } = looping((count) => (count < 10 ? 0 : Infinity));
    clock.pass(170);
    expect([frames.length, clock.pending]).toEqual([10, 0]);
  });

  it('sleeps between the frames of a slow animation, and wakes when asked', () => {
    const { clock, frames, loop } = looping(() => 30);
    clock.pass(1300);
    expect(frames).toHaveLength(3);
    loop.request();
    clock.pass(17);
    expect([frames.length, clock.pending]).toEqual([4, 1]);
  });

  it.each([0, 30])('stops, with the next change %i ticks away', (ticks) => {
    const { clock, frames, loop } = looping(() => ticks);
    clock.pass(20);
    loop.stop();
    clock.pass(5000);
    expect(frames).toHaveLength(1);
  });

  it('can still be stopped after a scene asked for a frame while drawing', () => {
    const { clock, frames, loop } = looping((_, self) => (self.request(), 30));
    clock.pass(20);
    loop.stop();
    clock.pass(5000);
    expect(frames).toHaveLength(1);
  });

  it('can be stopped from within a frame, and started again', () => {
    const { clock, frames, loop } = looping((_, self) => (self.stop(), 0));
    clock.pass(1000);
    expect(frames).toHaveLength(1);
    loop.request();
    clock.pass(1000);
    expect(frames).toHaveLength(2);
  });
});

describe('the game’s speed', () => {
  it.each([30, 60, 144])('is the same on a display of %i Hz', (hertz) => {
    const clock = new SteppedClock(hertz);
    const run = new Run(bellRules, { period: 6 }, 1);
    let frames = 0;
    const loop = new FrameLoop(() => (frames++, 0), clock);
    new Driver(run, clock, () => loop.request());
    clock.pass(10_003);
    expect([run.state.tick, run.state.log.length, frames]).toEqual([600, 100, hertz * 10]);
  });
});
