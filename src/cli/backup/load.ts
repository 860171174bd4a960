import { sql } from 'kysely';
import { type Queries, TABLES } from '../../server/database/tables.ts';
import type { Row, Table } from './format.ts';
import { readBackup } from './read.ts';

const MOST_ROWS_A_STATEMENT = 500;
const MOST_TEXT_A_STATEMENT = 1_000_000;

async function insert(queries: Queries, table: Table, rows: Row[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const names = sql.join(columns.map((column) => sql.id(column)));
  const values = sql.join(
    rows.map((row) => sql`(${sql.join(columns.map((column) => row[column] ?? null))})`),
  );
  await sql`insert into ${sql.id(table)} (${names}) values ${values}`.execute(queries);
}

/** Replaces every row with those of a backup. It must run in a transaction, which a bad file then undoes. */
export async function loadBackup(queries: Queries, path: string): Promise<void> {
  for (const table of [...TABLES].reverse()) await queries.deleteFrom(table).execute();
  let batch: { table: Table; rows: Row[]; text: number } | undefined;
  const flush = async (): Promise<void> => {
    if (batch) await insert(queries, batch.table, batch.rows);
    batch = undefined;
  };
  await readBackup(path, async ([table, row]) => {
    if (batch?.table !== table) await flush();
    batch ??= { table, rows: [], text: 0 };
    batch.rows.push(row);
    for (const value of Object.values(row)) batch.text += String(value).length;
    if (batch.rows.length >= MOST_ROWS_A_STATEMENT || batch.text >= MOST_TEXT_A_STATEMENT) await flush();
  });
  await flush();
}
