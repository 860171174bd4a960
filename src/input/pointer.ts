import type { Action, Device, Direction, Remover } from './actions.ts';
import { addHandlers, removeAll } from './events.ts';
import type { Hub } from './hub.ts';

/** How far a finger travels, in CSS pixels, before it has swiped. */
export const SWIPE_DISTANCE = 32;
/** How long a lifted finger is given to become a click. */
export const CLICK_WAIT = 400;

export interface Pointer {
  bindButton(element: HTMLElement, action: Action): Remover;
  bindSwipes(element: HTMLElement): Remover;
  dispose: Remover;
}

const deviceOf = (event: PointerEvent): Device => (event.pointerType === 'mouse' ? 'mouse' : 'touch');
const sourceOf = (event: PointerEvent): string => `pointer ${event.pointerId}`;
const preventDefault = (event: Event): void => event.preventDefault();

/** Without this the browser takes a moving finger for scrolling, and cancels it. */
export function claimTouches({ style }: HTMLElement): Remover {
  const before = style.touchAction;
  style.touchAction = 'none';
  return () => void (style.touchAction = before);
}

function swipeDirection(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

export function watchPointer(hub: Hub): Pointer {
  const { presses } = hub;
  /** Set once a gesture has made its press, since its click could land on the next screen. */
  let isSpent = false;
  /** A new device may change the layout, so it is announced only when the click has found its target. */
  let arriving: Device | undefined;
  let stopWaiting: Remover | undefined;

  function announce(): void {
    stopWaiting?.();
    if (arriving) hub.use(arriving);
    arriving = undefined;
  }

  function lift(event: PointerEvent): void {
    presses.release(sourceOf(event));
    // Browsers let a finger start audio when it lifts, not when it lands.
    hub.wake();
    stopWaiting?.();
    stopWaiting = hub.after(CLICK_WAIT, () => {
      isSpent = false;
      announce();
    });
  }

  function spend(event: PointerEvent): Device {
    isSpent = true;
    arriving = deviceOf(event);
    announce();
    return deviceOf(event);
  }

  const unwatch = addHandlers(
    window,
    {
      pointerdown(event) {
        stopWaiting?.();
        isSpent = false;
        arriving = deviceOf(event);
        hub.wake();
      },
      // The press may have opened a screen already, and the rest of its gesture must not take that one's focus.
      mousedown: (event) => void (isSpent && event.preventDefault()),
      pointerup: lift,
      pointercancel: lift,
      click(event) {
        hub.wake();
        // A click from a script or a screen reader counts no presses, and belongs to no gesture.
        if (event.detail === 0) return;
        announce();
        if (!isSpent) return;
        isSpent = false;
        event.preventDefault();
        event.stopPropagation();
      },
    },
    true,
  );

  function bindButton(element: HTMLElement, action: Action): Remover {
    const sources = new Set<string>();
    const forget = (event: PointerEvent): void => void sources.delete(sourceOf(event));
    return removeAll(
      claimTouches(element),
      addHandlers(window, { pointerup: forget, pointercancel: forget }, true),
      addHandlers(element, {
        pointerdown(event) {
          if (event.button !== 0 || element.matches(':disabled')) return;
          sources.add(sourceOf(event));
          presses.hold(sourceOf(event), { action, device: spend(event) });
        },
        click: () => presses.tap({ action, device: hub.device() }),
        // Like a physical button, it must not take the focus from the menu that it steers.
        mousedown: preventDefault,
        contextmenu: preventDefault,
      }),
      () => sources.forEach((source) => presses.release(source)),
    );
  }

  function bindSwipes(element: HTMLElement): Remover {
    const starts = new Map<number, PointerEvent>();
    const forget = (event: PointerEvent): void => void starts.delete(event.pointerId);
    function track(event: PointerEvent): void {
      const start = starts.get(event.pointerId);
      if (!start) return;
      const x = event.clientX - start.clientX;
      const y = event.clientY - start.clientY;
      if (Math.hypot(x, y) < SWIPE_DISTANCE) return;
      forget(event);
      presses.tap({ action: swipeDirection(x, y), device: spend(event) });
    }
    function finish(event: PointerEvent): void {
      track(event);
      forget(event);
    }
    return removeAll(
      claimTouches(element),
      addHandlers(element, {
        pointerdown(event) {
          // A thumb that slides on a bound button inside the area is not swiping.
          if (event.button === 0 && !isSpent) starts.set(event.pointerId, event);
        },
      }),
      addHandlers(window, { pointermove: track, pointerup: finish, pointercancel: forget }, true),
    );
  }

  return { bindButton, bindSwipes, dispose: removeAll(unwatch, () => stopWaiting?.()) };
}
