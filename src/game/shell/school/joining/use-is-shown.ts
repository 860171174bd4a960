import { useLayoutEffect, useRef } from 'preact/hooks';

/** For a screen that waits for something. If the child has gone by then, someone else may be playing. */
export function useIsShown(): () => boolean {
  const shown = useRef(true);
  useLayoutEffect(() => () => void (shown.current = false), []);
  return () => shown.current;
}
