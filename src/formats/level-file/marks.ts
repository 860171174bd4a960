import { EMPTY_ROOM, type Legend, type Mark } from './legend.ts';
import { ARCHWAY, ARROWS, DOOR, SECRET } from './passage-marks.ts';
import { quoted, type Problems } from './problems.ts';
import type { Line } from './sections.ts';

/** Besides the keyboard's own, these are what word processors and box drawing put in their place. */
export const ACROSS = '-‐‑‒–—―−─';
export const DOWN = '|¦│';

const EMPTY_ROOMS = 'o.+';

/** The marks that need no legend line. A letter stops standing for the start or exit once another mark does. */
function standardMarks(own: Mark[]): Map<string, Mark> {
  const marks = new Map<string, Mark>([
    [':', ARCHWAY],
    ['?', SECRET],
    ['@', { ...DOOR, sealed: true }],
  ]);
  for (const [mark, oneWay] of ARROWS) marks.set(mark, { ...DOOR, oneWay });
  for (const mark of ACROSS + DOWN) marks.set(mark, DOOR);
  for (const mark of EMPTY_ROOMS) marks.set(mark, EMPTY_ROOM);
  if (!own.some((mark) => mark.is === 'room' && mark.start)) marks.set('S', { ...EMPTY_ROOM, start: true });
  if (!own.some((mark) => mark.is === 'room' && mark.exit)) {
    marks.set('T', { ...EMPTY_ROOM, exit: 'teleporter' });
    marks.set('F', { ...EMPTY_ROOM, exit: 'fortune' });
  }
  return marks;
}

/** An unknown character is read as what it most likely is, so that it causes no further problems. */
export function likelyMeaning(char: string): Mark {
  return /[\p{L}\p{N}]/u.test(char) ? EMPTY_ROOM : DOOR;
}

function otherCase(mark: string): string {
  return mark === mark.toLowerCase() ? mark.toUpperCase() : mark.toLowerCase();
}

/** What each character on the map stands for. One that stands for nothing is reported and left out. */
export function meaningsOf(rows: Line[], legend: Legend, problems: Problems): Map<string, Mark> {
  const firstLines = new Map<string, number>();
  for (const { line, text } of rows) {
    for (const mark of text) if (mark !== ' ' && !firstLines.has(mark)) firstLines.set(mark, line);
  }
  // Word processors capitalize the start of a line, so case matters only where the map uses both.
  const lookUp = (marks: Map<string, Mark>, mark: string): Mark | undefined =>
    marks.get(mark) ?? (firstLines.has(otherCase(mark)) ? undefined : marks.get(otherCase(mark)));
  const own = [...firstLines.keys()].flatMap((mark) => lookUp(legend.marks, mark) ?? []);
  const standard = standardMarks(own);
  const meanings = new Map<string, Mark>();
  for (const [mark, line] of firstLines) {
    const meaning = lookUp(legend.marks, mark) ?? lookUp(standard, mark);
    if (!meaning) {
      problems.add(line, /[/\\]/.test(mark) ? 'diagonal' : 'unknown-mark', { mark: quoted(mark) });
    } else if (meaning.is === 'room' && (ACROSS + DOWN).includes(mark)) {
      problems.add(meaning.line ?? line, 'reserved-mark', { mark });
      meanings.set(mark, DOOR);
    } else {
      meanings.set(mark, meaning);
    }
  }
  return meanings;
}
