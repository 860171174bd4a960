import { between, pick, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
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
import { dealt, forTier, insist, LAST_DEAL, say } from './common/posing.ts';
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

function inWords(number: number): Message {
  if (number < 20) return say('decimal-names.words.small', { number });
  const tens = say('decimal-names.words.tens', { tens: Math.floor(number / 10) });
  return number % 10 === 0 ? tens : say('decimal-names.words.pair', { tens, ones: inWords(number % 10) });
}

function named(count: number, place: Place | 'tens' | 'hundreds'): Message {
  return say(`decimal-names.name.${place}`, { count, words: inWords(count) });
}

/** What follows the point, as it is read: 0.07 is 7 hundredths. */
function afterPoint(amount: number): { count: number; place: Place } {
  const [count, places] = briefest(amount % 100);
  return { count, place: places === 1 ? 'tenths' : 'hundredths' };
}

function write(amount: number, wording: number): Question {
  const { ones } = digitsOf(amount);
  const { count, place } = afterPoint(amount);
  const part = named(count, place);
  const name = ones > 0 ? say('decimal-names.name.mixed', { ones: inWords(ones), part }) : part;
  return {
    prompt: say(`decimal-names.write.${wording}`, { name }),
    entry: DECIMAL,
    answer: writtenText(amount),
    hint: say('decimal-names.hint.write'),
    steps: [
      say(`decimal-names.step.${ones > 0 ? 'ones' : 'no-ones'}`, { ones }),
      say(`decimal-names.step.${place}-end`),
      ...(amount % 100 < 10 ? [say('decimal-names.step.zero')] : []),
      say('decimals.step.written', { decimal: written(amount) }),
    ],
    picture: placeChart(amount),
  };
}

function read(amount: number, wording: number, deal: number): Question {
  const { count, place } = afterPoint(amount);
  const places = ['tenths', 'hundredths', 'tens', 'hundreds'] as const;
  const decimal = written(amount);
  return {
    prompt: say(`decimal-names.read.${wording}`, { decimal }),
    entry: dealt(Object.fromEntries(places.map((one) => [one, named(count, one)])), deal),
    answer: place,
    hint: say('decimal-names.hint.read'),
    steps: [
      say('decimal-names.step.after-point', { count }),
      say(`decimal-names.step.last-in-${place}`),
      say('decimal-names.step.read', { decimal, name: named(count, place) }),
    ],
    picture: placeChart(amount),
  };
}

function countTenths(amount: number): Question {
  const params = { decimal: written(amount), count: amount / 10 };
  return {
    prompt: say('decimal-names.count', params),
    figure: squaresFigure(amount, 10),
    entry: WHOLE_NUMBER,
    answer: String(params.count),
    hint: say('decimal-names.hint.count'),
    steps: [say('decimal-names.step.tenths-place'), say('decimal-models.step.is-10', params)],
    picture: placeChart(amount),
  };
}

function findDigit(amount: number, place: Place): Question {
  const params = { decimal: written(amount), digit: digitsOf(amount)[place] };
  return {
    prompt: say(`decimal-names.digit.${place}`, params),
    entry: WHOLE_NUMBER,
    answer: String(params.digit),
    hint: say('decimal-names.hint.digit'),
    steps: [say(`decimal-names.step.${place}-place`), say('decimal-names.step.digit', params)],
    picture: placeChart(amount),
  };
}

/** The places are given out of order, so that copying the digits does not work. */
function buildFromPlaces(amount: number): Question {
  const digits = digitsOf(amount);
  return {
    prompt: say('decimal-names.build', digits),
    entry: DECIMAL,
    answer: writtenText(amount),
    hint: say('decimal-names.hint.digit'),
    steps: [
      say('decimal-names.step.put-tenths', digits),
      say('decimal-names.step.put-hundredths', digits),
      say('decimals.step.written', { decimal: written(amount) }),
    ],
    picture: placeChart(amount),
  };
}

function drawAmount(random: Random, tier: number, task: Task): number {
  if (tier === 1) return drawTenths(random);
  if (tier === 2) return pick(random, [drawTenths, drawHundredths])(random);
  if (task === 'read') return drawTricky(random);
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
  params: { task: oneOf(TASKS), amount: whole(1, 9999), wording: whole(1, 2), deal: whole(0, LAST_DEAL) },

  draw(random, tier) {
    const task = pick(random, forTier(tier, TIER_TASKS));
    return {
      task,
      amount: drawAmount(random, tier, task),
      wording: between(random, 1, 2),
      deal: task === 'read' ? between(random, 0, LAST_DEAL) : 0,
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
      prompt: say('decimal-names.strips', { count: amount / 10 }),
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
