import { sql } from 'kysely';
import type { Database } from '../../server/database/database.ts';
import { migrate } from '../../server/database/migrations.ts';
import { type Queries, TABLES } from '../../server/database/tables.ts';
import { codeOf, Failure } from '../failure.ts';

function inUse(): Failure {
  return new Failure('A server or another program is using this database. Stop it, and then restore.');
}

/** Every open connection holds a shared lock on the file, which the system drops even if its process is killed. */
async function lockSqlite({ queries }: Database): Promise<void> {
  try {
    for (const statement of [
      'pragma busy_timeout = 250',
      'pragma locking_mode = exclusive',
      'begin exclusive',
      'commit',
    ])
      await sql.raw(statement).execute(queries);
  } catch (error) {
    throw codeOf(error) === 'SQLITE_BUSY' ? inUse() : error;
  }
}

/** A server keeps one connection open even while it is idle. */
async function refuseOtherClients(queries: Queries): Promise<void> {
  const { rows } = await sql`select pid from pg_stat_activity where datname = current_database()
    and application_name = current_setting('application_name') and pid <> pg_backend_pid()`.execute(queries);
  if (rows.length > 0) throw inUse();
}

/**
 * Runs one transaction on an up-to-date database that no server is using, and that none can start on meanwhile.
 * A running server would go on signing tokens with the secret that it read at its start.
 */
export async function writeAlone<Value>(
  database: Database,
  work: (queries: Queries) => Promise<Value>,
): Promise<Value> {
  const isPostgres = database.dialect === 'postgres';
  await (isPostgres ? refuseOtherClients(database.queries) : lockSqlite(database));
  await migrate(database);
  return database.write(async (queries) => {
    if (isPostgres) {
      await sql`lock table ${sql.join(TABLES.map((table) => sql.id(table)))}`.execute(queries);
      await refuseOtherClients(queries);
    }
    return work(queries);
  });
}
