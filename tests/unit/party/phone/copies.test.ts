import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ERASER_WIDTHS, MOST_POINTS, PEN_WIDTHS, SHEET } from '../../../../src/formats/party/ink.ts';
import { applyInk, countPoints } from '../../../../src/game/party/rules/ink.ts';
import { sample } from '../../sample.ts';
import { Rig, seatView } from './rig.ts';

/** A main screen at the far end of a slow link, on which whatever is under way is lost at a drop. */
class World {
  rig = new Rig();
  copy = [];
  sheet = 1;
  open = true;
  told = [];

  tell() {
    const view = seatView({ sheet: this.sheet, open: this.open, paused: !this.open });
    if (this.rig.status === 'open') this.told.push({ kind: 'view', view });
  }

  hear(message) {
    if (message.kind === 'hello') {
      this.tell();
      if (this.copy.length > 0) this.told.push({ kind: 'drawing', sheet: this.sheet, drawing: this.copy });
    } else if (message.sheet !== this.sheet || !this.open) return;
    else if (message.kind === 'ink') this.copy = message.inks.reduce(applyInk, this.copy);
    else if (message.kind === 'drawing') this.copy = message.drawing;
  }

  up() {
    if (this.rig.sent.length > 0) this.hear(this.rig.sent.shift());
  }

  down() {
    if (this.told.length > 0) this.rig.ears.onMessage(this.told.shift());
  }

  drop() {
    this.told = [];
    this.rig.take();
    this.rig.become('lost');
  }

  connect() {
    this.rig.become('open');
  }

  reload() {
    this.drop();
    this.rig.guest.close();
    this.rig = new Rig();
    this.connect();
  }

  pause() {
    this.open = !this.open;
    this.tell();
  }

  turn() {
    this.sheet++;
    this.copy = [];
    this.tell();
  }

  claim() {
    this.rig.guest.recognize();
  }

  settle() {
    if (!this.open) this.pause();
    if (this.rig.status !== 'open') this.connect();
    this.rig.clock.pass(100);
    while (this.told.length + this.rig.sent.length > 0) {
      this.up();
      this.down();
    }
  }
}

const place = fc.integer({ min: 0, max: SHEET });
const points = fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 4 }).map((pairs) => pairs.flat());
const weighted = (weight, arbitrary) => ({ weight, arbitrary });
const ink = fc.oneof(
  weighted(6, fc.record({ kind: fc.constant('line'), width: fc.constantFrom(...PEN_WIDTHS), points })),
  weighted(10, fc.record({ kind: fc.constant('more'), points })),
  weighted(2, fc.record({ kind: fc.constant('erase'), width: fc.constantFrom(...ERASER_WIDTHS), points })),
  weighted(1, fc.constant({ kind: 'clear' })),
);
const step = fc.oneof(
  weighted(8, fc.array(ink, { minLength: 1, maxLength: 3 })),
  weighted(1, fc.array(ink, { minLength: 22, maxLength: 25 })),
  weighted(4, fc.constantFrom(5, 20, 30, 2000)),
  weighted(14, fc.constantFrom('up', 'down', 'down')),
  weighted(6, fc.constantFrom('drop', 'connect', 'connect', 'pause', 'pause', 'reload', 'turn', 'claim')),
  weighted(3, fc.constant('settle')),
);

it('leaves the main screen with just the phone’s drawing, through drops, pauses and reloads', () => {
  let inked = 0;
  const runs = sample(150, 5000);
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 50 }), (steps) => {
      const world = new World();
      for (const one of ['settle', ...steps, 'settle']) {
        if (typeof one === 'string') world[one]();
        else if (typeof one === 'number') world.rig.clock.pass(one);
        else for (const change of one) world.rig.guest.draw(change);
        if (one === 'settle') expect(world.copy).toEqual(world.rig.guest.drawing.value);
      }
      if (world.copy.length > 0) inked++;
    }),
    { seed: 8, numRuns: runs },
  );
  expect(inked).toBeGreaterThan(runs / 2);
}, 120_000);

it('keeps within the limits of a message when the sheet is full', () => {
  const world = new World();
  world.settle();
  for (let y = 0; y < 30; y++) {
    const row = Array.from({ length: 200 }, (_, x) => [3 * x, 20 * y]).flat();
    world.rig.guest.draw({ kind: 'line', width: 5, points: row });
  }
  world.drop();
  world.settle();
  expect(countPoints(world.copy)).toBe(MOST_POINTS);
  expect(world.copy).toEqual(world.rig.guest.drawing.value);
});
