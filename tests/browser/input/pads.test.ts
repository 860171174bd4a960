import { expect } from 'chai';
import { DEFAULT_CONTROLS } from '../../../src/formats/controls.ts';
import { POLL_INTERVAL, RESTING_INTERVAL, SEARCH_INTERVAL } from '../../../src/input/pads.ts';
import { REPEAT_DELAY, REPEAT_INTERVAL } from '../../../src/input/presses.ts';
import { createRig, fakePad, oddPad, typeKey } from './rig.ts';

const STILL = { x: 0, y: 0 };

describe('a standard pad', () => {
  it('follows the controls table', () => {
    const pad = fakePad();
    const { input, screen, pressButton } = createRig({ pads: [pad] });
    [12, 13, 14, 15, 0, 1, 2, 3, 9, 4, 5, 6].forEach((index) => pressButton(pad, index));
    expect(screen.actions.join(' ')).to.equal('up down left right check x square circle pause flip flip');
    expect(screen.presses[0]).to.deep.equal({ action: 'up', repeat: false, device: 'pad' });
    expect(input.mode()).to.equal('gb');
  });

  it('is found with no event, and the press that revealed it counts once', () => {
    const pads = [null];
    const { screen, wait } = createRig({ pads });
    pads[0] = fakePad();
    pads[0].buttons[0].pressed = true;
    wait(2000);
    expect(screen.actions).to.deep.equal(['check']);
  });

  it('keeps a press made while the app loads for the first screen', () => {
    const pad = fakePad();
    pad.buttons[0].pressed = true;
    const { openScreen, wait } = createRig({ pads: [pad], listening: false });
    const title = openScreen();
    wait();
    expect(title.actions).to.deep.equal(['check']);
  });

  it('is read from navigator.getGamepads, even after that has thrown', () => {
    const pad = fakePad();
    pad.buttons[3].pressed = true;
    try {
      navigator.getGamepads = () => {
        throw new DOMException('Forbidden', 'SecurityError');
      };
      const { screen } = createRig({ getPads: undefined });
      navigator.getGamepads = () => [pad];
      window.dispatchEvent(new Event('gamepadconnected'));
      expect(screen.actions).to.deep.equal(['circle']);
    } finally {
      delete navigator.getGamepads;
    }
  });

  it('is polled slowly until it is there, and not at all after dispose', () => {
    const pads = [];
    const { input, counts, wait } = createRig({ pads });
    const pollsIn = (time) => -counts.polls() + (wait(time), counts.polls());
    expect(pollsIn(SEARCH_INTERVAL * 10)).to.equal(10);
    pads.push(fakePad());
    wait(SEARCH_INTERVAL);
    expect(pollsIn(POLL_INTERVAL * 60)).to.equal(60);
    input.setResting(true);
    wait(POLL_INTERVAL);
    expect(pollsIn(RESTING_INTERVAL * 20)).to.equal(20);
    input.dispose();
    expect(counts.timers()).to.equal(0);
  });

  it('repeats a direction and never check', () => {
    const pad = fakePad();
    const { screen, setButton, wait } = createRig({ pads: [pad] });
    setButton(pad, 0, true);
    setButton(pad, 13, true);
    wait(REPEAT_DELAY + REPEAT_INTERVAL);
    setButton(pad, 13, false);
    wait(2000);
    expect(screen.actions).to.deep.equal(['check', 'down', 'down', 'down']);
  });

  it('does not activate a new screen with a check that is still held', () => {
    const pad = fakePad();
    const { openScreen, setButton, pressButton, wait } = createRig({ pads: [pad] });
    setButton(pad, 0, true);
    const next = openScreen();
    wait(2000);
    setButton(pad, 0, false);
    expect(next.actions).to.deep.equal([]);
    pressButton(pad, 0);
    expect(next.actions).to.deep.equal(['check']);
  });

  it('works in the second slot, and stops the hero when unplugged with Up held', () => {
    const pads = [null, fakePad()];
    const { input, screen, interrupts, setButton, wait } = createRig({ pads });
    setButton(pads[1], 12, true);
    expect(input.axes().move).to.deep.equal({ x: 0, y: -1 });
    pads[1] = null;
    wait(2000);
    expect(screen.actions).to.deep.equal(['up']);
    expect(input.axes().move).to.deep.equal(STILL);
    expect(interrupts).to.deep.equal(['unplugged']);
  });

  it('shares the game with others, and one that is not in use leaves quietly', () => {
    const pads = [fakePad({ id: 'A' }), fakePad({ id: 'B' })];
    const { input, screen, interrupts, pressButton, wait } = createRig({ pads });
    pressButton(pads[0], 0);
    pressButton(pads[1], 1);
    expect(screen.actions).to.deep.equal(['check', 'x']);
    expect(input.pads().map(({ id }) => id)).to.deep.equal(['B', 'A']);
    pads[0].connected = false;
    wait();
    typeKey('Enter');
    pads.length = 0;
    wait();
    expect(interrupts).to.deep.equal([]);
    expect(input.pads()).to.deep.equal([]);
  });
});

