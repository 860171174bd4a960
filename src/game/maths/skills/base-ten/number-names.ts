import { between, chance, pick, type Random } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import type { Question } from '../../problem.ts';
import { defineSkill, oneOf, whole } from '../../skill.ts';
import { dealt } from '../common/cards.ts';
import { insist } from '../common/draw.ts';
import { message } from '../common/words.ts';
import { placeChart } from './figures/place-chart.ts';
import { digitAt, ifEnterable, lengthOf, partsOf, unitOf, withoutZeros } from './places/digits.ts';
import { drawDistinct, withZeros } from './places/draw.ts';
import { MILLION, numberWords } from './places/number-words.ts';
import { amount } from './places/wording.ts';

const SETTINGS = ['plain', 'door', 'scroll', 'ticket'] as const;

/** A name is said in two pieces: its thousands, or below a thousand its hundreds, and then the rest. */
function piecesOf(number: number): { place: number; count: number; rest: number } {
  const place = number >= 1000 ? 3 : 2;
  return { place, count: Math.floor(number / unitOf(place)), rest: number % unitOf(place) };
}

function writingSteps(number: number): Message[] {
  if (number === MILLION) return [message('number-names.step.million')];
  const { place, count, rest } = piecesOf(number);
  const digits = String(rest).padStart(place, '0');
  return [
    message(`number-names.step.first.${place}`, { words: numberWords(count), count }),
    message(`number-names.step.room.${place}`),
    rest === 0
      ? message('number-names.step.no-rest', { digits })
      : message('number-names.step.rest', { words: numberWords(rest), digits }),
  ];
}

function write(number: number, setting: (typeof SETTINGS)[number]): Question {
  return {
    prompt: message(`number-names.write.${setting}`, { words: numberWords(number) }),
    entry: WHOLE_NUMBER,
    answer: String(number),
    hint: message(`number-names.hint.${number === MILLION ? 'million' : piecesOf(number).place}`),
    steps: [...writingSteps(number), message('number-names.step.written', { number })],
    ...(number < MILLION && { picture: placeChart([number]) }),
  };
}

/** Names a number with two digits that are not zero, as only such names are short enough for a card. */
function read(number: number): Question {
  const [high = 0, low = 0, ...others] = partsOf(number);
  insist(low > 0 && low < 100 && others.length === 0 && number < 100_000, 'the names fit on cards');
  const otherHigh = lengthOf(high) === 5 ? high / 10 : high * 10;
  const otherLow = low < 10 ? low * 10 : low / 10;
  const named = [number, withoutZeros(number), otherHigh + low, high + otherLow];
  const { place, count } = piecesOf(number);
  const cards = dealt(number, named).map((one) => ({
    id: String(one),
    label: numberWords(one),
  }));
  return {
    prompt: message('number-names.read', { number }),
    entry: { kind: 'choice', cards },
    answer: String(number),
    hint: message(`number-names.hint.read.${place}`),
    steps: [
      message('number-names.step.say-first', { amount: amount(count, place), words: numberWords(high) }),
      message('number-names.step.say-rest', { rest: low, words: numberWords(low) }),
      message('number-names.step.said', { number, words: numberWords(number) }),
    ],
    picture: placeChart([number]),
  };
}

function drawWritten(random: Random, tier: number): number {
  if (tier === 4 && chance(random, 0.03)) return MILLION;
  const full = drawDistinct(random, tier + 2);
  const teen = chance(random, 0.25) ? full - (full % 100) + between(random, 13, 19) : full;
  return withZeros(random, teen, between(random, tier <= 2 ? 0 : 1, Math.min(tier, 2)));
}

/** Forty thousand, fifteen is 40,015. */
export const numberNames = defineSkill({
  id: 'number-names',
  standards: ['4.NBT.A.2'],
  prerequisites: ['digit-value'],
  grades: [2.3, 3.1, 4.0, 4.3],
  params: { kind: oneOf(['write', 'read']), number: whole(100, MILLION), setting: oneOf(SETTINGS) },

  draw(random, tier) {
    if (chance(random, tier === 4 ? 0.85 : 0.7))
      return { kind: 'write', number: drawWritten(random, tier), setting: pick(random, SETTINGS) } as const;
    const high = between(random, 2, 9) * unitOf(Math.min(tier + 1, 4));
    const low = between(random, 1, 9) * pick(random, [1, 10]);
    return { kind: 'read', number: high + low, setting: 'plain' } as const;
  },

  pose: ({ kind, number, setting }) => (kind === 'write' ? write(number, setting) : read(number)),

  mistakes: {
    'drops-placeholder-zero'({ kind, number }) {
      const { count, rest } = piecesOf(number);
      return kind === 'write' && rest > 0 ? `${withoutZeros(count)}${withoutZeros(rest)}` : null;
    },
    'writes-parts-side-by-side'({ kind, number }) {
      const { rest } = piecesOf(number);
      return kind === 'write' && rest > 0 ? ifEnterable(Number(`${number - rest}${rest}`)) : null;
    },
    'mixes-teens-and-tens'({ kind, number }) {
      const [tens, ones] = [digitAt(number, 1), digitAt(number, 0)];
      return kind === 'write' && tens === 1 && ones >= 3 ? number - (number % 100) + ones * 10 : null;
    },
    'reads-past-zeros': ({ kind, number }) => (kind === 'read' ? withoutZeros(number) : null),
  },
});
