import { between, chance } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { ANSWER_SLOT } from '../../numerals.ts';
import { defineSkill, whole } from '../../skill.ts';
import { drawUntil } from '../common/draw.ts';
import { added, equation } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { Sheet } from './figures/sheet.ts';
import {
  carriesOf,
  carryCount,
  type Column,
  productColumns,
  withCarriesSwapped,
  withoutCarries,
  workedAs,
} from './methods/carrying.ts';
import { digitAt, fromDigits, lengthOf } from './places/digits.ts';
import { drawNumber, withZeros } from './places/draw.ts';
import { conclusion, heading, times } from './places/wording.ts';

/** 2,748 × 6, in columns. */
export const shortMultiplication = defineSkill({
  id: 'short-multiplication',
  standards: ['4.N.12', '4.N.14', '4.NBT.B.5'],
  prerequisites: ['times-facts', 'column-addition'],
  grades: [3.2, 3.8, 4.2, 4.5],
  params: { top: whole(11, 9999), bottom: whole(2, 9) },

  draw(random, tier) {
    if (tier === 1)
      return {
        top: fromDigits([between(random, 1, 5), between(random, 1, 3)]),
        bottom: between(random, 2, 3),
      };
    const zeros = tier >= 3 && chance(random, 0.25) ? 1 : 0;
    return drawUntil(
      () => ({
        top: withZeros(random, drawNumber(random, tier), zeros),
        bottom: between(random, 3, tier === 2 ? 6 : 9),
      }),
      ({ top, bottom }) => carryCount(productColumns(top, bottom)) >= Math.max(1, tier - 2),
    );
  },

  pose({ top, bottom }) {
    const product = top * bottom;
    const columns = productColumns(top, bottom);
    const step = ({ place, carried, total }: Column): Message => {
      const fact = times(bottom, digitAt(top, place));
      return message(`base-ten.column.${total >= 10 && place < columns.length - 1 ? 'carry' : 'write'}`, {
        place: heading(place),
        working: carried > 0 ? added([fact, carried]) : fact,
        total,
        digit: total % 10,
        carry: Math.floor(total / 10),
      });
    };
    const width = lengthOf(product);
    return {
      prompt: equation(times(top, bottom), ANSWER_SLOT),
      entry: { kind: 'columns', operation: 'multiply', top, bottom },
      answer: String(product),
      hint: message('short-multiplication.hint', { bottom }),
      steps: [...columns.map(step), conclusion(times(top, bottom), product)],
      picture: new Sheet(width + 1)
        .above(carriesOf(columns))
        .write(top)
        .write(bottom)
        .put('×', width)
        .rule()
        .gap(1)
        .write(product)
        .figure(
          message('short-multiplication.figure', { top, bottom, product, carries: carryCount(columns) }),
        ),
    };
  },

  mistakes: {
    'product-drops-carry': ({ top, bottom }) => withoutCarries(productColumns(top, bottom)),
    'adds-carry-before-multiplying': ({ top, bottom }) =>
      workedAs(productColumns(top, bottom), ({ made }, carry) => made + carry * bottom),
    'carries-wrong-digit': ({ top, bottom }) => withCarriesSwapped(productColumns(top, bottom)),
  },
});
