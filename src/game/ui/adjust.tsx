import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Glyph } from './glyph.tsx';
import { ADJUST_EVENT } from './screen.tsx';

/** Is given -1 for left and 1 for right. */
type Turn = (by: number) => void;

/** A ref for a control that takes left and right for itself while it has the focus. */
export function useAdjust(onTurn: Turn): RefObject<HTMLDivElement | null> {
  const control = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = control.current;
    const adjust = (event: Event): void => {
      event.preventDefault();
      onTurn((event as CustomEvent<number>).detail);
    };
    element?.addEventListener(ADJUST_EVENT, adjust);
    return () => element?.removeEventListener(ADJUST_EVENT, adjust);
  });
  return control;
}

/** A finger's left or right, inside such a control. */
export function Arrow({ by, onTurn }: { by: number; onTurn: Turn }): JSX.Element {
  function tap(event: MouseEvent): void {
    event.stopPropagation();
    onTurn(by);
  }
  return (
    <span class="stepper-arrow" data-step={by} onClick={tap}>
      <Glyph name={by < 0 ? 'previous' : 'next'} />
    </span>
  );
}
