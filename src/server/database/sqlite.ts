import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Kysely, sql, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database } from './connection.ts';
import type { Queries, Tables } from './tables.ts';

const MOST_STATEMENTS = 300;
const MOST_WRITES_A_COMMIT = 32;
const PRAGMAS = [
  'busy_timeout = 10000',
  'journal_mode = wal',
  'synchronous = full',
  'foreign_keys = on',
  'secure_delete = on',
];

/** libsql aborts the process when it is given a boolean, and cuts text short at a NUL. */
function checked(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => {
    if (value === null || typeof value === 'number') return value;
    if (typeof value === 'string' && !value.includes('\0')) return value;
    throw new TypeError('A column takes a number, null, or text with no NUL.');
  });
}

function connect(path: string): SqliteDatabase {
  const file = new Libsql(path);
  for (const pragma of PRAGMAS) file.exec(`pragma ${pragma}`);
  // A statement's memory is outside the heap and is freed late, so statements are reused.
  const statements = new Map<string, SqliteStatement>();

  function prepare(text: string): SqliteStatement {
    const statement = file.prepare(text);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(checked(parameters)),
      run: (parameters) => statement.run(checked(parameters)),
      iterate: (parameters) => file.prepare(text).iterate(checked(parameters)),
    };
  }

  return {
    prepare(text) {
      const statement = statements.get(text) ?? prepare(text);
      if (statements.size >= MOST_STATEMENTS) statements.clear();
      statements.set(text, statement);
      return statement;
    },
    close() {
      file.exec('pragma wal_checkpoint(truncate)');
      file.close();
    },
  };
}

interface Write {
  /** Does the work, and gives what tells its caller, which must wait for the commit. */
  run(queries: Queries): Promise<() => void>;
  reject(error: unknown): void;
}

async function commitTogether(queries: Queries, writes: readonly Write[]): Promise<void> {
  const outcomes: (() => void)[] = [];
  await sql`begin immediate`.execute(queries);
  try {
    for (const write of writes) {
      await sql`savepoint one`.execute(queries);
      try {
        outcomes.push(await write.run(queries));
      } catch (error) {
        // If the disk is full, SQLite has already dropped the whole transaction.
        await sql`rollback to one`.execute(queries).catch(() => Promise.reject(error));
        outcomes.push(() => write.reject(error));
      }
      await sql`release one`.execute(queries);
    }
    await sql`commit`.execute(queries);
  } catch (error) {
    await sql`rollback`.execute(queries).catch(() => Promise.reject(error));
    throw error;
  }
  for (const tell of outcomes) tell();
}

/** Writes that arrive together share one commit, so a slow disk is flushed once for all of them. */
export function openSqlite(path: string): Database {
  if (path !== ':memory:') {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, 'a', 0o600));
  }
  const queries = new Kysely<Tables>({ dialect: new SqliteDialect({ database: connect(path) }) });
  const waiting: Write[] = [];
  let draining: Promise<void> | null = null;

  async function drain(): Promise<void> {
    do {
      await nextTurn();
      const writes = waiting.splice(0, MOST_WRITES_A_COMMIT);
      await queries
        .connection()
        .execute((connection) => commitTogether(connection, writes))
        .catch((error: unknown) => writes.forEach((write) => write.reject(error)));
    } while (waiting.length > 0);
    draining = null;
  }

  return {
    dialect: 'sqlite',
    queries,
    write: (work) =>
      new Promise((resolve, reject) => {
        waiting.push({ run: (connection) => work(connection).then((value) => () => resolve(value)), reject });
        draining ??= drain();
      }),
    snapshot: (work) => queries.transaction().execute(work),
    async close() {
      await draining;
      await queries.destroy();
    },
  };
}
