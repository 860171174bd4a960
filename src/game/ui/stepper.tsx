import type { JSX } from 'preact';
import { Arrow, useAdjust } from './adjust.tsx';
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

  const index = options.indexOf(value);

  function step(by: number, around: boolean): void {
    const next = options[around ? (index + by + options.length) % options.length : index + by];
    if (next !== undefined) onChange(next);
    sound.play(next === undefined ? 'refuse' : 'digit');
  }

  const turn = (by: number): void => step(by, !amount);
  const row = useAdjust(turn);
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
      <Arrow by={-1} onTurn={turn} />
      <span class="stepper-value">{describe(value)}</span>
      <Arrow by={1} onTurn={turn} />
    </div>
  );
}
