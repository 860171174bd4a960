import type { Table } from '../../src/storage/tables.ts';
import type { Scriptable } from './script.ts';

export const DATABASE = 'fortune-hunter';

/** A table's rows by key. The app must have been opened on this page, which makes the database. */
export function readRows<Row>(
  page: Scriptable,
  table: string,
  database = DATABASE,
): Promise<Record<string, Row>> {
  return page.evaluate(
    ([name, storeName]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const store = opening.result.transaction(storeName).objectStore(storeName);
          const [keys, rows] = [store.getAllKeys(), store.getAll()];
          rows.onsuccess = () =>
            resolve(Object.fromEntries(keys.result.map((key, i) => [key, rows.result[i]])));
          opening.result.close();
        };
      }),
    [database, table] as const,
  );
}

export function writeRow(page: Scriptable, table: Table, key: string, row: unknown): Promise<void> {
  return page.evaluate(
    (write) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(write.database);
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(write.table, 'readwrite');
          transaction.objectStore(write.table).put(write.row, write.key);
          transaction.oncomplete = () => resolve();
          opening.result.close();
        };
      }),
    { database: DATABASE, table, key, row },
  );
}
