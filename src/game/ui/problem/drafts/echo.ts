import type { Message } from '../../../../text/message.ts';
import type { ColumnsDraft } from './columns.ts';
import type { Draft } from './draft.ts';
import type { PointerDraft } from './pointer.ts';
import type { ShadeDraft } from './shade.ts';

const STRAIGHT_ANGLE = 180;

/** What a box of a written method is called. */
export function cellName({ sheet: { cells, columns } }: ColumnsDraft, index: number): Message {
  const { role = 'result', row = 0, column = 0 } = cells[index] ?? {};
  const params = {
    count: cells.slice(0, index + 1).filter((cell) => cell.role === role).length,
    place: { key: `answering.place.${columns - 1 - column}` },
    row: row - (cells[0]?.row ?? 0) + 1,
  };
  return { key: `answering.cell.${role}`, params };
}

/** Where the dials stand. The rest of the drawing was told with the problem. */
export function settingOf(draft: PointerDraft | ShadeDraft): Message {
  if (draft.kind === 'shade') return { key: 'reader.shaded', params: { count: draft.shaded.length } };
  const { entry, value } = draft;
  if (value === null) return { key: 'reader.unset' };
  if (entry.kind === 'line') return { key: 'reader.marker', params: { gaps: value } };
  const inner = entry.base === 'right' ? value : STRAIGHT_ANGLE - value;
  return { key: 'reader.arm', params: { inner, outer: STRAIGHT_ANGLE - inner } };
}

function boxEcho(box: Message, value: string | undefined): Message {
  return value ? { key: 'echo.filled', params: { box, value } } : { key: 'echo.empty', params: { box } };
}

/** What an edit has left, for when a key has the focus. Cards and grids say that themselves. */
export function echoOf(draft: Draft): Message | null {
  if (draft.kind === 'columns') {
    const { cursor, marking, marks, written, entry } = draft;
    const mark = { key: entry.operation === 'subtract' ? 'answering.borrow' : 'answering.carry' };
    return marking ? boxEcho(mark, marks[cursor]) : boxEcho(cellName(draft, cursor), written[cursor]);
  }
  if (draft.kind === 'pointer' || draft.kind === 'shade') return settingOf(draft);
  if (draft.kind !== 'slots') return null;
  const { cursor, values } = draft;
  return boxEcho({ key: cursor === 'number' ? 'echo.answer' : `answering.slot.${cursor}` }, values[cursor]);
}
