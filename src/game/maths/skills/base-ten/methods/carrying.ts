import { digitAt, fromDigits, placesOf } from '../places/digits.ts';

/** One column of a written sum or product. */
export interface Column {
  place: number;
  /** What the column's own digits make. */
  made: number;
  /** What came in from the column to its right. */
  carried: number;
  total: number;
}

function carryThrough(made: readonly number[]): Column[] {
  let carried = 0;
  return made.map((own, place) => {
    const column = { place, made: own, carried, total: own + carried };
    carried = Math.floor(column.total / 10);
    return column;
  });
}

export function sumColumns(top: number, bottom: number): Column[] {
  const places = placesOf(Math.max(top, bottom));
  return carryThrough(places.map((place) => digitAt(top, place) + digitAt(bottom, place)));
}

export function productColumns(top: number, digit: number): Column[] {
  return carryThrough(placesOf(top).map((place) => digitAt(top, place) * digit));
}

/** The carries by place, as they are written above a sum. */
export function carriesOf(columns: readonly Column[]): (number | null)[] {
  return columns.map(({ carried }) => carried || null);
}

export function carryCount(columns: readonly Column[]): number {
  return columns.filter(({ carried }) => carried > 0).length;
}

/** The answer of a child who finds each column's total in her own way, from the carry that she has. */
export function workedAs(
  columns: readonly Column[],
  totalOf: (column: Column, carry: number) => number,
): number {
  let carry = 0;
  const written = columns.map((column, i) => {
    const total = totalOf(column, carry);
    carry = Math.floor(total / 10);
    return i === columns.length - 1 ? total : total % 10;
  });
  return fromDigits(written);
}

export function withoutCarries(columns: readonly Column[]): number {
  return workedAs(columns, ({ made }) => made);
}

/** The answer of a child who writes a column's tens digit and carries its ones digit. */
export function withCarriesSwapped(columns: readonly Column[]): number {
  let carry = 0;
  const written = columns.map(({ made }, i) => {
    const total = made + carry;
    carry = total < 10 ? 0 : total % 10;
    return total < 10 || i === columns.length - 1 ? total : Math.floor(total / 10);
  });
  return fromDigits(written);
}
