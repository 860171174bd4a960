import { type Entry, gridResponse } from '../../../maths/entry.ts';
import { type CardsDraft, editCards } from './cards.ts';
import { type ColumnsDraft, columnsResponse, editColumns, startColumns } from './columns.ts';
import type { Edit } from './edit.ts';
import { editPointer, type PointerDraft } from './pointer.ts';
import { editShade, type ShadeDraft } from './shade.ts';
import { editSlots, type SlotsDraft, slotsResponse, startSlots } from './slots.ts';
import { editSquares, type SquaresDraft, startSquares } from './squares.ts';

/** An answer in the making. */
export type Draft = SlotsDraft | ColumnsDraft | PointerDraft | ShadeDraft | CardsDraft | SquaresDraft;

export function startDraft(entry: Entry): Draft {
  switch (entry.kind) {
    case 'number':
    case 'fraction':
      return startSlots(entry);
    case 'columns':
      return startColumns(entry);
    case 'line':
    case 'protractor':
      return { kind: 'pointer', entry, value: null };
    case 'shade':
      return { kind: 'shade', entry, shaded: [] };
    case 'choice':
    case 'order':
      return { kind: 'cards', entry, picked: [] };
    case 'grid':
      return startSquares(entry);
  }
}

/** Gives the same draft if the edit changes nothing. */
export function editDraft(draft: Draft, edit: Edit): Draft {
  switch (draft.kind) {
    case 'slots':
      return editSlots(draft, edit);
    case 'columns':
      return editColumns(draft, edit);
    case 'pointer':
      return editPointer(draft, edit);
    case 'shade':
      return editShade(draft, edit);
    case 'cards':
      return editCards(draft, edit);
    case 'squares':
      return editSquares(draft, edit);
  }
}

/** What is judged. It is empty until something has been entered. */
export function responseOf(draft: Draft): string {
  switch (draft.kind) {
    case 'slots':
      return slotsResponse(draft);
    case 'columns':
      return columnsResponse(draft);
    case 'pointer':
      return String(draft.value ?? '');
    case 'shade':
      return String(draft.shaded.length || '');
    case 'cards':
      return draft.picked.join();
    case 'squares':
      return gridResponse(draft.filled);
  }
}

export const canErase = (draft: Draft): boolean => editDraft(draft, { type: 'erase' }) !== draft;

export const isTyped = ({ kind }: Draft): boolean => kind === 'slots' || kind === 'columns';
