import { BINDABLE } from '../formats/controls.ts';
import type { Bindable, Controls, Key } from '../formats/controls.ts';
import { isDirection } from './actions.ts';
import type { Action, Listener } from './actions.ts';
import type { FirstPress } from './presses.ts';

export type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey'>;

const XO_BUTTONS: Record<string, Action> = {
  Numpad8: 'up',
  Numpad2: 'down',
  Numpad4: 'left',
  Numpad6: 'right',
  Numpad1: 'check',
  Numpad3: 'x',
  Numpad7: 'square',
  Numpad9: 'circle',
};

/** These leave a text field whatever the bindings are, since a bound letter would only type. */
const FIELD_KEYS: Record<string, Action> = { Escape: 'x', ArrowUp: 'up', ArrowDown: 'down' };

/** It flips a problem's language, unless the player has bound it to something else. */
const FLIP_LETTER = 'L';

const CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** Both Enter keys are one key to the player. On-screen keyboards send a `key` and no `code`. */
export function codeOf({ code, key }: Keystroke): string {
  return code === 'NumpadEnter' ? 'Enter' : code || key;
}

export function xoButton({ code, key }: Keystroke): Action | undefined {
  return /^\d$/.test(key) ? undefined : XO_BUTTONS[code];
}

function numberText({ code, key, shiftKey }: Keystroke): string | undefined {
  // AZERTY's digit row needs Shift for digits, and its 6 is otherwise a minus sign.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  return /^[\d.,/$ r-]$/i.test(key) ? key.toLowerCase() : undefined;
}

function boundAction(stroke: Keystroke, keys: Controls['keys']): Action | undefined {
  const code = codeOf(stroke);
  if (code === 'Backspace') return 'delete';
  // M, O and P are remembered by letter, and AZERTY has a comma in M's place, so the letter works too.
  const isLetter = (key: Key): boolean => !key.label && key.code === `Key${stroke.key.toUpperCase()}`;
  return (
    BINDABLE.find((action) => keys[action].some((key) => key.code === code)) ??
    BINDABLE.find((action) => !isDirection(action) && keys[action].some(isLetter)) ??
    (stroke.key.toUpperCase() === FLIP_LETTER ? 'flip' : undefined)
  );
}

/** What a key means: a press, some text for a number, or nothing, which leaves it to the browser. */
export function readKey(
  stroke: Keystroke,
  keys: Controls['keys'],
  typing: Listener['typing'],
): FirstPress | { text: string } | undefined {
  const button = xoButton(stroke);
  if (button) return { action: button, device: 'xo' };
  const code = codeOf(stroke);
  if (typing === 'page') return code === 'Escape' ? { action: 'x', device: 'keyboard' } : undefined;
  if (typing && code === 'Enter') return { action: 'check', device: 'keyboard', submit: true };
  const text = typing === 'number' && numberText(stroke);
  if (text) return { text };
  const action = typing === 'text' ? FIELD_KEYS[code] : boundAction(stroke, keys);
  return action && { action, device: 'keyboard' };
}

/** The key as a binding stores it, with its cap's label when it prints one. */
export function describeKey(stroke: Keystroke): Key {
  const code = codeOf(stroke);
  if (/^Digit\d$/.test(code) || !/^\S$/u.test(stroke.key)) return { code };
  const upper = stroke.key.toUpperCase();
  // A German ß would otherwise be labelled SS.
  return { code, label: upper.length === stroke.key.length ? upper : stroke.key };
}

/** The keys bound to an action, each with what its cap says. `letters` holds the caps seen so far. */
export function labelKeys(
  keys: Controls['keys'],
  action: Bindable,
  letters: ReadonlyMap<string, string>,
): Required<Key>[] {
  return keys[action].map(({ code, label }) => ({
    code,
    label: label ?? letters.get(code) ?? CAPS[code] ?? code.replace(/^(Key|Digit)/, ''),
  }));
}
