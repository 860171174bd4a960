import type { Remover, Vector } from './actions.ts';
import { addHandlers, removeAll } from './events.ts';

/** `refused` lasts until a later request is granted. Meanwhile a drag looks around. */
export type Lock = 'free' | 'locked' | 'refused';

/** A press that moves further than this many CSS pixels is a drag, and no click. */
const CLICK_SLACK = 6;

export interface MouseLookHooks {
  /** The mouse has moved by so many pixels. */
  onLook(by: Vector): void;
  /** The left button, though never the click that first asks for the lock. */
  onClick(): void;
  onLock(lock: Lock): void;
  /** The browser has taken the lock away, as it does for Esc. */
  onLost(): void;
}

export interface MouseLook {
  /** Browsers grant this only soon after a click or a key. */
  requestLock(): void;
  /** Gives the pointer back, which does not count as losing it. */
  dispose: Remover;
}

export function watchMouseLook(element: HTMLElement, hooks: MouseLookHooks): MouseLook {
  let lock: Lock = 'free';
  let drag: { x: number; y: number; travel: number; clicks: boolean } | null = null;
  let disposed = false;

  const become = (next: Lock): void => hooks.onLock((lock = next));
  function release(): void {
    if (document.pointerLockElement === element) document.exitPointerLock();
  }
  function requestLock(): void {
    // Older browsers give no promise and report by events alone, and tablets have no such method.
    new Promise((resolve) => resolve(element.requestPointerLock())).then(
      () => disposed && release(),
      () => disposed || become('refused'),
    );
  }

  const dispose = removeAll(
    addHandlers(document, {
      pointerlockerror: () => become('refused'),
      pointerlockchange() {
        const wasLocked = lock === 'locked';
        if (document.pointerLockElement === element) become('locked');
        else if (wasLocked) {
          become('free');
          hooks.onLost();
        }
      },
    }),
    addHandlers(element, {
      pointerdown({ pointerType, button, clientX: x, clientY: y }) {
        if (pointerType !== 'mouse' || button !== 0) return;
        if (lock === 'locked') return hooks.onClick();
        drag = { x, y, travel: 0, clicks: lock === 'refused' };
        requestLock();
      },
      contextmenu: (event) => event.preventDefault(),
    }),
    addHandlers(window, {
      mousemove({ movementX, movementY, clientX: x, clientY: y }) {
        if (lock === 'locked') return hooks.onLook({ x: movementX, y: movementY });
        if (!drag) return;
        const by = { x: x - drag.x, y: y - drag.y };
        drag = { ...drag, x, y, travel: drag.travel + Math.hypot(by.x, by.y) };
        hooks.onLook(by);
      },
      pointerup() {
        if (drag?.clicks && drag.travel <= CLICK_SLACK) hooks.onClick();
        drag = null;
      },
    }),
    () => (disposed = true),
    release,
  );
  return { requestLock, dispose };
}
