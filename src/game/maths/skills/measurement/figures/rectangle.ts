import type { Message } from '../../../../../text/message.ts';
import { box, type Figure, label, line, type Mark, spotsOf } from '../../../figures/figure.ts';
import { symbol } from '../../../numerals.ts';
import { message } from '../../common/words.ts';
import { brief, measure, type Unit } from '../common/units.ts';

const LARGEST_SQUARE = 16;
const ROOM = { across: 136, down: 90 };
const SIDE_LABEL = 31;
const BESIDE = { size: 9, room: SIDE_LABEL - 3 };
const END_LABEL = 13;

/** A rectangle of unit squares, to count. */
export function tiledRectangle(length: number, width: number): Figure {
  const side = Math.floor(Math.min(LARGEST_SQUARE, ROOM.across / length, ROOM.down / width));
  const squares = Array.from({ length: length * width }, (_, i) =>
    box([2 + (i % length) * side, 2 + Math.floor(i / length) * side], side, side, {
      fill: 'third',
      weight: 'thin',
    }),
  );
  return {
    width: length * side + 4,
    height: width * side + 4,
    marks: [...squares, box([2, 2], length * side, width * side, { weight: 'bold' })],
    description: message('measurement.figure.tiles', { length, width }),
  };
}

/** Which sides have their lengths written by them. With `length`, the width is a question mark. */
type Labeled = 'all' | 'two' | 'length';

export function rectangle(length: number, width: number, unit: Unit, labeled: Labeled): Figure {
  const left = labeled === 'all' ? SIDE_LABEL : 2;
  const scale = Math.min((ROOM.across - left - SIDE_LABEL) / length, (ROOM.down - END_LABEL) / width);
  const [across, down] = [length * scale, width * scale];
  const [right, bottom] = [left + across, END_LABEL + down];
  const side: Message = labeled === 'length' ? symbol('?') : brief(width, unit);
  const marks: Mark[] = [
    box([left, END_LABEL], across, down, { fill: 'third', weight: 'bold' }),
    line(spotsOf(left, bottom - 5, left + 5, bottom - 5, left + 5, bottom), { weight: 'thin' }),
    label([left + across / 2, END_LABEL / 2 - 1], brief(length, unit), { size: 9 }),
    label([right + 3, END_LABEL + down / 2], side, { anchor: 'start', ...BESIDE }),
  ];
  if (labeled === 'all') {
    marks.push(
      label([left + across / 2, bottom + END_LABEL / 2 + 1], brief(length, unit), { size: 9 }),
      label([left - 3, END_LABEL + down / 2], side, { anchor: 'end', ...BESIDE }),
    );
  }
  return {
    width: Math.ceil(right + SIDE_LABEL),
    height: Math.ceil(bottom + (labeled === 'all' ? END_LABEL : 2)),
    marks,
    description: message(`measurement.figure.rectangle-${labeled}`, {
      length: measure(length, unit),
      width: measure(width, unit),
    }),
  };
}
