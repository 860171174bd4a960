import type { JSX, RefObject } from 'preact';
import { useSay } from '../services.ts';
import type { Answering } from './answering.ts';
import type { ColumnsDraft } from './drafts/columns.ts';
import { cellName } from './drafts/echo.ts';
import type { Cell, Place } from './drafts/sheet.ts';

const areaOf = ({ row, column }: Place, span = 1): { gridArea: string } => ({
  gridArea: `${row + 1} / ${column + 1} / auto / span ${span}`,
});

/** A written method on squared paper, with a cursor in the box that is being filled. */
export function SheetView({ answering, draft }: { answering: Answering; draft: ColumnsDraft }): JSX.Element {
  const say = useSay();
  const { entry, sheet, written, marks, cursor, marking } = draft;
  const { cells } = sheet;
  const borrows = entry.operation === 'subtract';
  const isMarked = (i: number): boolean => Boolean(marks[i]) || (marking && i === cursor);
  const borrowedAt = (column: number): boolean =>
    borrows && cells.some((cell, i) => cell.column === column && isMarked(i));
  // A digit that lends is crossed out, and the ten that it borrows in turn goes on its new self.
  const tenClass = (column: number): string => (borrowedAt(column) ? 'ten' : '');
  const topClass = (column: number): string => (borrowedAt(column + 1) ? 'lent' : tenClass(column));

  function box(cell: Cell, i: number): JSX.Element {
    const span = cell.role === 'product' || cell.role === 'remainder' ? 2 : 1;
    const isCurrent = i === cursor && !marking;
    return (
      <span
        key={i}
        ref={i === cursor ? (answering.field as RefObject<HTMLSpanElement>) : null}
        class={`cell field cell-${cell.role}`}
        style={areaOf({ row: cell.row, column: cell.column - span + 1 }, span)}
        role="textbox"
        tabIndex={-1}
        aria-label={say(cellName(draft, i))}
        aria-current={isCurrent}
        onClick={() => !isCurrent && answering.edit({ type: 'pick', index: i })}
      >
        {[...(written[i] ?? '')].map((digit) => (
          <span>{digit}</span>
        ))}
      </span>
    );
  }

  function markBox({ mark }: Cell, i: number): JSX.Element | undefined {
    return (
      mark && (
        <span
          key={i}
          class={`carry ${marks[i] ? tenClass(mark.column) : ''}`}
          style={areaOf(mark)}
          data-current={(marking && i === cursor) || undefined}
          onClick={() => answering.edit({ type: 'pick', index: i }, { type: 'mark' })}
        >
          {marks[i] && (
            <span class="for-reader">{say(borrows ? 'answering.borrow' : 'answering.carry')}</span>
          )}
          {marks[i]}
        </span>
      )
    );
  }

  const rows = sheet.rows.map((low) => (low ? 'var(--low-row)' : 'var(--row)')).join(' ');
  const last = cells[cells.length - 1];
  return (
    <div
      class={`sheet sheet-${entry.operation}`}
      role="group"
      aria-label={say('answering.sheet')}
      style={{ '--columns': sheet.columns, '--rows': sheet.rows.length, gridTemplateRows: rows }}
    >
      {sheet.prints.map(({ text, after, ...place }) => (
        <span class={place.row === 1 ? topClass(place.column) : ''} style={areaOf(place)} aria-hidden="true">
          {(after === undefined || written[after]) && text}
        </span>
      ))}
      {sheet.rules.map((rule, i) => (
        <span class={i === 0 ? 'rule first' : 'rule'} style={areaOf(rule, rule.length)} />
      ))}
      {last?.role === 'remainder' && (
        <span style={areaOf({ row: 0, column: last.column - 2 })} aria-hidden="true">
          {say('answering.remainder-sign')}
        </span>
      )}
      {cells.map(markBox)}
      {cells.map(box)}
    </div>
  );
}
