import { between, chance } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import type { Figure } from '../../figures/figure.ts';
import { ANSWER_SLOT, remainderText, withRemainder } from '../../numerals.ts';
import { defineSkill, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { equation, expression } from '../common/equations.ts';
import { message } from '../common/words.ts';
import { Sheet } from './figures/sheet.ts';
import { digitAt, digitsOf, fromDigits, lengthOf, placesOf, unitOf, withoutZeros } from './places/digits.ts';
import { drawNumber } from './places/draw.ts';
import { conclusion, heading } from './places/wording.ts';

/** One round of divide, multiply and subtract, which gives one digit of the quotient. */
interface Round {
  place: number;
  /** What was left from the round before, with this place's digit brought down. */
  shared: number;
  digit: number;
  left: number;
}

/** Ten rows of this height just fit a figure. */
const ROW = 10.6;

const quotientOf = (top: number, bottom: number): number => Math.floor(top / bottom);

function roundsOf(top: number, bottom: number): Round[] {
  const quotient = quotientOf(top, bottom);
  return placesOf(quotient)
    .reverse()
    .map((place) => {
      const [digit, left] = [digitAt(quotient, place), Math.floor(top / unitOf(place)) % bottom];
      return { place, shared: digit * bottom + left, digit, left };
    });
}

function written(top: number, bottom: number): Figure {
  const [width, quotient, remainder] = [lengthOf(top), quotientOf(top, bottom), top % bottom];
  const sheet = new Sheet(width + 1, ROW).write(quotient).rule(0, width - 1);
  if (remainder > 0) sheet.note(message('long-division.figure.remainder', { remainder }));
  sheet
    .write(top)
    .put(String(bottom), width)
    .upright(width - 1);
  for (const { place, shared, digit, left } of roundsOf(top, bottom)) {
    const leftmost = place + lengthOf(shared) - 1;
    sheet
      .write(digit * bottom, place)
      .put('−', leftmost + 1)
      .rule(place, leftmost)
      .write(left, place);
    if (place > 0) sheet.put(String(digitAt(top, place - 1)), place - 1).broughtDown(place - 1);
  }
  return sheet.figure(
    message('long-division.figure', { top, bottom, answer: withRemainder(quotient, remainder) }),
  );
}

/** 4,218 ÷ 7, with its remainder. */
export const longDivision = defineSkill({
  id: 'long-division',
  standards: ['4.NBT.B.6'],
  prerequisites: ['division-facts', 'short-multiplication', 'column-subtraction'],
  grades: [3.2, 4.1, 4.5, 4.8],
  params: { top: whole(10, 9999), bottom: whole(2, 9) },

  draw(random, tier) {
    if (tier === 1) {
      const bottom = between(random, 2, 3);
      const most = quotientOf(9, bottom);
      return { top: bottom * fromDigits([between(random, 1, most), between(random, 1, most)]), bottom };
    }
    const hasZero = tier >= 3 && chance(random, 0.4);
    const isExact = chance(random, 0.25);
    return drawUntil(
      () => ({
        top: drawNumber(random, tier),
        bottom: between(random, tier === 2 ? 2 : 3, tier === 2 ? 6 : 9),
      }),
      ({ top, bottom }) =>
        top > 10 * bottom &&
        digitsOf(quotientOf(top, bottom)).includes(0) === hasZero &&
        (top % bottom === 0) === isExact,
    );
  },

  pose({ top, bottom }) {
    insist(top >= 10 * bottom, 'the quotient has two digits or more');
    const [quotient, remainder] = [quotientOf(top, bottom), top % bottom];
    const sum = expression(top, 'divide', bottom);
    const step = ({ place, shared, digit, left }: Round, i: number): Message =>
      message(`long-division.step.${i === 0 ? 'start' : digit === 0 ? 'zero' : 'bring-down'}`, {
        place: heading(place),
        brought: digitAt(top, place),
        shared,
        bottom,
        result: withRemainder(digit, left),
      });
    return {
      prompt: equation(sum, ANSWER_SLOT),
      entry: { kind: 'columns', operation: 'divide', top, bottom },
      answer: remainderText(quotient, remainder),
      hint: message('long-division.hint'),
      steps: [...roundsOf(top, bottom).map(step), conclusion(sum, withRemainder(quotient, remainder))],
      picture: written(top, bottom),
    };
  },

  mistakes: {
    'long-division-remainder-too-big'({ top, bottom }) {
      const quotient = quotientOf(top, bottom);
      return quotient % 10 > 0 ? remainderText(quotient - 1, (top % bottom) + bottom) : null;
    },
    'quotient-loses-zero': ({ top, bottom }) =>
      remainderText(withoutZeros(quotientOf(top, bottom)), top % bottom),
    'leftovers-not-passed-on'({ top, bottom }) {
      const shares = roundsOf(top, bottom).map(({ place, shared }, i) =>
        i === 0 ? shared : digitAt(top, place),
      );
      const digits = shares.map((shared) => quotientOf(shared, bottom));
      return remainderText(fromDigits(digits.reverse()), digitAt(top, 0) % bottom);
    },
  },
});
