import { upTo } from '../../../../../engine/core/numbers.ts';
import { between, pick, type Random } from '../../../../../engine/core/random.ts';
import type { Message } from '../../../../../text/message.ts';
import { type GridEntry, gridResponse, squareAt, squareName } from '../../../entry.ts';
import { box, type Figure, type Spot, spotsOf } from '../../../figures/figure.ts';
import { list, symbol } from '../../../numerals.ts';
import { textLike } from '../../../skill.ts';
import { say } from '../questions/words.ts';
import { framed } from './drawing.ts';
import { boundsOf } from './plane.ts';

// Shapes made of grid squares. A square is its column and its row, counted from 0.

/** The parameter that holds such a shape: the names of three to six squares. */
export const SQUARES = textLike(/^[A-L][1-8]( [A-L][1-8]){2,5}$/);

export function readSquares(names: string): Spot[] {
  return [...new Set(names.split(' '))].map(squareAt).map(({ x, y }) => [x, y]);
}

export function nameOf([x, y]: Spot): string {
  return squareName(x, y);
}

export function writeSquares(squares: readonly Spot[]): string {
  return gridResponse(squares.map(nameOf));
}

export function slid(squares: readonly Spot[], across: number, down: number): Spot[] {
  return squares.map(([x, y]) => [x + across, y + down]);
}

/** With the top left of the box around them at a given square. */
export function placed(squares: readonly Spot[], x = 0, y = 0): Spot[] {
  const { left, top } = boundsOf(squares);
  return slid(squares, x - left, y - top);
}

/** How many columns and rows they reach over. */
export function spanOf(squares: readonly Spot[]): Spot {
  const { width, height } = boundsOf(squares);
  return [width + 1, height + 1];
}

/** One of the eight ways to lie: 0 to 3 are quarter turns clockwise, and 4 to 7 flip left to right first. */
export function posed(squares: readonly Spot[], pose: number): Spot[] {
  const start = squares.map(([x, y]): Spot => [pose < 4 ? x : -x, y]);
  return placed(upTo(pose % 4).reduce((all) => all.map(([x, y]): Spot => [-y, x]), start));
}

function posesOf(squares: readonly Spot[]): string[] {
  return upTo(8).map((pose) => writeSquares(posed(squares, pose)));
}

/** Whether every flip and turn of the shape looks different, so that a move can be told from its result. */
export function isLopsided(squares: readonly Spot[]): boolean {
  return new Set(posesOf(squares)).size === 8;
}

export function areCongruent(first: readonly Spot[], second: readonly Spot[]): boolean {
  return posesOf(first).includes(writeSquares(placed(second)));
}

/** A shape of joined squares that fits a box, at the box's top left. */
export function growShape(random: Random, count: number, columns = 3, rows = 3): Spot[] {
  const squares: Spot[] = [[between(random, 0, columns - 1), between(random, 0, rows - 1)]];
  while (squares.length < count) {
    const [x, y] = pick(random, slid(spotsOf(1, 0, -1, 0, 0, 1, 0, -1), ...pick(random, squares)));
    const isFree = !squares.some(([takenX, takenY]) => takenX === x && takenY === y);
    if (isFree && x >= 0 && y >= 0 && x < columns && y < rows) squares.push([x, y]);
  }
  return placed(squares);
}

/** The response that fills these squares, or null if one is off the grid or filled already. */
export function responseOn({ columns, rows, given }: GridEntry, squares: readonly Spot[]): string | null {
  const isOpen = ([x, y]: Spot): boolean =>
    x >= 0 && y >= 0 && x < columns && y < rows && !given.includes(squareName(x, y));
  return squares.every(isOpen) ? writeSquares(squares) : null;
}

export function listSquares(squares: readonly Spot[]): Message {
  return list(writeSquares(squares).split(' ').map(symbol));
}

export function squaresFigure(squares: readonly Spot[], side: number): Figure {
  const marks = squares.map(([x, y]) => box([x * side, y * side], side, side, { fill: 'third' }));
  return framed(marks, say('figure.squares', { names: listSquares(squares) }));
}

/** The squares of a picture in text, in the order of its marks. Slashes or spaces part its rows, and a dot is a gap. */
export function patternSquares(pattern: string): Spot[] {
  return pattern
    .split(/[/ ]/)
    .flatMap((row, y) => [...row].flatMap((mark, x): Spot[] => (mark === '.' ? [] : [[x, y]])));
}
