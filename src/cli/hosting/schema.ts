import { sql } from 'kysely';
import type { Database } from '../../server/database/database.ts';
import { SCHEMA_VERSION } from '../../server/database/migrations.ts';
import { Failure } from '../failure.ts';
import { requireExisting, type Store, withDatabase } from './store.ts';

async function schemaOf({ queries, dialect }: Database): Promise<number> {
  const listing =
    dialect === 'postgres'
      ? sql`select 1 where to_regclass('migrations') is not null`
      : sql`select 1 from sqlite_master where name = 'migrations'`;
  if ((await listing.execute(queries)).rows.length === 0) return 0;
  return (await sql`select version from migrations`.execute(queries)).rows.length;
}

/** Works on the database of a server of this release, which may be running. It makes and migrates nothing. */
export function withServedDatabase<Value>(
  store: Store,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  requireExisting(store);
  return withDatabase(store, async (database) => {
    const schema = await schemaOf(database);
    if (schema > SCHEMA_VERSION)
      throw new Failure('This database was made by a newer release of Fortune Hunter.');
    if (schema < SCHEMA_VERSION)
      throw new Failure(
        `This release has not served ${store.name} yet. Run "fortune-hunter serve" on it first.`,
      );
    return work(database);
  });
}
