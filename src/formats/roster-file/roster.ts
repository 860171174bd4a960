import type { Message, MessageParams } from '../../text/message.ts';

export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_ROWS = 5000;

/** `full` is a whole name, given name first or after a comma. `reversed` has the family name first, comma or not. */
export const COLUMN_ROLES = ['unused', 'first', 'last', 'full', 'reversed', 'suffix'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Each is a message under `roster.` that gives the cause and its cure. */
export const CAUSES = [
  ...(['too-big', 'too-many', 'unpacks-too-big', 'bad-workbook', 'old-workbook', 'not-text'] as const),
  ...(['open-quote', 'empty', 'no-names', 'which-first', 'which-columns', 'first-line'] as const),
  ...([
    'aside',
    'extra-cells',
    'no-roles',
    'title',
    'no-name',
    'not-a-name',
    'not-a-student',
    'left',
  ] as const),
  ...(['long-name', 'unclear-name', 'half-name', 'same-name', 'read-as', 'other-sheet', 'crowd'] as const),
];
type Cause = (typeof CAUSES)[number];

export interface Remark {
  /** A line of text or a row of a spreadsheet, from 1. */
  line: number;
  message: Message;
}

export function remark(line: number, cause: Cause, params?: MessageParams): Remark {
  return { line, message: { key: `roster.${cause}`, ...(params && { params }) } };
}

export interface Entry {
  line: number;
  /** One for each of the roster's `columns`. */
  cells: string[];
  /** Why the row is nobody in the class, whichever columns hold the names. */
  barred?: Remark;
}

export interface Mapping {
  /** One for each of the roster's `columns`. Each `full` or `reversed` column gives a pupil of its own. */
  roles: ColumnRole[];
  /** The first line that may hold a pupil. Above it are titles and headings. */
  from: number;
}

export interface Listing {
  pupils: { name: string; line: number }[];
  skipped: Remark[];
  /** What the teacher should know, though nothing was left out for it. */
  notes: Remark[];
}

export interface Roster extends Listing {
  /** Why nothing could be read. Everything else is then empty. */
  refusal: Remark | null;
  /** Why the mapping is only a guess, which the teacher must confirm. Null if it is sure. */
  doubt: Remark | null;
  /** Only those that could hold names: addresses, passwords, birthdays and marks are dropped at the door. */
  columns: { letter: string; heading: string; samples: string[] }[];
  /** The row of headings, if there is one, and all below it. */
  entries: Entry[];
  mapping: Mapping;
  /** What shows that the file lists people at all. */
  evidence: 'headings' | 'given-names' | 'shape' | null;
  /** A workbook's sheets that have anything on them, and the one that was read. */
  sheets: string[];
  sheet: string | null;
}
