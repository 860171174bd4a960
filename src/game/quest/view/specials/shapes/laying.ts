import { clamp } from '../../../../../engine/core/numbers.ts';
import { STEPS, type Direction } from '../../../../../input/actions.ts';
import type { Spot } from '../../../../maths/figures/figure.ts';
import { around, boundsOf } from '../../../../maths/skills/geometry/shapes/plane.ts';
import { spanOf } from '../../../../maths/skills/geometry/shapes/squares.ts';
import {
  figureOf,
  includes,
  type Kit,
  type Piece,
  squaresOf,
  writeMove,
} from '../../../rules/specials/pieces.ts';

// Changes to the pieces that have been laid. The last piece is the selected one. A change that does nothing gives
// back the list that it was given.

function onGrid({ grid, shapes }: Kit, shape: number, [x, y]: Spot): Piece {
  const [width, height] = spanOf(around(shapes, shape));

  return { shape, corner: [clamp(x, 0, grid.columns - width), clamp(y, 0, grid.rows - height)] };
}

/** In an attack the first shape starts on the figure, so that moving it is making the move. */
function startOf(kit: Kit, pieces: readonly Piece[], shape: number): Spot {
  const { grid, shapes, mayOverlap } = kit;
  const last = pieces[pieces.length - 1];
  if (mayOverlap) {
    const { left, top } = boundsOf(figureOf(grid));
    return last?.corner ?? [left, top];
  }
  const [width, height] = spanOf(around(shapes, shape));
  const line = grid.mirror?.line;
  const isLeftGiven = figureOf(grid).some(([x]) => x < (line ?? 0));
  const x = line === undefined ? Math.floor((grid.columns - width) / 2) : isLeftGiven ? line : line - width;
  return [x, Math.floor((grid.rows - height) / 2)];
}

export function added(kit: Kit, pieces: Piece[], shape: number): Piece[] {
  return pieces.length < kit.most ? [...pieces, onGrid(kit, shape, startOf(kit, pieces, shape))] : pieces;
}

export function movedTo(kit: Kit, pieces: Piece[], corner: Spot): Piece[] {
  const last = pieces[pieces.length - 1];
  if (!last) return pieces;
  const moved = onGrid(kit, last.shape, corner);
  return writeMove([moved]) === writeMove([last]) ? pieces : [...pieces.slice(0, -1), moved];
}

export function nudged(kit: Kit, pieces: Piece[], direction: Direction): Piece[] {
  const [x, y] = pieces[pieces.length - 1]?.corner ?? [0, 0];
  const [across, down] = STEPS[direction];
  return movedTo(kit, pieces, [x + across, y + down]);
}

/** Which of its own squares a finger holds a piece by: the one touched, or else its middle one. */
export function gripOn({ shapes }: Kit, piece: Piece, touched: Spot): Spot {
  const own = around(shapes, piece.shape);
  if (includes(squaresOf(shapes, [piece]), touched))
    return [touched[0] - piece.corner[0], touched[1] - piece.corner[1]];
  return around(own, Math.floor((own.length - 1) / 2));
}

/** Keeps the pieces that belong to a tiling, and lays one more of it. */
export function helped(pieces: readonly Piece[], tiling: readonly Piece[]): Piece[] {
  const isLaid = (piece: Piece): boolean => pieces.some((laid) => writeMove([laid]) === writeMove([piece]));
  return [...tiling.filter(isLaid), ...tiling.filter((piece) => !isLaid(piece)).slice(0, 1)];
}
