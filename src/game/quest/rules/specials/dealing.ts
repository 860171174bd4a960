import { pick, type Random } from '../../../../engine/core/random.ts';
import type { Spot } from '../../../maths/figures/figure.ts';
import { placed, spanOf, writeSquares } from '../../../maths/skills/geometry/shapes/squares.ts';
import { besideOf, includes, without } from './pieces.ts';

/** A key has room for a shape of this many squares each way. */
const SPAN = 3;

/** Up to `count` joined squares from among some, few enough each way to be shown on a key. */
export function carve(random: Random, squares: readonly Spot[], count: number): Spot[] {
  const part = [pick(random, squares)];
  while (part.length < count) {
    const next = without(part.flatMap(besideOf), part).filter(
      (square) => includes(squares, square) && Math.max(...spanOf([...part, square])) <= SPAN,
    );
    if (next.length === 0) break;
    part.push(pick(random, next));
  }
  return part;
}

/** The shapes that differ from all before them, wherever they lie. */
export function distinct(shapes: readonly Spot[][]): Spot[][] {
  const names = shapes.map((shape) => writeSquares(placed(shape)));
  return shapes.filter((_, i) => names.findIndex((name) => name === names[i]) === i);
}
