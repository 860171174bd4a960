import { between, pick, type Random } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { decimalText, list, money } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist, pickForTier } from '../common/draw.ts';
import { message } from '../common/words.ts';
import { MONEY } from '../decimals/common/hundredths.ts';
import { COINS, coinsFigure, type Purse } from '../decimals/figures/coins.ts';
import { answerStep, entryIn, measure, PAIRS, rateFact } from './common/units.ts';

const TASKS = ['coins', 'to-dollars', 'to-cents', 'total', 'change', 'two-change', 'many-change'] as const;
const STORIES = ['dungeon', 'market', 'school'] as const;
type Task = (typeof TASKS)[number];

const TIER_TASKS: Task[][] = [
  ['coins'],
  ['to-dollars', 'to-cents'],
  ['total', 'change'],
  ['two-change', 'many-change'],
];
const BILLS = [100, 500, 1000, 2000];

/** Amounts are in cents. `other` is a second price, or how many are bought at the first. */
interface Sale {
  task: Task;
  story: (typeof STORIES)[number];
  price: number;
  other: number;
}

const inDollars = (cents: number): string => decimalText(cents, 2);

function costOf({ task, price, other }: Sale): number {
  return task === 'many-change' ? price * other : price + other;
}

/** The smallest bill that covers the cost. */
function billFor(sale: Sale): number {
  const bill = BILLS.find((one) => one > costOf(sale));
  insist(bill !== undefined, 'one bill must cover the cost');
  return bill;
}

/** The fewest coins that make an amount. */
function purseOf(cents: number): Purse {
  const purse: Purse = {};
  let left = cents;
  for (const { name, cents: worth } of COINS) {
    purse[name] = Math.floor(left / worth);
    left %= worth;
  }
  return purse;
}

/** The totals that a child says while counting those coins. */
function countedOn(cents: number): number[] {
  const purse = purseOf(cents);
  let total = 0;
  return COINS.flatMap((coin) => Array.from({ length: purse[coin.name] ?? 0 }, () => (total += coin.cents)));
}

function countCoins({ price, story }: Sale): Question {
  insist(price < 100, 'the coins must make less than a dollar');
  return {
    prompt: message(`dollars-and-cents.coins.${story}`),
    figure: coinsFigure(purseOf(price)),
    entry: entryIn('cent'),
    answer: String(price),
    hint: message('dollars-and-cents.hint.coins'),
    steps: [
      message('dollars-and-cents.step.biggest'),
      message('dollars-and-cents.step.count-on', { counted: list(countedOn(price)) }),
      answerStep(measure(price, 'cent')),
    ],
  };
}

function convert({ task, story, price }: Sale): Question {
  const dollars = Math.floor(price / 100);
  const numbers = { price, money: money(price), dollars, hundreds: dollars * 100, cents: price % 100 };
  const steps = [rateFact(PAIRS['dollar-cent']), message(`dollars-and-cents.step.${task}`, numbers)];
  const asked = {
    prompt: message(`dollars-and-cents.${task}.${story}`, numbers),
    hint: message(`dollars-and-cents.hint.${task}`),
  };
  if (task === 'to-cents') {
    const added = message('dollars-and-cents.step.add-cents', numbers);
    return { ...asked, entry: WHOLE_NUMBER, answer: String(price), steps: [...steps, added] };
  }
  const written = message('dollars-and-cents.step.two-places', numbers);
  return { ...asked, entry: MONEY, answer: inDollars(price), steps: [...steps, written] };
}

function total({ story, price, other }: Sale): Question {
  const part = (step: string, first: number, second: number): Message =>
    message(`dollars-and-cents.step.${step}`, {
      first: money(first),
      second: money(second),
      sum: money(first + second),
    });
  const [cents, otherCents] = [price % 100, other % 100];
  return {
    prompt: message(`dollars-and-cents.total.${story}`, { price: money(price), other: money(other) }),
    entry: MONEY,
    answer: inDollars(price + other),
    workspace: true,
    hint: message('dollars-and-cents.hint.total'),
    steps: [
      part('dollars', price - cents, other - otherCents),
      part('cents', cents, otherCents),
      part('together', price + other - cents - otherCents, cents + otherCents),
    ],
  };
}

