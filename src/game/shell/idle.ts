import { useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from '../ui/services.ts';

/** Longer than any problem takes, and shorter than a break between lessons. */
const LONG_IDLE_MS = 10 * 60_000;
/** A timer stands still while a device sleeps, so the date is looked at this often. */
const GLANCE_MS = 20_000;

/** While `watching`, calls back when nothing has been pressed for a long time, asleep or awake. */
export function useLongIdle(watching: boolean, onIdle: () => void): void {
  const { input } = useServices();
  const latest = useRef(onIdle);
  latest.current = onIdle;
  useLayoutEffect(() => {
    if (!watching) return undefined;
    let pressed = Date.now();
    function glance(): boolean {
      if (Date.now() - pressed < LONG_IDLE_MS) return false;
      pressed = Date.now();
      latest.current();
      return true;
    }
    const stopHearing = input.onAny(() => {
      // The press that wakes a device may be another child's, so it must not reach the game.
      if (glance()) void Promise.resolve().then(input.listen({ onPress: () => undefined }));
      pressed = Date.now();
    });
    const timer = setInterval(glance, GLANCE_MS);
    document.addEventListener('visibilitychange', glance);
    return () => {
      stopHearing();
      clearInterval(timer);
      document.removeEventListener('visibilitychange', glance);
    };
  }, [watching]);
}
