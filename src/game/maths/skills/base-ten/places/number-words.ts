import type { Message } from '../../../../../text/message.ts';
import { message } from '../../common/words.ts';

export const MILLION = 1_000_000;
/** Spanish writes each number below this as one word, which its tens and ones do not give. */
const FIRST_COMPOUND = 30;

/** The name of a number from one to a million. */
export function numberWords(number: number): Message {
  if (number === MILLION) return message('number-names.million');
  if (number < FIRST_COMPOUND || number === 100 || number === 1000)
    return message(`number-names.word.${number}`);
  if (number > 1000) {
    const rest = number % 1000;
    return rest === 0
      ? message('number-names.thousands', { count: numberWords(number / 1000) })
      : message('number-names.thousands-and', {
          thousands: numberWords(number - rest),
          rest: numberWords(rest),
        });
  }
  if (number > 100) {
    const [count, rest] = [numberWords(Math.floor(number / 100)), number % 100];
    return rest === 0
      ? message('number-names.hundreds', { count })
      : message('number-names.hundreds-and', { count, rest: numberWords(rest) });
  }
  const ones = number % 10;
  if (ones === 0) return message(`number-names.word.${number}`);
  return message('number-names.tens-and', { tens: numberWords(number - ones), ones: numberWords(ones) });
}
