import type { Clock } from '../engine/clock.ts';
import { isDirection, toVector } from './actions.ts';
import type { Listener, Press, Remover, Vector } from './actions.ts';

export const REPEAT_DELAY = 350;
export const REPEAT_INTERVAL = 120;

export type FirstPress = Omit<Press, 'repeat'>;

/** The stack of listeners, and what is held down on every device. */
export interface Presses {
  listen(listener: Listener): Remover;
  top(): Listener | undefined;
  /** `source` names one physical thing, such as a key or a finger, until it is released. */
  hold(source: string, press: FirstPress): void;
  release(source: string): void;
  releaseAll(): void;
  tap(press: FirstPress): void;
  heldDirection(): Vector;
}

/**
 * Devices call `hold` only at the moment that something goes down. Forgetting what is held is therefore
 * enough to silence it until it is let go and pressed again.
 */
export function createPresses(
  after: Clock['after'],
  onReleaseAll: () => void,
  onHeldChange: () => void,
): Presses {
  // Each listener is boxed, so that one object can be on the stack twice.
  let stack: { listener: Listener }[] = [];
  const held = new Map<string, FirstPress>();
  let repeating: FirstPress | undefined;
  let stopRepeating: Remover | undefined;

  const top = (): Listener | undefined => stack[0]?.listener;
  const tap = (press: FirstPress): void => top()?.onPress({ ...press, repeat: false });

  function repeatAfter(press: FirstPress, delay: number): void {
    stopRepeating = after(delay, () => {
      repeatAfter(press, REPEAT_INTERVAL);
      top()?.onPress({ ...press, repeat: true });
    });
  }

  /** Only the newest hold repeats. An older one takes over again, so a turn does not end a walk. */
  function chooseRepeating(): void {
    const newest = [...held.values()]
      .filter(({ action }) => isDirection(action) || action === 'delete')
      .pop();
    if (newest === repeating) return;
    stopRepeating?.();
    repeating = newest;
    if (newest) repeatAfter(newest, REPEAT_DELAY);
  }

  function releaseAll(): void {
    held.clear();
    chooseRepeating();
    onReleaseAll();
    onHeldChange();
  }

  return {
    top,
    tap,
    releaseAll,
    listen(listener) {
      const entry = { listener };
      stack = [entry, ...stack];
      releaseAll();
      return () => {
        if (stack[0] === entry) releaseAll();
        stack = stack.filter((other) => other !== entry);
      };
    },
    hold(source, press) {
      if (held.has(source)) return;
      held.set(source, press);
      chooseRepeating();
      onHeldChange();
      tap(press);
    },
    release(source) {
      if (!held.delete(source)) return;
      chooseRepeating();
      onHeldChange();
    },
    heldDirection: () =>
      toVector((direction) => Number([...held.values()].some(({ action }) => action === direction))),
  };
}
