import type { ColumnsEntry } from '../../../maths/entry.ts';

/** A place on squared paper, counted from 0 at the top left. */
export interface Place {
  row: number;
  column: number;
}

/** A box for the child to write in. A product or a remainder has two digits, and ends at its column. */
export interface Cell extends Place {
  role: 'result' | 'partial' | 'quotient' | 'product' | 'difference' | 'remainder';
  /** Where its carry is written, or the digit that it borrows from is written anew. */
  mark?: Place;
}

export interface Print extends Place {
  text: string;
  /** It is brought down once the cell with this index is written in. */
  after?: number;
}

/** A line along the top of some columns. */
export interface Rule extends Place {
  length: number;
}

/** A written method, laid out and empty. */
export interface Sheet {
  columns: number;
  /** For each row, whether it is a low one for carries. */
  rows: boolean[];
  prints: Print[];
  rules: Rule[];
  /** In the order in which the method fills them. */
  cells: Cell[];
}

const lengthOf = (number: number): number => String(number).length;

function digitsEndingAt(number: number, row: number, last: number): Print[] {
  const digits = [...String(number)];
  return digits.map((text, i) => ({ text, row, column: last - digits.length + 1 + i }));
}

/** Cells from right to left. Their number depends on the question alone, and so tells nothing of the answer. */
function rowOf(
  role: Cell['role'],
  { row, column }: Place,
  count: number,
  markOf: (place: number) => Place | false,
): Cell[] {
  return Array.from({ length: count }, (_, place) => {
    const mark = markOf(place);
    return { role, row, column: column - place, ...(mark && { mark }) };
  });
}

function shortSheet({ operation, top, bottom }: ColumnsEntry): Sheet {
  const given = Math.max(lengthOf(top), lengthOf(bottom));
  const last = given + 1;
  const subtracts = operation === 'subtract';
  const markOf = (place: number): Place | false =>
    subtracts
      ? place < given - 1 && { row: 0, column: last - place - 1 }
      : place > 0 && { row: 0, column: last - place };
  const sign = subtracts ? '−' : operation === 'add' ? '+' : '×';
  return {
    columns: last + 1,
    rows: [true, false, false, false],
    prints: [
      ...digitsEndingAt(top, 1, last),
      { text: sign, row: 2, column: subtracts ? 1 : 0 },
      ...digitsEndingAt(bottom, 2, last),
    ],
    rules: [{ row: 3, column: Number(subtracts), length: last + Number(!subtracts) }],
    cells: rowOf('result', { row: 3, column: last }, subtracts ? given : given + 1, markOf),
  };
}

/** One row for each digit of the bottom number, each with its own carries, and then their sum. */
function longMultiplication({ top, bottom }: ColumnsEntry): Sheet {
  const [given, passes] = [lengthOf(top), lengthOf(bottom)];
  const last = given + passes;
  const sumCarries = passes + 2;
  const sum = sumCarries + passes + 1;
  const partials = Array.from({ length: passes }, (_, pass) =>
    rowOf('partial', { row: sumCarries + 1 + pass, column: last }, given + pass + 1, (place) => {
      const over = place - pass;
      return over > 0 && over <= given && { row: passes - 1 - pass, column: last - over };
    }),
  );
  return {
    columns: last + 1,
    rows: Array.from({ length: sum + 1 }, (_, row) => row < passes || row === sumCarries),
    prints: [
      ...digitsEndingAt(top, passes, last),
      { text: '×', row: passes + 1, column: 0 },
      ...digitsEndingAt(bottom, passes + 1, last),
      { text: '+', row: sum - 1, column: 0 },
    ],
    rules: [sumCarries, sum].map((row) => ({ row, column: 0, length: last + 1 })),
    cells: [
      ...partials.flat(),
      ...rowOf(
        'result',
        { row: sum, column: last },
        last,
        (place) => place > 0 && { row: sumCarries, column: last - place },
      ),
    ],
  };
}

/** Divide, multiply, subtract and bring down, from the first place that the divisor goes into. */
function longDivision({ top, bottom }: ColumnsEntry): Sheet {
  const digits = String(top);
  const left = lengthOf(bottom) + 1;
  const last = left + digits.length - 1;
  const prints = [...digitsEndingAt(bottom, 1, left - 1), ...digitsEndingAt(top, 1, last)];
  const rules = [{ row: 1, column: left, length: digits.length }];
  const cells: Cell[] = [];
  let row = 2;
  for (let column = left; column <= last; column++) {
    if (column < last && Number(digits.slice(0, column - left + 1)) < bottom) continue;
    cells.push(
      { role: 'quotient', row: 0, column },
      { role: 'product', row, column },
      { role: 'difference', row: row + 1, column },
    );
    prints.push({ text: '−', row, column: column - 2 });
    rules.push({ row: row + 1, column: column - 1, length: 2 });
    const text = digits[column - left + 1];
    if (text) prints.push({ text, row: row + 1, column: column + 1, after: cells.length - 1 });
    row += 2;
  }
  cells.push({ role: 'remainder', row: 0, column: last + 3 });
  return { columns: last + 4, rows: Array<boolean>(row).fill(false), prints, rules, cells };
}

export function sheetOf(entry: ColumnsEntry): Sheet {
  if (entry.operation === 'divide') return longDivision(entry);
  return entry.operation === 'multiply' && entry.bottom > 9 ? longMultiplication(entry) : shortSheet(entry);
}
