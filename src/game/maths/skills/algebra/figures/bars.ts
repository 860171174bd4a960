import type { Message } from '../../../../../text/message.ts';
import { box, type Figure, label, line, type Mark, spotsOf } from '../../../figures/figure.ts';
import { numeral, symbol } from '../../../numerals.ts';
import { amountsOf, type Comparison } from '../parts/comparison.ts';

interface Piece {
  amount: number;
  text?: Message;
  fill: 'third' | 'paper';
}

const UNKNOWN = symbol('?');
const LENGTH = 200;
const THICKNESS = 15;
const NAME_ROOM = 46;
const TOP = 2;
const BOTTOM = 22;

/** Pieces end to end, to the scale at which `longest` fills the bar's room. */
function bar(pieces: readonly Piece[], left: number, top: number, longest: number): Mark[] {
  let x = left;
  return pieces.flatMap(({ amount, text, fill }) => {
    const width = (amount * LENGTH) / longest;
    const marks = [box([x, top], width, THICKNESS, { fill })];
    if (text) marks.push(label([x + width / 2, top + THICKNESS / 2], text, { size: 9 }));
    x += width;
    return marks;
  });
}

/** A short bar over a long one. Unless it is solved, a question mark stands for the unknown. */
export function comparisonBars(comparison: Comparison, solved: boolean, names?: [Message, Message]): Figure {
  const { kind, unknown } = comparison;
  const amounts = amountsOf(comparison);
  const shown = (which: Comparison['unknown']): Message =>
    which === unknown && !solved ? UNKNOWN : numeral(amounts[which]);
  const left = names ? NAME_ROOM : 2;
  const copy: Piece = { amount: amounts.smaller, fill: 'third', ...(solved && { text: shown('smaller') }) };
  const long: Piece[] =
    kind === 'times'
      ? new Array<Piece>(amounts.by).fill(copy)
      : [copy, { amount: amounts.by, text: shown('by'), fill: 'paper' }];
  const under = BOTTOM + THICKNESS + 3;
  const marks = [
    ...bar([{ ...copy, text: shown('smaller') }], left, TOP, amounts.larger),
    ...bar(long, left, BOTTOM, amounts.larger),
    line(spotsOf(left, under, left, under + 3, left + LENGTH, under + 3, left + LENGTH, under)),
    label([left + LENGTH / 2, under + 10], shown('larger'), { size: 9 }),
    ...(names ?? []).map((name, row) =>
      label([left - 4, (row === 0 ? TOP : BOTTOM) + THICKNESS / 2], name, { anchor: 'end', size: 9 }),
    ),
  ];
  const told = (which: Comparison['unknown']): Message =>
    shown(which) === UNKNOWN ? { key: 'algebra.figure.unknown' } : shown(which);
  const params = {
    smaller: told('smaller'),
    larger: told('larger'),
    by: kind === 'times' ? amounts.by : told('by'),
  };
  return {
    width: left + LENGTH + 2,
    height: 56,
    marks,
    description: { key: `algebra.figure.bars-${kind}`, params },
  };
}

/** Two amounts joined, over the same length cut into what is left and what is taken away. */
export function joinAndTakeBars(first: number, second: number, taken: number): Figure {
  const total = first + second;
  const known = (amount: number): Piece => ({ amount, text: numeral(amount), fill: 'third' });
  const marks = [
    ...bar([known(first), known(second)], 2, TOP, total),
    ...bar([{ amount: total - taken, text: UNKNOWN, fill: 'paper' }, known(taken)], 2, BOTTOM, total),
  ];
  const description = { key: 'algebra.figure.join-and-take', params: { first, second, taken } };
  return { width: LENGTH + 4, height: BOTTOM + THICKNESS + 2, marks, description };
}
