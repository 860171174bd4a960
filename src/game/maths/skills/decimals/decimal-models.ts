import { between, chance, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import type { ShadeEntry } from '../../entry.ts';
import { decimalText, money } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { describeResponse } from '../../response.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist } from '../common/draw.ts';
import { message } from '../common/words.ts';
import {
  DECIMAL,
  digitsOf,
  drawHundredths,
  drawTenths,
  drawTricky,
  hundredthsAsTenths,
  MONEY,
  tenthsAsHundredths,
  written,
  writtenText,
} from './common/hundredths.ts';
import { coinsFigure } from './figures/coins.ts';
import { placeChart } from './figures/place-chart.ts';
import { squaresFigure } from './figures/squares.ts';

const STORIES = ['plain', 'floor', 'garden'] as const;
/** `guided` says what one strip is worth, and `wholes` that each square is 1. */
const WORDINGS = [...STORIES, 'guided', 'wholes'] as const;

function countCoins(cents: number): Question {
  const { tenths: dimes, hundredths: pennies } = digitsOf(cents);
  return {
    prompt: message('decimal-models.coins'),
    figure: coinsFigure({ dimes, pennies }),
    entry: MONEY,
    answer: decimalText(cents, 2),
    hint: message('decimal-models.hint.coins'),
    steps: [
      message('decimal-models.step.dimes', { dimes }),
      message('decimal-models.step.pennies', { pennies }),
      message('decimal-models.step.money', { cents, money: money(cents) }),
    ],
  };
}

function readSquares(amount: number, parts: number, prompt: Message): Question {
  const ones = Math.floor(amount / 100);
  const count = ((amount % 100) * parts) / 100;
  return {
    prompt,
    figure: squaresFigure(amount, parts),
    entry: DECIMAL,
    answer: writtenText(amount),
    hint: message(`decimal-models.hint.read-${parts}`),
    steps: [
      ...(ones > 0 ? [message('decimal-models.step.one-whole')] : []),
      message(`decimal-models.step.part-${parts}`),
      message(`decimal-models.step.${ones > 0 ? 'more' : 'shaded'}-${parts}`, { count }),
      ...(parts === 100 && count % 10 === 0
        ? [message('decimal-models.step.columns', { tenths: count / 10 })]
        : []),
      message('decimals.step.written', { decimal: written(amount) }),
    ],
    picture: placeChart(amount),
  };
}

function shadeSquares(amount: number, parts: number, prompt: Message): Question {
  const entry: ShadeEntry = { kind: 'shade', shape: 'grid', parts, wholes: Math.ceil(amount / 100) };
  const count = (amount * parts) / 100;
  const isRenamed = parts === 100 && amount % 10 === 0;
  return {
    prompt,
    entry,
    answer: String(count),
    hint: message(`decimal-models.hint.shade-${parts}`),
    steps: [
      message(`decimal-models.step.part-${parts}`),
      message(`decimal-models.step.${isRenamed ? 'renamed' : `is-${parts}`}`, {
        decimal: written(amount),
        count,
        tenths: Math.floor(amount / 10),
      }),
      message('decimal-models.step.shade', { parts: describeResponse(entry, String(count)) }),
    ],
    picture: squaresFigure(amount, parts),
  };
}

/** Dimes and pennies, and squares cut into tenths or hundredths, to read and to shade. */
export const decimalModels = defineSkill({
  id: 'decimal-models',
  standards: ['4.N.6', '4.NF.C.6'],
  prerequisites: ['fraction-of-whole'],
  grades: [2.8, 3.7, 4.3, 4.7],
  params: {
    task: oneOf(['coins', 'read', 'shade']),
    amount: whole(1, 199),
    parts: whole(10, 100),
    wording: oneOf(WORDINGS),
  },

  draw(random, tier) {
    const task = pick(random, ['read', 'shade'] as const);
    const wording = pick(random, STORIES);
    if (tier === 1 && chance(random, 0.5)) {
      const amount = 10 * between(random, 0, 6) + between(random, 1, 7);
      return { task: 'coins', amount, parts: 100, wording: 'plain' } as const;
    }
    if (tier === 1) return { task, amount: drawTenths(random), parts: 10, wording: 'guided' } as const;
    if (tier === 2 && chance(random, 0.6)) return { task, amount: drawTenths(random), parts: 10, wording };
    if (tier === 2) return { task, amount: drawHundredths(random), parts: 100, wording };
    if (tier === 3 || chance(random, 0.3)) return { task, amount: drawTricky(random), parts: 100, wording };
    // Two squares of a hundred are large enough to read, but not to shade with a finger.
    return task === 'read'
      ? ({ task, amount: 100 + drawTricky(random), parts: 100, wording: 'wholes' } as const)
      : ({ task, amount: 100 + drawTenths(random), parts: 10, wording: 'wholes' } as const);
  },

  pose({ task, amount, parts, wording }) {
    insist(parts === 100 || (parts === 10 && amount % 10 === 0), 'the amount must fill whole parts');
    insist(amount < 100 || (amount > 100 && task !== 'coins'), 'the amount is too large');
    if (task === 'coins') return countCoins(amount);
    const prompt = message(`decimal-models.${task}.${wording}`, { decimal: written(amount) });
    return (task === 'read' ? readSquares : shadeSquares)(amount, parts, prompt);
  },

  mistakes: {
    'hundredths-as-tenths': ({ task, amount }) => {
      if (task === 'read') return hundredthsAsTenths(amount);
      if (amount >= 10) return null;
      return task === 'shade' ? amount * 10 : decimalText(amount * 10, 2);
    },
    'tenths-as-hundredths': ({ task, amount, parts }) => {
      if (task === 'read') return tenthsAsHundredths(amount);
      return task === 'shade' && parts === 100 && amount % 10 === 0 ? amount / 10 : null;
    },
    'decimal-of-unshaded': ({ task, amount }) =>
      task === 'read' && amount < 100 ? writtenText(100 - amount) : null,
    'counts-coins-not-cents': ({ task, amount }) => {
      const { tenths, hundredths } = digitsOf(amount);
      return task === 'coins' ? decimalText(tenths + hundredths, 2) : null;
    },
  },
});
