import { type Figure, label, moved } from '../../../figures/figure.ts';
import { numberLine, tickPlace } from '../../../figures/number-line.ts';
import { numeral } from '../../../numerals.ts';
import { message } from '../../common/words.ts';
import { roundedDown, unitOf } from '../places/digits.ts';

const ROOM_ABOVE = 10;

/** A number's true position between the two that it could round to. */
export function roundingLine(number: number, place: number): Figure {
  const low = roundedDown(number, place);
  const gap = unitOf(place - 1);
  const scale = { ticks: Array.from({ length: 11 }, (_, i) => numeral(low + i * gap)), labeled: [0, 5, 10] };
  const position = (number - low) / gap;
  const { width, height, marks } = numberLine(scale, position);
  return {
    width,
    height: height + ROOM_ABOVE,
    marks: [
      ...moved(marks, 0, ROOM_ABOVE),
      label([tickPlace(scale, position), 6], numeral(number), { size: 9, tone: 'second' }),
    ],
    description: message('rounding.figure', { number, low, middle: low + 5 * gap, high: low + 10 * gap }),
  };
}
