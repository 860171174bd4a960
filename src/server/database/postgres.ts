import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Database } from './connection.ts';
import type { Tables } from './tables.ts';

const CONNECT_MS = 10_000;
const DEADLOCK = '40P01';

export function openPostgres(url: string): Database {
  // No column holds more than a safe integer, and neither does a sum of one.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  // One named connection stays open, by which a restore can tell that a server is running.
  const pool = new pg.Pool({
    connectionString: url,
    min: 1,
    application_name: 'fortune-hunter',
    types,
    connectionTimeoutMillis: CONNECT_MS,
  });
  // A broken connection fails its query and is replaced. With no listener it would also end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    dialect: 'postgres',
    queries,
    write(work) {
      const attempt = (): ReturnType<typeof work> => queries.transaction().execute(work);
      // PostgreSQL ends a deadlock by undoing one side, which can then go after the other.
      return attempt().catch((error: unknown) =>
        error instanceof pg.DatabaseError && error.code === DEADLOCK ? attempt() : Promise.reject(error),
      );
    },
    snapshot: (work) =>
      queries.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),
    close: () => queries.destroy(),
  };
}
