import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ConfigError } from '../../server/config.ts';
import { connect, type Database, sqlitePath } from '../../server/database/database.ts';
import { Refused } from '../../server/refused.ts';
import { codeOf, Failure, fileTrouble } from '../failure.ts';
import { type Given, valueOf } from '../options.ts';
import { usualDataFolder } from './data-folder.ts';

/** Where a server's data is. */
export interface Store {
  url: string;
  /** Null for PostgreSQL. */
  file: string | null;
  /** For files that the command makes of its own accord. */
  folder: string;
  /** Safe to print, which a URL is not. */
  name: string;
}

export function storeOf(given: Given): Store {
  const folder = resolve(valueOf(given, 'data') ?? usualDataFolder(process));
  const url = process.env.DATABASE_URL?.trim() || `sqlite:${join(folder, 'fortune-hunter.db')}`;
  const path = sqlitePath(url);
  if (path === null) return { url, file: null, folder, name: 'the database that DATABASE_URL names' };
  if (path === ':memory:') return { url, file: path, folder, name: 'memory only' };
  const file = resolve(path);
  return { url, file, folder: dirname(file), name: file };
}

const DAMAGED = 'It is damaged, or is not a database. Move it aside, and then restore a backup';
const WRONG_LOGIN = 'PostgreSQL refused the user name or the password';
const NO_HOST = 'Its host was not found';

/** The drivers' own messages can quote parts of the URL, and so of a mistyped password. */
const TROUBLES: Record<string, string> = {
  SQLITE_NOTADB: DAMAGED,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_BUSY: 'Another program has locked it',
  SQLITE_FULL: 'The disk is full',
  ERR_INVALID_URL: 'The URL is malformed. In a password, write / as %2F, ? as %3F and # as %23',
  ECONNREFUSED: 'Nothing answers at its host and port. Is PostgreSQL running?',
  ENOTFOUND: NO_HOST,
  EAI_AGAIN: NO_HOST,
  '28000': WRONG_LOGIN,
  '28P01': WRONG_LOGIN,
  '3D000': 'PostgreSQL has no database of that name. Make it first, with createdb',
  '42501': 'Its user lacks a permission. Make that user the owner of the database',
};

/** Throws an error that arose while using a store as a `Failure`. */
export function failOnStore({ name }: Store, error: unknown): never {
  if (error instanceof Failure || !(error instanceof Error)) throw error;
  const sentence = (text: string): string => text.replace(/(?<![.?])$/, '.');
  if (error instanceof ConfigError || error instanceof Refused) throw new Failure(sentence(error.message));
  const trouble =
    TROUBLES[codeOf(error)] ?? fileTrouble(error) ?? ('syscall' in error ? codeOf(error) : error.message);
  throw new Failure(`Could not use ${name}. ${sentence(trouble)}`);
}

/** A mistyped folder must not pass for an empty server. */
export function requireExisting({ file, name }: Store): void {
  if (file !== null && !existsSync(file))
    throw new Failure(
      `There is no database at ${name}. Give the same --data or DATABASE_URL as the server has.`,
    );
}

/** The database is not migrated, since a server of an older release may be using it. */
export async function withDatabase<Value>(
  store: Store,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  try {
    const database = connect(store.url);
    return await work(database).finally(() => database.close());
  } catch (error) {
    return failOnStore(store, error);
  }
}
