import type { Message } from '../../../text/message.ts';
import { type GridEntry, letter, squareName } from '../entry.ts';
import { list, numeral, symbol } from '../numerals.ts';
import { sentences } from '../skills/common/words.ts';
import { box, circle, type Figure, label, line, type Mark, type Spot } from './figure.ts';

type Grid = Omit<GridEntry, 'kind'>;

/** Room for the columns' letters and the rows' numbers. */
const MARGIN = 11;
const LARGEST = { width: 160, height: 108, square: 16 };

function describe({ columns, rows, given, mirror, pivot }: Grid, filled: readonly string[]): Message {
  const told: Message[] = [{ key: 'maths.figure.squares', params: { last: letter(columns - 1), rows } }];
  const say = (key: string, params: Message['params']): number =>
    told.push({ key: `maths.figure.${key}`, params });
  if (given.length > 0) say('squares-given', { squares: list(given.map(symbol)) });
  if (mirror?.across === 'columns')
    say('mirror-columns', { before: letter(mirror.line - 1), after: letter(mirror.line) });
  if (mirror?.across === 'rows') say('mirror-rows', { before: mirror.line, after: mirror.line + 1 });
  if (pivot) say('pivot', { square: squareName(pivot.x, pivot.y) });
  if (filled.length > 0) say('squares-filled', { squares: list(filled.map(symbol)) });
  return sentences(...told);
}

/** A lettered and numbered grid. Its first marks are its squares, row by row. Filled ones also hold a dot. */
export function gridFigure(grid: Grid, filled: readonly string[] = []): Figure {
  const { columns, rows, given, mirror, pivot } = grid;
  const side = Math.floor(
    Math.min(LARGEST.square, (LARGEST.width - MARGIN - 2) / columns, (LARGEST.height - MARGIN - 2) / rows),
  );
  const spot = (x: number, y: number): Spot => [MARGIN + x * side, MARGIN + y * side];
  const squares: Mark[] = [];
  const over: Mark[] = [];
  for (let y = 0; y < rows; y++) {
    over.push(label([MARGIN / 2 - 1, spot(0, y + 0.5)[1]], numeral(y + 1)));
    for (let x = 0; x < columns; x++) {
      const name = squareName(x, y);
      const fill = filled.includes(name) ? 'second' : given.includes(name) ? 'first' : 'paper';
      squares.push(box(spot(x, y), side, side, { fill, stroke: 'faint', weight: 'thin' }));
      if (fill === 'second')
        over.push(circle(spot(x + 0.5, y + 0.5), side / 6, { fill: 'paper', stroke: 'none' }));
      if (y === 0) over.push(label([spot(x + 0.5, 0)[0], MARGIN / 2], symbol(letter(x))));
    }
  }
  if (mirror) {
    const ends =
      mirror.across === 'columns'
        ? [spot(mirror.line, 0), spot(mirror.line, rows)]
        : [spot(0, mirror.line), spot(columns, mirror.line)];
    over.push(line(ends, { weight: 'bold', dashed: true }));
  }
  if (pivot) over.push(circle(spot(pivot.x, pivot.y), 2.5, { fill: 'ink' }));
  const [width, height] = spot(columns, rows);
  return {
    width: width + 2,
    height: height + 2,
    marks: [...squares, ...over],
    description: describe(grid, filled),
  };
}
