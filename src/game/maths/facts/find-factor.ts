import type { Message } from '../../../text/message.ts';
import { dotArray } from '../figures/dot-array.ts';
import { so } from '../skills/common/words.ts';
import type { Working } from './working.ts';

/**
 * Finds how many rows of `size` dots make a total, by multiplying, and ends on `fact`: the problem with its
 * answer filled in. Every way starts from what the child can see, which is the size and the total.
 */
export function findFactor(size: number, rows: number, fact: Message): Working {
  const working = easiestWay(size, rows, fact);
  if (size !== rows || size === 1) return working;
  // The other hints name the known factor, which in a square is also the answer.
  return { ...working, hint: { key: 'maths.hint.square', params: { total: size * rows } } };
}

function easiestWay(size: number, rows: number, fact: Message): Working {
  if (size === 1) return byOnes(rows, fact);
  if (rows === 1) return oneRow(size, fact);
  if (size === 10) return countTens(rows, fact);
  if (rows === 10) return tenTimes(size, fact);
  if (size === 2) return halve(rows, fact);
  if (size === 11 && rows < 10) return twinDigits(rows, fact);
  if (rows <= 5) return skipCount(size, rows, fact);
  if (rows === 9) return backFromTen(size, fact);
  return buildUp(size, rows > 10 ? 10 : 5, rows, fact);
}

function byOnes(rows: number, fact: Message): Working {
  return {
    hint: { key: 'maths.hint.count-ones' },
    steps: [{ key: 'maths.step.ones', params: { rows } }, rowsFound(rows, fact)],
    picture: dotArray(1, [rows]),
  };
}

function oneRow(size: number, fact: Message): Working {
  return {
    hint: { key: 'maths.hint.how-many-fit', params: { size, total: size } },
    steps: [{ key: 'maths.step.one-row', params: { size } }, rowsFound(1, fact)],
    picture: dotArray(size, [1]),
  };
}

function countTens(rows: number, fact: Message): Working {
  const total = 10 * rows;
  return {
    hint: { key: 'maths.hint.count-tens', params: { total } },
    steps: [think(10, rows), { key: 'maths.step.is-tens', params: { total, rows } }, rowsFound(rows, fact)],
    picture: dotArray(10, [rows]),
  };
}

function tenTimes(size: number, fact: Message): Working {
  const total = 10 * size;
  return {
    hint: { key: 'maths.hint.zero-on-end', params: { size, total } },
    steps: [think(size, 10), { key: 'maths.step.ten-times', params: { size, total } }, rowsFound(10, fact)],
    picture: dotArray(size, [10]),
  };
}

function halve(half: number, fact: Message): Working {
  const total = 2 * half;
  return {
    hint: { key: 'maths.hint.half', params: { total } },
    steps: [
      { key: 'maths.step.share-in-two', params: { total } },
      { key: 'maths.step.half-each', params: { half, total } },
      so(fact),
    ],
    picture: dotArray(half, [1, 1]),
  };
}

function twinDigits(rows: number, fact: Message): Working {
  const total = 11 * rows;
  return {
    hint: { key: 'maths.hint.twin-digits', params: { total } },
    steps: [
      think(11, rows),
      { key: 'maths.step.twin-digits', params: { rows, total } },
      rowsFound(rows, fact),
    ],
    picture: dotArray(11, [rows]),
  };
}

function skipCount(size: number, rows: number, fact: Message): Working {
  let counted: Message | number = size;
  for (let row = 2; row <= rows; row++) {
    counted = { key: 'maths.list', params: { list: counted, next: row * size } };
  }
  return {
    hint: { key: 'maths.hint.skip-count', params: { size, total: size * rows } },
    steps: [
      think(size, rows),
      { key: 'maths.step.skip-count', params: { size, counted } },
      rowsFound(rows, fact),
    ],
    picture: dotArray(size, new Array<number>(rows).fill(1)),
  };
}

function backFromTen(size: number, fact: Message): Working {
  const whole = 10 * size;
  return {
    hint: { key: 'maths.hint.count-back', params: { size, whole } },
    steps: [
      { key: 'maths.step.too-many', params: { size, whole } },
      { key: 'maths.step.row-less', params: { whole, size, total: 9 * size } },
      rowsFound(9, fact),
    ],
    picture: dotArray(size, [9]),
  };
}

function buildUp(size: number, first: number, rows: number, fact: Message): Working {
  const more = rows - first;
  const total = rows * size;
  return {
    hint: { key: 'maths.hint.count-on', params: { rows: first, size, part: first * size } },
    steps: [
      { key: 'maths.step.first-rows', params: { rows: first, size, total: first * size } },
      { key: 'maths.step.rows-left', params: { total, part: first * size, left: more * size, more } },
      { key: 'maths.step.add-rows', params: { first, more, rows, fact } },
    ],
    picture: dotArray(size, [first, more]),
  };
}

function think(size: number, rows: number): Message {
  return { key: 'maths.step.think-times', params: { size, total: size * rows } };
}

function rowsFound(rows: number, fact: Message): Message {
  return { key: 'maths.step.rows-found', params: { rows, fact } };
}
