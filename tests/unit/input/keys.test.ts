import { describe, expect, it } from 'vitest';
import { DEFAULT_CONTROLS } from '../../../src/formats/controls.ts';
import { describeKey, readKey } from '../../../src/input/keys.ts';
import { rebindKey } from '../../../src/input/rebind.ts';

/** A press as `action`, marked `!` if it submits and `xo:` if it is an XO button; text in quotes. */
function meaning(code, key, typing, shiftKey = false, controls = DEFAULT_CONTROLS) {
  const read = readKey({ code, key, shiftKey }, controls.keys, typing);
  if (!read) return 'browser';
  if ('text' in read) return `"${read.text}"`;
  return `${read.device === 'xo' ? 'xo:' : ''}${read.action}${read.submit ? '!' : ''}`;
}

describe('a key', () => {
  it('does not flip a problem once it has been bound to something else', () => {
    const controls = rebindKey(DEFAULT_CONTROLS, 'circle', { code: 'KeyL', label: 'L' });
    expect(meaning('KeyL', 'l', 'number', false, controls)).toBe('circle');
  });

  it.each([
    ['ArrowUp', 'ArrowUp', 'up', 'up', 'up'],
    ['ArrowDown', 'ArrowDown', 'down', 'down', 'down'],
    ['ArrowLeft', 'ArrowLeft', 'left', 'left', 'browser'],
    ['ArrowRight', 'ArrowRight', 'right', 'right', 'browser'],
    ['KeyW', 'w', 'up', 'up', 'browser'],
    ['KeyA', 'A', 'left', 'left', 'browser'],
    ['KeyS', 's', 'down', 'down', 'browser'],
    ['KeyD', 'd', 'right', 'right', 'browser'],
    ['Enter', 'Enter', 'check', 'check!', 'check!'],
    ['NumpadEnter', 'Enter', 'check', 'check!', 'check!'],
    ['Space', ' ', 'check', '" "', 'browser'],
    ['Escape', 'Escape', 'x', 'x', 'x'],
    ['Backspace', 'Backspace', 'delete', 'delete', 'browser'],
    ['KeyL', 'l', 'flip', 'flip', 'browser'],
    ['KeyM', 'm', 'square', 'square', 'browser'],
    ['KeyO', 'o', 'circle', 'circle', 'browser'],
    ['KeyP', 'p', 'pause', 'pause', 'browser'],
    ['KeyR', 'R', 'browser', '"r"', 'browser'],
    ['Digit7', '7', 'browser', '"7"', 'browser'],
    ['Period', '.', 'browser', '"."', 'browser'],
    ['NumpadDecimal', ',', 'browser', '","', 'browser'],
    ['NumpadDivide', '/', 'browser', '"/"', 'browser'],
    ['Minus', '-', 'browser', '"-"', 'browser'],
    ['Numpad8', '8', 'browser', '"8"', 'browser'],
    ['Numpad8', 'ArrowUp', 'xo:up', 'xo:up', 'xo:up'],
    ['Numpad2', 'ArrowDown', 'xo:down', 'xo:down', 'xo:down'],
    ['Numpad4', 'ArrowLeft', 'xo:left', 'xo:left', 'xo:left'],
    ['Numpad6', 'ArrowRight', 'xo:right', 'xo:right', 'xo:right'],
    ['Numpad1', 'End', 'xo:check', 'xo:check', 'xo:check'],
    ['Numpad3', 'PageDown', 'xo:x', 'xo:x', 'xo:x'],
    ['Numpad7', 'Home', 'xo:square', 'xo:square', 'xo:square'],
    ['Numpad9', 'PageUp', 'xo:circle', 'xo:circle', 'xo:circle'],
  ])('%s sending %j is %s in a menu, %s in a number and %s in text', (code, key, ...expected) => {
    expect([undefined, 'number', 'text'].map((typing) => meaning(code, key, typing))).toEqual(expected);
  });

  it('types the symbols that sit above digits', () => {
    expect(meaning('Digit4', '$', 'number', true)).toBe('"$"');
    expect(meaning('Digit7', '/', 'number', true)).toBe('"/"');
  });

  it('submits with Enter wherever check is bound', () => {
    const controls = rebindKey(DEFAULT_CONTROLS, 'check', { code: 'KeyK', label: 'K' });
    expect(meaning('Enter', 'Enter', 'number', false, controls)).toBe('check!');
    expect(meaning('KeyK', 'k', 'number', false, controls)).toBe('check');
  });

  it('is stored with the label on its cap', () => {
    const stored = (code, key) => describeKey({ code, key, shiftKey: false });
    expect(stored('KeyQ', 'a')).toEqual({ code: 'KeyQ', label: 'A' });
    expect(stored('Minus', 'ß')).toEqual({ code: 'Minus', label: 'ß' });
    expect(stored('Digit2', 'é')).toEqual({ code: 'Digit2' });
    expect(stored('Space', ' ')).toEqual({ code: 'Space' });
  });
});

describe('an AZERTY keyboard', () => {
  it("moves with the keys in WASD's place, and not with its own W and A", () => {
    const keys = { KeyW: 'z', KeyA: 'q', KeyS: 's', KeyD: 'd', KeyZ: 'w', KeyQ: 'a' };
    const actions = Object.entries(keys).map(([code, key]) => meaning(code, key, undefined));
    expect(actions.join(' ')).toBe('up left down right browser browser');
  });

  it('types digits on the digit row, shifted or not', () => {
    [...'à&é"\'(-è_ç'].forEach((key, digit) => {
      expect(meaning(`Digit${digit}`, key, 'number')).toBe(`"${digit}"`);
      expect(meaning(`Digit${digit}`, `${digit}`, 'number', true)).toBe(`"${digit}"`);
    });
  });

  it('has both a decimal comma and M for a hint', () => {
    expect(meaning('KeyM', ',', 'number')).toBe('","');
    expect(meaning('Semicolon', 'm', 'number')).toBe('square');
  });
});
