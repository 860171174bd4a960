import type { Direction, Point } from '../../../engine/core/grid.ts';
import { MAX_BYTES, MAX_ROOMS, type Problems, quoted } from '../problems.ts';
import type { Line } from '../sections.ts';

/** One room line, with its codes in small letters. */
export interface Cell extends Point {
  line: number;
  /** The flag of each door. */
  doors: Map<Direction, string>;
  room: string;
  enemies: string[];
  items: { code: string; hidden: boolean }[];
}

export interface OriginalFile {
  name: string;
  id: string;
  theme: number;
  /** Whether no level comes after it. */
  last: boolean;
  sizeLine: number;
  /** Only those that have a door. */
  cells: Cell[];
}

const ORIGINAL_THEMES = 6;

const SIZE = /^(\d+) ?[x×] ?(\d+)$/i;
/** The heading of a drawn map, or a line of its legend. */
const DRAWN = /^map\s*(?:[:=]|$)|^\S\s?[:=]/i;
/** The size is the third line, unless somebody has put a title above the header. */
const MOST_LINES_ABOVE_SIZE = 10;
const UNUSED = /^0+$/;
const ROOM_LENGTH = 21;
/** No file within the limit of bytes has a line for each cell of a larger grid. */
const MAX_CELLS = MAX_BYTES / ROOM_LENGTH;

const PARTS = [
  { code: 'original-door', from: 0, to: 8, width: 2, form: /^(?:00|[nswe][ulpbex])$/ },
  { code: 'original-room', from: 8, to: 9, width: 1, form: /^[0smp]$/ },
  { code: 'original-enemy', from: 9, to: 13, width: 1, form: /^\d$/ },
  { code: 'original-item', from: 13, to: ROOM_LENGTH, width: 2, form: /^(?:00|[1-9a-s][vhb])$/ },
];

const COMPASS: Record<string, Direction> = { n: 'north', e: 'east', s: 'south', w: 'west' };

/** Where the original's size line is, or -1 in a file of the drawn format, whose title may look like one. */
export function findSize(lines: Line[]): number {
  const at = lines.slice(0, MOST_LINES_ABOVE_SIZE).findIndex(({ text }) => SIZE.test(text.trim()));
  // The original's first line is its name, which may be anything.
  return lines.some(({ text }, index) => (index > 0 || at !== 2) && DRAWN.test(text.trim())) ? -1 : at;
}

function readCell({ line, text }: Line, place: Point, problems: Problems): Cell | null {
  if (UNUSED.test(text)) return null;
  if (text.length < ROOM_LENGTH || /[^0]/.test(text.slice(ROOM_LENGTH))) {
    problems.add(line, 'original-length', { typed: quoted(text), length: ROOM_LENGTH });
    return null;
  }
  const [doors = [], [room = '0'] = [], enemies = [], items = []] = PARTS.map((part) => {
    const codes: string[] = [];
    for (let at = part.from; at < part.to; at += part.width) {
      const typed = text.slice(at, at + part.width);
      if (!part.form.test(typed.toLowerCase()))
        problems.add(line, part.code, { typed: quoted(typed), column: at + 1 });
      else if (!UNUSED.test(typed)) codes.push(typed.toLowerCase());
    }
    return codes;
  });
  const sides = new Map(doors.map((door) => [COMPASS[door.charAt(0)] ?? 'north', door.charAt(1)]));
  if (sides.size < doors.length) problems.add(line, 'original-same-side');
  if (doors.length === 0) return null;
  const loot = items.map((item) => ({ code: item.charAt(0), hidden: item.endsWith('h') }));
  return { ...place, line, doors: sides, room, enemies, items: loot };
}

function readCells(size: Line, rows: Line[], problems: Problems): Cell[] {
  const [width = 0, height = 0] = (SIZE.exec(size.text) ?? []).slice(1).map(Number);
  const declared = width * height;
  if (declared > MAX_CELLS) {
    problems.add(size.line, 'too-many-rooms', { most: MAX_ROOMS });
    return [];
  }
  // Spare lines of zeros do no harm, but a spare room shows that the size is wrong.
  if (rows.length < declared || rows.slice(declared).some(({ text }) => !UNUSED.test(text))) {
    problems.add(size.line, 'original-count', { typed: quoted(size.text), declared, found: rows.length });
    return [];
  }
  const cells = rows.flatMap(
    (row, at) => readCell(row, { x: at % width, y: Math.floor(at / width) }, problems) ?? [],
  );
  const beyond = cells[MAX_ROOMS];
  if (beyond) problems.add(beyond.line, 'too-many-rooms', { most: MAX_ROOMS });
  return cells;
}

/** Takes a file of the original game apart. `at` is where `findSize` found its size. */
export function parseOriginal(all: Line[], at: number, problems: Problems): OriginalFile {
  const lines = all.map(({ line, text }) => ({ line, text: text.trim() }));
  const [name = '', id = name] = lines.slice(Math.max(0, at - 2), at).map(({ text }) => text);
  const [size = { line: 1, text: '' }, theme = { ...size, text: '' }, next] = lines.slice(at);
  if (!/^\d$/.test(theme.text) || Number(theme.text) >= ORIGINAL_THEMES)
    problems.add(theme.line, 'original-theme', { typed: quoted(theme.text), most: ORIGINAL_THEMES - 1 });
  const cells = readCells(size, lines.slice(at + 3), problems);
  return { name, id, theme: Number(theme.text), last: next?.text === '0', sizeLine: size.line, cells };
}
