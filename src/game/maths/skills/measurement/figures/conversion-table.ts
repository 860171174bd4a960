import { box, type Figure, label } from '../../../figures/figure.ts';
import { list, numeral, symbol } from '../../../numerals.ts';
import { equation } from '../../common/equations.ts';
import { message } from '../../common/words.ts';
import { measure, type Pair, unitName } from '../common/units.ts';

const COLUMN = 62;
const ROW = 16;

/** Two columns, with a filled row for each of `counts` and then a row for `asked` that has a gap. */
export function conversionTable({ big, small, rate }: Pair, counts: number[], asked: number): Figure {
  const rows = [
    [unitName(big), unitName(small)],
    ...counts.map((count) => [numeral(count), numeral(count * rate)]),
    [numeral(asked), symbol('?')],
  ];
  const marks = rows.flatMap((cells, row) =>
    cells.flatMap((text, column) => [
      box([1 + column * COLUMN, 1 + row * ROW], COLUMN, ROW, { fill: row === 0 ? 'third' : 'paper' }),
      label([1 + (column + 0.5) * COLUMN, 1 + (row + 0.5) * ROW], text, { size: row === 0 ? 8 : 10 }),
    ]),
  );
  const known = counts.map((count) => equation(measure(count, big), measure(count * rate, small)));
  return {
    width: 2 * COLUMN + 2,
    height: rows.length * ROW + 2,
    marks,
    description: message('measurement.figure.table', { rows: list(known), asked: measure(asked, big) }),
  };
}
