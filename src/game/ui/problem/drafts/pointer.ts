import { clamp } from '../../../../engine/core/numbers.ts';
import { type LineEntry, PROTRACTOR_STEP, type ProtractorEntry } from '../../../maths/entry.ts';
import type { Edit } from './edit.ts';

/** A marker on a number line, or the arm of a protractor. It is null until it has been placed. */
export interface PointerDraft {
  kind: 'pointer';
  entry: LineEntry | ProtractorEntry;
  value: number | null;
}

export function rangeOf(entry: PointerDraft['entry']): [least: number, most: number] {
  return entry.kind === 'line' ? [0, entry.ticks.length - 1] : [PROTRACTOR_STEP, 180];
}

export function editPointer(draft: PointerDraft, edit: Edit): PointerDraft {
  const { entry } = draft;
  const set = (value: number | null): PointerDraft => (value === draft.value ? draft : { ...draft, value });
  if (edit.type === 'erase') return set(null);
  if (edit.type === 'pick') return set(clamp(edit.index, ...rangeOf(entry)));
  if (edit.type !== 'step') return draft;
  if (entry.kind === 'line')
    return set(draft.value === null ? 0 : clamp(draft.value + edit.by, ...rangeOf(entry)));
  // The arm's tip follows the press, and an angle that opens from the right grows leftward.
  return set(clamp((draft.value ?? 0) + (entry.base === 'right' ? -edit.by : edit.by), ...rangeOf(entry)));
}
