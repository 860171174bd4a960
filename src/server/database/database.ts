import { ConfigError } from '../config.ts';
import type { Database } from './connection.ts';
import { migrate } from './migrations.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite } from './sqlite.ts';

export type { Database };

/**
 * The file that a `sqlite:` address names, or null for any other address. After `sqlite:///` the path is relative
 * unless it has a slash of its own, as in SQLAlchemy: `sqlite:///./dungeon.db`, `sqlite:////srv/dungeon.db`.
 */
export function sqlitePath(url: string): string | null {
  return /^sqlite:(?:\/\/\/?)?(.*)$/s.exec(url)?.[1] || null;
}

/** Opens a database as it is, with no migration. */
export function connect(url: string): Database {
  const path = sqlitePath(url);
  if (path !== null) return openSqlite(path);
  if (/^postgres(ql)?:\/\//.test(url)) return openPostgres(url);
  throw new ConfigError(
    'DATABASE_URL looks like sqlite:///./dungeon.db or postgres://user:password@host/name',
  );
}

/** Opens a database, making it or bringing it up to date if need be. */
export async function openDatabase(url: string): Promise<Database> {
  const database = connect(url);
  try {
    await migrate(database);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
