import { MOST_COLUMNS, type Row, textAt } from '../sheet/cells.ts';
import { DELIMITERS, headOf, parseCsv, rowsOf } from '../sheet/csv.ts';
import { headerOf } from './headings.ts';
import { cleaned, hasNameShape, isSuffix, isTitle, wordsIn } from './names.ts';

/** Commas come last, since they also stand inside names. */
const BY_CERTAINTY = ['\t', ';', '|', ','];

function delimiterOf(text: string): string | undefined {
  const head = headOf(text);
  const headed = DELIMITERS.flatMap((delimiter) => {
    const header = head.includes(delimiter) && headerOf(parseCsv(head, delimiter).rows);
    return header && header.row.cells.length > 1 ? [{ delimiter, score: header.score }] : [];
  });
  const lines = head.split('\n').filter((line) => line.trim());
  const isCommon = (one: string): boolean =>
    lines.filter((line) => line.includes(one)).length * 2 >= lines.length;
  return headed.sort((a, b) => b.score - a.score)[0]?.delimiter ?? BY_CERTAINTY.find(isCommon);
}

/** Puts back together what the commas of an unquoted "King, Jr., Martin" took apart. */
function rejoined(row: Row, mayJoin: (at: number) => boolean): Row {
  const cells: string[] = [];
  for (const at of row.cells.slice(0, MOST_COLUMNS).keys()) {
    const [before = '', cell] = [cells[cells.length - 1], textAt(row, at)];
    const isNames = hasNameShape(cleaned(before)) && hasNameShape(cleaned(cell));
    if (isNames && mayJoin(at)) cells[cells.length - 1] = `${before}, ${cell}`;
    else cells.push(cell);
  }
  return { line: row.line, cells };
}

function withWholeNames(rows: Row[]): Row[] {
  const header = headerOf(rows);
  const width = header?.row.cells.length ?? 0;
  const whole = header?.meanings.findIndex((meaning) => meaning === 'full' || meaning === 'reversed') ?? -1;
  return rows.map((row) => {
    let spare = header ? row.cells.length - width : Infinity;
    let hasJoined = false;
    return rejoined(row, (at) => {
      if (spare <= 0) return false;
      if (!isSuffix(textAt(row, at))) {
        if (hasJoined || !row.spaced?.includes(at) || (header && (whole < 0 || at <= whole))) return false;
        hasJoined = true;
      }
      spare--;
      return true;
    });
  });
}

/** A single row of three or more whole names is a list that runs across. */
export function turned(rows: Row[]): Row[] {
  const [row] = rows;
  if (!row || rows.length > 1) return rows;
  const cells = row.cells.map((_, at) => cleaned(textAt(row, at))).filter(Boolean);
  const isList =
    cells.length > 2 && cells.every((cell) => hasNameShape(cell) && !isTitle(cell) && wordsIn(cell) > 1);
  return isList && !headerOf(rows) ? cells.map((cell) => ({ line: row.line, cells: [cell] })) : rows;
}

export function rowsIn(text: string): Row[] {
  const delimiter = delimiterOf(text);
  // Text that was laid out with spaces has headings, or numbers beside its names.
  const isAligned = !delimiter && /\S {2,}(\d|\S+@)|^ *name {2,}\S/im.test(headOf(text));
  if (isAligned) return rowsOf(text.replace(/^ +/gm, '').replace(/ {2,}/g, '\t'), '\t');
  const rows = turned(rowsOf(text, delimiter ?? ','));
  return (delimiter ?? ',') === ',' ? withWholeNames(rows) : rows;
}
