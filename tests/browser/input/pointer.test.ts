import { expect } from 'chai';
import { CLICK_WAIT, SWIPE_DISTANCE } from '../../../src/input/pointer.ts';
import { REPEAT_DELAY } from '../../../src/input/presses.ts';
import { createRig, mount, sendPointer, typeKey } from './rig.ts';

const realClick = (element) =>
  element.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true, cancelable: true }));

function createTouchPad() {
  const rig = createRig();
  const root = mount('<button>Up</button><button>Check</button><button>Other</button>');
  const [up, check, other] = root.children;
  const unbindUp = rig.input.bindButton(up, 'up');
  rig.input.bindButton(check, 'check');
  return { ...rig, root, up, check, other, unbindUp };
}

describe('an on-screen button', () => {
  it('is one press for a tap and the click that follows it', () => {
    const { input, screen, check } = createTouchPad();
    sendPointer(check, 'pointerdown');
    sendPointer(check, 'pointerup');
    realClick(check);
    expect(screen.presses).to.deep.equal([{ action: 'check', repeat: false, device: 'touch' }]);
    expect(input.mode()).to.equal('gb');
  });

  it('repeats under one finger while another taps, until it is cancelled', () => {
    const { input, screen, up, check, wait } = createTouchPad();
    sendPointer(up, 'pointerdown', { pointerId: 1 });
    sendPointer(check, 'pointerdown', { pointerId: 2 });
    sendPointer(check, 'pointerup', { pointerId: 2 });
    wait(REPEAT_DELAY);
    expect(input.axes().move).to.deep.equal({ x: 0, y: -1 });
    sendPointer(up, 'pointercancel', { pointerId: 1 });
    wait(2000);
    expect(screen.actions).to.deep.equal(['up', 'check', 'up']);
  });

  it('lets go when the pointer lifts elsewhere, or when it is unbound', () => {
    const { screen, up, unbindUp, wait } = createTouchPad();
    sendPointer(up, 'pointerdown', { pointerType: 'mouse' });
    sendPointer(document.body, 'pointerup', { pointerType: 'mouse' });
    wait(2000);
    sendPointer(up, 'pointerdown');
    unbindUp();
    wait(2000);
    up.click();
    expect(screen.presses.map(({ device }) => device)).to.deep.equal(['mouse', 'touch']);
  });

  it("answers a screen reader's click, even after a touch that made none", () => {
    const { screen, up, check, wait } = createTouchPad();
    sendPointer(up, 'pointerdown');
    sendPointer(up, 'pointerup');
    check.click();
    wait(CLICK_WAIT);
    realClick(check);
    expect(screen.actions).to.deep.equal(['up', 'check', 'check']);
  });

  it('ignores the right mouse button, and presses while disabled', () => {
    const { screen, up, check } = createTouchPad();
    sendPointer(up, 'pointerdown', { pointerType: 'mouse', button: 2 });
    check.disabled = true;
    sendPointer(check, 'pointerdown');
    expect(screen.actions).to.deep.equal([]);
  });

  it('does not click what the next screen puts under the finger', () => {
    const { check, other } = createTouchPad();
    let clicks = 0;
    other.onclick = () => (clicks += 1);
    for (const landing of [check, other]) {
      sendPointer(landing, 'pointerdown');
      sendPointer(other, 'pointerup');
      realClick(other);
      expect(clicks).to.equal(landing === other ? 1 : 0);
    }
  });
});

describe('a pointer', () => {
  it('becomes the device in hand only once its click has landed, or none is coming', () => {
    const { input, other, wait } = createTouchPad();
    sendPointer(other, 'pointerdown', { pointerType: 'mouse' });
    sendPointer(other, 'pointerup', { pointerType: 'mouse' });
    expect(input.device()).to.equal('keyboard');
    realClick(other);
    expect(input.device()).to.equal('mouse');
    sendPointer(other, 'pointerdown', { pointerType: 'pen' });
    sendPointer(other, 'pointercancel', { pointerType: 'pen' });
    wait(CLICK_WAIT);
    expect(input.device()).to.equal('touch');
  });

  it('stays in hand while its on-screen keyboard types, and a scripted click changes nothing', () => {
    const { input, check, other, openScreen } = createTouchPad();
    sendPointer(check, 'pointerdown');
    const form = openScreen('text');
    const field = mount('<input>').firstChild;
    field.focus();
    typeKey('KeyA', 'a');
    typeKey('', 'Enter');
    expect(form.actions).to.deep.equal(['check']);
    expect(input.device()).to.equal('touch');
    field.blur();
    typeKey('Enter');
    other.click();
    expect(input.device()).to.equal('keyboard');
  });

  it('swipes once a gesture, but not when it taps or slides on a button', () => {
    const { input, screen, root, check } = createTouchPad();
    input.bindSwipes(root);
    function drag(element, x, y) {
      sendPointer(element, 'pointerdown');
      sendPointer(element, 'pointermove', { clientX: x / 2, clientY: y / 2 });
      sendPointer(element, 'pointerup', { clientX: x, clientY: y });
    }
    drag(root, 200, 30);
    drag(root, -SWIPE_DISTANCE, 0);
    drag(root, 10, -90);
    drag(root, 0, 90);
    drag(root, 5, 5);
    drag(check, 200, 0);
    expect(screen.actions.join(' ')).to.equal('right left up down check');
  });
});
