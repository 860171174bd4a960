import { between, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import type { Figure } from '../../figures/figure.ts';
import { mixed, mixedText } from '../../numerals.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { differenceBars, mixedSumBars, productBars } from './figures/amounts.ts';
import {
  differenceSteps,
  mixedDifferenceSteps,
  mixedSumSteps,
  productSteps,
  sumSteps,
} from './working/arithmetic.ts';
import { BOTTOM } from './working/bottoms.ts';
import { addingBottoms, takingSmallerTop } from './working/regrouping.ts';
import { type Action, STORIES, STORY_IDS, UNITS } from './working/stories.ts';
import { entryFor, speaker } from './working/wording.ts';

/** `first` and `second` are counts of parts. `count` is the whole number, in a story that has one. */
interface Numbers {
  first: number;
  second: number;
  count: number;
  bottom: number;
}

const subtracts = (action: Action): boolean => action === 'take' || action === 'compare';

function resultOf(action: Action, { first, second, count, bottom }: Numbers): number {
  if (subtracts(action)) return first - second;
  if (action === 'join') return first + second;
  return action === 'repeat' ? count * first : count * bottom - first - second;
}

/** The steps between choosing the operation and stating the answer. */
function work(
  action: Action,
  { first, second, count, bottom }: Numbers,
): { steps: Message[]; bars?: Figure } {
  const belowOne = first < bottom && second < bottom;
  switch (action) {
    case 'join':
      return {
        steps: belowOne ? sumSteps([first, second], bottom) : mixedSumSteps(first, second, bottom),
        bars: mixedSumBars(first, second, bottom),
      };
    case 'take':
    case 'compare':
      return {
        steps: (belowOne ? differenceSteps : mixedDifferenceSteps)(first, second, bottom),
        bars: differenceBars(first, second, bottom),
      };
    case 'repeat':
      return { steps: productSteps(count, first, bottom), bars: productBars(count, first, bottom) };
    case 'remain': {
      const used = first + second;
      const say = speaker('fraction-stories.step', { used: mixed(used, bottom) });
      const steps = [
        say('used', { first: mixed(first, bottom), second: mixed(second, bottom) }),
        say('unused', { count, left: mixed(count * bottom - used, bottom) }),
      ];
      return { steps, bars: differenceBars(count * bottom, used, bottom) };
    }
  }
}

/** Word problems that add, subtract or repeat fractions of the same whole. */
export const fractionStories = defineSkill({
  id: 'fraction-stories',
  standards: ['4.NF.B.3', '4.NF.B.4'],
  prerequisites: ['add-fractions', 'subtract-fractions', 'mixed-number-sums', 'fraction-times-whole'],
  grades: [3.2, 4.0, 4.5, 4.9],
  params: {
    story: oneOf(STORY_IDS),
    first: whole(1, 60),
    second: whole(0, 60),
    count: whole(0, 9),
    bottom: BOTTOM,
  },

  draw(random, tier) {
    const action = pickForTier<Action>(random, tier, [
      ['join', 'take'],
      ['join', 'take', 'compare'],
      ['join', 'take', 'compare', 'remain', 'repeat', 'repeat'],
      ['join', 'take', 'compare', 'remain', 'repeat', 'repeat'],
    ]);
    const story = pick(
      random,
      STORY_IDS.filter(
        (id) => STORIES[id].action === action && (STORIES[id].unit === 'share') === (tier === 1),
      ),
    );
    const bottom = pick(random, UNITS[STORIES[story].unit]);
    const amount = (least: number, most: number): number =>
      (tier <= 2 ? 0 : between(random, least, most) * bottom) + between(random, 1, bottom - 1);
    if (action === 'repeat') {
      const count = tier === 3 ? between(random, 2, 5) : between(random, 4, 9);
      return { story, first: between(random, tier === 3 ? 1 : 2, bottom - 1), second: 0, count, bottom };
    }
    const suits = (numbers: Numbers): boolean => {
      const { first, second } = numbers;
      const result = resultOf(action, numbers);
      if (result <= 0 || result % bottom === 0) return false;
      if (tier <= 2) return result < bottom;
      if (action === 'remain') return true;
      // The parts that are left move the wrong way just when a whole is made or broken.
      const regroups =
        action === 'join' ? result % bottom < second % bottom : result % bottom > first % bottom;
      return regroups === (tier === 4);
    };
    const drawNumbers = (): Numbers =>
      action === 'remain'
        ? {
            first: amount(0, tier === 3 ? 0 : 2),
            second: amount(0, tier - 3),
            count: between(random, 2, 2 * tier - 2),
            bottom,
          }
        : { first: amount(1, 4), second: amount(0, 2), count: 0, bottom };
    return { story, ...drawUntil(drawNumbers, suits) };
  },

  pose({ story, ...numbers }) {
    const { first, second, count, bottom } = numbers;
    const { action, unit } = STORIES[story];
    const result = resultOf(action, numbers);
    insist(
      result > 0 &&
        first % bottom !== 0 &&
        (action === 'repeat' ? count > 1 && first < bottom : second % bottom !== 0),
    );
    insist(unit !== 'share' || Math.max(first, result) < bottom);

    const say = speaker('fraction-stories');
    // English says "3/4 mile" and "1 1/4 miles", so the plural goes by the amount rounded up.
    const measure = (parts: number): Message =>
      say(`measure.${unit}`, { amount: mixed(parts, bottom), count: Math.ceil(parts / bottom) });
    const { steps, bars } = work(action, numbers);
    const entry = entryFor(action === 'remain' ? count * bottom : Math.max(first, result), bottom);
    return {
      prompt: say(story, { first: measure(first), second: measure(second), count }),
      ...(unit === 'share'
        ? { figure: bars, entry }
        : { picture: bars, entry: { ...entry, unit: say(`unit.${unit}`) }, workspace: true }),
      answer: mixedText(result, bottom),
      hint: say(`hint.${action}`),
      steps: [
        say(`step.${action}`, { first: mixed(first, bottom), second: mixed(second, bottom), count }),
        ...steps,
        say('step.so', { amount: measure(result) }),
      ],
    };
  },

  mistakes: {
    'adds-tops-and-bottoms': ({ story, first, second, bottom }) =>
      STORIES[story].action === 'join' ? addingBottoms(first, second, bottom) : null,
    'adds-parts-to-take-away': ({ story, first, second, bottom }) =>
      subtracts(STORIES[story].action) ? `${first + second}/${bottom}` : null,
    'smaller-top-from-larger': ({ story, first, second, bottom }) =>
      subtracts(STORIES[story].action) ? takingSmallerTop(first, second, bottom) : null,
    'multiplies-top-and-bottom': ({ story, first, count, bottom }) =>
      STORIES[story].action === 'repeat' ? `${count * first}/${count * bottom}` : null,
    'stops-at-parts-used': ({ story, first, second, bottom }) =>
      STORIES[story].action === 'remain' ? mixedText(first + second, bottom) : null,
  },
});
