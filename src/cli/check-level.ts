import messages from '../../content/messages/en/level-check.json';
import creatures from '../../content/quest/creatures.json';
import items from '../../content/quest/items.json';
import themes from '../../content/quest/themes.json';
import { decodeText } from '../formats/decode.ts';
import { spoken } from '../formats/level-file/names.ts';
import { findSize } from '../formats/level-file/original/cells.ts';
import { levelMessage, MAX_BYTES } from '../formats/level-file/problems.ts';
import { readLevel } from '../formats/level-file/read.ts';
import { linesOf } from '../formats/level-file/sections.ts';
import { KEYS, type Level } from '../formats/level.ts';
import { questCatalogSchema } from '../formats/quest-content.ts';
import { SKILLS } from '../game/maths/skills.ts';
import { createFormatter } from '../text/format.ts';
import type { Checked } from './checked.ts';
import { counted, listed } from './words.ts';

const NOT_TEXT =
  'This is not a plain text file. Save it again as plain text (.txt), with the encoding UTF-8.';
const HEADING = /^\s*(map|legend)\s*[:=]?$/i;
const SETTING = /^\s*(format|theme|skills|tier|wanderers|facing)\s*[:=]/i;

/** Whether the file has the bones of a level, however many mistakes it has too. */
export function isLevel(bytes: Uint8Array): boolean {
  const lines = linesOf(decodeText(bytes.subarray(0, MAX_BYTES)) ?? '');
  const count = (pattern: RegExp): number => lines.filter(({ text }) => pattern.test(text)).length;
  return findSize(lines) >= 0 || count(HEADING) > 0 || count(SETTING) > 1;
}

/** Names the settings too, so that the author sees how the file was understood and which defaults applied. */
function summary(level: Level, inFile: number): string[] {
  const rooms = Object.values(level.rooms);
  const enemies = rooms.reduce((sum, room) => sum + room.enemies.length, 0);
  const chests = rooms.filter((room) => room.chest).length;
  const locks = new Set(rooms.flatMap((room) => Object.values(room.passages).map(({ lock }) => lock)));
  const keys = KEYS.filter((key) => locks.has(key) || level.exit.lock === key);
  const using = keys.length > 0 ? `, and so can the ${listed(keys)} key${keys.length > 1 ? 's' : ''}` : '';
  // A level of the original game loses the rooms that cannot be reached, and gains closets for its hidden items.
  const reached =
    rooms.length === inFile
      ? `All ${counted(inFile, 'room')}`
      : `Its file has ${counted(inFile, 'room')}. In the game it has ${rooms.length.toLocaleString('en')}, which`;
  const appears =
    level.goal > 0 ? `appears after ${counted(level.goal, 'right answer')}` : 'is there from the start';
  return [
    `"${level.name}" can be finished. ${reached} can be reached${using}.`,
    `It has ${counted(enemies, 'enemy', 'enemies')} and ${counted(chests, 'chest')}, and asks ${listed(level.skills.map(spoken))} at tier ${level.tier}. The ${level.exit.kind} ${appears}.`,
  ];
}

export function refusedLevel(message: string): Checked {
  const report = { kind: 'level' as const, problems: [{ line: 1, message }], rooms: 0, solvable: false };
  return { report, usable: false, summary: '1 problem to fix.' };
}

/** `bytes` is null for a file that was too big to read. */
export function checkLevel(bytes: Uint8Array | null): Checked {
  const formatter = createFormatter(messages, 'en');
  if (!bytes || bytes.length > MAX_BYTES) return refusedLevel(formatter.text(levelMessage('too-big')));
  const text = decodeText(bytes);
  if (text === null) return refusedLevel(NOT_TEXT);

  const vocabulary = { ...questCatalogSchema.parse({ creatures, items, themes }), skills: SKILLS };
  const { level, problems, rooms, solvable } = readLevel(text, vocabulary);
  const worded = problems.map(({ line, message }) => ({ line, message: formatter.text(message) }));
  return {
    report: { kind: 'level', problems: worded, rooms, solvable },
    usable: level !== null,
    summary: level ? summary(level, rooms).join('\n') : `${counted(problems.length, 'problem')} to fix.`,
  };
}
