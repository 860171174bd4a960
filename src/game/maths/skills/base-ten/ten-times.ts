import { between, chance, pick, type Random } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { ANSWER_SLOT } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { equation } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { blocksFigure, MOST_IN_BLOCKS } from './figures/blocks.ts';
import { placeChart } from './figures/place-chart.ts';
import { digitAt, digitsOf, lengthOf, placesOf, unitOf, valueAt } from './places/digits.ts';
import { drawDistinct } from './places/draw.ts';
import { amount, conclusion, times } from './places/wording.ts';

const STORIES = ['plain', 'words', 'dungeon', 'everyday'] as const;
type Story = (typeof STORIES)[number];
type Wording = Omit<Question, 'entry'>;

/** 3 hundreds = ? tens. `place` is that of the smaller unit. */
function trade(count: number, place: number, story: Story): Wording {
  const number = count * unitOf(place + 1);
  insist(count < 100 && place <= 4 && lengthOf(number) <= 6, 'the amount has a name');
  const [given, traded] = [amount(count, place + 1), amount(count * 10, place)];
  return {
    prompt: message(`ten-times.trade.${story === 'plain' ? 'plain' : 'words'}.${place}`, { given }),
    ...(count < 10 && number <= MOST_IN_BLOCKS && { figure: blocksFigure(number) }),
    answer: String(count * 10),
    hint: message(`ten-times.hint.trade.${place}`),
    steps: [
      equation(amount(1, place + 1), amount(10, place)),
      equation(times(count, 10), count * 10),
      conclusion(given, traded),
    ],
  };
}

/** Multiplies `small` by ten, or divides ten of it by ten. */
function shift(kind: 'times' | 'divide', small: number, story: Story): Wording {
  insist(lengthOf(small) <= 5, 'the product fits the chart');
  const [number, answer] = kind === 'times' ? [small, small * 10] : [small * 10, small];
  const leading = (of: number): number => valueAt(of, lengthOf(of) - 1);
  return {
    prompt: message(`ten-times.${kind}.${story}`, { number }),
    answer: String(answer),
    hint: message(`ten-times.hint.${kind}`),
    steps: [
      message(`ten-times.step.${kind}`),
      message('ten-times.step.becomes', { before: leading(number), after: leading(answer) }),
      message(`ten-times.step.${kind}-answer`, { number, answer }),
    ],
    picture: placeChart([number, answer]),
  };
}

/** How many places further left the digit in `place` of `number` stands than it does in `other`. */
function placesApart(number: number, other: number, place: number): number {
  return place - digitsOf(other).indexOf(digitAt(number, place));
}

function compareDigits(number: number, other: number, place: number): Wording {
  const digit = digitAt(number, place);
  const apart = placesApart(number, other, place);
  const standsOnce = (one: number): boolean => digitsOf(one).filter((each) => each === digit).length === 1;
  insist(digit > 0 && apart > 0 && [number, other].every(standsOnce), 'one digit stands in two places');
  const [high, low, answer] = [valueAt(number, place), valueAt(other, place - apart), unitOf(apart)];
  return {
    prompt: message('ten-times.digits', { digit, number, other }),
    answer: String(answer),
    hint: message('ten-times.hint.digits', { digit }),
    steps: [
      message('ten-times.step.worth', { digit, number, value: high }),
      message('ten-times.step.worth', { digit, number: other, value: low }),
      message('ten-times.step.apart', { apart }),
      message('ten-times.step.as-much', { low, high, answer }),
    ],
    picture: placeChart([number, other]),
  };
}

/** 47,000 = ? hundreds */
function countUnits(count: number, place: number): Wording {
  const number = count * unitOf(place);
  insist(place >= 1 && place <= 4 && lengthOf(number) <= 6, 'the number fits the chart');
  return {
    prompt: equation(number, message(`ten-times.units.${place}`, { count: ANSWER_SLOT })),
    answer: String(count),
    hint: message('ten-times.hint.units'),
    steps: [
      equation(amount(1, place), unitOf(place)),
      message('ten-times.step.read-up-to', { count }),
      equation(times(count, unitOf(place)), number),
      conclusion(number, amount(count, place)),
    ],
    picture: placeChart([number], place),
  };
}

function drawDigits(random: Random): { number: number; other: number; place: number } {
  const number = drawDistinct(random, between(random, 5, 6));
  const place = pick(random, placesOf(number).slice(2));
  const lower = place - pick(random, [1, 1, 2, 2, Math.min(3, place)]);
  const other = drawUntil(
    () => drawDistinct(random, between(random, Math.max(4, lower + 1), 6)),
    (drawn) => digitAt(drawn, lower) === digitAt(number, place),
  );
  return { number, other, place };
}

/** Each place is worth ten times the place to its right. */
export const tenTimes = defineSkill({
  id: 'ten-times',
  standards: ['4.NBT.A.1'],
  prerequisites: ['digit-value'],
  grades: [2.3, 3.4, 4.0, 4.4],
  params: {
    kind: oneOf(['trade', 'times', 'divide', 'digits', 'units']),
    number: whole(1, 999_999),
    other: whole(0, 999_999),
    place: whole(0, 5),
    story: oneOf(STORIES),
  },

  draw(random, tier) {
    const usual = { other: 0, place: 0, story: pick(random, STORIES) };
    if (tier === 1) {
      const place = between(random, 0, 1);
      return { ...usual, kind: 'trade', number: between(random, 2, place === 0 ? 9 : 6), place } as const;
    }
    if (tier === 2) return { ...usual, kind: 'times', number: between(random, 11, 99) } as const;
    if (tier === 3 && chance(random, 0.3))
      return {
        ...usual,
        kind: 'trade',
        number: between(random, 2, 25),
        place: between(random, 1, 3),
      } as const;
    if (tier === 4 && chance(random, 0.5))
      return { ...usual, kind: 'digits', ...drawDigits(random) } as const;
    if (tier === 4 && chance(random, 0.6)) {
      const number = chance(random, 0.5) ? drawDistinct(random, 2) * 10 : drawDistinct(random, 3);
      return { ...usual, kind: 'units', number, place: between(random, 1, 3) } as const;
    }
    const number = drawDistinct(random, tier - 1) * unitOf(between(random, 1, 2));
    return { ...usual, kind: pick(random, ['times', 'divide'] as const), number };
  },

  pose({ kind, number, other, place, story }) {
    const wordings = {
      trade: () => trade(number, place, story),
      times: () => shift('times', number, story),
      divide: () => shift('divide', number, story),
      digits: () => compareDigits(number, other, place),
      units: () => countUnits(number, place),
    };
    return { entry: WHOLE_NUMBER, ...wordings[kind]() };
  },

  mistakes: {
    'ten-more-for-ten-times': ({ kind, number }) =>
      kind === 'times' || kind === 'trade' ? number + 10 : null,
    'shifts-digits-wrong-way'({ kind, number }) {
      if (kind === 'divide') return number * 100;
      return kind === 'times' && number % 10 === 0 ? number / 10 : null;
    },
    'adds-ten-for-each-place': ({ kind, number, other, place }) =>
      kind === 'digits' ? 10 * placesApart(number, other, place) : null,
    'counts-one-place-only': ({ kind, number }) => (kind === 'units' ? number % 10 : null),
    'trades-without-changing-count': ({ kind, number }) => (kind === 'trade' ? number : null),
  },
});
