import { between, chance } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { ANSWER_SLOT } from '../../numerals.ts';
import { defineSkill, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { added, equation } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { Sheet } from './figures/sheet.ts';
import {
  carriesOf,
  carryCount,
  type Column,
  sumColumns,
  withCarriesSwapped,
  withoutCarries,
} from './methods/carrying.ts';
import { placeSteps } from './methods/place-steps.ts';
import { digitAt, lengthOf } from './places/digits.ts';
import { drawNumber } from './places/draw.ts';
import { conclusion, heading } from './places/wording.ts';

const LARGEST = 999_999;

/** 4,768 + 2,597, in columns. */
export const columnAddition = defineSkill({
  id: 'column-addition',
  standards: ['4.N.12', '4.N.14', '4.NBT.B.4'],
  prerequisites: ['digit-value'],
  grades: [2.3, 3.1, 4.0, 4.4],
  params: { top: whole(10, LARGEST), bottom: whole(10, LARGEST) },

  draw(random, tier) {
    const length = tier <= 3 ? tier + 1 : between(random, 5, 6);
    const uneven = tier >= 3 && chance(random, 0.25);
    const carries = tier === 1 ? Number(chance(random, 0.75)) : tier - 1;
    const longest = tier === 1 ? 2 : Math.min(6, length + 1);
    return drawUntil(
      () => ({ top: drawNumber(random, length), bottom: drawNumber(random, uneven ? length - 1 : length) }),
      ({ top, bottom }) =>
        carryCount(sumColumns(top, bottom)) >= carries && lengthOf(top + bottom) <= longest,
    );
  },

  pose({ top, bottom }) {
    const sum = top + bottom;
    insist(sum <= LARGEST, 'the sum is under a million');
    const columns = sumColumns(top, bottom);
    const told = (how: string, { place, carried, total }: Column): Message => {
      const digits = [top, bottom].filter((one) => place < lengthOf(one)).map((one) => digitAt(one, place));
      const terms = carried > 0 ? [carried, ...digits] : digits;
      return message(`base-ten.column.${terms.length === 1 ? 'alone' : how}`, {
        place: heading(place),
        working: added(terms),
        total,
        digit: total % 10,
        carry: 1,
      });
    };
    const inFull = (column: Column): Message =>
      told(column.total >= 10 && column.place < columns.length - 1 ? 'carry' : 'write', column);
    const width = lengthOf(sum);
    return {
      prompt: equation(added([top, bottom]), ANSWER_SLOT),
      entry: { kind: 'columns', operation: 'add', top, bottom },
      answer: String(sum),
      hint: message('column-addition.hint'),
      steps: [
        ...placeSteps(columns, inFull, (column) => told('brief', column)),
        conclusion(added([top, bottom]), sum),
      ],
      picture: new Sheet(width + 1)
        .above(carriesOf(columns))
        .write(top)
        .write(bottom)
        .put('+', width)
        .rule()
        .gap(1)
        .write(sum)
        .figure(message('column-addition.figure', { top, bottom, sum, carries: carryCount(columns) })),
    };
  },

  mistakes: {
    'sum-drops-carry': ({ top, bottom }) => withoutCarries(sumColumns(top, bottom)),
    'carries-wrong-digit': ({ top, bottom }) => withCarriesSwapped(sumColumns(top, bottom)),
  },
});
