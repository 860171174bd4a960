import { createFormatter } from '../../src/text/format.ts';
import type { MessageParams } from '../../src/text/message.ts';
import { pseudoCatalog } from '../../src/text/pseudo.ts';
import { readMessages } from '../messages.ts';

export type Say = (key: string, params?: MessageParams) => string;

const known = new Map<string, Say>();

/** The words that the screen shows for a message, so that rewording one breaks no test. */
export function wordsOf(language: 'en' | 'pseudo'): Say {
  const found = known.get(language);
  if (found) return found;
  const english = readMessages('en');
  const formatter = createFormatter(language === 'pseudo' ? pseudoCatalog(english) : english, 'en');
  const say: Say = (key, params) => formatter.text({ key, params });
  known.set(language, say);
  return say;
}
