import { BINDABLE } from '../formats/controls.ts';
import type { Bindable, Controls, Key } from '../formats/controls.ts';

/** Makes `key` the action's first. If another action had it, that one gets the key it replaces. */
export function rebindKey(controls: Controls, action: Bindable, key: Key): Controls {
  const replaced = controls.keys[action].slice(0, 1);
  const keys = { ...controls.keys };
  for (const owner of BINDABLE)
    keys[owner] = keys[owner].flatMap((other) => (other.code === key.code ? replaced : [other]));
  keys[action] = [key, ...keys[action].slice(1)];
  return { ...controls, keys };
}
