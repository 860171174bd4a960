import { between, chance, pick, type Random, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import type { Figure } from '../../figures/figure.ts';
import { decimal, decimalText, list } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, textLike } from '../../skill.ts';
import { choice } from '../common/cards.ts';
import { insist } from '../common/draw.ts';
import { SIGN_CHOICE, signOf, SIGNS } from '../common/signs.ts';
import { message } from '../common/words.ts';
import { digitsOf, drawHundredths, drawTenths, writtenText } from './common/hundredths.ts';
import { pairFigure, type Square } from './figures/squares.ts';

const TASKS = ['pictured', 'sign', 'rising', 'falling', 'same-whole', 'other-whole'] as const;
type Task = (typeof TASKS)[number];

/** A decimal as it is written, which may end in a zero. `amount` is in hundredths. */
interface Decimal {
  id: string;
  amount: number;
  places: number;
  label: Message;
}

/** Negative if the first is taken to be the lesser. */
type Rule = (left: Decimal, right: Decimal) => number;

const byAmount: Rule = (left, right) => left.amount - right.amount;
const byOnes: Rule = (left, right) => digitsOf(left.amount).ones - digitsOf(right.amount).ones;
const longerIsLarger: Rule = (a, b) => byOnes(a, b) || a.places - b.places || byAmount(a, b);
const shorterIsLarger: Rule = (a, b) => byOnes(a, b) || b.places - a.places || byAmount(a, b);

function decimalsIn(numbers: string): Decimal[] {
  return numbers.split(' ').map((text, i) => {
    const places = text.length - 2;
    const units = Number(text.replace('.', ''));
    return { id: `d${i}`, amount: places === 1 ? units * 10 : units, places, label: decimal(units, places) };
  });
}

function pairIn(numbers: string): [Decimal, Decimal] {
  const [left, right, ...others] = decimalsIn(numbers);
  insist(left !== undefined && right !== undefined && others.length === 0, 'a comparison needs two numbers');
  return [left, right];
}

function responseBy(rule: Rule, task: Task, numbers: string): string | null {
  if (task === 'other-whole') return null;
  if (task !== 'rising' && task !== 'falling') return signOf(rule(...pairIn(numbers)));
  const ids = decimalsIn(numbers)
    .sort(rule)
    .map(({ id }) => id);
  return (task === 'rising' ? ids : ids.reverse()).join();
}

function squaresOf(left: Decimal, right: Decimal): Figure {
  const square = ({ amount, places, label }: Decimal): Square => ({
    amount,
    parts: places === 1 ? 10 : 100,
    name: label,
  });
  return pairFigure(square(left), square(right));
}

function comparingSteps(left: Decimal, right: Decimal): Message[] {
  const [a, b] = [digitsOf(left.amount), digitsOf(right.amount)];
  const place = (['ones', 'tenths', 'hundredths'] as const).find((one) => a[one] !== b[one]);
  const short = left.places < right.places ? left : right;
  return [
    left.places === right.places
      ? message('compare-decimals.step.from-left')
      : message('compare-decimals.step.pad', { short: short.label, long: decimal(short.amount, 2) }),
    place
      ? message(`compare-decimals.step.${place}`, {
          left: a[place],
          sign: SIGNS[signOf(a[place] - b[place])],
          right: b[place],
        })
      : message('compare-decimals.step.same'),
  ];
}

function compare(left: Decimal, right: Decimal, isPictured: boolean): Question {
  const answer = signOf(byAmount(left, right));
  const pair = { left: left.label, right: right.label };
  const isDrawn = Math.max(left.amount, right.amount) < 100;
  insist(isDrawn || !isPictured, 'a square shows less than 1');
  return {
    prompt: message('compare-decimals.sign', pair),
    ...(isDrawn && { [isPictured ? 'figure' : 'picture']: squaresOf(left, right) }),
    entry: SIGN_CHOICE,
    answer,
    hint: message(`compare-decimals.hint.${isPictured ? 'pictured' : 'places'}`),
    steps: [
      ...comparingSteps(left, right),
      message('compare-decimals.step.so', { ...pair, sign: SIGNS[answer] }),
    ],
  };
}

function order(decimals: Decimal[], task: 'rising' | 'falling'): Question {
  insist(new Set(decimals.map(({ amount }) => amount)).size === decimals.length, 'the numbers must differ');
  insist(decimals.length > 2, 'there must be three cards or more');
  const sorted = [...decimals].sort((a, b) => (task === 'rising' ? byAmount(a, b) : byAmount(b, a)));
  const padded = (some: Decimal[]): Message => list(some.map(({ amount }) => decimal(amount, 2)));
  const [least, greatest] = [message('compare-decimals.least'), message('compare-decimals.greatest')];
  return {
    prompt: message(`compare-decimals.${task}`),
    entry: {
      kind: 'order',
      cards: decimals.map(({ id, label }) => ({ id, label })),
      first: task === 'rising' ? least : greatest,
      last: task === 'rising' ? greatest : least,
    },
    answer: sorted.map(({ id }) => id).join(),
    hint: message('compare-decimals.hint.order'),
    steps: [
      message('compare-decimals.step.pad-all', { decimals: padded(decimals) }),
      message('compare-decimals.step.by-place'),
      message(`compare-decimals.step.${task}`, { decimals: list(sorted.map(({ label }) => label)) }),
    ],
  };
}

