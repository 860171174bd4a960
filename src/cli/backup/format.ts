import * as z from 'zod/mini';
import { TABLES } from '../../server/database/tables.ts';
import { counted, listed } from '../words.ts';

/**
 * A backup is gzipped JSON, a value to a line: a header, a line for each row, and an ending. Gzip's checksum
 * shows damage, and the ending shows that nothing is missing. The version is that of the database's schema, so
 * a migration that changes what rows mean must also bring the rows of older backups up to date.
 */
export const BACKUP_FORMAT = 'fortune-hunter-backup';

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int().check(z.minimum(1)),
  made: z.iso.datetime(),
});
export type Header = z.infer<typeof headerSchema>;

export const entrySchema = z.tuple([
  z.enum(TABLES),
  z.record(z.string().check(z.regex(/^[a-z_]+$/)), z.union([z.string(), z.int(), z.null()])),
]);
/** A table's name, and one of its rows. */
export type Entry = z.infer<typeof entrySchema>;
export type Table = Entry[0];
export type Row = Entry[1];

export const endingSchema = z.object({ rows: z.int() });

/** How many rows each table has. */
export type Tally = Map<Table, number>;

export function countRows(tally: Tally, table: Table, rows: number): void {
  tally.set(table, (tally.get(table) ?? 0) + rows);
}

export const totalOf = (tally: Tally): number => [...tally.values()].reduce((sum, rows) => sum + rows, 0);

const SHOWN = [
  ['adults', 'adult', 'adults'],
  ['classes', 'class', 'classes'],
  ['pupils', 'student', 'students'],
  ['answers', 'answer', 'answers'],
] as const;

export function describeTally(tally: Tally): string {
  return listed(SHOWN.map(([table, one, many]) => counted(tally.get(table) ?? 0, one, many)));
}
