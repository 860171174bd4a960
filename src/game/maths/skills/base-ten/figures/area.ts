import type { Message } from '../../../../../text/message.ts';
import { box, type Figure, label, line, type Mark, type Spot } from '../../../figures/figure.ts';
import { numeral, symbol } from '../../../numerals.ts';
import { added } from '../../common/equations.ts';
import { message } from '../../common/words.ts';
import { lengthOf, partsOf } from '../places/digits.ts';

/** What the child has still to find, and so is not written in. */
export type Unknown = 'areas' | 'widths' | 'nothing';

const CORNER: Spot = [18, 13];
const SQUARE = 6;
/** The largest rectangle whose squares can all be drawn. */
const COUNTABLE = { width: 19, height: 5 };

/**
 * A rectangle cut at the places of its sides. A small one is drawn square by square. No screen could show 3,000
 * beside 4 to scale, so in a large one each part is only longer than the part of the next place down.
 */
export function areaFigure(height: number, width: number, unknown: Unknown): Figure {
  const [rows, columns] = [partsOf(height), partsOf(width)];
  const countable = unknown === 'areas' && width <= COUNTABLE.width && height <= COUNTABLE.height;
  const across = (part: number): number => (countable ? part * SQUARE : 14 + 16 * lengthOf(part));
  const down = (part: number): number => (countable ? part * SQUARE : 8 + 11 * lengthOf(part));
  const written = (number: number, hidden: Unknown): Message =>
    unknown === hidden ? symbol('?') : numeral(number);
  const marks: Mark[] = [];
  let [x, y] = CORNER;
  for (const row of rows) {
    x = CORNER[0];
    marks.push(label([x - 3, y + down(row) / 2], numeral(row), { anchor: 'end', size: 9 }));
    columns.forEach((column, i) => {
      const [wide, tall] = [across(column), down(row)];
      marks.push(box([x, y], wide, tall, { fill: i % 2 === 0 ? 'third' : 'paper' }));
      if (y === CORNER[1]) marks.push(label([x + wide / 2, y - 7], written(column, 'widths'), { size: 9 }));
      if (countable) marks.push(...squares([x, y], wide, tall));
      else marks.push(label([x + wide / 2, y + tall / 2], written(row * column, 'areas'), { size: 10 }));
      x += wide;
    });
    y += down(row);
  }
  const areas = rows.flatMap((row) => columns.map((column) => row * column));
  const description = message(`area-model.figure.${unknown}-unknown`, {
    rows: added(rows),
    columns: added(columns),
    areas: added(areas),
  });
  return { width: x + 2, height: y + 2, marks, description };
}

function squares([x, y]: Spot, width: number, height: number): Mark[] {
  const marks: Mark[] = [];
  const rule = (from: Spot, to: Spot): number =>
    marks.push(line([from, to], { stroke: 'faint', weight: 'thin' }));
  for (let at = x + SQUARE; at < x + width; at += SQUARE) rule([at, y], [at, y + height]);
  for (let at = y + SQUARE; at < y + height; at += SQUARE) rule([x, at], [x + width, at]);
  return marks;
}
