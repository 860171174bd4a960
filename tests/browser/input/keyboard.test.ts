import { expect } from 'chai';
import { DEFAULT_CONTROLS } from '../../../src/formats/controls.ts';
import { REPEAT_DELAY, REPEAT_INTERVAL } from '../../../src/input/presses.ts';
import { createRig, mount, sendKey, typeKey } from './rig.ts';

const AUTO = { repeat: true };

describe('the keyboard', () => {
  it('gives one press for a press and release with no time between', () => {
    const { screen, wait } = createRig();
    typeKey('ArrowUp');
    wait(2000);
    expect(screen.presses).to.deep.equal([{ action: 'up', repeat: false, device: 'keyboard' }]);
  });

  it("repeats directions and delete on its own clock, not the system's", () => {
    for (const [code, count] of [
      ['ArrowLeft', 4],
      ['Backspace', 4],
      ['Enter', 1],
      ['Escape', 1],
    ]) {
      const { input, screen, wait } = createRig();
      sendKey('keydown', code);
      expect(sendKey('keydown', code, code, AUTO).defaultPrevented).to.equal(true);
      wait(REPEAT_DELAY + 2 * REPEAT_INTERVAL);
      expect(screen.presses.map(({ repeat }) => repeat)).to.deep.equal(
        [false, true, true, true].slice(0, count),
      );
      input.dispose();
    }
  });

  it('leaves an ordinary page every key but Escape and the handheld’s buttons, and a field those too', () => {
    const { screen } = createRig({ typing: 'page' });
    for (const code of ['ArrowDown', 'Space', 'Enter', 'Backspace', 'KeyW'])
      expect(typeKey(code).defaultPrevented).to.equal(false);
    typeKey('Escape');
    typeKey('Numpad1', 'End');
    mount('<input>').firstChild.focus();
    typeKey('Escape');
    typeKey('Numpad1', 'End');
    expect(screen.actions).to.deep.equal(['x', 'check']);
  });

  it('goes on walking after a turn', () => {
    const { input, screen, wait } = createRig();
    sendKey('keydown', 'KeyW', 'w');
    sendKey('keydown', 'KeyD', 'd');
    expect(input.axes().move.x).to.be.closeTo(Math.SQRT1_2, 1e-9);
    sendKey('keyup', 'KeyD', 'd');
    wait(REPEAT_DELAY);
    expect(screen.actions).to.deep.equal(['up', 'right', 'up']);
  });

  it('speaks only to the top screen, and what is held reaches no other', () => {
    const { screen, openScreen, wait } = createRig();
    sendKey('keydown', 'Enter');
    const dialog = openScreen();
    expect(sendKey('keydown', 'Enter', 'Enter', AUTO).defaultPrevented).to.equal(true);
    sendKey('keydown', 'ArrowDown');
    dialog.close();
    wait(2000);
    expect(dialog.actions).to.deep.equal(['down']);
    expect(screen.actions).to.deep.equal(['check']);
  });

  it('keeps repeating when a screen underneath closes', () => {
    const { screen, openScreen, wait } = createRig();
    const dialog = openScreen();
    sendKey('keydown', 'ArrowDown');
    screen.close();
    wait(REPEAT_DELAY);
    expect(dialog.actions).to.deep.equal(['down', 'down']);
  });

  it('stops the hero when the window loses focus with W held', () => {
    const { input, screen, interrupts, wait } = createRig();
    sendKey('keydown', 'KeyW', 'w');
    window.dispatchEvent(new Event('blur'));
    wait(2000);
    expect(screen.actions).to.deep.equal(['up']);
    expect(input.axes().move).to.deep.equal({ x: 0, y: 0 });
    expect(interrupts).to.deep.equal(['blur']);
  });

  it('is interrupted by a hidden page, and not by focus moving within it', () => {
    const { interrupts } = createRig();
    mount('<button>A</button><button>B</button>').childNodes.forEach((button) => button.focus());
    document.dispatchEvent(new Event('visibilitychange'));
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    expect(interrupts).to.deep.equal(['hidden']);
  });

  it('lets go when Command hides the release', () => {
    const { input } = createRig();
    sendKey('keydown', 'KeyW', 'w');
    sendKey('keydown', 'MetaLeft', 'Meta', { metaKey: true });
    expect(input.axes().move).to.deep.equal({ x: 0, y: 0 });
  });

  it('leaves shortcuts, F keys, Tab and unbound keys to the browser', () => {
    const { screen } = createRig({ typing: 'number' });
    const events = [
      typeKey('KeyR', 'r', { ctrlKey: true }),
      typeKey('ArrowLeft', 'ArrowLeft', { altKey: true }),
      typeKey('KeyP', 'p', { metaKey: true }),
      ...['F5', 'Tab', 'PageDown'].map((code) => typeKey(code)),
    ];
    expect(events.filter((event) => event.defaultPrevented)).to.deep.equal([]);
    expect(screen).to.deep.include({ actions: [], text: '' });
  });

  it('prevents both halves of Space, so that a focused button is not also clicked', () => {
    createRig();
    expect(sendKey('keydown', 'Space', ' ').defaultPrevented).to.equal(true);
    expect(sendKey('keyup', 'Space', ' ').defaultPrevented).to.equal(true);
  });

  it('types each key of a number once', () => {
    const { screen } = createRig({ typing: 'number' });
    typeKey('Numpad8', '8');
    sendKey('keydown', 'Space', ' ');
    sendKey('keydown', 'Space', ' ', AUTO);
    typeKey('Enter');
    expect(screen.text).to.equal('8 ');
    expect(screen.presses).to.deep.equal([
      { action: 'check', repeat: false, device: 'keyboard', submit: true },
    ]);
  });

  it('leaves typing to a focused field, but not a key held from the screen before', () => {
    const { openScreen } = createRig();
    const root = mount('<input><button>OK</button>');
    sendKey('keydown', 'KeyW', 'w');
    const form = openScreen('text');
    root.firstChild.focus();
    expect(sendKey('keydown', 'KeyW', 'w', AUTO).defaultPrevented).to.equal(true);
    sendKey('keyup', 'KeyW', 'w');
    expect(sendKey('keydown', 'KeyW', 'w').defaultPrevented).to.equal(false);
    expect(sendKey('keydown', 'KeyW', 'w', AUTO).defaultPrevented).to.equal(false);
    typeKey('ArrowLeft');
    typeKey('ArrowDown');
    root.lastChild.focus();
    typeKey('ArrowRight');
    expect(form.actions).to.deep.equal(['down', 'right']);
  });

  it('sets the mode by the device in hand, unless one is pinned', () => {
    const { input } = createRig();
    const changes = [];
    input.onDeviceChange((device) => changes.push(`${device} ${input.mode()}`));
    typeKey('Numpad8', 'ArrowUp');
    typeKey('Numpad1', 'End');
    typeKey('Enter');
    input.setControls({ ...DEFAULT_CONTROLS, mode: 'gb' });
    expect(changes).to.deep.equal(['xo gb', 'keyboard pc', 'keyboard gb']);
  });

  it('reports any key until told to stop', () => {
    const { input } = createRig();
    let count = 0;
    const stop = input.onAny(() => (count += 1));
    typeKey('KeyJ', 'j');
    stop();
    typeKey('KeyJ', 'j');
    expect(count).to.equal(1);
  });

  it('learns the caps of an AZERTY keyboard for hints', () => {
    const { input } = createRig();
    const labels = (action) => input.keysFor(action).map(({ label }) => label);
    expect(labels('up')).to.deep.equal(['↑', 'W']);
    typeKey('KeyW', 'z');
    typeKey('KeyM', ',');
    expect(labels('up')).to.deep.equal(['↑', 'Z']);
    expect([...labels('square'), ...labels('check'), ...labels('x')]).to.deep.equal([
      'M',
      'Enter',
      'Space',
      'Esc',
    ]);
  });
});
