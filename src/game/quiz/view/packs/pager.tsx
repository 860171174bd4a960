import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { upTo } from '../../../../engine/core/numbers.ts';
import { useSay } from '../../../ui/services.ts';
import { Stepper } from '../../../ui/stepper.tsx';

interface Props {
  label: string;
  count: number;
  /** From 0. */
  place: number;
  onChange: (place: number) => void;
}

/** Steps through `count` things. */
export function Pager({ label, count, place, onChange }: Props): JSX.Element | null {
  const say = useSay();
  const places = useMemo(() => upTo(count), [count]);
  if (count < 2) return null;
  const describe = (at: number): string => say('packs.of', { place: at + 1, count });
  return <Stepper label={label} options={places} value={place} describe={describe} onChange={onChange} />;
}
