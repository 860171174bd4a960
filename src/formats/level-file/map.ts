import { trace, type Drawing } from './drawing.ts';
import type { Legend, Mark } from './legend.ts';
import { likelyMeaning, meaningsOf } from './marks.ts';
import { MAX_ROOMS, Problems, quoted } from './problems.ts';
import type { Line } from './sections.ts';

interface MapReading {
  /** Null if the map could not be traced at all. */
  drawing: Drawing | null;
  rooms: number;
  /** Whether every character is known. */
  understood: boolean;
  /** Whether every passage joins two rooms, so that a room cut off is no mere slip of the pen. */
  joined: boolean;
}

const LONG_DASH = '—';

/** Drops the indentation that all rows share, which may be of tabs because it moves nothing out of line. */
function outdented(rows: Line[]): Line[] {
  let shared = /^\s*/.exec(rows[0]?.text ?? '')?.[0] ?? '';
  for (const { text } of rows) {
    let length = 0;
    while (length < shared.length && text[length] === shared[length]) length++;
    shared = shared.slice(0, length);
  }
  if (!shared.includes('\t')) return rows;
  return rows.map(({ line, text }) => ({ line, text: text.slice(shared.length) }));
}

function reportUntraceable(rows: Line[], problems: Problems): boolean {
  const before = problems.count;
  for (const { line, text } of rows) {
    const word = /\p{L}{3,40}/u.exec(text)?.[0];
    if (word) problems.add(line, 'words-in-map', { typed: quoted(word) });
    else if (text.includes('\t')) problems.add(line, 'tab-in-map');
  }
  return problems.count > before;
}

function countRooms(rows: Line[], meanings: Map<string, Mark>, problems: Problems): number {
  let rooms = 0;
  for (const { line, text } of rows) {
    for (const char of text) {
      if ((meanings.get(char) ?? likelyMeaning(char)).is !== 'room') continue;
      if (++rooms === MAX_ROOMS + 1) problems.add(line, 'too-many-rooms', { most: MAX_ROOMS });
    }
  }
  return rooms;
}

function shapeOf({ rooms, passages }: Drawing): string {
  const numbers = new Map(rooms.map((room, index) => [room, index]));
  return passages.map(({ ends }) => ends.map((room) => numbers.get(room))).join(' ');
}

/**
 * A word processor's long dash may have replaced one hyphen or two, which decides what lines up with what.
 * Both are tried, and the map is refused only if they make two different dungeons.
 */
function traceDashes(rows: Line[], meanings: Map<string, Mark>, problems: Problems): Drawing {
  const dashed = rows.find(({ text }) => text.includes(LONG_DASH));
  if (!dashed) return trace(rows, meanings, problems);
  const [narrowProblems, wideProblems] = [new Problems(), new Problems()];
  const narrow = trace(rows, meanings, narrowProblems);
  const widened = rows.map(({ line, text }) => ({ line, text: text.replaceAll(LONG_DASH, '$&$&') }));
  const wide = trace(widened, meanings, wideProblems);
  if (narrowProblems.count > 0 && wideProblems.count === 0) return wide;
  if (wideProblems.count === 0 && shapeOf(narrow) !== shapeOf(wide)) problems.add(dashed.line, 'long-dash');
  problems.addAll(narrowProblems);
  return narrow;
}

export function readMap(lines: Line[], legend: Legend, problems: Problems): MapReading {
  const rows = outdented(lines);
  const untraced = { drawing: null, rooms: 0, understood: false, joined: false };
  if (reportUntraceable(rows, problems)) return untraced;
  const beforeMarks = problems.count;
  const meanings = meaningsOf(rows, legend, problems);
  const understood = problems.count === beforeMarks;
  const rooms = countRooms(rows, meanings, problems);
  if (rooms > MAX_ROOMS) return { ...untraced, rooms };
  const beforeTracing = problems.count;
  const drawing = traceDashes(rows, meanings, problems);
  return { drawing, rooms: drawing.rooms.length, understood, joined: problems.count === beforeTracing };
}
