import { between, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import type { Figure } from '../../figures/figure.ts';
import { ANSWER_SLOT, fraction, mixed, mixedText, symbol } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { choice, DEAL, drawDeal } from '../common/cards.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { message } from '../common/words.ts';
import { briefest, DECIMAL, drawTricky, written, writtenText } from './common/hundredths.ts';
import { matchingBars } from './figures/matching-bars.ts';
import { squaresFigure } from './figures/squares.ts';

const TASKS = ['to-decimal', 'to-fraction', 'to-top', 'pick-decimal', 'pick-fraction'] as const;
const WORDINGS = ['plain', 'potion', 'trail', 'guided'] as const;
const BOTTOMS = [[10], [2, 10, 10, 100, 100, 100], [2, 4, 4, 5, 5, 5], [2, 4, 4, 5, 5, 10, 100]];

interface Params {
  task: (typeof TASKS)[number];
  ones: number;
  top: number;
  bottom: number;
  wording: (typeof WORDINGS)[number];
  deal: number;
}

/** The fraction alone, without the wholes, in hundredths. */
const partOf = ({ top, bottom }: Params): number => (top * 100) / bottom;

/** The same fraction as the decimal spells it: 3/5 is 6 out of 10. */
function spelled(params: Params): { count: number; outOf: number } {
  const [count, places] = briefest(partOf(params));
  return { count, outOf: places === 1 ? 10 : 100 };
}

/** Decimals that children write for a fraction, in hundredths: 0.4, 1.4 and 0.14 for 1/4. */
function wrongDecimals({ top, bottom }: Params): Record<'bottom' | 'bar' | 'digits', number> {
  return { bottom: bottom * 10, bar: top * 100 + bottom * 10, digits: top * 10 + bottom };
}

/** Fractions that children write for a decimal: 1/4 and 4/100 for 0.4, and 2/5 and 25/10 for 0.25. */
function wrongFractions(params: Params): Partial<Record<'bottom' | 'digits' | 'place', string>> {
  const { count, outOf } = spelled(params);
  if (outOf === 10) return { bottom: `1/${count}`, place: `${count}/100` };
  if (count < 10) return { bottom: `1/${count}`, place: `${count}/10` };
  return { digits: `${Math.floor(count / 10)}/${count % 10}`, place: `${count}/10` };
}

function pictureOf(params: Params): Figure {
  const { top, bottom } = params;
  return bottom < 10
    ? matchingBars(top, bottom, spelled(params).outOf)
    : squaresFigure(partOf(params), bottom);
}

function toDecimal(params: Params): Question {
  const { task, ones, top, bottom, wording, deal } = params;
  const amount = ones * 100 + partOf(params);
  const { count, outOf } = spelled(params);
  const given = { fraction: mixed(ones * bottom + top, bottom), decimal: written(amount) };
  const steps: Message[] = [
    ...(bottom < 10
      ? [
          message(`fractions-and-decimals.step.rename-${outOf}`, {
            from: fraction(top, bottom),
            to: fraction(count, outOf),
          }),
        ]
      : []),
    message(`fractions-and-decimals.step.write-${outOf}`, { count, decimal: written(partOf(params)) }),
    ...(ones > 0 ? [message('fractions-and-decimals.step.ones', { ones })] : []),
    message('fractions-and-decimals.step.so', { from: given.fraction, to: given.decimal }),
  ];
  const working = {
    hint: message(`fractions-and-decimals.hint.${bottom < 10 ? 'rename' : 'say-fraction'}`),
    steps,
  };
  if (task === 'to-decimal') {
    const prompt = message(`fractions-and-decimals.to-decimal.${wording}`, given);
    return { ...working, prompt, entry: DECIMAL, answer: writtenText(amount) };
  }
  const wrong = Object.entries(wrongDecimals(params)).map(([id, other]) => [id, written(other)]);
  return {
    ...working,
    prompt: message('fractions-and-decimals.pick-decimal', given),
    entry: choice({ same: given.decimal, ...Object.fromEntries(wrong) }, deal),
    answer: 'same',
  };
}

function toFraction(params: Params): Question {
  const { task, ones, top, bottom, wording, deal } = params;
  const { count, outOf } = spelled(params);
  const decimal = written(ones * 100 + partOf(params));
  const working = {
    hint: message('fractions-and-decimals.hint.say-decimal'),
    steps: [
      message(`fractions-and-decimals.step.read-${outOf}`, {
        decimal: written(partOf(params)),
        count,
        fraction: fraction(count, outOf),
      }),
      ...(bottom < 10
        ? [
            message('fractions-and-decimals.step.group', {
              size: outOf / bottom,
              from: fraction(count, outOf),
              to: fraction(top, bottom),
            }),
          ]
        : []),
      ...(ones > 0 ? [message('fractions-and-decimals.step.ones', { ones })] : []),
      message('fractions-and-decimals.step.so', { from: decimal, to: mixed(ones * bottom + top, bottom) }),
    ],
  };
  if (task === 'to-top') {
    const prompt = message('fractions-and-decimals.to-top', {
      decimal,
      fraction: fraction(ANSWER_SLOT, bottom),
    });
    const steps = [...working.steps.slice(0, -1), message('decimals.step.missing', { number: top })];
    return { ...working, prompt, entry: WHOLE_NUMBER, answer: String(top), steps };
  }
  if (task === 'pick-fraction') {
    const wrong = Object.entries(wrongFractions(params)).map(([id, text]) => [id, symbol(text)]);
    return {
      ...working,
      prompt: message('fractions-and-decimals.pick-fraction', { decimal }),
      entry: choice({ same: fraction(top, bottom), ...Object.fromEntries(wrong) }, deal),
      answer: 'same',
    };
  }
  return {
    ...working,
    prompt: message(`fractions-and-decimals.${ones > 0 ? 'to-mixed' : 'to-fraction'}.${wording}`, {
      decimal,
    }),
    entry: { kind: 'fraction', form: ones > 0 ? 'mixed' : 'fraction' },
    answer: mixedText(ones * bottom + top, bottom),
  };
}

/** The card for one of the wrong fractions, or that fraction typed after any wholes. */
function fractionSlip(params: Params, id: 'bottom' | 'digits' | 'place'): string | null {
  const text = wrongFractions(params)[id];
  if (!text) return null;
  if (params.task === 'pick-fraction') return id;
  if (params.task !== 'to-fraction') return null;
  return params.ones > 0 ? `${params.ones} ${text}` : text;
}

function decimalSlip(params: Params, id: 'bottom' | 'bar' | 'digits'): string | null {
  const { task, ones, top, bottom } = params;
  if (task === 'pick-decimal') return id;
  if (task !== 'to-decimal' || (id === 'bar' && ones > 0)) return null;
  if (bottom < 10) return writtenText(ones * 100 + wrongDecimals(params)[id]);
  return id === 'bar' ? `${top}.${bottom}` : null;
}

/** Fractions as decimals and decimals as fractions: halves, quarters, fifths, tenths and hundredths. */
export const fractionsAndDecimals = defineSkill({
  id: 'fractions-and-decimals',
  standards: ['4.N.5', '4.N.4', '4.NF.C.6'],
  prerequisites: ['decimal-names', 'equivalent-fractions'],
  grades: [3.1, 4.0, 4.4, 4.8],
  params: {
    task: oneOf(TASKS),
    ones: whole(0, 9),
    top: whole(1, 99),
    bottom: whole(2, 100),
    wording: oneOf(WORDINGS),
    deal: DEAL,
  },

  draw(random, tier): Params {
    const bottom = pickForTier(random, tier, BOTTOMS);
    const task = pick(random, tier === 3 ? TASKS : TASKS.slice(0, 2));
    // Two quarters are met as one half.
    const tops = bottom === 4 ? pick(random, [1, 3]) : between(random, 1, bottom - 1);
    const hundredths = drawTricky(random);
    return {
      task,
      ones: tier === 4 ? between(random, 1, 9) : 0,
      top: bottom < 100 ? tops : hundredths % 10 === 0 ? hundredths / 10 : hundredths,
      bottom,
      wording: tier === 1 ? 'guided' : pick(random, WORDINGS.slice(0, 3)),
      deal: task.startsWith('pick') ? drawDeal(random) : 0,
    };
  },

  pose(params) {
    const { task, ones, top, bottom, wording } = params;
    insist([2, 4, 5, 10, 100].includes(bottom) && top < bottom, 'the fraction must be a common one');
    insist(spelled(params).outOf % bottom === 0, 'the decimal must have the places that the fraction needs');
    insist(
      ones === 0 || ((task === 'to-decimal' || task === 'to-fraction') && wording !== 'guided'),
      'this task has no wholes',
    );
    insist(bottom < 10 || !task.startsWith('pick'), 'cards are for halves, quarters and fifths');
    const question = task.endsWith('decimal') ? toDecimal(params) : toFraction(params);
    return { ...question, [wording === 'guided' ? 'figure' : 'picture']: pictureOf(params) };
  },

  mistakes: {
    'denominator-after-point': (params) => decimalSlip(params, 'bottom') ?? fractionSlip(params, 'bottom'),
    'fraction-bar-as-point': (params) => decimalSlip(params, 'bar'),
    'fraction-digits-copied': (params) => {
      if (params.task === 'to-top') return spelled(params).count;
      return decimalSlip(params, 'digits') ?? fractionSlip(params, 'digits');
    },
    'hundredths-as-tenths': (params) => {
      const { task, ones, top, bottom } = params;
      if (task === 'to-decimal') return bottom === 100 && top < 10 ? `${ones}.${top}` : null;
      const { count, outOf } = spelled(params);
      return outOf === 100 && (ones === 0 || count < 10) ? fractionSlip(params, 'place') : null;
    },
    'tenths-as-hundredths': (params) => {
      const { task, ones, top, bottom } = params;
      if (task === 'to-decimal') return bottom === 10 ? `${ones}.0${top}` : null;
      return spelled(params).outOf === 10 ? fractionSlip(params, 'place') : null;
    },
  },
});
