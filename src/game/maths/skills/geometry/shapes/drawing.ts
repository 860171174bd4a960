import type { Message } from '../../../../../text/message.ts';
import { letter } from '../../../entry.ts';
import { type Figure, label, line, type Mark, moved, polygon, type Spot } from '../../../figures/figure.ts';
import { arrowhead, toward } from '../../../figures/turns.ts';
import { symbol } from '../../../numerals.ts';
import { sentences } from '../../common/words.ts';
import { say } from '../questions/words.ts';
import { boundsOf } from './plane.ts';

const MARGIN = 1;
/** Half the room that a label of up to three characters takes. */
const LABEL_REACH: Spot = [7, 4];
const PAIR_GAP = 14;

function extentOf(mark: Mark): Spot[] {
  if ('points' in mark) return mark.points;
  const [x, y] = mark.spot;
  const [across, down] = mark.kind === 'circle' ? [mark.radius, mark.radius] : LABEL_REACH;
  return [
    [x - across, y - down],
    [x + across, y + down],
  ];
}

/** A figure just large enough for marks that were drawn anywhere on the plane. */
export function framed(marks: readonly Mark[], description: Message): Figure {
  const { left, top, width, height } = boundsOf(marks.flatMap(extentOf));
  const side = (length: number): number => Math.ceil(length + 2 * MARGIN - 0.01);
  return {
    width: side(width),
    height: side(height),
    marks: moved(marks, MARGIN - left, MARGIN - top),
    description,
  };
}

/** Two figures standing side by side, over the letters A and B. */
export function pairOf(first: Figure, second: Figure): Figure {
  const both = [first, second];
  const marks = both.flatMap((figure, place) => {
    const left = place * (first.width + PAIR_GAP);
    return [
      ...moved(figure.marks, left, -figure.height),
      label([left + figure.width / 2, 6], symbol(letter(place)), { size: 9 }),
    ];
  });
  const parts = both.map(({ description }, place) =>
    say('figure.part', { name: letter(place), description }),
  );
  return framed(marks, sentences(...parts));
}

export function ray(start: Spot, way: number, length: number, headSize = 6): Mark[] {
  const tip = toward(start, way, length);
  return [line([start, tip]), arrowhead(tip, way, headSize)];
}

/** The small square that marks a right angle. */
export function squareCorner(vertex: Spot, way: number, side: number): Mark {
  const first = toward(vertex, way, side);
  return polygon([vertex, first, toward(first, way + 90, side), toward(vertex, way + 90, side)], {
    fill: 'second',
    weight: 'thin',
  });
}
