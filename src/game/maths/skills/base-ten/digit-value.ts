import { sumOf } from '../../../../engine/core/numbers.ts';
import { between, chance, pick } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { ANSWER_SLOT } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { insist } from '../common/draw.ts';
import { added, equation } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { blocksFigure, MOST_IN_BLOCKS } from './figures/blocks.ts';
import { placeChart } from './figures/place-chart.ts';
import {
  digitAt,
  digitsOf,
  fromDigits,
  lengthOf,
  partsOf,
  placesOf,
  unitOf,
  valueAt,
  withoutZeros,
} from './places/digits.ts';
import { drawDistinct, withZeros } from './places/draw.ts';
import { amount, conclusion, inSetting, SETTINGS } from './places/wording.ts';

type Setting = (typeof SETTINGS)[number];
type Wording = Omit<Question, 'entry'>;

/** A step that gives the value of so many of a place's unit. */
function worth(count: number, place: number): Message {
  return equation(amount(count, place), count * unitOf(place));
}

function readBlocks(number: number): Wording {
  insist(number <= MOST_IN_BLOCKS, 'the blocks fit');
  const places = placesOf(number).reverse();
  return {
    prompt: message('digit-value.blocks'),
    figure: blocksFigure(number),
    answer: String(number),
    hint: message('digit-value.hint.blocks'),
    steps: [
      ...places.map((place) => worth(digitAt(number, place), place)),
      conclusion(added(partsOf(number)), number),
    ],
    picture: placeChart([number]),
  };
}

function findValue(number: number, place: number, setting: Setting, charted: boolean): Wording {
  const [digit, value] = [digitAt(number, place), valueAt(number, place)];
  insist(digitsOf(number).filter((other) => other === digit).length === 1, 'the digit stands once');
  return {
    prompt: inSetting(setting, number, message('digit-value.value', { digit })),
    ...(charted && { figure: placeChart([number]) }),
    answer: String(value),
    hint: message('digit-value.hint.places'),
    steps: [
      message(`digit-value.step.place.${place}`, { digit }),
      worth(digit, place),
      message('digit-value.step.worth', { digit, value }),
    ],
    picture: placeChart([number], place),
  };
}

function findDigit(number: number, place: number, setting: Setting): Wording {
  return {
    prompt: inSetting(setting, number, message(`digit-value.digit.${place}`)),
    answer: String(digitAt(number, place)),
    hint: message('digit-value.hint.places'),
    steps: [
      message('digit-value.step.from-right', { digit: digitAt(number, 0) }),
      message('digit-value.step.move-left', { count: place }),
      message(`digit-value.step.place.${place}`, { digit: digitAt(number, place) }),
    ],
    picture: placeChart([number], place),
  };
}

/** How many there are of each unit, from the ones up, once one of the next unit is traded into `place`. */
function tradedCounts(number: number, place: number): number[] {
  return digitsOf(number).map((digit, at) => digit + (at === place ? 10 : at === place + 1 ? -1 : 0));
}

function regroup(number: number, place: number): Wording {
  insist(digitAt(number, place + 1) > 0, 'there is one to trade');
  const terms = tradedCounts(number, place)
    .map((count, at) => ({ count, at }))
    .filter(({ count }) => count > 0)
    .reverse();
  insist(terms.length <= 3, 'each term gets a step');
  return {
    prompt: equation(added(terms.map(({ count, at }) => amount(count, at))), ANSWER_SLOT),
    answer: String(number),
    workspace: true,
    hint: message('digit-value.hint.trade'),
    steps: [
      ...terms.map(({ count, at }) => worth(count, at)),
      conclusion(added(terms.map(({ count, at }) => count * unitOf(at))), number),
    ],
    picture: placeChart([number]),
  };
}

/** What is the 7 in 47,215 worth? */
export const digitValue = defineSkill({
  id: 'digit-value',
  standards: ['4.NBT.A.1', '4.NBT.A.2'],
  prerequisites: [],
  grades: [2.1, 3.0, 4.0, 4.3],
  params: {
    kind: oneOf(['blocks', 'chart', 'value', 'digit', 'trade']),
    number: whole(11, 999_999),
    place: whole(0, 5),
    setting: oneOf(SETTINGS),
  },

  draw(random, tier) {
    if (tier === 1) {
      const tens = chance(random, 0.3) ? 0 : between(random, 1, 9);
      const number = fromDigits([between(random, 1, 9), tens, between(random, tens === 0 ? 1 : 0, 4)]);
      return { kind: 'blocks', number, place: 0, setting: 'plain' } as const;
    }
    if (tier === 4 && chance(random, 0.5)) {
      const place = between(random, 1, 3);
      const digits = [between(random, 1, 9), between(random, 1, 9), between(random, 2, 9)];
      return {
        kind: 'trade',
        number: fromDigits(digits) * unitOf(place - 1),
        place,
        setting: 'plain',
      } as const;
    }
    const length = tier === 4 ? 6 : tier + between(random, 1, 2);
    const full = drawDistinct(random, length);
    const number = withZeros(random, full, tier === 2 ? 0 : between(random, 0, 1));
    const place = pick(
      random,
      placesOf(number).filter((at) => at > 0 && digitAt(number, at) > 0),
    );
    const kind = tier === 2 ? 'chart' : pick(random, ['value', 'value', 'digit'] as const);
    return { kind, number, place, setting: pick(random, SETTINGS) } as const;
  },

  pose({ kind, number, place, setting }) {
    insist(place < lengthOf(number), 'the number has that place');
    const wordings = {
      blocks: () => readBlocks(number),
      chart: () => findValue(number, place, setting, true),
      value: () => findValue(number, place, setting, false),
      digit: () => findDigit(number, place, setting),
      trade: () => regroup(number, place),
    };
    return { entry: WHOLE_NUMBER, ...wordings[kind]() };
  },

  mistakes: {
    'counts-blocks-as-ones': ({ kind, number }) => (kind === 'blocks' ? sumOf(digitsOf(number)) : null),
    'drops-placeholder-zero': ({ kind, number }) => (kind === 'blocks' ? withoutZeros(number) : null),
    'gives-digit-for-value': ({ kind, number, place }) =>
      kind === 'chart' || kind === 'value' ? digitAt(number, place) : null,
    'counts-places-from-left'({ kind, number, place }) {
      const mirrored = lengthOf(number) - 1 - place;
      if (kind === 'digit') return digitAt(number, mirrored);
      return kind === 'value' && mirrored > 0 ? digitAt(number, place) * unitOf(mirrored) : null;
    },
    'two-digits-in-one-place': ({ kind, number, place }) =>
      kind === 'trade' ? fromDigits(tradedCounts(number, place)) : null,
  },
});
