import Papa from 'papaparse';
import { MOST_COLUMNS, type Row, SheetFault } from './cells.ts';

export const DELIMITERS = [',', ';', '\t', '|'];
const MOST_FILLED_ROWS = 40_000;

/** A space inside quotation marks was meant, and does not count. */
function spacedIn(cells: string[], raw: string, delimiter: string): number[] {
  const isSpaced = (cell: string): boolean => /^ +\S/.test(cell) && raw.includes(delimiter + cell);
  return cells.slice(0, MOST_COLUMNS).flatMap((cell, at) => (at > 0 && isSpaced(cell) ? [at] : []));
}

/** Puts proper quotation marks around each cell like `"Hamlet" is by`, whose own marks are part of its text. */
function requoted(text: string, delimiter: string): string {
  const parts: string[] = [];
  const ends = new RegExp(`[${delimiter}\\n]|$`, 'g');
  let from = 0;
  for (let open = text.indexOf('"'); open >= 0; open = text.indexOf('"', open + 1)) {
    if (open > 0 && text[open - 1] !== delimiter && text[open - 1] !== '\n') continue;
    let close = text.indexOf('"', open + 1);
    while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    if (close < 0) break;
    ends.lastIndex = close;
    const end = ends.exec(text)?.index ?? text.length;
    // A mark that opens a later cell, or stands on a later line, shows that this one was never closed.
    const opensAnother = text[close - 1] === delimiter && text[close + 1] !== ' ';
    if (text.slice(close + 1, end).trim() && !opensAnother && !/[\n\t]/.test(text.slice(open, close))) {
      parts.push(text.slice(from, open), `"${text.slice(open, end).split('"').join('""')}"`);
      from = end;
    }
    open = end;
  }
  return parts.join('') + text.slice(from);
}

/** The rows, numbered as a spreadsheet would, and the first in which a quotation mark swallowed later ones. */
export function parseCsv(text: string, delimiter: string): { rows: Row[]; broken: number | null } {
  const rows: Row[] = [];
  let [line, from] = [0, 0];
  let broken: number | null = null;
  // People put a space between the comma and the quotation mark, which to a parser makes the mark part of the text.
  const spaced = delimiter !== '\t' && text.includes(`"${delimiter} "`) && !text.includes(`"${delimiter}"`);
  const source = spaced ? text.split(`${delimiter} "`).join(`${delimiter}"`) : text;
  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const raw = source.slice(from, meta.cursor);
      from = meta.cursor;
      // Text such as `"Hamlet" is by` was typed or pasted with no quoting at all, so its lines are split as they are.
      const isUnquoted = errors.some(({ code }) => code === 'InvalidQuotes');
      if (errors.length > 0 && !(isUnquoted && delimiter === '\t')) broken ??= line + 1;
      const found = isUnquoted
        ? raw
            .replace(/\n$/, '')
            .split('\n')
            .map((one) => one.split(delimiter))
        : [data];
      for (const cells of found) {
        const row = { line: ++line, cells: cells.map((cell) => cell.trim()) };
        if (!row.cells.some(Boolean)) continue;
        const count = rows.push(spaced ? row : { ...row, spaced: spacedIn(cells, raw, delimiter) });
        if (count > MOST_FILLED_ROWS) throw new SheetFault('too-many');
      }
    },
  });
  return { rows, broken };
}

export function rowsOf(text: string, delimiter: string): Row[] {
  const { rows, broken } = parseCsv(requoted(text, delimiter), delimiter);
  if (broken !== null) throw new SheetFault('open-quote', broken);
  return rows;
}

/** As much of the text as can hold the row of headings. */
export const headOf = (text: string): string => text.slice(0, 100_000).split('\n', 200).join('\n');
