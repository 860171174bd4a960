import type { Key } from '../formats/controls.ts';
import type { Listener, Remover } from './actions.ts';
import { addHandlers } from './events.ts';
import type { Hub } from './hub.ts';
import { codeOf, describeKey, readKey, xoButton } from './keys.ts';

const BROWSER_KEYS = /^(F\d+|Tab|Shift|Control|Alt|AltGraph|Meta|OS|\w+Lock|Unidentified|Process)$/;

export interface Keyboard {
  /** The letter on each key that has been pressed, by `code`. */
  letters: ReadonlyMap<string, string>;
  dispose: Remover;
}

/** `capture` returns true when a rebinding has taken the key. */
export function watchKeyboard(hub: Hub, capture: (key: Key) => boolean): Keyboard {
  const { presses } = hub;
  const letters = new Map<string, string>();
  /** Keys whose press was ours. Their repeats and release are ours too, whatever screen is up by then. */
  const taken = new Set<string>();

  function typing(): Listener['typing'] {
    const kind = presses.top()?.typing;
    // Once focus has moved from the field to a button, the keys are ordinary again.
    return kind === 'text' && !document.activeElement?.matches('input, textarea') ? undefined : kind;
  }

  function keydown(event: KeyboardEvent): void {
    // Autofill sends keydown events that have no key.
    if (!event.key) return;
    if (!event.repeat) hub.wake();
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.key === 'Meta') taken.forEach((code) => presses.release(code));
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (BROWSER_KEYS.test(event.key)) return;

    const code = codeOf(event);
    const kind = typing();
    // In a page's field, the keypad's Home and End move the caret, and Escape shuts a list of suggestions.
    if (kind === 'page' && document.activeElement?.matches('input, textarea, select')) return;
    const listener = presses.top();
    const meaning = listener && readKey(event, hub.controls().keys, kind);
    if (event.repeat) {
      if (meaning || taken.has(code)) event.preventDefault();
      return;
    }

    // A button that only Tab reaches stands for some other press than check, and the browser clicks it.
    if ((code === 'Enter' || code === 'Space') && document.activeElement?.matches('button[data-tab-only]'))
      return;

    const key = describeKey(event);
    if (key.label && /^Key/.test(code) && /\p{L}/u.test(key.label)) letters.set(code, key.label);
    const isXo = xoButton(event) !== undefined;
    // A tablet's own keyboard sends keys too, and the player is still holding a tablet.
    if (isXo || kind !== 'text' || hub.device() !== 'touch') hub.use(isXo ? 'xo' : 'keyboard');

    // A press that is not a repeat proves that the key came up, even if nobody said so.
    presses.release(code);
    taken.delete(code);
    const captured = !isXo && capture(key);
    if (!captured && !meaning) return;
    event.preventDefault();
    taken.add(code);
    if (captured || !meaning) return;
    if ('text' in meaning) listener?.onText?.(meaning.text);
    else presses.hold(code, meaning);
  }

  function keyup(event: KeyboardEvent): void {
    const code = codeOf(event);
    presses.release(code);
    // Firefox clicks a focused button when Space comes up, even if its press was prevented.
    if (taken.delete(code)) event.preventDefault();
  }

  return { letters, dispose: addHandlers(window, { keydown, keyup }, true) };
}