/** Decimals tell who has more only if they are parts of the same whole. */
function compareShares(left: Decimal, right: Decimal, isSameWhole: boolean): Question {
  const sign = signOf(byAmount(left, right));
  insist(sign !== 'equal' && Math.max(left.amount, right.amount) < 100, 'the shares must differ');
  const labels = {
    greater: message('compare-decimals.card.troll'),
    less: message('compare-decimals.card.goblin'),
    unknown: message('compare-decimals.card.unknown'),
  };
  const answer = isSameWhole ? sign : 'unknown';
  const pair = { left: left.label, right: right.label };
  return {
    prompt: message(`compare-decimals.${isSameWhole ? 'same-whole' : 'other-whole'}`, pair),
    entry: choice(labels),
    answer,
    hint: message('compare-decimals.hint.wholes'),
    steps: [
      message(`compare-decimals.step.${isSameWhole ? 'same-whole' : 'other-whole'}`),
      isSameWhole
        ? message('compare-decimals.step.shares', { ...pair, sign: SIGNS[sign] })
        : message('compare-decimals.step.big-whole'),
      message(`compare-decimals.step.verdict-${answer}`),
    ],
    ...(isSameWhole && { picture: squaresOf(left, right) }),
  };
}

/** Two decimals of different lengths, where either may be the greater, or a zero makes them look alike. */
function drawUneven(random: Random, ones: number): string[] {
  const [short, base] = [drawTenths(random), ones * 100];
  const long = pick(random, [short, short / 10, ...[1, 2, 3, 4].map(() => drawHundredths(random))]);
  return [writtenText(base + short), decimalText(base + long, 2)];
}

/** Between the two short ones lies a long one, so that going by length fails either way. */
function drawCards(random: Random, count: number): string[] {
  const low = 10 * between(random, 1, 6);
  const high = low + 10 * between(random, 1, 3);
  const outer = pick(random, [high / 10, high + between(random, 1, 9)]);
  const base = count > 3 ? 100 * between(random, 0, 4) : 0;
  const amounts = [low, high, low + between(random, 1, 9), outer];
  return amounts.slice(0, count).map((amount) => writtenText(base + amount));
}

function drawNumbers(random: Random, tier: number, task: Task): string[] {
  if (task === 'rising' || task === 'falling') return drawCards(random, tier === 3 ? 3 : 4);
  if (task.endsWith('whole')) {
    const dropped = between(random, 0, 1);
    return drawCards(random, 3).filter((_, i) => i !== dropped);
  }
  if (tier === 1) {
    const tens = shuffled(random, [10, 20, 30, 40, 50, 60, 70, 80, 90]).slice(0, 2);
    const hasHundredths = chance(random, 0.4);
    return tens.map((amount) => writtenText(amount + (hasHundredths ? between(random, 1, 9) : 0)));
  }
  if (tier === 4 && chance(random, 0.3)) {
    const base = 100 * between(random, 1, 8);
    return [base + drawHundredths(random), base + 100 + drawTenths(random)].map(writtenText);
  }
  return drawUneven(random, tier === 4 ? between(random, 1, 9) : 0);
}

/** Comparing and ordering decimals, and knowing when they cannot be compared. */
export const compareDecimals = defineSkill({
  id: 'compare-decimals',
  standards: ['4.NF.C.7'],
  prerequisites: ['decimal-models', 'decimal-names'],
  grades: [3.0, 4.0, 4.4, 4.8],
  params: { task: oneOf(TASKS), numbers: textLike(/^\d\.\d\d?( \d\.\d\d?){1,3}$/) },

  draw(random, tier) {
    const ordering = pick(random, ['rising', 'falling'] as const);
    const sharing = pick(random, ['same-whole', 'other-whole'] as const);
    const tasks: Task[] = tier === 3 ? ['sign', 'sign', ordering] : ['sign', ordering, ordering, sharing];
    const task = tier < 3 ? 'pictured' : pick(random, tasks);
    return { task, numbers: shuffled(random, drawNumbers(random, tier, task)).join(' ') };
  },

  pose({ task, numbers }) {
    if (task === 'rising' || task === 'falling') return order(decimalsIn(numbers), task);
    if (task.endsWith('whole')) return compareShares(...pairIn(numbers), task === 'same-whole');
    return compare(...pairIn(numbers), task === 'pictured');
  },

  mistakes: {
    'longer-is-larger': ({ task, numbers }) => responseBy(longerIsLarger, task, numbers),
    'shorter-is-larger': ({ task, numbers }) => responseBy(shorterIsLarger, task, numbers),
    'ignores-zero-tenths': ({ task, numbers }) => {
      const looksSame = new Set(numbers.split(' ').map((text) => text.replace('.0', '.'))).size === 1;
      return looksSame && (task === 'sign' || task === 'pictured') ? 'equal' : null;
    },
    'ignores-decimal-whole': ({ task, numbers }) =>
      task === 'other-whole' ? signOf(byAmount(...pairIn(numbers))) : null,
  },
});
