import { describe, expect, it } from 'vitest';
import { inkSchema } from '../../../src/formats/party/ink.ts';
import { applyInk, countPoints } from '../../../src/game/party/rules/ink.ts';
import { DRAW_MS } from '../../../src/game/party/rules/pace.ts';
import { lengthOf } from '../../../src/game/party/rules/rubbing.ts';
import { Hand } from '../../../src/game/party/view/easel/hand.ts';
import { Stroke } from '../../../src/game/party/view/easel/stroke.ts';
import { unfold } from '../../../src/game/party/view/easel/unfolding.ts';
import { createSignal } from '../../../src/input/events.ts';

/** A hand on a D-pad, with a display that is stepped. */
function steering(frameMs = 1000 / 60) {
  const axes = createSignal();
  const rig = { now: 0, drawing: [], move: { x: 0, y: 0 }, frame: null };
  const input = {
    axes: () => ({ move: rig.move }),
    isLeaning: () => false,
    onAxes: axes.on,
    onInterrupt: createSignal().on,
  };
  const clock = {
    now: () => rig.now,
    nextFrame(callback) {
      rig.frame = callback;
      return () => (rig.frame = null);
    },
  };
  const hand = new Hand(input, (ink) => (rig.drawing = applyInk(rig.drawing, inkSchema.parse(ink))), clock);
  hand.attach(new EventTarget());
  hand.hold('up');
  function push(x, y, ms) {
    const length = Math.hypot(x, y) || 1;
    rig.move = { x: x / length, y: y / length };
    axes.emit();
    for (const end = rig.now + ms; rig.now < end; rig.now += frameMs) {
      const { frame } = rig;
      rig.frame = null;
      frame?.();
    }
  }
  return { rig, hand, push };
}

const pairs = (points) => Array.from({ length: points.length / 2 }, (_, i) => points.slice(2 * i, 2 * i + 2));

describe('the pencil of a pad', () => {
  it('draws a house with square corners in a fraction of the time', () => {
    const { rig, hand, push } = steering();
    push(-1, 0, 500);
    push(0, 0, 300);
    hand.hold('down');
    const walls = [
      [0, 1, 1200],
      [1, 0, 1200],
      [0, -1, 1200],
      [-1, -1, 880],
      [-1, 1, 880],
      [1, 0, 1200],
    ];
    for (const [x, y, ms] of walls) {
      push(x, y, ms);
      push(0, 0, 300);
    }
    const [house, ...others] = rig.drawing;
    const points = pairs(house.points);
    const [left, top] = points[0];
    expect(others).toEqual([]);
    expect(points.some(([x, y]) => x === left && y > top + 190)).toBe(true);
    expect(points.some(([x, y]) => Math.abs(x - left - 100) < 8 && y < top - 90)).toBe(true);
    expect(Math.abs(points[points.length - 1][1] - top)).toBeLessThan(5);
    expect(rig.now).toBeLessThan(DRAW_MS / 3);
  });

  it('rounds a sun when the thumb rolls around the D-pad', () => {
    const { rig, hand, push } = steering();
    hand.hold('down');
    for (let i = 0; i < 8; i++)
      push(Math.round(Math.cos((i * Math.PI) / 4)), Math.round(Math.sin((i * Math.PI) / 4)), 400);
    const points = pairs(rig.drawing[0].points);
    const headings = points.slice(1).map(([x, y], i) => Math.atan2(y - points[i][1], x - points[i][0]));
    const turns = headings.slice(1).map((heading, i) => Math.cos(heading - headings[i]));
    expect(Math.min(...turns)).toBeGreaterThan(Math.cos(Math.PI / 6));
  });

  it('goes as far on a slow display as on a fast one', () => {
    const [slow, fast] = [50, 8].map((frameMs) => {
      const { hand, push } = steering(frameMs);
      push(1, 0, 800);
      return hand.pencil.value.x;
    });
    expect(Math.abs(slow - fast)).toBeLessThan(15);
  });

  it('asks for no frames and adds no ink while nothing moves', () => {
    const { rig, hand, push } = steering();
    hand.hold('down');
    push(1, 0, 300);
    push(0, 0, 50);
    const { drawing } = rig;
    push(0, 0, 1000);
    expect(rig.frame).toBeNull();
    expect(rig.drawing).toBe(drawing);
  });
});

describe('a stroke', () => {
  function traced(points, erases = false, from = []) {
    let drawing = from;
    const [start, ...rest] = points.map(([x, y]) => ({ x, y }));
    const stroke = new Stroke({ size: 1, erases }, start, (ink) => {
      drawing = applyInk(drawing, inkSchema.parse(ink));
    });
    stroke.through(rest);
    stroke.settle();
    return drawing;
  }

  it('keeps few of a slow hand’s points, but its corner and its end', () => {
    const across = Array.from({ length: 400 }, (_, i) => [100 + i / 2, 100]);
    const down = Array.from({ length: 401 }, (_, i) => [300, 100 + i / 2]);
    const drawing = traced([...across, ...down]);
    expect(countPoints(drawing)).toBeLessThan(40);
    expect(Math.abs(lengthOf(drawing[0].points) - 400)).toBeLessThan(3);
    expect(drawing[0].points.slice(-2)).toEqual([300, 300]);
  });

  it('stays on the sheet, and splits a burst of points into inks that may be sent', () => {
    const zigzag = Array.from({ length: 500 }, (_, i) => [(i % 2) * 900 - 100, i]);
    const drawing = traced(zigzag);
    expect(countPoints(drawing)).toBe(500);
    expect(traced(zigzag, true, drawing)).toEqual([]);
  });
});

describe('the artist’s pencil', () => {
  const drawing = [
    { width: 11, points: [0, 0, 100, 0, 100, 100] },
    { width: 11, points: [300, 300] },
    { width: 11, points: [0, 200, 400, 200] },
  ];

  it('shows more and more of the drawing, from none of it to all', () => {
    const shown = Array.from({ length: 51 }, (_, i) => unfold(drawing, i / 50));
    const lengths = shown.map((one) => one.drawing.reduce((sum, { points }) => sum + lengthOf(points), 0));
    expect(shown[0].drawing).toEqual([]);
    expect(lengths).toEqual([...lengths].sort((a, b) => a - b));
    expect(new Set(lengths).size).toBeGreaterThan(35);
    expect(shown[50]).toMatchObject({ drawing, tip: null });
  });
});
