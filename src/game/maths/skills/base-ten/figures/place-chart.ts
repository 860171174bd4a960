import { box, type Figure, label, type Mark } from '../../../figures/figure.ts';
import { list, numeral } from '../../../numerals.ts';
import { message, sentences } from '../../common/words.ts';
import { digitAt, lengthOf, placesOf } from '../places/digits.ts';
import { amount } from '../places/wording.ts';

const COLUMN = 47;
const NAME_LINE = 9;
const ROOM_FOR_ROWS = 42;
/** From this place up, a name takes two lines. */
const FIRST_LONG_NAME = 4;

/** Up to four numbers of up to six digits, under the names of their places. One place may be picked out. */
export function placeChart(numbers: readonly number[], picked: number | null = null): Figure {
  const places = placesOf(Math.max(...numbers));
  const head = NAME_LINE * (places.length > FIRST_LONG_NAME ? 2 : 1) + 2;
  const row = Math.min(17, ROOM_FOR_ROWS / numbers.length);
  const height = head + row * numbers.length;
  const left = (place: number): number => 1 + (places.length - 1 - place) * COLUMN;
  const marks: Mark[] = [];
  for (const place of places) {
    const x = left(place) + COLUMN / 2;
    marks.push(
      box([left(place), 1], COLUMN, head, { fill: 'paper', weight: 'thin' }),
      box([left(place), 1 + head], COLUMN, height - head, {
        fill: place === picked ? 'third' : 'paper',
        weight: 'thin',
      }),
      label([x, head - NAME_LINE / 2], message(`base-ten.chart.${place}`)),
    );
    if (place >= FIRST_LONG_NAME)
      marks.push(label([x, head - NAME_LINE * 1.5], message(`base-ten.chart.${place}.above`)));
    numbers.forEach((number, i) => {
      if (place >= lengthOf(number)) return;
      const size = Math.min(12, row - 1);
      marks.push(label([x, 1 + head + (i + 0.5) * row], numeral(digitAt(number, place)), { size }));
    });
  }
  if (picked !== null) marks.push(box([left(picked), 1], COLUMN, height, { weight: 'bold' }));
  const rows = numbers.map((number) => {
    const amounts = placesOf(number).map((place) => amount(digitAt(number, place), place));
    return message('base-ten.figure.chart-row', { amounts: list(amounts.reverse()) });
  });
  const description = sentences(message('base-ten.figure.chart'), ...rows);
  return { width: places.length * COLUMN + 2, height: height + 2, marks, description };
}