describe('a stick', () => {
  it('does nothing at 0.18 for ten seconds, and moves at 0.8', () => {
    const pad = fakePad({ axes: [0.18, 0.18, 0.18, 0.18] });
    const { input, screen, setAxes, wait } = createRig({ pads: [pad] });
    wait(10_000);
    expect(screen.actions).to.deep.equal([]);
    expect(input.device()).to.equal('keyboard');
    expect(input.axes()).to.deep.equal({ move: STILL, look: STILL });
    setAxes(pad, [0.8, 0, 0, -1]);
    expect(screen.actions).to.deep.equal(['right']);
    expect(input.axes().move.x).to.be.closeTo(0.5 / 0.7, 1e-9);
    expect(input.axes().look.y).to.be.closeTo(-1, 1e-9);
  });

  it('is one press while it trembles at the threshold or along a diagonal', () => {
    const pad = fakePad();
    const { screen, setAxes } = createRig({ pads: [pad] });
    for (const x of [0.46, 0.42, 0.47, 0.35, 0.5]) setAxes(pad, [x, 0]);
    for (const y of [0.55, 0.65, 0.55, 0.65]) setAxes(pad, [0.6, y]);
    expect(screen.actions).to.deep.equal(['right']);
    setAxes(pad, [0.2, 0.9]);
    expect(screen.actions).to.deep.equal(['right', 'down']);
  });

  it('obeys the dead zone in the controls', () => {
    const pad = fakePad();
    const { screen, flick } = createRig({ pads: [pad], controls: { ...DEFAULT_CONTROLS, deadZone: 0.7 } });
    flick(pad, 1, 0.65);
    flick(pad, 1, -1);
    expect(screen.actions).to.deep.equal(['up']);
  });

  it('moves nothing on a new screen until it has been centred', () => {
    const pad = fakePad();
    const { input, openScreen, setAxes, wait } = createRig({ pads: [pad] });
    setAxes(pad, [0, -1]);
    const next = openScreen();
    wait(1000);
    expect(next.actions).to.deep.equal([]);
    expect(input.axes().move).to.deep.equal(STILL);
    setAxes(pad, [0, 0]);
    setAxes(pad, [0, -0.65]);
    expect(input.axes().move.y).to.be.closeTo(-0.5, 1e-9);
  });
});

describe('a pad that the browser does not know', () => {
  it('is silent with a hat at 3.28571, then gives one Right on axis 0', () => {
    const pad = oddPad();
    const { input, screen, setAxes, wait } = createRig({ pads: [pad] });
    wait(10_000);
    expect(screen.actions).to.deep.equal([]);
    expect(input.device()).to.equal('keyboard');
    setAxes(pad, [1]);
    expect(screen.actions).to.deep.equal(['right']);
  });

  it('has its D-pad on axes 6 and 7', () => {
    const pad = fakePad({ mapping: '', axes: [0, 0, -1, 0, 0, -1, 0, 0] });
    const { screen, flick } = createRig({ pads: [pad] });
    flick(pad, 7, -1);
    flick(pad, 6, 1);
    expect(screen.actions).to.deep.equal(['up', 'right']);
  });

  it('has its D-pad on a hat, which may read 0 before its first report', () => {
    const pad = oddPad({ 9: 0 });
    const { screen, setAxes, flick } = createRig({ pads: [pad] });
    setAxes(pad, { 9: 1.28571 });
    for (const value of [-1, -0.42857, 0.14286, 0.71429, 1]) flick(pad, 9, value);
    expect(screen.actions.join(' ')).to.equal('up right down left up left');
  });

  it('gives one press when its D-pad is reported twice', () => {
    const pad = oddPad();
    const { screen, setAxes } = createRig({ pads: [pad] });
    setAxes(pad, { 9: -1 });
    setAxes(pad, { 1: -1 });
    expect(screen.actions).to.deep.equal(['up']);
  });

  it('is silent with triggers at -1, even where a D-pad usually is', () => {
    const { input, screen, wait } = createRig({ pads: [oddPad({ 2: -1, 5: -1, 6: -1, 7: -1 })] });
    wait(10_000);
    expect(screen.actions).to.deep.equal([]);
    expect(input.device()).to.equal('keyboard');
  });

  it('counts the D-pad press that revealed it, and later ones', () => {
    for (const [index, rest] of [
      [7, 0],
      [9, 3.28571],
    ]) {
      const pad = oddPad({ [index]: -1 });
      const { screen, setAxes, flick, wait } = createRig({ pads: [pad] });
      setAxes(pad, { [index]: rest });
      wait(200);
      flick(pad, index, -1);
      expect(screen.actions).to.deep.equal(['up', 'up']);
    }
  });
});
