import { bare, columnName, isFilled, MOST_COLUMNS, type Row, SheetFault, textAt } from '../sheet/cells.ts';
import { openFile } from '../sheet/open.ts';
import type { Sheet } from '../sheet/workbook.ts';
import { applyMapping } from './apply.ts';
import { givenNamesIn } from './given-names.ts';
import { type Column, guessByContent, guessByHeadings, isOfNames, mostly } from './guess.ts';
import { type Header, headerOf, NAMING } from './headings.ts';
import { cleaned, wordsIn } from './names.ts';
import { MOST_BYTES, MOST_MEGABYTES, MOST_ROWS, remark, type Remark, type Roster } from './roster.ts';
import { barrier, titleRowsIn } from './rows.ts';
import { rowsIn, turned } from './table.ts';

const SAMPLES = 3;
/** Documents and markup can be all letters. */
const NOT_A_LIST = /^\s*(%PDF-|\{\\rtf|<(\?xml|!DOCTYPE|html)\b|[[{]\s*["{])/i;

function refused(refusal: Remark): Roster {
  const nothing = { pupils: [], skipped: [], notes: [], columns: [], entries: [], sheets: [], sheet: null };
  return { ...nothing, refusal, doubt: null, mapping: { roles: [], from: 1 }, evidence: null };
}

function evidenceIn(used: Column[], names: string[]): Roster['evidence'] {
  const isGiven = (column: Column): boolean => givenNamesIn(column.cells) * 4 >= column.cells.length;
  if (givenNamesIn(names) * 4 >= names.length && (used.length === 1 || used.some(isGiven)))
    return 'given-names';
  const isProper = (name: string): boolean =>
    /^(\p{Lo}+|\p{Lu}.* \p{Lu}\S*)$/u.test(name) && wordsIn(name) <= 5;
  return names.length > 1 && names.filter(isProper).length * 4 >= names.length * 3 ? 'shape' : null;
}

/** What is wrong with a table as a whole, however plain its headings are. */
function doubtAbout({ row: headings, meanings }: Header, rows: Row[]): Remark | null {
  const isOneRoster = headings.cells.some((_, at) => /^sourced ?id$/.test(bare(textAt(headings, at))));
  if (isOneRoster && !meanings.includes('role')) return remark(headings.line, 'no-roles');
  // An unquoted comma in a name pushes the rest of the row to the right.
  const width = headings.cells.length;
  const shifted = rows.find((row) => row.cells.slice(width).some(Boolean));
  const naming = meanings.filter((meaning) => NAMING.includes(meaning));
  const next = meanings.findIndex((meaning) => NAMING.includes(meaning)) + 1;
  const isHalved = shifted && naming.length === 1 && /^\p{L}{2}\D*$/u.test(textAt(shifted, next));
  return isHalved && wordsIn(textAt(shifted, next - 1)) === 1 ? remark(shifted.line, 'extra-cells') : null;
}

/** A first line of one word above whole names may be a heading that we do not know. */
function doubtAboutTop([column, other]: Column[], line: number): Remark | null {
  const [top = '', ...rest] = column?.cells ?? [];
  const standsOut =
    !other && wordsIn(top) === 1 && rest.length > 1 && rest.every((cell) => wordsIn(cell) > 1);
  return standsOut && givenNamesIn([top]) === 0 && /\p{Lu}|\p{Ll}/u.test(top)
    ? remark(line, 'first-line', { value: top })
    : null;
}

function rosterOf(rows: Row[]): Roster {
  if (rows.length === 0) return refused(remark(1, 'empty'));
  if (rows.length > MOST_ROWS) return refused(remark(1, 'too-many', { most: MOST_ROWS }));
  const header = headerOf(rows);
  const top = header ? rows.indexOf(header.row) + 1 : titleRowsIn(rows);
  const below = rows.slice(top);
  const from = below[0]?.line ?? 1;
  const bar = header && barrier(header, below);
  const barred = new Map(below.map((row) => [row, bar?.(row)]));
  const open = below.filter((row) => !barred.get(row));
  const width = Math.min(Math.max(...rows.map(({ cells }) => cells.length)), MOST_COLUMNS);
  const all = Array.from({ length: width }, (_, place) => ({ place, meaning: header?.meanings[place] }))
    .filter(({ meaning }) => !meaning || meaning === 'suffix' || NAMING.includes(meaning))
    .map((column) => ({ ...column, cells: open.map((row) => cleaned(textAt(row, column.place))) }));
  const headings = Array.from({ length: width }, (_, at) => (header ? textAt(header.row, at) : ''));
  const guess = header ? guessByHeadings(all, headings, header.row.line) : guessByContent(all, from);
  const used = all.filter((column) => guess.roles.has(column));
  const offered = all.filter((column) => used.includes(column) || isOfNames(column));

  const entries = rows.slice(header ? top - 1 : 0).map((row) => {
    const reason = barred.get(row);
    return {
      line: row.line,
      cells: offered.map(({ place }) => cleaned(textAt(row, place))),
      ...(reason && { barred: reason }),
    };
  });
  const mapping = { roles: offered.map((column) => guess.roles.get(column) ?? 'unused'), from };
  const { pupils, skipped, notes } = applyMapping(entries, mapping);
  const [first] = pupils;
  const evidence = header
    ? 'headings'
    : evidenceIn(
        used,
        pupils.map(({ name }) => name),
      );
  if (!first)
    return { ...refused(remark(header?.row.line ?? 1, 'no-names')), evidence: header && 'headings' };

  const isPlain = used.length === 1 && used.every((column) => mostly(column, (cell) => !cell.includes(',')));
  return {
    refusal: null,
    doubt: (header ? doubtAbout(header, open) : doubtAboutTop(used, from)) ?? guess.doubt,
    pupils,
    skipped: [...(header ? [] : rows.slice(0, top).map(({ line }) => remark(line, 'title'))), ...skipped],
    notes: [...(header || isPlain ? [] : [remark(first.line, 'read-as', { value: first.name })]), ...notes],
    columns: offered.map(({ place, cells }) => ({
      letter: columnName(place),
      heading: cleaned(headings[place] ?? ''),
      samples: cells.filter(Boolean).slice(0, SAMPLES),
    })),
    entries,
    mapping,
    evidence,
    sheets: [],
    sheet: null,
  };
}

function rosterInWorkbook(all: Sheet[], wanted: string | undefined): Roster {
  const sheets = all
    .map(({ name, rows }) => ({ name, rows: turned(rows.filter(isFilled)) }))
    .filter(({ rows }) => rows.length > 0);
  const chosen =
    sheets.find(({ name }) => name === wanted) ?? sheets.find(({ rows }) => headerOf(rows)) ?? sheets[0];
  const roster = rosterOf(chosen?.rows ?? []);
  const unread = sheets
    .filter((sheet) => sheet !== chosen)
    .map(({ name }) => remark(1, 'other-sheet', { value: name }));
  return {
    ...roster,
    notes: [...unread, ...roster.notes],
    sheets: sheets.map(({ name }) => name),
    sheet: chosen?.name ?? null,
  };
}

/** Reads a class list in any form of docs/rosters.md. `sheet` chooses among a workbook's sheets. */
export async function readRoster(bytes: Uint8Array, sheet?: string): Promise<Roster> {
  if (bytes.length > MOST_BYTES) return refused(remark(1, 'too-big', { most: MOST_MEGABYTES }));
  try {
    const opened = await openFile(bytes);
    if (typeof opened !== 'string') return rosterInWorkbook(opened, sheet);
    if (NOT_A_LIST.test(opened.slice(0, 1000))) return refused(remark(1, 'not-text'));
    return rosterOf(rowsIn(opened));
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
    return refused(remark(error.line, error.fault, { most: MOST_ROWS }));
  }
}
