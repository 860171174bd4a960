import { readdirSync, readFileSync } from 'node:fs';
import { createFormatter } from '../../src/text/format.ts';
import type { Catalog, MessageParams } from '../../src/text/message.ts';
import { pseudoCatalog } from '../../src/text/pseudo.ts';

export type Say = (key: string, params?: MessageParams) => string;

const FOLDER = new URL('../../content/messages/en/', import.meta.url);

/** The words that the screen shows for a message, so that rewording one breaks no test. */
export function wordsOf(language: 'en' | 'pseudo'): Say {
  const files = readdirSync(FOLDER).map((name) => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')));
  const english: Catalog = Object.assign({}, ...files);
  const formatter = createFormatter(language === 'pseudo' ? pseudoCatalog(english) : english, 'en');
  return (key, params) => formatter.text({ key, params });
}
