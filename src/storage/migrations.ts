import type { IDBPDatabase, IDBPTransaction } from 'idb';

/** It may await requests on `transaction` and nothing else, or the browser commits the upgrade early. */
export type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
) => void | Promise<void>;

/** The database's version is the length of this list. Add to its end, and never change a released step. */
export const MIGRATIONS: readonly Migration[] = [
  (database) => {
    for (const table of ['device', 'players', 'saves', 'answers', 'summaries', 'setAside']) {
      database.createObjectStore(table);
    }
  },
  (database) => void database.createObjectStore('questionPacks'),
  (database) => {
    for (const table of ['classes', 'enrollments', 'homework']) database.createObjectStore(table);
  },
];
