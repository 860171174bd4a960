import { between, chance, pick } from '../../../../engine/core/random.ts';
import { mixed, mixedText } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { differenceBars, mixedSumBars } from './figures/amounts.ts';
import { mixedDifferenceSteps, mixedSumSteps } from './working/arithmetic.ts';
import { BOTTOM } from './working/bottoms.ts';
import { addingBottoms, takingSmallerTop } from './working/regrouping.ts';
import { AS_MIXED, speaker } from './working/wording.ts';

interface Sum {
  operation: 'add' | 'subtract';
  first: number;
  second: number;
  bottom: number;
}

function regroups({ operation, first, second, bottom }: Sum): boolean {
  const [firstRest, secondRest] = [first % bottom, second % bottom];
  return operation === 'add' ? firstRest + secondRest >= bottom : firstRest < secondRest;
}

const borrows = (sum: Sum): boolean => sum.operation === 'subtract' && regroups(sum);

/** Adding and subtracting mixed numbers with the same bottom. Both amounts are counts of parts. */
export const mixedNumberSums = defineSkill({
  id: 'mixed-number-sums',
  standards: ['4.NF.B.3'],
  prerequisites: ['mixed-numbers', 'add-fractions', 'subtract-fractions'],
  grades: [3.2, 4.0, 4.4, 4.8],
  params: {
    operation: oneOf(['add', 'subtract']),
    model: oneOf(['bars', 'none']),
    first: whole(3, 119),
    second: whole(1, 119),
    bottom: BOTTOM,
  },

  draw(random, tier) {
    const operation = chance(random, tier === 4 ? 0.35 : 0.5) ? 'add' : 'subtract';
    const bottom = pickForTier(random, tier, [
      [3, 4],
      [4, 5, 6, 8],
      [3, 4, 5, 6, 8],
      [3, 4, 5, 6, 8, 10, 12],
    ]);
    const amount = (least: number, most: number): number =>
      between(random, least, most) * bottom + between(random, 1, bottom - 1);
    const drawSum = (): Sum => {
      if (tier === 1)
        return { operation, bottom, first: amount(1, 3), second: pick(random, [bottom, amount(0, 0)]) };
      if (tier === 4) return { operation, bottom, first: amount(2, 9), second: amount(1, 6) };
      // Taking from a whole number is the first regrouping that is met in subtraction.
      const fromWhole = tier === 3 && operation === 'subtract';
      return {
        operation,
        bottom,
        first: fromWhole ? between(random, 2, 6) * bottom : amount(1, 4),
        second: amount(1, 3),
      };
    };
    const sum = drawUntil(
      drawSum,
      (drawn) =>
        regroups(drawn) === tier >= 3 &&
        (operation === 'add' || (drawn.first > drawn.second && (drawn.first - drawn.second) % bottom !== 0)),
    );
    return { ...sum, model: tier === 1 ? ('bars' as const) : ('none' as const) };
  },

  pose({ model, ...sum }) {
    const { operation, first, second, bottom } = sum;
    const adds = operation === 'add';
    insist(first > bottom && (adds || first > second) && (first % bottom !== 0 || second % bottom !== 0));
    const result = adds ? first + second : first - second;
    const say = speaker('mixed-number-sums', { first: mixed(first, bottom), second: mixed(second, bottom) });
    const bars = (adds ? mixedSumBars : differenceBars)(first, second, bottom);
    return {
      prompt: say(operation),
      ...(model === 'bars' ? { figure: bars } : { picture: bars, workspace: true }),
      entry: AS_MIXED,
      answer: mixedText(result, bottom),
      hint: say(`hint.${operation}${regroups(sum) ? '-regroup' : ''}`, { bottom }),
      steps: [
        ...(adds ? mixedSumSteps : mixedDifferenceSteps)(first, second, bottom),
        say(`step.${operation}`, { amount: mixed(result, bottom) }),
      ],
    };
  },

  mistakes: {
    'adds-tops-and-bottoms': ({ operation, first, second, bottom }) =>
      operation === 'add' ? addingBottoms(first, second, bottom) : null,
    'loses-the-new-whole': (sum) =>
      sum.operation === 'add' && regroups(sum)
        ? mixedText(sum.first + sum.second - sum.bottom, sum.bottom)
        : null,
    'smaller-top-from-larger': ({ operation, first, second, bottom }) =>
      operation === 'subtract' ? takingSmallerTop(first, second, bottom) : null,
    'keeps-the-broken-whole': (sum) =>
      borrows(sum) ? mixedText(sum.first - sum.second + sum.bottom, sum.bottom) : null,
    'regroups-whole-as-ten': (sum) => {
      const top = (sum.first % sum.bottom) + 10 - (sum.second % sum.bottom);
      return borrows(sum) && top > 0 ? mixedText(sum.first - sum.second - sum.bottom + 10, sum.bottom) : null;
    },
  },
});
