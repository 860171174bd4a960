import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BINDABLE, controlsSchema, DEFAULT_CONTROLS } from '../../../src/formats/controls.ts';
import { axis, button } from '../../../src/input/pad-layouts.ts';
import { answerPadSetup, finishPadSetup, NEW_PAD_SETUP } from '../../../src/input/pad-setup.ts';
import { rebindKey } from '../../../src/input/rebind.ts';
import { sample } from '../sample.ts';

const PAD = { id: 'Pad', standard: true };
const RUNS = { seed: 1, numRuns: sample(200, 2000) };
const action = fc.constantFrom(...BINDABLE);
const answer = (controls) => controls.reduce(answerPadSetup, NEW_PAD_SETUP);
const EIGHT_BUTTONS = [12, 13, 14, 15, 0, 1, 2, 3].map(button);

function expectSound(bindings, nameOf) {
  const names = BINDABLE.flatMap((name) => bindings[name].map(nameOf));
  expect(new Set(names).size).toBe(names.length);
  expect(BINDABLE.filter((name) => bindings[name].length === 0)).toEqual([]);
}

describe('rebinding', () => {
  it('swaps with the action that had the key', () => {
    const { keys } = rebindKey(DEFAULT_CONTROLS, 'square', { code: 'KeyW' });
    expect(keys.square).toEqual([{ code: 'KeyW' }]);
    expect(keys.up).toEqual([{ code: 'ArrowUp' }, { code: 'KeyM' }]);
  });

  it('never leaves an action without a key, or a key with two actions', () => {
    const code = fc.constantFrom(
      'KeyJ',
      'KeyK',
      ...Object.values(DEFAULT_CONTROLS.keys)
        .flat()
        .map((key) => key.code),
    );
    const property = fc.property(fc.array(fc.tuple(action, code)), (changes) => {
      let controls = DEFAULT_CONTROLS;
      for (const [name, code] of changes) {
        controls = controlsSchema.parse(rebindKey(controls, name, { code }));
        expect(controls.keys[name][0].code).toBe(code);
        expectSound(controls.keys, (key) => key.code);
      }
    });
    fc.assert(property, RUNS);
  });
});

describe("a pad's set-up", () => {
  it('refuses a control used twice, and the rebound of a trigger', () => {
    expect(answer([axis(1, -1), axis(1, 1), axis(1, -1)])).toMatchObject({ asking: 'left', usedBy: 'up' });
    const trigger = [...EIGHT_BUTTONS.slice(0, 4), axis(5, 1), axis(5, -1)];
    expect(answer(trigger)).toMatchObject({ asking: 'x', usedBy: 'check' });
  });

  it('takes a new button for pause, or skips it on a used one', () => {
    expect(answer([...EIGHT_BUTTONS, button(9)])).toMatchObject({
      asking: null,
      given: [...EIGHT_BUTTONS, button(9)],
    });
    expect(answer([...EIGHT_BUTTONS, button(0)])).toMatchObject({ asking: null, given: EIGHT_BUTTONS });
    expect(answer([...EIGHT_BUTTONS, button(12)])).toMatchObject({ asking: 'pause', usedBy: 'up' });
  });

  it("keeps a standard pad's stick, except where it was given a job", () => {
    const setup = answer([axis(1, 1), ...EIGHT_BUTTONS.slice(1)]);
    expect(finishPadSetup(DEFAULT_CONTROLS, PAD, setup).pads[0].bindings).toMatchObject({
      down: [button(13)],
      left: [button(14), axis(0, -1)],
    });
  });
});

describe('stored controls', () => {
  it.each([
    ['an action with no key', { keys: { ...DEFAULT_CONTROLS.keys, check: [] } }],
    ['a missing action', { keys: { up: [{ code: 'KeyW' }] } }],
    ['a dead zone that swallows the stick', { deadZone: 1 }],
    ['an unknown mode', { mode: 'vr' }],
  ])('are refused with %s', (_, change) => {
    expect(controlsSchema.safeParse({ ...DEFAULT_CONTROLS, ...change }).success).toBe(false);
  });
});