/** Change is counted up, as a shopkeeper does: to the next dollar, and then to the bill. */
function change(sale: Sale): Question {
  const { task, story, price, other } = sale;
  const [cost, bill] = [costOf(sale), billFor(sale)];
  const dollar = Math.ceil(cost / 100) * 100;
  const amounts = {
    price: money(price),
    other: money(other),
    count: other,
    cost: money(cost),
    bill: money(bill),
  };
  const countUp = (from: number, to: number): Message[] =>
    from < to
      ? [
          message('dollars-and-cents.step.count-up', {
            from: money(from),
            jump: money(to - from),
            to: money(to),
          }),
        ]
      : [];
  return {
    prompt: message(`dollars-and-cents.${task}.${story}`, amounts),
    entry: MONEY,
    answer: inDollars(bill - cost),
    workspace: true,
    hint: message(`dollars-and-cents.hint.${task === 'change' ? 'change' : 'cost-first'}`, amounts),
    steps: [
      ...(task === 'change' ? [] : [message(`dollars-and-cents.step.${task}`, amounts)]),
      ...countUp(cost, dollar),
      ...countUp(dollar, bill),
      message('dollars-and-cents.step.change', { change: money(bill - cost) }),
    ],
  };
}

function drawPrice(random: Random, mostDollars: number): number {
  return 100 * between(random, 1, mostDollars) + 5 * between(random, 3, 19);
}

function drawAmounts(random: Random, task: Task): Pick<Sale, 'price' | 'other'> {
  switch (task) {
    case 'coins':
      return { price: 5 * between(random, 2, 16) + between(random, 1, 4), other: 0 };
    case 'to-dollars':
    case 'to-cents':
      return { price: 100 * between(random, 1, 9) + between(random, 1, pick(random, [9, 99])), other: 0 };
    case 'change':
      return { price: drawPrice(random, 8), other: 0 };
    case 'many-change':
      return { price: drawPrice(random, 3), other: between(random, 2, 5) };
    default:
      return { price: drawPrice(random, 8) + pick(random, [0, 3, 4]), other: drawPrice(random, 6) };
  }
}

/** Counting coins, cents as dollars, totals and change. */
export const dollarsAndCents = defineSkill({
  id: 'dollars-and-cents',
  standards: ['4.M.2', '4.MD.A.2'],
  prerequisites: ['column-addition', 'column-subtraction'],
  grades: [2.4, 3.4, 4.1, 4.6],
  params: { task: oneOf(TASKS), story: oneOf(STORIES), price: whole(1, 999), other: whole(0, 999) },

  draw(random, tier) {
    const task = pickForTier(random, tier, TIER_TASKS);
    return { task, story: pick(random, STORIES), ...drawAmounts(random, task) };
  },

  pose(sale) {
    if (sale.task === 'coins') return countCoins(sale);
    if (sale.task === 'total') return total(sale);
    return sale.task.endsWith('change') ? change(sale) : convert(sale);
  },

  mistakes: {
    'counts-coins-not-cents': ({ task, price }) => (task === 'coins' ? countedOn(price).length : null),
    'cents-without-zero': ({ task, price }) => {
      const [dollars, cents] = [Math.floor(price / 100), price % 100];
      if (cents >= 10) return null;
      if (task === 'to-dollars') return `${dollars}.${cents}0`;
      return task === 'to-cents' ? dollars * 100 + cents * 10 : null;
    },
    'loses-dollar-of-cents': ({ task, price, other }) =>
      task === 'total' && (price % 100) + (other % 100) >= 100 ? inDollars(price + other - 100) : null,
    'change-keeps-cents': (sale) => {
      if (!sale.task.endsWith('change')) return null;
      const cents = costOf(sale) % 100;
      return inDollars(billFor(sale) - (costOf(sale) - cents) + cents);
    },
    'cost-for-change': (sale) => (sale.task.endsWith('-change') ? inDollars(costOf(sale)) : null),
  },
});
