export const MOST_COLUMNS = 256;

/** A cell as the sheet shows it, or what a spreadsheet made of an entry that it did not take for text. */
export type Cell = string | { spoiled: 'date' };

export interface Row {
  line: number;
  cells: Cell[];
  /** In CSV, the columns whose cells had a space between the delimiter and their text. */
  spaced?: number[];
}

export function textAt({ cells }: Row, column: number | undefined): string {
  const cell = cells[column ?? -1];
  return typeof cell === 'string' ? cell : '';
}

export const isFilled = ({ cells }: Row): boolean => cells.some((cell) => cell !== '');

/** A heading less its case, accents and signs, and the advice that templates put after it. */
export function bare(heading: string): string {
  const words = heading
    .slice(0, 200)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ');
  const name = words
    .replace(/\(s\)/, '')
    .replace(/ [-–—] .*/, '')
    .replace(/(.)\((?![a-j\d]\)).*/, '$1');
  return name.replace(/[^\p{L}\p{N}#]+/gu, ' ').trim();
}

export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** Thrown when no rows can be had from a file. Each reader words the fault for its own kind of file. */
export class SheetFault extends Error {
  constructor(
    readonly fault:
      'too-many' | 'open-quote' | 'unpacks-too-big' | 'bad-workbook' | 'old-workbook' | 'not-text',
    readonly line = 1,
  ) {
    super(fault);
  }
}

/** Drops the noise that binary fractions leave in a sum, or in a spreadsheet's cell. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}
