import { between, pick, type Random } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import type { Figure } from '../../figures/figure.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { calculate, equation, expression } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { jumpsFigure } from './figures/jumps.ts';
import { lengthOf, rounded, roundedDown, unitOf } from './places/digits.ts';
import { drawNumber } from './places/draw.ts';
import { conclusion } from './places/wording.ts';

const OPERATIONS = ['plus', 'minus', 'times'] as const;
const WRITTEN_AS = { plus: 'add', minus: 'subtract', times: 'multiply' } as const;
type Operation = (typeof OPERATIONS)[number];
type Wording = Omit<Question, 'entry'>;
interface Sum {
  operation: Operation;
  left: number;
  right: number;
}

function resultOf({ operation, left, right }: Sum): number {
  return calculate(left, WRITTEN_AS[operation], right);
}

function written({ operation, left, right }: Sum): Message {
  return expression(left, WRITTEN_AS[operation], right);
}

/** The same sum with its second number raised to the round number just above it. */
function friendly(sum: Sum): Sum {
  return { ...sum, right: rounded(sum.right, Math.max(1, lengthOf(sum.right) - 1)) };
}

/** The same sum with both numbers rounded to their greatest place, by rounding or by cutting short. */
function roughly(sum: Sum, round = rounded): Sum {
  const place = lengthOf(sum.left) - 1;
  return { ...sum, left: round(sum.left, place), right: round(sum.right, place) };
}

/** 346 + 99 is 346 + 100, less 1. */
function adjust(sum: Sum): Wording {
  const { operation, left, right } = sum;
  const easy = friendly(sum);
  const [extra, near, answer] = [easy.right - right, resultOf(easy), resultOf(sum)];
  insist(extra > 0 && extra <= 5 && near > 0, 'the second number is just short of a round one');
  const jumps = (solved: boolean): Figure => jumpsFigure(left, near - left, answer - near, solved);
  const back = Math.abs(answer - near);
  return {
    prompt: message('mental-sums.shortcut', { sum: written(sum) }),
    ...(operation !== 'times' && { picture: jumps(true), ...(left < 100 && { figure: jumps(false) }) }),
    answer: String(answer),
    hint: message(`mental-sums.hint.${operation}`, { right, round: easy.right }),
    steps: [
      message('mental-sums.step.near', { right, extra, round: easy.right }),
      equation(written(easy), near),
      message(`mental-sums.step.${operation}`, { left, extra, back, near, answer }),
      conclusion(written(sum), answer),
    ],
  };
}

function estimate(sum: Sum): Wording {
  const { left, right } = sum;
  const rough = roughly(sum);
  const [place, answer] = [lengthOf(left) - 1, resultOf(rough)];
  insist(lengthOf(right) === lengthOf(left) && place >= 1 && place <= 3, 'both round to one place');
  insist(answer > 0 && lengthOf(answer) <= 7, 'the estimate can be entered');
  return {
    prompt: message(`mental-sums.estimate.${place}`, { sum: written(sum) }),
    answer: String(answer),
    workspace: true,
    hint: message('mental-sums.hint.estimate'),
    steps: [
      message('mental-sums.step.round', { number: left, round: rough.left }),
      message('mental-sums.step.round', { number: right, round: rough.right }),
      equation(written(rough), answer),
      message('mental-sums.step.about', { sum: written(sum), answer }),
    ],
  };
}

function drawShortcut(random: Random, operation: Operation, tier: number): Sum {
  const short = between(random, 1, tier === 1 ? 1 : tier === 2 ? 2 : 3);
  if (operation === 'times')
    return {
      operation,
      left: between(random, 3, 9),
      right: between(random, 2, 9) * unitOf(tier - 2) - short,
    };
  const round = between(random, 1, tier === 1 ? 3 : 4) * unitOf(Math.min(tier, 3));
  const left = drawUntil(
    () => drawNumber(random, tier + 1),
    (drawn) => drawn > round + 10 && drawn % 10 > 0 && lengthOf(drawn + round) === tier + 1,
  );
  return { operation, left, right: round - short };
}

function drawEstimate(random: Random, operation: Operation, tier: number): Sum {
  const length = operation === 'times' ? 2 : tier;
  // An estimate is only worth making from numbers that lie fairly near round ones.
  const nearRound = (): number =>
    between(random, 2, 9) * unitOf(length - 1) +
    pick(random, [-1, 1]) * between(random, 1, 3 * unitOf(length - 2));
  return drawUntil(
    () => ({ operation, left: nearRound(), right: nearRound() }),
    (sum) => resultOf(roughly(sum)) >= 2 * unitOf(length - 1),
  );
}

/** Adding, subtracting and multiplying by way of round numbers, and estimating. */
export const mentalSums = defineSkill({
  id: 'mental-sums',
  standards: ['4.N.12'],
  prerequisites: ['rounding', 'times-facts'],
  grades: [2.5, 3.3, 4.1, 4.6],
  params: {
    kind: oneOf(['shortcut', 'estimate']),
    operation: oneOf(OPERATIONS),
    left: whole(2, 99_999),
    right: whole(5, 9999),
  },

  draw(random, tier) {
    const kind = tier <= 2 ? 'shortcut' : pick(random, ['shortcut', 'shortcut', 'estimate'] as const);
    const multiplies = kind === 'shortcut' ? tier >= 3 : tier === 4;
    const operation = pick(random, multiplies ? OPERATIONS : OPERATIONS.slice(0, 2));
    return { kind, ...(kind === 'shortcut' ? drawShortcut : drawEstimate)(random, operation, tier) };
  },

  pose({ kind, ...sum }) {
    insist(lengthOf(resultOf(sum)) <= 6, 'the result is under a million');
    return { entry: WHOLE_NUMBER, ...(kind === 'shortcut' ? adjust : estimate)(sum) };
  },

  mistakes: {
    'shortcut-not-adjusted': ({ kind, ...sum }) => (kind === 'shortcut' ? resultOf(friendly(sum)) : null),
    'shortcut-adjusted-wrong-way': ({ kind, ...sum }) =>
      kind === 'shortcut' ? Math.abs(2 * resultOf(friendly(sum)) - resultOf(sum)) : null,
    'shortcut-adjusts-one-group': ({ kind, ...sum }) =>
      kind === 'shortcut' && sum.operation === 'times'
        ? resultOf(friendly(sum)) - (friendly(sum).right - sum.right)
        : null,
    'exact-for-estimate': ({ kind, ...sum }) => (kind === 'estimate' ? resultOf(sum) : null),
    'always-rounds-down': ({ kind, ...sum }) =>
      kind === 'estimate' ? resultOf(roughly(sum, roundedDown)) : null,
    'estimate-loses-zero': ({ kind, ...sum }) =>
      kind === 'estimate' && sum.operation === 'times' ? resultOf(roughly(sum)) / 10 : null,
  },
});
