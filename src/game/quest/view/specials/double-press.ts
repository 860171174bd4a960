import { createContext } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Press } from '../../../../input/actions.ts';
import { erasesWithBack } from '../../../ui/hint-bar.tsx';
import { useServices } from '../../../ui/services.ts';

/** A second press this soon after the first was not aimed at anything that the first brought up. */
const DOUBLE_PRESS_MS = 350;

export interface DoublePressGuard {
  isUp: boolean;
  /** Call it when a press of check is about to put other keys under the focus. */
  raise(): void;
  swallows(press: Press): boolean;
}

export const DoublePress = createContext<DoublePressGuard | null>(null);

/** Keeps a pad's double press from working the key that its first half brought up. Moving the focus ends it. */
export function useDoublePressGuard(): DoublePressGuard {
  const { input } = useServices();
  const timer = useRef<ReturnType<typeof setTimeout> | null>(null);
  const [, redraw] = useState({});
  function lower(): void {
    if (timer.current === null) return;
    clearTimeout(timer.current);
    timer.current = null;
    redraw({});
  }
  useEffect(() => lower, []);
  return {
    isUp: timer.current !== null,
    raise() {
      lower();
      if (!erasesWithBack(input.device())) return;
      timer.current = setTimeout(lower, DOUBLE_PRESS_MS);
      redraw({});
    },
    swallows({ action }) {
      if (action !== 'check') lower();
      return timer.current !== null;
    },
  };
}
