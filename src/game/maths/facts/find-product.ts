import type { Message } from '../../../text/message.ts';
import { dotArray } from '../figures/dot-array.ts';
import { so } from '../skills/common/words.ts';
import type { Working } from './working.ts';

/** Works out some rows of `size` dots, and ends on `fact`: the problem with its answer filled in. */
type Strategy = (size: number, fact: Message) => Working;

const oneRow: Strategy = (size, fact) => ({
  hint: { key: 'maths.hint.times-one' },
  steps: [{ key: 'maths.step.one-row', params: { size } }, so(fact)],
  picture: dotArray(size, [1]),
});

const tens: Strategy = (size, fact) => ({
  hint: { key: 'maths.hint.tens', params: { size } },
  steps: [
    { key: 'maths.step.ten-rows', params: { size } },
    { key: 'maths.step.tens-make', params: { size, total: 10 * size } },
    so(fact),
  ],
  picture: dotArray(size, [10]),
});

const double: Strategy = (size, fact) => ({
  hint: { key: 'maths.hint.double', params: { size } },
  steps: [{ key: 'maths.step.double', params: { half: size, total: 2 * size } }, so(fact)],
  picture: dotArray(size, [1, 1]),
});

const halfOfTen: Strategy = (size, fact) => ({
  hint: { key: 'maths.hint.half-of-ten', params: { size } },
  steps: [
    firstRows(10, size),
    { key: 'maths.step.half-of-ten', params: { whole: 10 * size, total: 5 * size } },
    so(fact),
  ],
  picture: dotArray(size, [5]),
});

const tenMinusOne: Strategy = (size, fact) => ({
  hint: { key: 'maths.hint.ten-minus-one', params: { size } },
  steps: [
    firstRows(10, size),
    { key: 'maths.step.row-less', params: { whole: 10 * size, size, total: 9 * size } },
    so(fact),
  ],
  picture: dotArray(size, [9]),
});

function doubleRows(rows: number): Strategy {
  return (size, fact) => ({
    hint: { key: 'maths.hint.double-rows', params: { rows, size } },
    steps: [
      firstRows(rows, size),
      { key: 'maths.step.double', params: { half: rows * size, total: 2 * rows * size } },
      so(fact),
    ],
    picture: dotArray(size, [rows, rows]),
  });
}

function plusRows(rows: number, more: number): Strategy {
  return (size, fact) => ({
    hint: { key: 'maths.hint.plus-rows', params: { rows, more, size } },
    steps: [
      firstRows(rows, size),
      { key: 'maths.step.more-rows', params: { rows: more, size, total: more * size } },
      {
        key: 'maths.step.add-parts',
        params: { first: rows * size, second: more * size, total: (rows + more) * size, fact },
      },
    ],
    picture: dotArray(size, [rows, more]),
  });
}

function firstRows(rows: number, size: number): Message {
  return { key: 'maths.step.first-rows', params: { rows, size, total: rows * size } };
}

/** The factor that each strategy suits, from the least work to the most. */
const STRATEGIES: [factor: number, strategy: Strategy][] = [
  [1, oneRow],
  [10, tens],
  [2, double],
  [11, plusRows(10, 1)],
  [12, plusRows(10, 2)],
  [5, halfOfTen],
  [9, tenMinusOne],
  [4, doubleRows(2)],
  [3, plusRows(2, 1)],
  [6, plusRows(5, 1)],
  [7, plusRows(5, 2)],
  [8, doubleRows(4)],
];

/** Order does not change a product, so whichever factor has the easier strategy counts the rows. */
export function findProduct(left: number, right: number, fact: Message): Working {
  for (const [factor, strategy] of STRATEGIES) {
    if (factor === left) return strategy(right, fact);
    if (factor === right) return strategy(left, fact);
  }
  throw new RangeError(`No strategy suits ${left} × ${right}.`);
}
