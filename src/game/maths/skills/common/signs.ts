import type { Message } from '../../../../text/message.ts';
import { symbol } from '../../numerals.ts';
import { choice } from './cards.ts';

export type Sign = 'less' | 'equal' | 'greater';

export const SIGNS: Record<Sign, Message> = { less: symbol('<'), equal: symbol('='), greater: symbol('>') };

export const SIGN_CHOICE = choice(SIGNS);

/** The sign between two amounts, from the first minus the second. */
export function signOf(difference: number): Sign {
  return difference < 0 ? 'less' : difference > 0 ? 'greater' : 'equal';
}
