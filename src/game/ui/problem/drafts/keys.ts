import { PROTRACTOR_STEP } from '../../../maths/entry.ts';
import type { GlyphName } from '../../glyph.tsx';
import type { ColumnsDraft } from './columns.ts';
import type { Edit } from './edit.ts';
import type { PointerDraft } from './pointer.ts';
import { fillsInOrder, type ShadeDraft } from './shade.ts';
import type { SlotsDraft } from './slots.ts';

/** A key beside the number pad's twelve. It shows its glyph, or else its label. */
export interface ExtraKey {
  /** A message key. */
  label: string;
  glyph?: GlyphName;
  edit: Edit;
}

export interface DialSpec {
  /** A message key. */
  label: string;
  size: number;
}

const text = (character: string): Edit => ({ type: 'text', text: character });

const POINT: ExtraKey = { label: 'answering.point', glyph: 'point', edit: text('.') };
const BAR: ExtraKey = { label: 'answering.bar', glyph: 'fraction', edit: text('/') };
const NEXT: ExtraKey = { label: 'answering.next-box', glyph: 'next', edit: text(' ') };
const LEFT: ExtraKey = {
  label: 'answering.left',
  glyph: 'previous',
  edit: { type: 'move', direction: 'left' },
};
const RIGHT: ExtraKey = {
  label: 'answering.right',
  glyph: 'next',
  edit: { type: 'move', direction: 'right' },
};

/** The keys that follow the pad's top row, and those that follow its bottom row. */
export function extraKeys({ entry }: SlotsDraft | ColumnsDraft): [ExtraKey[], ExtraKey[]] {
  if (entry.kind === 'fraction') return entry.form === 'fraction' ? [[BAR], []] : [[NEXT], [BAR]];
  if (entry.kind === 'number')
    return [entry.form === 'whole' ? [] : entry.form === 'remainder' ? [NEXT] : [POINT], []];
  if (entry.operation === 'divide') return [[LEFT, RIGHT], [{ label: 'answering.skip', edit: text(' ') }]];
  const label = entry.operation === 'subtract' ? 'answering.borrow' : 'answering.carry';
  const nextRow: ExtraKey = { label: 'answering.next-row', glyph: 'new-line', edit: text(' ') };
  const hasRows = entry.operation === 'multiply' && entry.bottom > 9;
  return [hasRows ? [LEFT, RIGHT, nextRow] : [LEFT, RIGHT], [{ label, edit: { type: 'mark' } }]];
}

export function dialsOf({ entry }: PointerDraft | ShadeDraft): DialSpec[] {
  if (entry.kind === 'line') return [{ label: 'answering.marker', size: 1 }];
  if (entry.kind === 'protractor') {
    return [
      { label: 'answering.big-turn', size: 30 },
      { label: 'answering.small-turn', size: PROTRACTOR_STEP },
    ];
  }
  if (!fillsInOrder(entry)) return [{ label: 'answering.shade', size: 1 }];
  return [
    { label: 'answering.shade-columns', size: 10 },
    { label: 'answering.shade-squares', size: 1 },
  ];
}
