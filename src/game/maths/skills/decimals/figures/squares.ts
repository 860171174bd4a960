import type { Message } from '../../../../../text/message.ts';
import { box, type Figure, label, type Mark, moved } from '../../../figures/figure.ts';
import { partsFigure } from '../../../figures/parts.ts';
import { message } from '../../common/words.ts';

/** An amount of hundredths, shaded on squares that are each cut into 10 strips or 100 parts. */
export function squaresFigure(amount: number, parts: number): Figure {
  return partsFigure({ shape: 'grid', parts, wholes: Math.ceil(amount / 100) }, (amount * parts) / 100);
}

export interface Square {
  /** In hundredths, and at most one whole. */
  amount: number;
  parts: number;
  name: Message;
}

const SIDE = 60;
const GAP = 14;

function squareMarks({ amount, parts, name }: Square): Mark[] {
  const down = parts / 10;
  const cells = Array.from({ length: parts }, (_, i) =>
    box([(Math.floor(i / down) * SIDE) / 10, ((i % down) * SIDE) / down], SIDE / 10, SIDE / down, {
      fill: i < (amount * parts) / 100 ? 'first' : 'paper',
      weight: 'thin',
    }),
  );
  return [...cells, label([SIDE / 2, SIDE + 12], name, { size: 9 })];
}

/** Two wholes of the same size, side by side, each with its name below. */
export function pairFigure(left: Square, right: Square): Figure {
  const tell = ({ amount, parts }: Square): Message =>
    message('decimals.figure.square', { parts, shaded: (amount * parts) / 100 });
  return {
    width: 2 * SIDE + GAP + 2,
    height: SIDE + 25,
    marks: [...moved(squareMarks(left), 1, 1), ...moved(squareMarks(right), 1 + SIDE + GAP, 1)],
    description: message('decimals.figure.pair', { left: tell(left), right: tell(right) }),
  };
}
