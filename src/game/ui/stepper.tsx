import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Glyph } from './glyph.tsx';
import { ADJUST_EVENT } from './screen.tsx';
import { useServices } from './services.ts';

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T;
  describe: (option: T) => string;
  onChange: (option: T) => void;
  /** An amount stops at its ends under left and right, where a choice goes around. */
  amount?: boolean;
}

/** A setting on one row: left and right step through its values, and check or a tap takes the next. */
export function Stepper<T>({ label, options, value, describe, onChange, amount }: Props<T>): JSX.Element {
  const { sound } = useServices();
  const row = useRef<HTMLDivElement>(null);
  const index = options.indexOf(value);

  function step(by: number, around: boolean): void {
    const next = options[around ? (index + by + options.length) % options.length : index + by];
    if (next !== undefined) onChange(next);
    sound.play(next === undefined ? 'refuse' : 'digit');
  }

  useLayoutEffect(() => {
    const element = row.current;
    const adjust = (event: Event): void => {
      event.preventDefault();
      step((event as CustomEvent<number>).detail, !amount);
    };
    element?.addEventListener(ADJUST_EVENT, adjust);
    return () => element?.removeEventListener(ADJUST_EVENT, adjust);
  });

  const arrow = (by: number): JSX.Element => (
    <span
      class="stepper-arrow"
      data-step={by}
      onClick={(event) => {
        event.stopPropagation();
        step(by, !amount);
      }}
    >
      <Glyph name={by < 0 ? 'previous' : 'next'} />
    </span>
  );
  return (
    <div
      ref={row}
      class="key stepper"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={options.length - 1}
      aria-valuenow={index}
      aria-valuetext={describe(value)}
      onClick={() => step(1, true)}
    >
      <span class="stepper-label">{label}</span>
      {arrow(-1)}
      <span class="stepper-value">{describe(value)}</span>
      {arrow(1)}
    </div>
  );
}
