import { readFileSync } from 'node:fs';
import names from '../../../content/messages/en/quest/levels.json';
import messages from '../../../content/messages/en/level-check.json';
import creatures from '../../../content/quest/creatures.json';
import items from '../../../content/quest/items.json';
import themes from '../../../content/quest/themes.json';
import { readLevel } from '../../../src/formats/level-file/read.ts';
import { questCatalogSchema } from '../../../src/formats/quest-content.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { createFormatter } from '../../../src/text/format.ts';

export const vocabulary = { ...questCatalogSchema.parse({ creatures, items, themes }), skills: SKILLS };
export const formatter = createFormatter({ ...messages, ...names }, 'en');

export const textOf = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
export const read = (text) => readLevel(text, vocabulary);

/** Each problem as its line and the end of its key: "3 unknown-theme". */
export const found = (text) =>
  read(text).problems.map(({ line, message }) => `${line} ${message.key.replace('level-file.', '')}`);

export const CLEAN = textOf('tests/fixtures/levels/format-1.txt');
export const ORIGINAL = textOf('tests/fixtures/levels/original.fhmap');

/** The clean level with some of its text replaced. It throws rather than test an unchanged file. */
export function edited(...pairs) {
  let text = CLEAN;
  for (let at = 0; at < pairs.length; at += 2) {
    const next = text.replace(pairs[at], pairs[at + 1]);
    if (next === text) throw new Error(`The fixture has no ${pairs[at]}.`);
    text = next;
  }
  return text;
}

/** Whether there are two ways to some room: a tree has one passage fewer than it has rooms. */
export function hasLoop({ rooms }) {
  const pairs = Object.entries(rooms).flatMap(([id, { passages }]) =>
    Object.values(passages).map(({ to }) => [id, to].sort().join(' ')),
  );
  return new Set(pairs).size >= Object.keys(rooms).length;
}
