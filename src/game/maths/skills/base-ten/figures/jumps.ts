import type { Message } from '../../../../../text/message.ts';
import { box, type Figure, label, line, type Mark, polygon, type Spot } from '../../../figures/figure.ts';
import { numeral, symbol } from '../../../numerals.ts';
import { message } from '../../common/words.ts';

const BOX = 48;
const ARROW = 50;
const LEVEL = 16;

function arrow(from: number, change: number): Mark[] {
  const tip: Spot = [from + ARROW - 2, LEVEL];
  const neck = tip[0] - 6;
  return [
    line([[from + 2, LEVEL], tip]),
    polygon([tip, [neck, LEVEL - 3], [neck, LEVEL + 3]], { fill: 'ink' }),
    label([from + ARROW / 2, LEVEL - 9], signed(change), { size: 9 }),
  ];
}

function signed(change: number): Message {
  return message(change > 0 ? 'mental-sums.figure.more' : 'mental-sums.figure.less', {
    size: Math.abs(change),
  });
}

/** Boxes joined by arrows: a round jump and then a small one back. Until it is solved, only the start is filled. */
export function jumpsFigure(start: number, jump: number, back: number, solved: boolean): Figure {
  const [middle, end] = [start + jump, start + jump + back];
  const stops = solved ? [start, middle, end].map(numeral) : [numeral(start), symbol('?'), symbol('?')];
  const marks = stops.flatMap((stop, i) => [
    box([1 + i * (BOX + ARROW), LEVEL - 10], BOX, 20, { fill: i === 2 ? 'third' : 'paper' }),
    label([1 + i * (BOX + ARROW) + BOX / 2, LEVEL], stop, { size: 11 }),
  ]);
  const params = { start, jump: signed(jump), back: signed(back) };
  return {
    width: 3 * BOX + 2 * ARROW + 2,
    height: LEVEL + 12,
    marks: [...marks, ...arrow(1 + BOX, jump), ...arrow(1 + 2 * BOX + ARROW, back)],
    description: solved
      ? message('mental-sums.figure.solved', { ...params, middle, end })
      : message('mental-sums.figure', params),
  };
}
