import { between, pick } from '../../../../engine/core/random.ts';
import type { Figure } from '../../figures/figure.ts';
import { ANSWER_SLOT } from '../../numerals.ts';
import { defineSkill, whole } from '../../skill.ts';
import { equation } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { Sheet } from './figures/sheet.ts';
import { carriesOf, productColumns, sumColumns, withoutCarries } from './methods/carrying.ts';
import { digitAt, fromDigits, lengthOf, valueAt } from './places/digits.ts';
import { conclusion, times } from './places/wording.ts';

/** The first row's carries are crossed out, as they are before the second row is begun. */
function written(top: number, bottom: number): Figure {
  const [ones, tens] = [digitAt(bottom, 0), digitAt(bottom, 1)];
  const [first, second, product] = [top * ones, top * tens * 10, top * bottom];
  const width = lengthOf(product);
  return new Sheet(width + 1)
    .above(carriesOf(productColumns(top, tens)))
    .above(carriesOf(productColumns(top, ones)), true)
    .write(top)
    .write(bottom)
    .put('×', width)
    .rule()
    .gap(1)
    .above(carriesOf(sumColumns(first, second)))
    .write(first)
    .note(times(top, ones))
    .write(second)
    .note(times(top, tens * 10))
    .put('+', width)
    .rule()
    .gap(1)
    .write(product)
    .figure(message('long-multiplication.figure', { top, bottom, first, second, product }));
}

/** 347 × 26, in two rows. */
export const longMultiplication = defineSkill({
  id: 'long-multiplication',
  standards: ['4.N.12', '4.N.14', '4.NBT.B.5'],
  prerequisites: ['short-multiplication', 'area-model'],
  grades: [3.2, 4.2, 4.5, 4.9],
  params: { top: whole(11, 999), bottom: whole(10, 99) },

  draw(random, tier) {
    const digits = (...ranges: [least: number, most: number][]): number =>
      fromDigits(ranges.map(([least, most]) => between(random, least, most)).reverse());
    if (tier === 1) return { top: digits([1, 3], [1, 3]), bottom: pick(random, [10, 11, 11, 12]) };
    if (tier === 2) return { top: digits([1, 5], [2, 9]), bottom: digits([1, 2], [2, 5]) };
    const top = tier === 3 ? digits([2, 9], [2, 9]) : digits([1, 9], [0, 9], [2, 9]);
    return { top, bottom: digits([2, 9], [2, 9]) };
  },

  pose({ top, bottom }) {
    const [ones, tens, round] = [digitAt(bottom, 0), digitAt(bottom, 1), valueAt(bottom, 1)];
    const [first, second, product] = [top * ones, top * round, top * bottom];
    return {
      prompt: equation(times(top, bottom), ANSWER_SLOT),
      entry: { kind: 'columns', operation: 'multiply', top, bottom },
      answer: String(product),
      hint: message('long-multiplication.hint', { ones, round }),
      steps: [
        message('long-multiplication.step.ones', { top, ones, first }),
        message('long-multiplication.step.zero', { tens, round }),
        message('long-multiplication.step.tens', { top, tens, round, short: top * tens, second }),
        message('long-multiplication.step.add', { first, second, product }),
        conclusion(times(top, bottom), product),
      ],
      picture: written(top, bottom),
    };
  },

  mistakes: {
    'second-row-not-shifted': ({ top, bottom }) => top * (digitAt(bottom, 0) + digitAt(bottom, 1)),
    'second-row-left-out': ({ top, bottom }) => top * digitAt(bottom, 0),
    'product-drops-carry'({ top, bottom }) {
      const row = (place: number): number => withoutCarries(productColumns(top, digitAt(bottom, place)));
      return row(0) + 10 * row(1);
    },
    'sum-drops-carry': ({ top, bottom }) =>
      withoutCarries(sumColumns(top * valueAt(bottom, 0), top * valueAt(bottom, 1))),
  },
});
