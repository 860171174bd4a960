import { upTo } from '../../../../engine/core/numbers.ts';
import type { ShadeEntry } from '../../../maths/entry.ts';
import { type Edit, toggled } from './edit.ts';

export interface ShadeDraft {
  kind: 'shade';
  entry: ShadeEntry;
  /** The parts, in the order in which they were shaded. */
  shaded: number[];
}

/** Hundredths are too many to shade one by one, so they fill in order, and by tens too. */
export const fillsInOrder = ({ parts }: ShadeEntry): boolean => parts === 100;

export function editShade(draft: ShadeDraft, edit: Edit): ShadeDraft {
  const { entry, shaded } = draft;
  const all = upTo(entry.parts * entry.wholes);
  const set = (next: number[]): ShadeDraft =>
    next.length === shaded.length ? draft : { ...draft, shaded: next };
  if (edit.type === 'erase') return set([]);
  if (edit.type === 'step') {
    const inTurn = [...shaded, ...all.filter((part) => !shaded.includes(part))];
    return set(inTurn.slice(0, Math.max(0, shaded.length + edit.by)));
  }
  if (edit.type !== 'pick' || !(edit.index in all)) return draft;
  return set(fillsInOrder(entry) ? all.slice(0, edit.index + 1) : toggled(shaded, edit.index));
}
