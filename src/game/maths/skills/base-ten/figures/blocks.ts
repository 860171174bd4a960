import { box, type Figure, line, type Mark, type Spot, type Tone } from '../../../figures/figure.ts';
import { list } from '../../../numerals.ts';
import { message } from '../../common/words.ts';
import { digitAt } from '../places/digits.ts';

/** Six flats are as many as fit. */
export const MOST_IN_BLOCKS = 699;

const CUBE = 4;
const GAP = 4;
const GROUP_GAP = 7;

/** Each kind of block by place, with its size in cubes. Rods and cubes lie in fives, to be counted at a glance. */
const BLOCKS = [
  { place: 2, across: 10, down: 10, fill: 'first', spot: (i: number) => [i % 3, Math.floor(i / 3)] },
  { place: 1, across: 1, down: 10, fill: 'second', spot: (i: number) => [i % 5, Math.floor(i / 5)] },
  { place: 0, across: 1, down: 1, fill: 'third', spot: (i: number) => [Math.floor(i / 5), i % 5] },
] as const;

function block([x, y]: Spot, across: number, down: number, fill: Tone): Mark[] {
  const marks = [box([x, y], across * CUBE, down * CUBE, { fill })];
  const groove = (from: Spot, to: Spot): number => marks.push(line([from, to], { weight: 'thin' }));
  for (let i = 1; i < across; i++) groove([x + i * CUBE, y], [x + i * CUBE, y + down * CUBE]);
  for (let i = 1; i < down; i++) groove([x, y + i * CUBE], [x + across * CUBE, y + i * CUBE]);
  return marks;
}

/** A number as base-ten blocks: flats, rods and cubes. */
export function blocksFigure(number: number): Figure {
  const used = BLOCKS.filter(({ place }) => digitAt(number, place) > 0);
  const marks: Mark[] = [];
  let [width, height] = [0, 0];
  for (const { place, across, down, fill, spot } of used) {
    const left = width === 0 ? 1 : width + GROUP_GAP;
    for (let i = 0; i < digitAt(number, place); i++) {
      const [column = 0, row = 0] = spot(i);
      const corner: Spot = [left + column * (across * CUBE + GAP), 1 + row * (down * CUBE + GAP)];
      marks.push(...block(corner, across, down, fill));
      width = Math.max(width, corner[0] + across * CUBE + 1);
      height = Math.max(height, corner[1] + down * CUBE + 1);
    }
  }
  const blocks = list(
    used.map(({ place }) => message(`base-ten.figure.block.${place}`, { count: digitAt(number, place) })),
  );
  return { width, height, marks, description: message('base-ten.figure.blocks', { blocks }) };
}
