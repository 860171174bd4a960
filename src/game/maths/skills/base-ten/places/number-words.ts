import type { Message } from '../../../../../text/message.ts';
import { message } from '../../common/words.ts';

export const MILLION = 1_000_000;

/** The name of a number from one to a million. */
export function numberWords(number: number): Message {
  if (number === MILLION) return message('number-names.million');
  if (number >= 100) {
    const [unit, key] = number >= 1000 ? [1000, 'number-names.thousands'] : [100, 'number-names.hundreds'];
    const count = numberWords(Math.floor(number / unit));
    const rest = number % unit;
    return rest === 0 ? message(key, { count }) : message(`${key}-and`, { count, rest: numberWords(rest) });
  }
  const ones = number % 10;
  if (number < 20 || ones === 0) return message(`number-names.word.${number}`);
  return message('number-names.tens-and', { tens: numberWords(number - ones), ones: numberWords(ones) });
}
