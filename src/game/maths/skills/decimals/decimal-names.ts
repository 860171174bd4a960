import { between, pick, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { numberWords } from '../base-ten/places/number-words.ts';
import { choice, DEAL, drawDeal } from '../common/cards.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { message } from '../common/words.ts';
import {
  briefest,
  DECIMAL,
  digitsOf,
  drawHundredths,
  drawTenths,
  drawTricky,
  hundredthsAsTenths,
  tenthsAsHundredths,
  written,
  writtenText,
} from './common/hundredths.ts';
import { placeChart } from './figures/place-chart.ts';
import { squaresFigure } from './figures/squares.ts';

const TASKS = ['strips', 'count', 'write', 'read', 'tenths', 'hundredths', 'build'] as const;
type Task = (typeof TASKS)[number];
type Place = 'tenths' | 'hundredths';

const TIER_TASKS: Task[][] = [
  ['strips', 'count'],
  ['write', 'read'],
  ['write', 'write', 'read', 'read', 'tenths', 'hundredths'],
  ['write', 'write', 'read', 'build', 'build', 'tenths'],
];

function named(count: number, place: Place | 'tens' | 'hundreds'): Message {
  return message(`decimal-names.name.${place}`, { count, words: numberWords(count) });
}

function withOnes(ones: number, part: Message): Message {
  if (ones === 0) return part;
  if (ones === 1) return message('decimal-names.name.one-and', { part });
  return message('decimal-names.name.mixed', { ones: numberWords(ones), part });
}

/** What follows the point, as it is read: 0.07 is 7 hundredths. */
function afterPoint(amount: number): { count: number; place: Place } {
  const [count, places] = briefest(amount % 100);
  return { count, place: places === 1 ? 'tenths' : 'hundredths' };
}

function write(amount: number, wording: number): Question {
  const { ones } = digitsOf(amount);
  const { count, place } = afterPoint(amount);
  const name = withOnes(ones, named(count, place));
  return {
    prompt: message(`decimal-names.write.${wording}`, { name }),
    entry: DECIMAL,
    answer: writtenText(amount),
    hint: message('decimal-names.hint.write'),
    steps: [
      message(`decimal-names.step.${ones > 0 ? 'ones' : 'no-ones'}`, { ones }),
      message(`decimal-names.step.${place}-end`),
      ...(amount % 100 < 10 ? [message('decimal-names.step.zero')] : []),
      message('decimals.step.written', { decimal: written(amount) }),
    ],
    picture: placeChart(amount),
  };
}

function read(amount: number, wording: number, deal: number): Question {
  const { count, place } = afterPoint(amount);
  const places = ['tenths', 'hundredths', 'tens', 'hundreds'] as const;
  const decimal = written(amount);
  return {
    prompt: message(`decimal-names.read.${wording}`, { decimal }),
    entry: choice(Object.fromEntries(places.map((one) => [one, named(count, one)])), deal),
    answer: place,
    hint: message('decimal-names.hint.read'),
    steps: [
      message('decimal-names.step.after-point', { count }),
      message(`decimal-names.step.last-in-${place}`),
      message('decimal-names.step.read', { decimal, name: named(count, place) }),
    ],
    picture: placeChart(amount),
  };
}

function countTenths(amount: number): Question {
  const params = { decimal: written(amount), count: amount / 10 };
  return {
    prompt: message('decimal-names.count', params),
    figure: squaresFigure(amount, 10),
    entry: WHOLE_NUMBER,
    answer: String(params.count),
    hint: message('decimal-names.hint.count'),
    steps: [message('decimal-names.step.tenths-place'), message('decimal-models.step.is-10', params)],
    picture: placeChart(amount),
  };
}

function findDigit(amount: number, place: Place): Question {
  const params = { decimal: written(amount), digit: digitsOf(amount)[place] };
  return {
    prompt: message(`decimal-names.digit.${place}`, params),
    entry: WHOLE_NUMBER,
    answer: String(params.digit),
    hint: message('decimal-names.hint.digit'),
    steps: [message(`decimal-names.step.${place}-place`), message('decimal-names.step.digit', params)],
    picture: placeChart(amount),
  };
}

/** The places are given out of order, so that copying the digits does not work. */
function buildFromPlaces(amount: number): Question {
  const digits = digitsOf(amount);
  return {
    prompt: message('decimal-names.build', digits),
    entry: DECIMAL,
    answer: writtenText(amount),
    hint: message('decimal-names.hint.digit'),
    steps: [
      message('decimal-names.step.put-tenths', digits),
      message('decimal-names.step.put-hundredths', digits),
      message('decimals.step.written', { decimal: written(amount) }),
    ],
    picture: placeChart(amount),
  };
}

function drawAmount(random: Random, tier: number, task: Task): number {
  if (tier === 1) return drawTenths(random);
  if (tier === 2) return pick(random, [drawTenths, drawHundredths])(random);
  // Tenths come often, or the longest card would nearly always be right.
  if (task === 'read') return pick(random, [drawTenths, drawTricky, drawTricky, drawTricky])(random);
  if (task === 'write') return drawTricky(random) + (tier === 4 ? 100 * between(random, 1, 20) : 0);
  // No digit repeats, so the answer shows which place was read.
  const digits = shuffled(random, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  return Number(digits.slice(0, tier === 4 && task !== 'build' ? 4 : 2).join(''));
}

/** Reading, naming and writing decimals, and the places of their digits. */
export const decimalNames = defineSkill({
  id: 'decimal-names',
  standards: ['4.N.6', '4.NF.C.6'],
  prerequisites: ['decimal-models'],
  grades: [3.0, 3.9, 4.3, 4.7],
  params: { task: oneOf(TASKS), amount: whole(1, 9999), wording: whole(1, 2), deal: DEAL },

  draw(random, tier) {
    const task = pickForTier(random, tier, TIER_TASKS);
    return {
      task,
      amount: drawAmount(random, tier, task),
      wording: between(random, 1, 2),
      deal: task === 'read' ? drawDeal(random) : 0,
    };
  },

  pose({ task, amount, wording, deal }) {
    insist(amount % 100 !== 0, 'something must follow the point');
    if (task === 'tenths' || task === 'hundredths') return findDigit(amount, task);
    if (task === 'write') return write(amount, wording);
    insist(amount < 100, 'the amount must be less than 1');
    if (task === 'read') return read(amount, wording, deal);
    if (task === 'build') return buildFromPlaces(amount);
    insist(amount % 10 === 0, 'strips show tenths');
    if (task === 'count') return countTenths(amount);
    return {
      ...write(amount, wording),
      prompt: message('decimal-names.strips', { count: amount / 10 }),
      figure: squaresFigure(amount, 10),
    };
  },

  mistakes: {
    'hundredths-as-tenths': ({ task, amount }) => {
      if (task === 'read') return 'tenths';
      return task === 'write' ? hundredthsAsTenths(amount) : null;
    },
    'tenths-as-hundredths': ({ task, amount }) => {
      if (task === 'read') return 'hundredths';
      return task === 'write' || task === 'strips' ? tenthsAsHundredths(amount) : null;
    },
    'tenths-as-tens': ({ task, amount }) => {
      const { count, place } = afterPoint(amount);
      if (task === 'read') return place === 'tenths' ? 'tens' : 'hundreds';
      if (task === 'tenths') return amount >= 1000 ? Math.floor(amount / 1000) : null;
      const isWritten = (task === 'write' || task === 'strips') && amount < 100;
      return isWritten ? count * (place === 'tenths' ? 10 : 100) : null;
    },
    'oneths-place': ({ task, amount }) => (task === 'tenths' ? digitsOf(amount).hundredths : null),
    'decimal-digits-as-heard': ({ task, amount }) => {
      const { tenths, hundredths } = digitsOf(amount);
      return task === 'build' ? writtenText(hundredths * 10 + tenths) : null;
    },
  },
});
