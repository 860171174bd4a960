import Papa from 'papaparse';
import type { Row } from './columns.ts';
import { because, MOST_QUESTIONS, Refusal, tooMany } from './problems.ts';
import { tableOf } from './sheet.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEAD_LENGTH = 100_000;

/** Templates are padded with empty rows, so there may be many more rows than questions. */
const MOST_FILLED_ROWS = 2 * MOST_QUESTIONS;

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
        if (row.cells.some(Boolean) && rows.push(row) > MOST_FILLED_ROWS) throw new Refusal(tooMany());
      }
    },
  });
  return { rows, broken };
}

/** The delimiter under which the text has a row of headings. Title rows would mislead a guess from counts. */
export function delimiterWithHeadings(text: string): string | undefined {
  const head = text.slice(0, HEAD_LENGTH).split('\n', 200).join('\n');
  return DELIMITERS.find((delimiter) => head.includes(delimiter) && tableOf(parseCsv(head, delimiter).rows));
}

export function rowsOf(text: string, delimiter: string): Row[] {
  const { rows, broken } = parseCsv(text, delimiter);
  if (broken !== null) throw new Refusal(because('open-quote'), broken);
  return rows;
}
