import {
  box,
  circle,
  type Figure,
  line,
  type Mark,
  moved,
  polygon,
  spotsOf,
} from '../../../figures/figure.ts';
import { list } from '../../../numerals.ts';
import { speaker } from '../working/wording.ts';

export const TREASURES = ['gem', 'coin', 'potion'] as const;
export type Treasure = (typeof TREASURES)[number];

const PITCH = 23;

const say = speaker('fractions.figure');

/** Each fits a square of 22, and has an outline of its own. */
function drawTreasure(treasure: Treasure): Mark[] {
  switch (treasure) {
    case 'gem':
      return [
        polygon(spotsOf(6, 4, 16, 4, 21, 9, 11, 20, 1, 9), { fill: 'first' }),
        line(spotsOf(1, 9, 21, 9), { weight: 'thin' }),
        line(spotsOf(9, 4, 7, 9, 11, 20, 15, 9, 13, 4), { weight: 'thin' }),
      ];
    case 'coin':
      return [circle([11, 12], 8.5, { fill: 'third' }), circle([11, 12], 5.5, { weight: 'thin' })];
    case 'potion':
      return [
        polygon(spotsOf(8.5, 4, 13.5, 4, 13.5, 9, 19, 18, 17, 21, 5, 21, 3, 18, 8.5, 9), { fill: 'second' }),
        box([7.5, 1], 7, 3, { fill: 'paper' }),
      ];
  }
}

/** Up to twelve treasures, in one row or two. */
export function hoardFigure(hoard: readonly Treasure[]): Figure {
  const across = hoard.length > 6 ? Math.ceil(hoard.length / 2) : hoard.length;
  const marks = hoard.flatMap((treasure, i) =>
    moved(drawTreasure(treasure), (i % across) * PITCH, Math.floor(i / across) * PITCH),
  );
  const kinds = TREASURES.filter((kind) => hoard.includes(kind)).map((kind) =>
    say(kind, { count: hoard.filter((treasure) => treasure === kind).length }),
  );
  const description = say('hoard', { kinds: list(kinds) });
  return { width: across * PITCH, height: Math.ceil(hoard.length / across) * PITCH, marks, description };
}

/** Counters in boxes of equal size, with the first few boxes shaded. */
export function groupsFigure(groups: number, size: number, shaded: number): Figure {
  const across = size > 4 ? 2 : 1;
  const pitch = Math.min(11, Math.floor((280 / groups - 7) / across));
  const [width, height] = [across * pitch + 3, Math.ceil(size / across) * pitch + 3];
  const marks = Array.from({ length: groups }, (_, group) => {
    const counters = Array.from({ length: size }, (_, i) =>
      circle(
        [1.5 + ((i % across) + 0.5) * pitch, 1.5 + (Math.floor(i / across) + 0.5) * pitch],
        pitch * 0.4,
        {
          fill: group < shaded ? 'first' : 'paper',
        },
      ),
    );
    return moved([box([0, 0], width, height, { stroke: 'faint' }), ...counters], 1 + group * (width + 4), 1);
  }).flat();
  const description = say('groups', { groups, size, shaded });
  return { width: groups * (width + 4) - 2, height: height + 2, marks, description };
}
