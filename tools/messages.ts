import { readdirSync, readFileSync } from 'node:fs';
import type { Catalog } from '../src/text/message.ts';

const MESSAGES = new URL('../content/messages/', import.meta.url);

/** The files in one folder of a language's catalogue and in those below it, as paths from that folder. */
export function messageFiles(language: string, folder = './'): string[] {
  return readdirSync(new URL(`${language}/${folder}`, MESSAGES), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .sort();
}

export function readMessageFile(language: string, file: string): Catalog {
  return JSON.parse(readFileSync(new URL(`${language}/${file}`, MESSAGES), 'utf8'));
}

/** A language's messages in one folder of its catalogue and those below it. A key may stand only once. */
export function readMessages(language: string, folder = './'): Catalog {
  const catalog: Catalog = {};
  for (const file of messageFiles(language, folder)) {
    const messages = readMessageFile(language, folder + file);
    const repeated = Object.keys(messages).find((key) => key in catalog);
    if (repeated) throw new Error(`The message "${repeated}" in ${file} is in another file too.`);
    Object.assign(catalog, messages);
  }
  return catalog;
}
