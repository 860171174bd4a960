import { createFormatter } from '../../src/text/format.ts';
import { type Language, LANGUAGES } from '../../src/text/languages.ts';
import type { MessageParams } from '../../src/text/message.ts';
import { pseudoCatalog } from '../../src/text/pseudo.ts';
import { readTranslation } from '../message-packs.ts';

export type Say = (key: string, params?: MessageParams) => string;

const known = new Map<string, Say>();

/** The words that the screen shows for a message, so that rewording one breaks no test. */
export function wordsOf(language: Language | 'pseudo'): Say {
  const found = known.get(language);
  if (found) return found;
  const formatter =
    language === 'pseudo'
      ? createFormatter(pseudoCatalog(readTranslation('en')), 'en')
      : createFormatter(readTranslation(language), LANGUAGES[language].locale);
  const say: Say = (key, params) => formatter.text({ key, params });
  known.set(language, say);
  return say;
}
