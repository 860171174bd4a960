import { between, chance, pick, type Random } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { message } from '../common/words.ts';
import { roundingLine } from './figures/rounding-line.ts';
import { digitAt, lengthOf, rounded, roundedDown, unitOf, valueAt } from './places/digits.ts';
import { drawNumber } from './places/draw.ts';
import { inSetting, SETTINGS } from './places/wording.ts';

function withDigit(number: number, place: number, digit: number): number {
  return number - valueAt(number, place) + digit * unitOf(place);
}

/** Now and then one of the hard cases: a 5 next door, a 4 that tempts a second rounding, or a 9 that rolls over. */
function drawHard(random: Random, length: number, place: number): number {
  const number = drawNumber(random, length);
  if (chance(random, 0.15)) return withDigit(number, place - 1, 5);
  if (place >= 2 && chance(random, 0.2))
    return withDigit(withDigit(number, place - 1, 4), place - 2, between(random, 5, 9));
  if (length >= 5 && chance(random, 0.2))
    return withDigit(withDigit(number, place, 9), place - 1, between(random, 5, 9));
  return number;
}

/** Round 47,215 to the nearest thousand. */
export const rounding = defineSkill({
  id: 'rounding',
  standards: ['4.NBT.A.3'],
  prerequisites: ['digit-value', 'compare-numbers'],
  grades: [3.0, 3.3, 4.1, 4.4],
  params: {
    number: whole(11, 999_999),
    place: whole(1, 5),
    support: oneOf(['line', 'none']),
    setting: oneOf(SETTINGS),
  },

  draw(random, tier) {
    const length = tier <= 2 ? tier + 1 : tier + between(random, 1, 2);
    const place =
      tier === 1 ? 1 : between(random, tier === 3 ? 2 : 1, Math.min(length - 1, tier === 3 ? 3 : 5));
    const number = drawUntil(
      () => drawHard(random, length, place),
      (drawn) => drawn % unitOf(place) > 0,
    );
    return { number, place, support: tier <= 2 ? 'line' : 'none', setting: pick(random, SETTINGS) } as const;
  },

  pose({ number, place, support, setting }) {
    const low = roundedDown(number, place);
    insist(place < lengthOf(number) && low < number, 'there is something to round');
    const [middle, high] = [low + 5 * unitOf(place - 1), low + unitOf(place)];
    const answer = rounded(number, place);
    const side = number < middle ? 'below' : number > middle ? 'above' : 'halfway';
    const line = roundingLine(number, place);
    return {
      prompt: inSetting(setting, number, message(`rounding.to.${place}`)),
      ...(support === 'line' && { figure: line }),
      entry: WHOLE_NUMBER,
      answer: String(answer),
      hint: message(support === 'line' ? 'rounding.hint.line' : `rounding.hint.${place}`),
      steps: [
        message('rounding.step.between', { number, low, high }),
        message('rounding.step.middle', { middle }),
        message(`rounding.step.${side}`, { number }),
        message('rounding.step.answer', { number, answer }),
      ],
      picture: line,
    };
  },

  mistakes: {
    'always-rounds-down': ({ number, place }) => roundedDown(number, place),
    'rounds-to-wrong-place': ({ number, place }) => (place >= 2 ? rounded(number, place - 1) : null),
    'rounds-twice': ({ number, place }) => (place >= 2 ? rounded(rounded(number, place - 1), place) : null),
    'rounding-keeps-last-digits': ({ number, place }) =>
      rounded(number, place) > number ? number + unitOf(place) : null,
    'rounding-down-lowers-digit': ({ number, place }) =>
      rounded(number, place) < number && digitAt(number, place) > 0
        ? rounded(number, place) - unitOf(place)
        : null,
  },
});
