import { box, circle, type Figure, label, type Mark } from '../../../figures/figure.ts';
import { numeral } from '../../../numerals.ts';
import { message } from '../../common/words.ts';
import { briefest, digitsOf } from '../common/hundredths.ts';

const COLUMNS = [
  { place: 'ones', x: 1, width: 36 },
  { place: 'tenths', x: 37, width: 42 },
  { place: 'hundredths', x: 79, width: 58 },
] as const;

/** An amount of hundredths in a place-value chart. */
export function placeChart(amount: number): Figure {
  const digits = digitsOf(amount);
  const [, places] = briefest(amount);
  const marks = COLUMNS.flatMap(({ place, x, width }, i): Mark[] => [
    box([x, 1], width, 15, { fill: 'third' }),
    box([x, 16], width, 26, { fill: 'paper' }),
    label([x + width / 2, 8.5], message(`decimals.place.${place}`)),
    ...(i <= places ? [label([x + width / 2, 29], numeral(digits[place]), { size: 16 })] : []),
  ]);
  return {
    width: 138,
    height: 43,
    marks: [...marks, circle([COLUMNS[1].x, 34], 2.5, { fill: 'ink' })],
    description: message('decimals.figure.chart', digits),
  };
}
