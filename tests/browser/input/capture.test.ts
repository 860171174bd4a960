import { expect } from 'chai';
import { controlsSchema, DEFAULT_CONTROLS } from '../../../src/formats/controls.ts';
import { PAD_PATIENCE } from '../../../src/input/capture.ts';
import { runPadSetup } from '../../../src/input/pad-setup.ts';
import { rebindKey } from '../../../src/input/rebind.ts';
import { createRig, fakePad, oddPad, sendKey, typeKey } from './rig.ts';

describe('capturing a key', () => {
  it('takes a fresh key in place of its action, and that key is then silent until released', () => {
    const { input, screen, wait } = createRig();
    sendKey('keydown', 'Enter');
    input.captureKey((key) => input.setControls(rebindKey(DEFAULT_CONTROLS, 'up', key)));
    sendKey('keydown', 'Enter', 'Enter', { repeat: true });
    ['Tab', 'F5', 'Backspace'].forEach((code) => typeKey(code));
    sendKey('keydown', 'KeyQ', 'a');
    sendKey('keydown', 'KeyQ', 'a', { repeat: true });
    wait(2000);
    expect(screen.actions).to.deep.equal(['check']);
    typeKey('KeyQ', 'a');
    expect(screen.actions).to.deep.equal(['check', 'up']);
    expect(input.keysFor('up')[0]).to.deep.equal({ code: 'KeyQ', label: 'A' });
  });

  it('is given up with x on any device, and cancelled silently by its remover', () => {
    const pad = fakePad();
    const { input, screen, pressButton } = createRig({ pads: [pad] });
    const results = [];
    const ask = () => input.captureKey((key) => results.push(key));
    ask();
    typeKey('Escape');
    ask();
    pressButton(pad, 0);
    pressButton(pad, 1);
    ask();
    typeKey('Numpad3', 'PageDown');
    ask()();
    typeKey('KeyM', 'm');
    expect(results).to.deep.equal([null, null, null]);
    expect(screen.actions).to.deep.equal(['square']);
  });
});

describe('capturing a pad control', () => {
  it('hands over the next fresh button without pressing it', () => {
    const pad = fakePad();
    const { input, screen, setButton, pressButton, wait } = createRig({ pads: [pad] });
    setButton(pad, 0, true);
    const captured = [];
    input.capturePad((press) => captured.push(press.control));
    wait(500);
    setButton(pad, 0, false);
    setButton(pad, 1, true);
    wait(500);
    setButton(pad, 1, false);
    expect(captured).to.deep.equal([{ kind: 'button', index: 1 }]);
    expect(screen.actions).to.deep.equal(['check']);
    pressButton(pad, 1);
    expect(screen.actions).to.deep.equal(['check', 'x']);
  });

  it('is given up by Esc, by waiting, or by unplugging', () => {
    const pads = [fakePad()];
    const { input, wait } = createRig({ pads });
    const results = [];
    for (const giveUp of [() => typeKey('Escape'), () => wait(PAD_PATIENCE), () => (pads.pop(), wait())]) {
      input.capturePad((press) => results.push(press));
      giveUp();
      expect(results.splice(0)).to.deep.equal([null]);
    }
  });
});

describe('setting up a pad', () => {
  function createSetup(pads) {
    const rig = createRig({ pads });
    const steps = [];
    const ends = [];
    rig.input.onUnknownPad((pad) =>
      runPadSetup(rig.input, {
        controls: DEFAULT_CONTROLS,
        pad,
        onStep: ({ asking, usedBy }) => steps.push(usedBy ? `${asking}(${usedBy})` : asking),
        onEnd(controls) {
          ends.push(controls);
          if (controls) rig.input.setControls(controlsSchema.parse(JSON.parse(JSON.stringify(controls))));
        },
      }),
    );
    return { ...rig, steps, ends };
  }

  it('works with that pad alone when no layout fits', () => {
    const pad = oddPad({ 4: 1.28571, 5: -1 });
    const { screen, steps, ends, pressButton, flick } = createSetup([pad]);
    const directions = () => [-1, 0.14286, 0.71429, -0.42857].forEach((value) => flick(pad, 4, value));
    flick(pad, 4, -1);
    directions();
    flick(pad, 5, 1);
    [6, 6, 7, 0, 6].forEach((index) => pressButton(pad, index));
    expect(steps.join(' ')).to.equal('up down left right check x square square(x) circle pause');
    expect(screen.actions).to.deep.equal([]);

    directions();
    flick(pad, 5, 1);
    [6, 7, 0, 9, 11].forEach((index) => pressButton(pad, index));
    expect(screen.actions.join(' ')).to.equal('up down left right check x square circle');
    expect(ends).to.have.length(1);
  });

  it('waits for each control to come up, and ignores other pads', () => {
    const [pad, other] = [oddPad(), fakePad()];
    const { screen, steps, setButton, pressButton } = createSetup([pad, other]);
    pressButton(pad, 12);
    pressButton(other, 0);
    setButton(pad, 12, true);
    pressButton(pad, 13);
    setButton(pad, 12, false);
    expect(steps).to.deep.equal(['up', 'down']);
    pressButton(pad, 13);
    expect(steps).to.deep.equal(['up', 'down', 'left']);
    expect(screen.actions).to.deep.equal([]);
  });

  it('changes nothing when abandoned, but keeps a set-up that lacks only pause', () => {
    const pad = oddPad();
    const { ends, pressButton, wait } = createSetup([pad]);
    [12, 12, 13].forEach((index) => pressButton(pad, index));
    wait(PAD_PATIENCE);
    expect(ends).to.deep.equal([null]);
    [12, 12, 13, 14, 15, 3, 2, 1, 0].forEach((index) => pressButton(pad, index));
    wait(PAD_PATIENCE);
    expect(ends[1].pads[0].bindings).to.deep.include({ check: [{ kind: 'button', index: 3 }], pause: [] });
  });

  it('is not offered to a standard pad, or to one that has steered', () => {
    const pads = [fakePad(), oddPad()];
    const { steps, pressButton, flick } = createSetup(pads);
    pressButton(pads[1], 0);
    flick(pads[1], 7, 1);
    pads.forEach((pad) => pressButton(pad, 5));
    expect(steps).to.deep.equal([]);
  });
});
