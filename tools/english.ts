import { readdirSync, readFileSync } from 'node:fs';
import type { Catalog } from '../src/text/message.ts';

const FOLDER = new URL('../content/messages/en/', import.meta.url);

/** The English messages in one folder of the catalogue and those below it. A key may stand only once. */
export function readEnglish(folder = './'): Catalog {
  const base = new URL(folder, FOLDER);
  const catalog: Catalog = {};
  for (const file of readdirSync(base, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!file.endsWith('.json')) continue;
    const messages: Catalog = JSON.parse(readFileSync(new URL(file, base), 'utf8'));
    const repeated = Object.keys(messages).find((key) => key in catalog);
    if (repeated) throw new Error(`The message "${repeated}" in ${file} is in another file too.`);
    Object.assign(catalog, messages);
  }
  return catalog;
}
