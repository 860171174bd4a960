import { between, pick } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { fraction, mixed, mixedText, numeral } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { differenceBars } from './figures/amounts.ts';
import { differenceSteps } from './working/arithmetic.ts';
import { BOTTOM } from './working/bottoms.ts';
import { entryFor, speaker } from './working/wording.ts';

/** Taking parts from a fraction with the same bottom, or from a whole number. */
export const subtractFractions = defineSkill({
  id: 'subtract-fractions',
  standards: ['4.NF.B.3'],
  prerequisites: ['add-fractions'],
  grades: [3.2, 3.9, 4.2, 4.5],
  params: {
    /** `start` and `taken` ask for the first top and the second. */
    task: oneOf(['bars', 'difference', 'from-whole', 'start', 'taken']),
    first: whole(2, 48),
    second: whole(1, 23),
    bottom: BOTTOM,
  },

  draw(random, tier) {
    const task = pickForTier(random, tier, [
      ['bars'],
      ['difference'],
      ['difference', 'from-whole', 'from-whole', 'start', 'taken'],
      ['difference', 'from-whole', 'from-whole', 'start', 'taken'],
    ] as const);
    const bottom = pick(random, tier === 1 ? [3, 4, 4, 6, 6, 8, 8] : [4, 5, 6, 8, 10, 12]);
    if (task === 'from-whole') {
      const first = bottom * (tier === 3 ? between(random, 1, 2) : between(random, 2, 4));
      return { task, first, second: between(random, 1, bottom - 1), bottom };
    }
    const pastOne = tier === 4 || (tier === 3 && task === 'difference');
    const first = pastOne ? between(random, bottom + 1, 2 * bottom - 1) : between(random, 2, bottom - 1);
    const second = drawUntil(
      () => between(random, 1, first - 1),
      (drawn) => tier === 4 || drawn < bottom,
    );
    return { task, first, second, bottom };
  },

  pose({ task, first, second, bottom }) {
    insist(second < first && (task !== 'from-whole' || first % bottom === 0));
    const left = first - second;
    const say = speaker('subtract-fractions', { first, second, bottom, left });
    const bars = differenceBars(first, second, bottom);
    if (task === 'start' || task === 'taken') {
      const missing = task === 'start' ? first : second;
      return {
        prompt: say(task),
        entry: WHOLE_NUMBER,
        answer: String(missing),
        hint: say(`hint.${task}`),
        steps: [say('step.tops-only'), say(`step.${task}`), say('step.found', { missing })],
        picture: bars,
      };
    }
    const start = task === 'from-whole' ? numeral(first / bottom) : fraction(first, bottom);
    return {
      prompt: say('difference', { start }),
      ...(task === 'bars' ? { figure: bars } : { picture: bars }),
      entry: entryFor(first - 1, bottom),
      answer: mixedText(left, bottom),
      hint: say(`hint.${task}`, { start }),
      steps: [
        ...(task === 'from-whole' ? [say('step.as-parts', { start })] : []),
        ...differenceSteps(first, second, bottom),
        say('step.difference', { start, amount: mixed(left, bottom) }),
      ],
    };
  },

  mistakes: {
    'adds-parts-to-take-away': ({ task, first, second, bottom }) => {
      if (task === 'taken') return 2 * first - second;
      return task === 'start' ? null : `${first + second}/${bottom}`;
    },
    'subtracts-the-bottoms': ({ task, first, second }) =>
      task === 'bars' || task === 'difference' ? first - second : null,
    'wholes-as-single-parts': ({ task, first, second, bottom }) =>
      task === 'from-whole' ? mixedText(Math.abs(first / bottom - second), bottom) : null,
    'keeps-the-broken-whole': ({ task, first, second, bottom }) =>
      task === 'from-whole' && first > bottom ? mixedText(first - second + bottom, bottom) : null,
    'subtracts-to-find-the-start': ({ task, first, second }) =>
      task === 'start' ? Math.abs(first - 2 * second) : null,
  },
});
