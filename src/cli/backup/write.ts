import { existsSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { SCHEMA_VERSION } from '../../server/database/migrations.ts';
import { type Queries, TABLE_KEYS, TABLES } from '../../server/database/tables.ts';
import { randomId } from '../../server/random.ts';
import { failOnFile, Failure } from '../failure.ts';
import {
  BACKUP_FORMAT,
  countRows,
  type Header,
  type Row,
  type Table,
  type Tally,
  totalOf,
} from './format.ts';

/** Answers are many and small, and one question pack can run to megabytes. */
const ROWS_A_PAGE: Partial<Record<Table, number>> = { answers: 1000, packs: 2 };
const USUAL_ROWS_A_PAGE = 50;

async function* pagesOf(queries: Queries, table: Table): AsyncGenerator<Row[]> {
  const keys: readonly string[] = TABLE_KEYS[table];
  const order = sql.join(keys.map((key) => sql.id(key)));
  const size = ROWS_A_PAGE[table] ?? USUAL_ROWS_A_PAGE;
  let rest = sql``;
  for (;;) {
    const page = sql<Row>`select * from ${sql.id(table)} ${rest} order by ${order} limit ${sql.lit(size)}`;
    const { rows } = await page.execute(queries);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    rest = sql`where (${order}) > (${sql.join(keys.map((key) => last[key]))})`;
  }
}

const lineOf = (value: unknown): string => `${JSON.stringify(value)}\n`;

async function* textOf(queries: Queries, tally: Tally): AsyncGenerator<string> {
  yield lineOf({
    format: BACKUP_FORMAT,
    version: SCHEMA_VERSION,
    made: new Date().toISOString(),
  } satisfies Header);
  for (const table of TABLES)
    for await (const rows of pagesOf(queries, table)) {
      countRows(tally, table, rows.length);
      yield rows.map((row) => lineOf([table, row])).join('');
    }
  yield lineOf({ rows: totalOf(tally) });
}

function refuseToOverwrite(path: string): void {
  if (existsSync(path))
    throw new Failure(`${path} already exists. Choose a new name: a backup replaces nothing.`);
}

/** Writes what a transaction sees to a new file, which gets its name only once it is whole and on the disk. */
export async function writeBackup(queries: Queries, path: string): Promise<Tally> {
  refuseToOverwrite(path);
  const partial = `${path}.${randomId().slice(0, 8)}.partial`;
  const cannotWrite = (error: unknown): never => failOnFile(`Could not write ${path}.`, error);
  const file = await open(partial, 'wx', 0o600).catch(cannotWrite);
  const tally: Tally = new Map();
  try {
    await pipeline(textOf(queries, tally), createGzip(), (bytes) => writeFile(file, bytes));
    await file.sync();
    await file.close();
    refuseToOverwrite(path);
    await rename(partial, path);
  } catch (error) {
    await file.close();
    await rm(partial);
    cannotWrite(error);
  }
  return tally;
}
