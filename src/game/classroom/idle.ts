import { useLayoutEffect, useRef } from 'preact/hooks';
import { addHandlers, removeAll } from '../../input/events.ts';

export const IDLE_MINUTES = 15;
const IDLE_MS = IDLE_MINUTES * 60_000;
const LOOK_EVERY_MS = 5000;

interface Watch {
  /** Nobody has touched the page for a long time, or the browser is putting it away to show another. */
  onIdle: () => void;
  onActive?: () => void;
}

/** It goes by the calendar's clock, since timers stand still while a laptop's lid is shut. */
export function useIdle(watching: boolean, watch: Watch): void {
  const latest = useRef(watch);
  latest.current = watch;
  useLayoutEffect(() => {
    if (!watching) return undefined;
    let touched = Date.now();
    const isIdle = (): boolean => Math.abs(Date.now() - touched) >= IDLE_MS;
    const end = (): void => latest.current.onIdle();
    const look = (): void => void (isIdle() && end());
    function touch(): void {
      if (isIdle()) return end();
      touched = Date.now();
      latest.current.onActive?.();
    }
    const timer = setInterval(look, LOOK_EVERY_MS);
    return removeAll(
      () => clearInterval(timer),
      addHandlers(window, { pointerdown: touch, keydown: touch, wheel: touch, input: touch }, true),
      addHandlers(window, { pagehide: end }),
      addHandlers(document, { visibilitychange: look }),
    );
  }, [watching]);
}
