import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../input/actions.ts';
import { useServices } from './services.ts';

interface Props {
  action: Action;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** An on-screen stand-in for a physical button. The D-pad passes it by, having the real one. */
export function ActionButton({ action, label, children, class: classes }: Props): JSX.Element {
  const { input } = useServices();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (button.current ? input.bindButton(button.current, action) : undefined), [action]);
  return (
    <button ref={button} type="button" tabIndex={-1} class={classes} aria-label={label}>
      {children}
    </button>
  );
}
