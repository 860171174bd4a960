import type { JSX } from 'preact';
import type { Spot } from '../../../../maths/figures/figure.ts';
import { writeSquares } from '../../../../maths/skills/geometry/shapes/squares.ts';
import { includes } from '../../../rules/specials/pieces.ts';

interface Props {
  squares: readonly Spot[];
  /** A square's side, in art pixels. */
  side: number;
  class: string;
  /** A sign in each square, so that one kind of block is not told from another by color alone. */
  sign?: 'gem' | 'cross';
}

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

function gem(x: number, y: number, side: number): string {
  const [middleX, middleY] = [x + Math.floor(side / 2), y + Math.floor(side / 2)];
  const reach = side < 16 ? 2 : 3;
  const rows = Array.from({ length: reach }, (_, i) => i + 1);
  return rows
    .map((half) => box(middleX - half, middleY - reach + half - 1, 2 * half, 2 * (reach - half + 1)))
    .join('');
}

function cross(x: number, y: number, side: number): string {
  const [from, reach] = [side * 0.3, side * 0.4];
  return `M${x + from} ${y + from}l${reach} ${reach}m0 ${-reach}l${-reach} ${reach}`;
}

/** Joined squares as one bevelled block, lit from the upper left. */
export function Block({ squares, side, class: kind, sign }: Props): JSX.Element {
  const each = (draw: (x: number, y: number) => string, openTo?: Spot): string =>
    squares
      .filter(([x, y]) => !openTo || !includes(squares, [x + openTo[0], y + openTo[1]]))
      .map(([x, y]) => draw(x * side, y * side))
      .join('');
  const bevel = side < 12 ? 1 : 2;
  const face = each((x, y) => box(x, y, side, side));
  const light =
    each((x, y) => box(x, y, side, bevel), [0, -1]) + each((x, y) => box(x, y, bevel, side), [-1, 0]);
  const shade =
    each((x, y) => box(x, y + side - bevel, side, bevel), [0, 1]) +
    each((x, y) => box(x + side - bevel, y, bevel, side), [1, 0]);
  const edge = [
    each((x, y) => `M${x} ${y}h${side}`, [0, -1]),
    each((x, y) => `M${x} ${y + side}h${side}`, [0, 1]),
    each((x, y) => `M${x} ${y}v${side}`, [-1, 0]),
    each((x, y) => `M${x + side} ${y}v${side}`, [1, 0]),
  ].join('');
  return (
    <g class={`block ${kind}`} data-squares={writeSquares(squares)}>
      <path class="block-halo" d={edge} />
      <path class="block-edge" d={edge} />
      <path class="block-face" d={face} />
      <path class="block-seams" d={each((x, y) => box(x, y, side, 1) + box(x, y, 1, side))} />
      <path class="block-shade" d={shade} />
      <path class="block-light" d={light} />
      {sign && (
        <path class={`block-${sign}`} d={each((x, y) => (sign === 'gem' ? gem : cross)(x, y, side))} />
      )}
    </g>
  );
}
