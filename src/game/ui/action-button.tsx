import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../input/actions.ts';
import { useServices } from './services.ts';

interface Props {
  action: Action;
  class?: string;
  label?: string;
  /** Set on one that works whichever control has the focus, and so must not take it. */
  pointerOnly?: boolean;
  children: ComponentChildren;
}

/** An on-screen stand-in for a physical button. Tab stops at it, but the D-pad passes it by. */
export function ActionButton({ action, label, pointerOnly, children, class: classes }: Props): JSX.Element {
  const { input } = useServices();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (button.current ? input.bindButton(button.current, action) : undefined), [action]);
  return (
    <button
      ref={button}
      type="button"
      tabIndex={pointerOnly ? -1 : 0}
      data-tab-only
      class={classes}
      aria-label={label}
    >
      {children}
    </button>
  );
}
