import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  drawingSchema,
  ERASER_WIDTHS,
  inkSchema,
  MOST_POINTS,
  MOST_POINTS_AT_ONCE,
  PEN_WIDTHS,
  SHEET,
} from '../../../src/formats/party/ink.ts';
import { applyInk, countPoints } from '../../../src/game/party/rules/ink.ts';
import { sample } from '../sample.ts';

const RUNS = { seed: 8, numRuns: sample(60, 600) };

const unit = fc.integer({ min: 0, max: SHEET });
const path = (most = 8) =>
  fc.array(fc.tuple(unit, unit), { minLength: 1, maxLength: most }).map((p) => p.flat());
const line = fc.record({ kind: fc.constant('line'), width: fc.constantFrom(...PEN_WIDTHS), points: path() });
const erase = fc.record({
  kind: fc.constant('erase'),
  width: fc.constantFrom(...ERASER_WIDTHS),
  points: path(4),
});
const more = fc.record({ kind: fc.constant('more'), points: path() });
const anyInk = fc.oneof(line, line, more, erase, erase, fc.constant({ kind: 'clear' }));
const drawn = (inks, from = []) => inks.reduce(applyInk, from);
const picture = fc.array(line, { minLength: 1, maxLength: 6 }).map((inks) => drawn(inks));

function stepsOf(points) {
  const count = Math.max(1, points.length / 2 - 1);
  return Array.from({ length: count }, (_, i) => points.slice(2 * i, 2 * i + 4));
}

function distanceTo(points, [px, py]) {
  const distances = stepsOf(points).map(([x, y, toX = x, toY = y]) => {
    const [dx, dy] = [toX - x, toY - y];
    const share = Math.min(1, Math.max(0, ((px - x) * dx + (py - y) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(x + dx * share - px, y + dy * share - py);
  });
  return Math.min(...distances);
}

const spotsOn = (points) =>
  stepsOf(points).flatMap(([x, y, toX = x, toY = y]) =>
    Array.from({ length: 21 }, (_, i) => [x + ((toX - x) * i) / 20, y + ((toY - y) * i) / 20]),
  );

function frozen(drawing) {
  for (const one of drawing) Object.freeze(Object.freeze(one).points);
  return Object.freeze(drawing);
}

/** Long strokes from edge to edge, until the sheet takes no more. */
function fullSheet() {
  const points = (from) =>
    Array.from({ length: MOST_POINTS_AT_ONCE }, (_, i) => [(i % 2) * SHEET, (from + 3 * i) % SHEET]).flat();
  return drawn(Array.from({ length: 16 }, (_, i) => ({ kind: 'line', width: 5, points: points(i) })));
}

describe('ink', () => {
  it('always leaves a valid drawing, and never changes the one before', () => {
    fc.assert(
      fc.property(fc.array(anyInk, { maxLength: 14 }), (inks) => {
        let drawing = [];
        for (const ink of inks) {
          drawing = applyInk(frozen(drawing), inkSchema.parse(ink));
          expect(drawingSchema.safeParse(drawing).success).toBe(true);
        }
      }),
      RUNS,
    );
  });

  it('gives the same drawing however a stroke is split', () => {
    fc.assert(
      fc.property(picture, line, erase, (from, pen, rubber) => {
        const first = { ...pen, points: pen.points.slice(0, 2) };
        const rest = stepsOf(pen.points).map((step) => ({ kind: 'more', points: step.slice(-2) }));
        expect(drawn([first, ...rest], from)).toEqual(applyInk(from, pen));
        const sweeps = stepsOf(rubber.points).map((points) => ({ ...rubber, points }));
        expect(drawn(sweeps, from)).toEqual(applyInk(from, rubber));
      }),
      RUNS,
    );
  });

  it('has nothing to go on with on a blank sheet', () => {
    expect(applyInk([], { kind: 'more', points: [1, 2] })).toEqual([]);
  });

  it('stops when the sheet is full', () => {
    const full = fullSheet();
    expect(countPoints(full)).toBe(MOST_POINTS);
    expect(applyInk(full, { kind: 'line', width: 5, points: [1, 1] })).toBe(full);
    expect(applyInk(full, { kind: 'more', points: [1, 1] })).toBe(full);
  });
});

describe('the eraser', () => {
  it('cuts a line in two, and shares the lines that it misses', () => {
    const before = drawn([
      { kind: 'line', width: 22, points: [100, 300, 500, 300] },
      { kind: 'line', width: 5, points: [0, 0, 50, 50] },
    ]);
    const after = applyInk(before, { kind: 'erase', width: 48, points: [300, 200, 300, 400] });
    expect(after.map(({ points }) => points)).toEqual([
      [100, 300, 264, 300],
      [336, 300, 500, 300],
      [0, 0, 50, 50],
    ]);
    expect(after[2]).toBe(before[1]);
    expect(applyInk(after, { kind: 'erase', width: 48, points: [300, 200, 300, 400] })).toBe(after);
  });

  it('leaves nothing under its path, and adds nothing', () => {
    fc.assert(
      fc.property(picture, erase, (before, rubber) => {
        for (const { width, points } of applyInk(before, rubber)) {
          const spots = spotsOn(points);
          const nearest = Math.min(...spots.map((spot) => distanceTo(rubber.points, spot)));
          expect(nearest).toBeGreaterThan((rubber.width + width) / 2 - 1.5);
          const strays = spots.map((spot) => Math.min(...before.map((old) => distanceTo(old.points, spot))));
          expect(Math.max(...strays)).toBeLessThan(2.2);
        }
      }),
      RUNS,
    );
  });

  it('spares all that is well clear of it', () => {
    fc.assert(
      fc.property(picture, erase, (before, rubber) => {
        const after = applyInk(before, rubber);
        const lost = before.flatMap(({ width, points }) =>
          spotsOn(points)
            .filter((spot) => distanceTo(rubber.points, spot) > rubber.width / 2 + 1.5 * width + 10)
            .filter((spot) => after.every((kept) => distanceTo(kept.points, spot) > 2.2)),
        );
        expect(lost).toEqual([]);
      }),
      RUNS,
    );
  });

  it('leaves no crumbs of a line that it has been run along, nor specks at the ends', () => {
    fc.assert(
      fc.property(line, (pen) => {
        expect(drawn([pen, { kind: 'erase', width: 24, points: pen.points }])).toEqual([]);
      }),
      RUNS,
    );
    const pen = { kind: 'line', width: 5, points: [100, 100, 200, 100] };
    expect(drawn([pen, { kind: 'erase', width: 90, points: [150, 100] }])).toEqual([]);
  });

  it('makes room on a full sheet, where every cut would add points', () => {
    const after = applyInk(fullSheet(), { kind: 'erase', width: 24, points: [300, 0, 300, 200] });
    expect(drawingSchema.safeParse(after).success).toBe(true);
    expect(countPoints(after)).toBeLessThan(MOST_POINTS);
    expect(after.length).toBeGreaterThan(0);
    expect(after.every(({ points }) => distanceTo(points, [300, 100]) > 12)).toBe(true);
  });
});
