/* eslint-disable compat/compat -- The lock is asked for only where it exists. */
import { useEffect } from 'preact/hooks';

/** Keeps the display on, where the browser allows it, since nobody touches it for minutes on end. */
export function useAwake(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | null = null;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser lets go whenever the page is hidden, and refuses on a low battery.
    function request(): void {
      release();
      lock = document.hidden ? null : navigator.wakeLock.request('screen').catch(() => null);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, []);
}
