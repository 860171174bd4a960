import { between, chance } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import type { Figure } from '../../figures/figure.ts';
import { ANSWER_SLOT } from '../../numerals.ts';
import { defineSkill, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { equation, expression } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { Sheet } from './figures/sheet.ts';
import {
  borrowCount,
  borrowsAcrossZero,
  type Column,
  differenceColumns,
  flawedDifference,
} from './methods/borrowing.ts';
import { placeSteps } from './methods/place-steps.ts';
import { digitAt, fromDigits, lengthOf, placesOf } from './places/digits.ts';
import { drawNumber, withZeros } from './places/draw.ts';
import { conclusion, heading } from './places/wording.ts';

function told(how: 'full' | 'brief', { place, has, takes, lender }: Column): Message {
  const params = { place: heading(place), has, takes, left: has - takes };
  if (lender === null) return message('column-subtraction.step.enough', params);
  return message(`column-subtraction.step.${how}`, { ...params, lender, lent: lender - 1 });
}

function written(top: number, bottom: number, columns: readonly Column[]): Figure {
  const changed = columns.map(({ place, has }) => (has === digitAt(top, place) ? null : has));
  const sheet = new Sheet(columns.length + 1).above(changed).write(top);
  changed.forEach((has, place) => has !== null && sheet.crossOut(place));
  const difference = top - bottom;
  return sheet
    .write(bottom)
    .put('−', columns.length)
    .rule()
    .gap(1)
    .write(difference)
    .figure(
      message('column-subtraction.figure', { top, bottom, difference, borrows: borrowCount(top, bottom) }),
    );
}

/** The answer of a child who never borrows, and finds each digit in her own way. */
function digitByDigit(top: number, bottom: number, take: (has: number, takes: number) => number): number {
  return fromDigits(placesOf(top).map((place) => take(digitAt(top, place), digitAt(bottom, place))));
}

/** 4,003 − 2,597, in columns. */
export const columnSubtraction = defineSkill({
  id: 'column-subtraction',
  standards: ['4.N.12', '4.N.14', '4.NBT.B.4'],
  prerequisites: ['column-addition'],
  grades: [2.4, 3.2, 4.1, 4.5],
  params: { top: whole(11, 999_999), bottom: whole(10, 999_998) },

  draw(random, tier) {
    const length = tier <= 3 ? tier + 1 : between(random, 5, 6);
    const uneven = tier >= 3 && chance(random, 0.25);
    const zeros = tier > 1 && chance(random, tier === 2 ? 0.3 : 0.5) ? between(random, 1, tier - 1) : 0;
    const borrows = tier === 1 ? Number(chance(random, 0.75)) : Math.min(2, tier - 1);
    return drawUntil(
      () => ({
        top: withZeros(random, drawNumber(random, length), zeros),
        bottom: drawNumber(random, uneven ? length - 1 : length),
      }),
      ({ top, bottom }) =>
        top > bottom &&
        lengthOf(top - bottom) >= length - 1 &&
        (zeros > 0 ? borrowsAcrossZero(top, bottom) : borrowCount(top, bottom) >= borrows),
    );
  },

  pose({ top, bottom }) {
    insist(top > bottom, 'the top is the greater');
    const columns = differenceColumns(top, bottom);
    const sum = expression(top, 'subtract', bottom);
    return {
      prompt: equation(sum, ANSWER_SLOT),
      entry: { kind: 'columns', operation: 'subtract', top, bottom },
      answer: String(top - bottom),
      hint: message(`column-subtraction.hint.${borrowsAcrossZero(top, bottom) ? 'zero' : 'borrow'}`),
      steps: [
        ...placeSteps(
          columns,
          (column) => told('full', column),
          (column) => told('brief', column),
        ),
        conclusion(sum, top - bottom),
      ],
      picture: written(top, bottom, columns),
    };
  },

  mistakes: {
    'takes-smaller-digit-from-larger': ({ top, bottom }) =>
      digitByDigit(top, bottom, (has, takes) => Math.abs(has - takes)),
    'writes-zero-for-borrow': ({ top, bottom }) =>
      digitByDigit(top, bottom, (has, takes) => Math.max(0, has - takes)),
    'borrows-without-reducing': ({ top, bottom }) => flawedDifference(top, bottom, 'lender-unchanged'),
    'borrow-stops-at-zero': ({ top, bottom }) => flawedDifference(top, bottom, 'stops-at-zero'),
    'borrow-skips-zero': ({ top, bottom }) => flawedDifference(top, bottom, 'skips-zero'),
  },
});
