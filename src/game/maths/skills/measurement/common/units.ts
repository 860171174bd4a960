import type { Message } from '../../../../../text/message.ts';
import type { NumberEntry } from '../../../entry.ts';
import { equation } from '../../common/equations.ts';
import { message } from '../../common/words.ts';

export type Unit =
  | ('km' | 'm' | 'cm' | 'yd' | 'ft' | 'in')
  | ('week' | 'day' | 'hr' | 'min' | 'sec')
  | ('kg' | 'g' | 'lb' | 'oz' | 'l' | 'ml')
  | ('dollar' | 'cent');

export interface Pair {
  big: Unit;
  small: Unit;
  /** How many of the small unit make one of the big. */
  rate: number;
}

export const PAIRS = {
  'km-m': { big: 'km', small: 'm', rate: 1000 },
  'm-cm': { big: 'm', small: 'cm', rate: 100 },
  'yd-ft': { big: 'yd', small: 'ft', rate: 3 },
  'yd-in': { big: 'yd', small: 'in', rate: 36 },
  'ft-in': { big: 'ft', small: 'in', rate: 12 },
  'week-day': { big: 'week', small: 'day', rate: 7 },
  'day-hr': { big: 'day', small: 'hr', rate: 24 },
  'hr-min': { big: 'hr', small: 'min', rate: 60 },
  'min-sec': { big: 'min', small: 'sec', rate: 60 },
  'kg-g': { big: 'kg', small: 'g', rate: 1000 },
  'lb-oz': { big: 'lb', small: 'oz', rate: 16 },
  'l-ml': { big: 'l', small: 'ml', rate: 1000 },
  'dollar-cent': { big: 'dollar', small: 'cent', rate: 100 },
} satisfies Record<string, Pair>;

export type PairId = keyof typeof PAIRS;

/** "3 feet" */
export function measure(count: number, unit: Unit): Message {
  return message(`measurement.amount.${unit}`, { count });
}

/** "3 ft", for a count that may be a fraction, a decimal or the answer's slot. Some units have no short form. */
export function brief(count: number | Message, unit: Unit): Message {
  // Some languages write feet as a word, which is singular for one foot and for a part of one.
  const isSingular = typeof count === 'number' ? count === 1 : count.key === 'maths.fraction';
  if (unit === 'ft' && isSingular) return message('measurement.brief.one-ft', { count });
  const isSpelled = ['day', 'week', 'cent'].includes(unit) && typeof count === 'number';
  return isSpelled ? measure(count, unit) : message(`measurement.brief.${unit}`, { count });
}

/** "feet" */
export function unitName(unit: Unit): Message {
  return message(`measurement.unit.${unit}`);
}

export function entryIn(unit: Unit): NumberEntry {
  return { kind: 'number', form: 'whole', unit: unitName(unit) };
}

/** "1 foot = 12 inches" */
export function rateFact({ big, small, rate }: Pair): Message {
  return equation(measure(1, big), measure(rate, small));
}

export function answerStep(amount: Message): Message {
  return message('measurement.step.answer', { amount });
}
