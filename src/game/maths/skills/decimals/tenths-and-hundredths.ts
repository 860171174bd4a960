import { between } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import type { Figure } from '../../figures/figure.ts';
import { ANSWER_SLOT, fraction } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { equation } from '../common/equations.ts';
import { message, so } from '../common/words.ts';
import { coinsFigure } from './figures/coins.ts';
import { pairFigure, squaresFigure } from './figures/squares.ts';

const STORIES = ['potion', 'trail', 'garden'] as const;
const TASKS = ['coins', 'to-hundredths', 'to-tenths', 'add', 'add-turned', 'missing', ...STORIES] as const;
type Task = (typeof TASKS)[number];

const TIER_TASKS: Task[][] = [
  ['coins'],
  ['to-hundredths', 'to-tenths'],
  ['add', 'add-turned'],
  ['missing', 'add-turned', ...STORIES],
];
const HUNDREDTHS_SLOT = fraction(ANSWER_SLOT, 100);

const isStory = (task: Task): boolean => STORIES.some((story) => story === task);

function sum(first: Message, second: Message, total: Message): Message {
  return message('tenths-and-hundredths.sum', { first, second, total });
}

function renameStep(tenths: number): Message {
  return message('tenths-and-hundredths.step.rename', {
    tenths: fraction(tenths, 10),
    hundredths: fraction(tenths * 10, 100),
  });
}

function addendsFigure(tenths: number, hundredths: number): Figure {
  return pairFigure(
    { amount: tenths * 10, parts: 10, name: fraction(tenths, 10) },
    { amount: hundredths, parts: 100, name: fraction(hundredths, 100) },
  );
}

function countCoins(dimes: number, pennies: number): Question {
  const cents = dimes * 10 + pennies;
  return {
    prompt: message('tenths-and-hundredths.coins'),
    figure: coinsFigure({ dimes, pennies }),
    entry: WHOLE_NUMBER,
    answer: String(cents),
    hint: message('tenths-and-hundredths.hint.coins'),
    steps: [
      message('tenths-and-hundredths.step.trade', { dimes, traded: dimes * 10 }),
      message('tenths-and-hundredths.step.pennies', { traded: dimes * 10, pennies, cents }),
      message('tenths-and-hundredths.step.of-dollar', { cents }),
    ],
    picture: squaresFigure(cents, 100),
  };
}

function rename(tenths: number, toHundredths: boolean): Question {
  const hundredths = tenths * 10;
  const [asTenths, asHundredths] = [fraction(tenths, 10), fraction(hundredths, 100)];
  return {
    prompt: toHundredths
      ? equation(asTenths, HUNDREDTHS_SLOT)
      : equation(asHundredths, fraction(ANSWER_SLOT, 10)),
    figure: squaresFigure(hundredths, toHundredths ? 10 : 100),
    entry: WHOLE_NUMBER,
    answer: String(toHundredths ? hundredths : tenths),
    hint: message(`tenths-and-hundredths.hint.${toHundredths ? 'cut' : 'group'}`),
    steps: [
      message('tenths-and-hundredths.step.one-tenth'),
      message(`tenths-and-hundredths.step.${toHundredths ? 'times' : 'divide'}`, { tenths, hundredths }),
      so(toHundredths ? equation(asTenths, asHundredths) : equation(asHundredths, asTenths)),
      message('decimals.step.missing', { number: toHundredths ? hundredths : tenths }),
    ],
    picture: addendsFigure(tenths, hundredths),
  };
}

function add(task: Task, tenths: number, hundredths: number): Question {
  const total = tenths * 10 + hundredths;
  const [first, second] = [fraction(tenths, 10), fraction(hundredths, 100)];
  const working = {
    hint: message('tenths-and-hundredths.hint.add', { tenths: first }),
    picture: addendsFigure(tenths, hundredths),
  };
  const added = sum(fraction(tenths * 10, 100), second, fraction(total, 100));
  if (task === 'missing') {
    const takeAway = message('tenths-and-hundredths.step.missing', { total, known: tenths * 10, hundredths });
    return {
      ...working,
      prompt: sum(first, HUNDREDTHS_SLOT, fraction(total, 100)),
      entry: WHOLE_NUMBER,
      answer: String(hundredths),
      workspace: true,
      steps: [renameStep(tenths), takeAway, message('decimals.step.missing', { number: hundredths })],
    };
  }
  const steps = [renameStep(tenths), message('tenths-and-hundredths.step.add', { sum: added })];
  if (isStory(task)) {
    return {
      ...working,
      prompt: message(`tenths-and-hundredths.story.${task}`, { first, second }),
      entry: { kind: 'fraction', form: 'fraction' },
      answer: `${total}/100`,
      workspace: true,
      steps,
    };
  }
  const prompt = task === 'add' ? sum(first, second, HUNDREDTHS_SLOT) : sum(second, first, HUNDREDTHS_SLOT);
  return {
    ...working,
    prompt,
    entry: WHOLE_NUMBER,
    answer: String(total),
    steps: [...steps, message('decimals.step.missing', { number: total })],
  };
}

/** Renaming tenths as hundredths, and using that to add them. */
export const tenthsAndHundredths = defineSkill({
  id: 'tenths-and-hundredths',
  standards: ['4.NF.C.5'],
  prerequisites: ['decimal-models', 'equivalent-fractions'],
  grades: [3.0, 4.0, 4.4, 4.8],
  params: { task: oneOf(TASKS), tenths: whole(1, 9), hundredths: whole(0, 89) },

  draw(random, tier) {
    const task = pickForTier(random, tier, TIER_TASKS);
    if (tier === 1) return { task, tenths: between(random, 1, 7), hundredths: between(random, 1, 7) };
    if (tier === 2) return { task, tenths: between(random, 1, 9), hundredths: 0 };
    const tenths = between(random, 1, 8);
    const tens = between(random, 0, tier === 3 ? 1 : 9 - tenths);
    return { task, tenths, hundredths: 10 * tens + between(random, 1, 9) };
  },

  pose({ task, tenths, hundredths }) {
    insist(tenths * 10 + hundredths < 100, 'the sum must be less than 1');
    if (task === 'to-hundredths' || task === 'to-tenths') return rename(tenths, task === 'to-hundredths');
    if (task !== 'coins') return add(task, tenths, hundredths);
    insist(hundredths < 10, 'ten pennies would be a dime');
    return countCoins(tenths, hundredths);
  },

  mistakes: {
    'tenths-not-renamed': ({ task, tenths, hundredths }) => {
      if (task === 'coins') return null;
      if (task === 'to-tenths') return tenths * 10;
      if (task === 'missing') return tenths * 10 + hundredths - tenths;
      return isStory(task) ? `${tenths + hundredths}/100` : tenths + hundredths;
    },
    'adds-ten-and-hundred': ({ task, tenths, hundredths }) =>
      isStory(task) ? `${tenths + hundredths}/110` : null,
    'counts-coins-not-cents': ({ task, tenths, hundredths }) =>
      task === 'coins' ? tenths + hundredths : null,
  },
});
