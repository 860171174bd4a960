import { upTo } from '../../../../engine/core/numbers.ts';
import { between, type Random } from '../../../../engine/core/random.ts';
import { type GridEntry, squareAt } from '../../../maths/entry.ts';
import { type Spot, spotsOf } from '../../../maths/figures/figure.ts';
import type { Problem } from '../../../maths/problem.ts';
import { textLike } from '../../../maths/skill.ts';
import { drawUntil, insist } from '../../../maths/skills/common/draw.ts';
import { around } from '../../../maths/skills/geometry/shapes/plane.ts';
import {
  nameOf,
  placed,
  readSquares,
  slid,
  spanOf,
  writeSquares,
} from '../../../maths/skills/geometry/shapes/squares.ts';

// Shapes laid on a grid, as in the geometry attack and the door puzzle. A move names each piece by its shape's
// place on the pad and the top left of the box around it: `3B2 0C4`.

export interface Piece {
  shape: number;
  corner: Spot;
}

/** What there is to build with. */
export interface Kit {
  grid: GridEntry;
  /** The three basic shapes, and then the three that were dealt. */
  shapes: Spot[][];
  /** How many pieces may be laid. */
  most: number;
  mayOverlap: boolean;
}

/** Why some pieces cannot be handed in. */
export type Fault = 'empty' | 'too-many' | 'off-grid' | 'on-figure' | 'overlap';

/** A square, a bar across and a bar down. */
export const BASIC_SHAPES = [spotsOf(0, 0), spotsOf(0, 0, 1, 0), spotsOf(0, 0, 0, 1)];
export const DEALT_COUNT = 3;
/** The parameter that holds the dealt shapes, each within three squares by three. */
export const DEALT = textLike(/^[A-C][1-3]( [A-C][1-3]){2,4}(,[A-C][1-3]( [A-C][1-3]){2,4}){2}$/);
export const MOVE = /^[0-5][A-L][1-8]( [0-5][A-L][1-8]){0,11}$/;

/** More than any figure needs, even in single squares. */
const MOST_PIECES = 12;

export function writeDealt(shapes: readonly Spot[][]): string {
  return shapes.map((shape) => writeSquares(placed(shape))).join(',');
}

export function readShapes(dealt: string): Spot[][] {
  return [...BASIC_SHAPES, ...dealt.split(',').map((names) => placed(readSquares(names)))];
}

/** A problem that limits its pieces wants an exact fit. */
export function kitOf({ entry, params: { dealt, most } }: Pick<Problem, 'entry' | 'params'>): Kit {
  insist(entry.kind === 'grid' && typeof dealt === 'string', 'a grid and dealt shapes');
  const shapes = readShapes(dealt);
  return { grid: entry, shapes, most: Number(most ?? MOST_PIECES), mayOverlap: most === undefined };
}

export function writeMove(pieces: readonly Piece[]): string {
  return pieces.map(({ shape, corner }) => `${shape}${nameOf(corner)}`).join(' ');
}

/** Text that is no move lays no pieces. */
export function readMove(move: string): Piece[] {
  if (!MOVE.test(move)) return [];
  return move.split(' ').map((word) => {
    const { x, y } = squareAt(word.slice(1));
    return { shape: Number(word[0]), corner: [x, y] };
  });
}

/** A square that is covered twice is listed twice. */
export function squaresOf(shapes: readonly Spot[][], pieces: readonly Piece[]): Spot[] {
  return pieces.flatMap(({ shape, corner }) => slid(around(shapes, shape), ...corner));
}

export function includes(squares: readonly Spot[], [x, y]: Spot): boolean {
  return squares.some((square) => square[0] === x && square[1] === y);
}

export function without(squares: readonly Spot[], taken: readonly Spot[]): Spot[] {
  return squares.filter((square) => !includes(taken, square));
}

export function besideOf(square: Spot): Spot[] {
  return slid(spotsOf(1, 0, -1, 0, 0, 1, 0, -1), ...square);
}

export function figureOf({ given }: GridEntry): Spot[] {
  return given.length > 0 ? readSquares(given.join(' ')) : [];
}

/** The squares on which pieces lie over each other, where they may not. */
export function clashesOf({ shapes, mayOverlap }: Kit, pieces: readonly Piece[]): Spot[] {
  if (mayOverlap) return [];
  return squaresOf(shapes, pieces).filter((square, i, all) => includes(all.slice(0, i), square));
}

export function faultOf(kit: Kit, pieces: readonly Piece[]): Fault | null {
  const { grid, shapes, most } = kit;
  const squares = squaresOf(shapes, pieces);
  if (pieces.length === 0) return 'empty';
  if (pieces.length > most) return 'too-many';
  if (squares.some(([x, y]) => x >= grid.columns || y >= grid.rows)) return 'off-grid';
  if (squares.some((square) => grid.given.includes(nameOf(square)))) return 'on-figure';
  return clashesOf(kit, pieces).length > 0 ? 'overlap' : null;
}

/** The squares that a move covers, as a grid's response. */
export function respondWithPieces(problem: Problem, move: string): string | null {
  const kit = kitOf(problem);
  const pieces = readMove(move);
  return faultOf(kit, pieces) ? null : writeSquares(squaresOf(kit.shapes, pieces));
}

export function guessPieces(problem: Problem, random: Random): string {
  const kit = kitOf(problem);
  function anywhere(): Piece {
    const shape = between(random, 0, kit.shapes.length - 1);
    const [width, height] = spanOf(around(kit.shapes, shape));
    return {
      shape,
      corner: [between(random, 0, kit.grid.columns - width), between(random, 0, kit.grid.rows - height)],
    };
  }
  const draw = (): Piece[] => upTo(between(random, 1, Math.min(3, kit.most))).map(anywhere);
  return writeMove(drawUntil(draw, (pieces) => !faultOf(kit, pieces)));
}

/** Pieces that cover some squares exactly, taking at each step the biggest shape that fits. */
export function cover(shapes: readonly Spot[][], squares: readonly Spot[]): Piece[] {
  const biggestFirst = upTo(shapes.length).sort(
    (a, b) => around(shapes, b).length - around(shapes, a).length,
  );
  for (const shape of biggestFirst) {
    const [firstX, firstY] = around(around(shapes, shape), 0);
    for (const [x, y] of squares) {
      const piece: Piece = { shape, corner: [x - firstX, y - firstY] };
      const taken = squaresOf(shapes, [piece]);
      if (taken.every((square) => includes(squares, square)))
        return [piece, ...cover(shapes, without(squares, taken))];
    }
  }
  return [];
}
