import { BINDABLE, DEFAULT_CONTROLS } from '../formats/controls.ts';
import type { Bindable, Controls, Key, PadBindings } from '../formats/controls.ts';
import { controlName, padBindings } from './pad-layouts.ts';
import type { PadPress } from './pads.ts';

/** Makes `control` the action's first. If another action had it, that one gets the control it replaces. */
function rebind<Control>(
  bindings: Record<Bindable, Control[]>,
  action: Bindable,
  control: Control,
  nameOf: (control: Control) => string,
): Record<Bindable, Control[]> {
  const isSame = (other: Control): boolean => nameOf(other) === nameOf(control);
  const replaced = bindings[action].slice(0, 1);
  const next = { ...bindings };
  for (const owner of BINDABLE) {
    next[owner] = bindings[owner].flatMap((other) => (isSame(other) ? replaced : [other]));
    // Pause may have nothing to give in exchange, and then it cannot take an action's only control.
    if (next[owner].length === 0 && bindings[owner].length > 0) return bindings;
  }
  next[action] = [control, ...next[action].slice(1)];
  return next;
}

export function rebindKey(controls: Controls, action: Bindable, key: Key): Controls {
  return { ...controls, keys: rebind(controls.keys, action, key, ({ code }) => code) };
}

export function rebindPad(controls: Controls, action: Bindable, { pad, control }: PadPress): Controls {
  return withPad(controls, pad.id, rebind(padBindings(controls, pad), action, control, controlName));
}

export function withPad(controls: Controls, id: string, bindings: PadBindings): Controls {
  return { ...controls, pads: [...controls.pads.filter((pad) => pad.id !== id), { id, bindings }] };
}

export function resetKeys(controls: Controls): Controls {
  return { ...controls, keys: DEFAULT_CONTROLS.keys };
}

/** Forgets the set-up of one pad, or of them all. */
export function resetPads(controls: Controls, id?: string): Controls {
  return { ...controls, pads: controls.pads.filter((pad) => pad.id !== (id ?? pad.id)) };
}
