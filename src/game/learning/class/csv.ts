export type CsvCell = string | number | null;

/** A spreadsheet runs text that begins with one of these, quoted or not. An apostrophe keeps it text. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

function written(cell: CsvCell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return `"${FORMULA.test(cell) ? "'" : ''}${cell.replace(/"/g, '""')}"`;
}

/** The byte-order mark tells Excel that it is UTF-8. */
export function toCsv(rows: readonly CsvCell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(written).join(',')}\r\n`).join('')}`;
}
