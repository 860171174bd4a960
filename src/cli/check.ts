import messages from '../../content/messages/en/level-check.json';
import creatures from '../../content/quest/creatures.json';
import items from '../../content/quest/items.json';
import themes from '../../content/quest/themes.json';
import { spoken } from '../formats/level-file/names.ts';
import { levelMessage, MAX_BYTES } from '../formats/level-file/problems.ts';
import { readLevel } from '../formats/level-file/read.ts';
import { KEYS, type Level } from '../formats/level.ts';
import { questCatalogSchema } from '../formats/quest-content.ts';
import { SKILLS } from '../game/maths/skills.ts';
import { createFormatter } from '../text/format.ts';
import { readTextFile, UnreadableFile } from './text-file.ts';

/** What `check --json` prints. Scripts rely on this shape. */
interface Report {
  kind: 'level';
  problems: { line: number; message: string }[];
  rooms: number;
  solvable: boolean;
}

interface Checked {
  report: Report;
  level: Level | null;
}

function refused(message: string): Checked {
  return {
    report: { kind: 'level', problems: [{ line: 1, message }], rooms: 0, solvable: false },
    level: null,
  };
}

export function checkFile(path: string): Checked {
  const formatter = createFormatter(messages, 'en');
  let text: string | null;
  try {
    text = readTextFile(path, MAX_BYTES);
  } catch (error) {
    if (error instanceof UnreadableFile) return refused(error.message);
    throw error;
  }
  if (text === null) return refused(formatter.text(levelMessage('too-big')));

  const vocabulary = { ...questCatalogSchema.parse({ creatures, items, themes }), skills: SKILLS };
  const { level, problems, rooms, solvable } = readLevel(text, vocabulary);
  const worded = problems.map(({ line, message }) => ({ line, message: formatter.text(message) }));
  return { report: { kind: 'level', problems: worded, rooms, solvable }, level };
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en').format(names.map(spoken));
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
    `It has ${counted(enemies, 'enemy', 'enemies')} and ${counted(chests, 'chest')}, and asks ${listed(level.skills)} at tier ${level.tier}. The ${level.exit.kind} ${appears}.`,
  ];
}

export function plainReport(path: string, { problems, rooms }: Report, level: Level | null): string {
  if (level) return `${path}: ${summary(level, rooms).join('\n')}`;
  const lines = problems.map(({ line, message }) => `${path}:${line}: ${message}`);
  return [...lines, `${counted(problems.length, 'problem')} to fix.`].join('\n');
}
