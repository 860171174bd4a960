import type { ComponentChildren, JSX } from 'preact';
import { useServices } from './services.ts';

export interface ButtonProps {
  onPress: () => void;
  /** Has the focus when its screen opens. */
  first?: boolean;
  /** Shown and focusable, so that the menu keeps its shape, but it only refuses. */
  unavailable?: boolean;
  class?: string;
  label?: string;
  /** The effect that it makes, or null if whatever it starts has a sound of its own. */
  effect?: string | null;
  children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { onPress, first, unavailable, label, effect = 'select' } = props;
  const { sound } = useServices();
  function press(): void {
    if (unavailable) return sound.play('refuse');
    if (effect) sound.play(effect);
    onPress();
  }
  return (
    <button
      type="button"
      class={`key ${props.class ?? ''}`}
      data-default={first || undefined}
      aria-disabled={unavailable || undefined}
      aria-label={label}
      onClick={press}
    >
      {props.children}
    </button>
  );
}
