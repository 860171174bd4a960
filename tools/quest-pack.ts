import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { type QuestPack, questPackSchema } from '../src/formats/quest-content.ts';
import { campaignOf } from '../src/game/quest/rules/content.ts';
import { prettifyError } from 'zod/mini';

const FOLDER = new URL('../content/quest/', import.meta.url);

const read = (path: string): string => readFileSync(new URL(path, FOLDER), 'utf8');

/** Everything under content/quest/, checked, with every level proved playable. */
export function buildQuestPack(): QuestPack {
  const tables = ['creatures', 'items', 'themes', 'dungeons'].map((name) => [
    name,
    JSON.parse(read(`${name}.json`)),
  ]);
  const levelFiles = readdirSync(new URL('levels/', FOLDER)).map((name) => read(`levels/${name}`));
  const tutorial = existsSync(new URL('levels/tutorial.txt', FOLDER)) ? 'tutorial' : null;
  const pack = questPackSchema.safeParse({ ...Object.fromEntries(tables), tutorial, levelFiles });
  if (!pack.success) throw new Error(`content/quest has a mistake:\n${prettifyError(pack.error)}`);
  campaignOf(pack.data);
  return pack.data;
}
