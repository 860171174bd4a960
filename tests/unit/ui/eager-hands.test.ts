import { describe, expect, it } from 'vitest';
import { EagerHands } from '../../../src/game/ui/eager-hands.ts';

const tap = (timeStamp, clientX = 100) => ({ timeStamp, clientX, clientY: 100 });

describe('a second tap', () => {
  function afterATapThatOpensAScreen() {
    const hands = new EagerHands();
    expect(hands.isEcho(tap(0))).toBe(false);
    hands.screenOpened(10);
    return hands;
  }

  it('does not reach the screen that the first one opened', () => {
    expect(afterATapThatOpensAScreen().isEcho(tap(170, 108))).toBe(true);
  });

  it('counts if it is later, or somewhere else', () => {
    expect(afterATapThatOpensAScreen().isEcho(tap(500))).toBe(false);
    expect(afterATapThatOpensAScreen().isEcho(tap(170, 160))).toBe(false);
  });

  it('counts on one screen, so that 11 and 44 can be entered', () => {
    const hands = afterATapThatOpensAScreen();
    expect([600, 700].map((time) => hands.isEcho(tap(time)))).toEqual([false, false]);
  });
});

describe('mashing through an animation', () => {
  function mashedUntilAScreenOpens() {
    const hands = new EagerHands();
    hands.pressedInVain(900);
    hands.screenOpened(1000);
    return hands;
  }

  it('leaves the next screen up for a while, but not for ever', () => {
    const hands = mashedUntilAScreenOpens();
    const ignored = [1200, 1500, 1800, 2100, 2400, 2700].map((time) => hands.isStillMashing(time));
    expect(ignored).toEqual([true, true, true, true, true, false]);
  });

  it('ends with a pause', () => {
    expect(mashedUntilAScreenOpens().isStillMashing(1400)).toBe(false);
  });

  it('never slows a player who waited', () => {
    const hands = new EagerHands();
    hands.screenOpened(1000);
    expect(hands.isStillMashing(1001)).toBe(false);
  });
});
