import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { fraction, mixed, mixedText } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { choice, DEAL, drawDeal } from '../common/cards.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { added } from '../common/equations.ts';
import { sumBars } from './figures/amounts.ts';
import { sumSteps } from './working/arithmetic.ts';
import { BOTTOM } from './working/bottoms.ts';
import { entryFor, speaker } from './working/wording.ts';

const written = (tops: number[], bottom: number): Message => added(tops.map((top) => fraction(top, bottom)));
const topsOf = (...tops: number[]): number[] => tops.filter((top) => top > 0);

/** 7/8 = 3/8 + ?/8, where the amount that is broken up may be a mixed number. */
function findThePart(first: number, second: number, bottom: number): Question {
  const total = first + second;
  const say = speaker('add-fractions', { first, second, bottom, total, amount: mixed(total, bottom) });
  return {
    prompt: say('part'),
    entry: WHOLE_NUMBER,
    answer: String(second),
    hint: say(total < bottom ? 'hint.part' : 'hint.mixed-part'),
    steps: [say(total < bottom ? 'step.parts' : 'step.as-parts'), say('step.still-needed'), say('step.part')],
    picture: sumBars([first, second], bottom),
  };
}

function pickTheSum(tops: number[], bottom: number, deal: number): Question {
  const total = sumOf(tops);
  const half = bottom / 2;
  const sum = written(tops, bottom);
  const say = speaker('add-fractions', { total, bottom });
  const cards = {
    right: sum,
    both: written(tops, half),
    bottom: written([total, total], half),
    extra: written([total, ...tops.slice(1)], bottom),
  };
  return {
    prompt: say('pick'),
    entry: choice(cards, deal),
    answer: 'right',
    hint: say('hint.pick'),
    steps: [...sumSteps(tops, bottom), say('step.picked', { sum })],
    picture: sumBars(tops, bottom),
  };
}

/** Joining fractions with the same bottom, and breaking one into a sum. */
export const addFractions = defineSkill({
  id: 'add-fractions',
  standards: ['4.NF.B.3'],
  prerequisites: ['fraction-of-whole', 'mixed-numbers'],
  grades: [3.2, 3.9, 4.2, 4.5],
  params: {
    task: oneOf(['bars', 'sum', 'part', 'pick']),
    first: whole(1, 24),
    second: whole(1, 24),
    /** 0 where there are only two fractions. */
    third: whole(0, 11),
    bottom: BOTTOM,
    deal: DEAL,
  },

  draw(random, tier) {
    const task = pickForTier(random, tier, [
      ['bars'],
      ['sum', 'sum', 'part'],
      ['sum', 'sum', 'part', 'pick'],
      ['sum', 'sum', 'part', 'pick'],
    ] as const);
    const easiest = tier === 1 ? [3, 4, 4, 6, 6, 8, 8] : [4, 5, 6, 8, 10, 12];
    const bottom = pick(random, task === 'pick' ? [6, 8, 10, 12] : easiest);
    const belowOne = tier <= 2 || task === 'pick';
    const part = (): number => between(random, 1, bottom - 1);
    const tops = drawUntil(
      () => ({
        first: part() + (tier === 4 && task === 'part' ? bottom * between(random, 0, 1) : 0),
        second: part(),
        third: tier === 4 && task !== 'part' ? part() : 0,
      }),
      ({ first, second, third }) => first + second + third < bottom === belowOne,
    );
    return { task, ...tops, bottom, deal: task === 'pick' ? drawDeal(random) : 0 };
  },

  pose({ task, first, second, third, bottom, deal }) {
    const tops = topsOf(first, second, third);
    const total = first + second + third;
    if (task === 'part') return findThePart(first, second, bottom);
    if (task === 'pick') {
      insist(bottom % 2 === 0 && bottom > 2);
      return pickTheSum(tops, bottom, deal);
    }
    const say = speaker('add-fractions', { sum: written(tops, bottom) });
    const bars = sumBars(tops, bottom);
    return {
      prompt: say('sum'),
      ...(task === 'bars' ? { figure: bars } : { picture: bars }),
      entry: entryFor(total, bottom),
      answer: mixedText(total, bottom),
      hint: say(`hint.${task}`),
      steps: [...sumSteps(tops, bottom), say('step.sum', { amount: mixed(total, bottom) })],
    };
  },

  mistakes: {
    'adds-tops-and-bottoms': ({ task, first, second, third, bottom }) => {
      if (task === 'pick') return 'both';
      return task === 'part'
        ? null
        : `${first + second + third}/${bottom * topsOf(first, second, third).length}`;
    },
    'breaks-up-the-bottom': ({ task }) => (task === 'pick' ? 'bottom' : null),
    'adds-part-to-its-total': ({ task, first, second }) => {
      if (task === 'pick') return 'extra';
      return task === 'part' ? 2 * first + second : null;
    },
  },
});
