import type { ColumnsEntry } from '../../../maths/entry.ts';
import { type Edit, isDigit } from './edit.ts';
import { type Cell, type Sheet, sheetOf } from './sheet.ts';

/** A written method under way. `written` and `marks` follow the order of the sheet's cells. */
export interface ColumnsDraft {
  kind: 'columns';
  entry: ColumnsEntry;
  sheet: Sheet;
  written: string[];
  marks: string[];
  cursor: number;
  /** Whether the next digit is the present cell's carry or borrow, and not the cell's own. */
  marking: boolean;
}

export function startColumns(entry: ColumnsEntry): ColumnsDraft {
  const sheet = sheetOf(entry);
  const blank = sheet.cells.map(() => '');
  return { kind: 'columns', entry, sheet, written: blank, marks: blank, cursor: 0, marking: false };
}

const replaced = (texts: string[], cursor: number, text: string): string[] =>
  texts.map((other, i) => (i === cursor ? text : other));

function goTo(draft: ColumnsDraft, cursor: number): ColumnsDraft {
  const moves = cursor in draft.written && (cursor !== draft.cursor || draft.marking);
  return moves ? { ...draft, cursor, marking: false } : draft;
}

/** A product is complete when it is as long as the child's own digit of the quotient would make it. */
function roomIn({ sheet, written, cursor, entry }: ColumnsDraft): number {
  const role = sheet.cells[cursor]?.role;
  if (role === 'product') return String(Number(written[cursor - 1] || 9) * entry.bottom).length;
  return role === 'remainder' ? 2 : 1;
}

function write(draft: ColumnsDraft, digit: string): ColumnsDraft {
  const { written, marks, cursor } = draft;
  if (draft.marking) return { ...draft, marks: replaced(marks, cursor, digit), marking: false };
  const room = roomIn(draft);
  const before = written[cursor] ?? '';
  const text = before.length < room ? before + digit : digit;
  return goTo(
    { ...draft, written: replaced(written, cursor, text) },
    text.length < room ? cursor : cursor + 1,
  );
}

/** To the next row, or in a division past the working to the next part of the answer. */
function skip(draft: ColumnsDraft): ColumnsDraft {
  const { sheet, cursor } = draft;
  const begins = ({ row }: Cell): boolean =>
    draft.entry.operation === 'divide' ? row === 0 : row !== sheet.cells[cursor]?.row;
  return goTo(
    draft,
    Math.max(
      0,
      sheet.cells.findIndex((cell, i) => i > cursor && begins(cell)),
    ),
  );
}

function mark(draft: ColumnsDraft): ColumnsDraft {
  const { sheet, marks, cursor } = draft;
  if (!sheet.cells[cursor]?.mark) return draft;
  if (marks[cursor]) return { ...draft, marks: replaced(marks, cursor, ''), marking: false };
  // Two numbers never carry more than one.
  const isSum =
    draft.entry.operation === 'add' || (sheet.rules.length > 1 && sheet.cells[cursor].role === 'result');
  return isSum ? { ...draft, marks: replaced(marks, cursor, '1') } : { ...draft, marking: !draft.marking };
}

/** Takes back the nearest thing written, looking back from the cursor and then around from the end. */
function erase(draft: ColumnsDraft): ColumnsDraft {
  const { written, marks } = draft;
  if (draft.marking) return { ...draft, marking: false };
  const cursor = written
    .map((_, back) => (draft.cursor - back + written.length) % written.length)
    .find((i) => written[i] || marks[i]);
  if (cursor === undefined) return draft;
  const text = written[cursor];
  return text
    ? { ...draft, cursor, written: replaced(written, cursor, text.slice(0, -1)) }
    : { ...draft, cursor, marks: replaced(marks, cursor, '') };
}

export function editColumns(draft: ColumnsDraft, edit: Edit): ColumnsDraft {
  const divides = draft.entry.operation === 'divide';
  switch (edit.type) {
    case 'text':
      if (edit.text === 'r' && divides) return goTo(draft, draft.written.length - 1);
      return isDigit(edit.text) ? write(draft, edit.text) : edit.text === ' ' ? skip(draft) : draft;
    case 'move':
      if (edit.direction === 'up') return mark(draft);
      if (edit.direction === 'down') return draft;
      return goTo(draft, draft.cursor + ((edit.direction === 'right') === divides ? 1 : -1));
    case 'mark':
      return mark(draft);
    case 'pick':
      return goTo(draft, edit.index);
    case 'erase':
      return erase(draft);
    default:
      return draft;
  }
}

/**
 * Only the result counts. A gap within a sum's digits, or at the end of a quotient, is kept as `?`, so that the
 * child is asked to look again. A gap within a quotient is a lost zero, which is a mistake to be named.
 */
export function columnsResponse({ sheet, written }: ColumnsDraft): string {
  const digitsOf = (role: Cell['role']): string[] => written.filter((_, i) => sheet.cells[i]?.role === role);
  const result = digitsOf('result')
    .reverse()
    .map((digit) => digit || '?')
    .join('')
    .replace(/^\?+/, '');
  const quotient = digitsOf('quotient');
  const unfinished = quotient.some(Boolean) && quotient[quotient.length - 1] === '';
  const number = (result + quotient.join('') + (unfinished ? '?' : '')).replace(/^0+(?=\d)/, '');
  const remainder = digitsOf('remainder').join('');
  return number && remainder ? `${number} R ${Number(remainder)}` : number;
}
