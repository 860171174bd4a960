import { between, createRandom, pick, shuffled } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { ANSWER_SLOT, list } from '../../numerals.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist, pickForTier } from '../common/draw.ts';
import { added, equation } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { blocksFigure, MOST_IN_BLOCKS } from './figures/blocks.ts';
import { placeChart } from './figures/place-chart.ts';
import {
  digitAt,
  digitsOf,
  ifEnterable,
  lengthOf,
  partsOf,
  placesOf,
  unitOf,
  valueAt,
  withoutZeros,
} from './places/digits.ts';
import { drawDistinct, withZeros } from './places/draw.ts';
import { amount } from './places/wording.ts';

/** The parts out of order. The number is the seed, so that the order needs no parameter of its own. */
function jumbled(number: number): number[] {
  const parts = partsOf(number);
  const random = createRandom(number);
  return drawUntil(
    () => shuffled(random, parts),
    ([first]) => first !== parts[0],
  );
}

function asProduct(part: number): Message {
  return message('expanded-form.product', { digit: withoutZeros(part), unit: unitOf(lengthOf(part) - 1) });
}

function join(number: number, kind: 'join' | 'jumbled' | 'products'): Question {
  const parts = partsOf(number);
  const terms = kind === 'products' ? parts.map(asProduct) : kind === 'jumbled' ? jumbled(number) : parts;
  const empty = digitsOf(number).filter((digit) => digit === 0).length;
  return {
    prompt: equation(added(terms), ANSWER_SLOT),
    ...(number <= MOST_IN_BLOCKS && { figure: blocksFigure(number) }),
    entry: WHOLE_NUMBER,
    answer: String(number),
    hint: message('expanded-form.hint.join'),
    steps: [
      message(`expanded-form.step.${kind}`, { parts: added(parts) }),
      message('expanded-form.step.length', { part: Math.max(...parts), length: lengthOf(number) }),
      ...(empty > 0 ? [message('expanded-form.step.empty', { empty })] : []),
      message('expanded-form.step.digits', { digits: list(digitsOf(number).reverse()), number }),
    ],
    picture: placeChart([number]),
  };
}

function findPart(number: number, place: number): Question {
  const [digit, value] = [digitAt(number, place), valueAt(number, place)];
  insist(digit > 0, 'the missing part is not zero');
  return {
    prompt: equation(number, added(partsOf(number).map((part) => (part === value ? ANSWER_SLOT : part)))),
    ...(number <= MOST_IN_BLOCKS && { figure: blocksFigure(number) }),
    entry: WHOLE_NUMBER,
    answer: String(value),
    hint: message('expanded-form.hint.missing'),
    steps: [
      message('expanded-form.step.unmatched', { digit }),
      message(`digit-value.step.place.${place}`, { digit }),
      message('expanded-form.step.missing', { amount: amount(digit, place), value }),
    ],
    picture: placeChart([number], place),
  };
}

const KINDS_BY_TIER = [
  ['join', 'missing'],
  ['join', 'join', 'missing'],
  ['join', 'jumbled', 'missing'],
  ['jumbled', 'products', 'missing'],
] as const;

/** 40,000 + 300 + 5 = ? */
export const expandedForm = defineSkill({
  id: 'expanded-form',
  standards: ['4.NBT.A.2'],
  prerequisites: ['digit-value'],
  grades: [2.2, 3.1, 4.0, 4.3],
  params: {
    kind: oneOf(['join', 'jumbled', 'products', 'missing']),
    number: whole(11, 999_999),
    place: whole(0, 5),
  },

  draw(random, tier) {
    const kind = pickForTier(random, tier, KINDS_BY_TIER);
    const full = drawUntil(
      () => drawDistinct(random, tier + 2),
      (drawn) => tier > 1 || drawn < 500,
    );
    const zeros = tier <= 2 ? between(random, 0, tier) : between(random, tier - 2, tier - 1);
    const number = withZeros(random, full, zeros);
    const places = placesOf(number).filter((place) => place > 0 && digitAt(number, place) > 0);
    return { kind, number, place: kind === 'missing' ? pick(random, places) : 0 };
  },

  pose({ kind, number, place }) {
    insist(partsOf(number).length >= 2, 'the number has parts');
    return kind === 'missing' ? findPart(number, place) : join(number, kind);
  },

  mistakes: {
    'drops-placeholder-zero': ({ kind, number }) => (kind === 'missing' ? null : withoutZeros(number)),
    'writes-parts-side-by-side': ({ kind, number }) =>
      kind === 'join' ? ifEnterable(Number(partsOf(number).join(''))) : null,
    'writes-digits-in-given-order': ({ kind, number }) =>
      kind === 'jumbled' ? jumbled(number).map(withoutZeros).join('') : null,
    'gives-digit-for-value': ({ kind, number, place }) =>
      kind === 'missing' ? digitAt(number, place) : null,
  },
});
