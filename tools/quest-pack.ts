import { readdirSync, readFileSync } from 'node:fs';
import { type QuestPack, questPackSchema } from '../src/formats/quest-content.ts';
import { firstDungeon } from '../src/game/quest/rules/content.ts';
import { prettifyError } from 'zod/mini';

const FOLDER = new URL('../content/quest/', import.meta.url);

const read = (path: string): string => readFileSync(new URL(path, FOLDER), 'utf8');

/** Everything under content/quest/, checked, with every level of the dungeon proved playable. */
export function buildQuestPack(): QuestPack {
  const tables = ['creatures', 'items', 'themes', 'dungeons'].map((name) => [
    name,
    JSON.parse(read(`${name}.json`)),
  ]);
  const levelFiles = readdirSync(new URL('levels/', FOLDER)).map((name) => read(`levels/${name}`));
  const pack = questPackSchema.safeParse({ ...Object.fromEntries(tables), levelFiles });
  if (!pack.success) throw new Error(`content/quest has a mistake:\n${prettifyError(pack.error)}`);
  firstDungeon(pack.data);
  return pack.data;
}
