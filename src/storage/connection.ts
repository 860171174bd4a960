import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Migration } from './migrations.ts';

/** `newer`: a later release owned the database already. `outdated`: one took it over while this tab was open. */
export type StorageStatus = 'ok' | 'full' | 'blocked' | 'newer' | 'outdated';
export type StorageFault = Exclude<StorageStatus, 'ok'>;

export interface ConnectionOptions {
  name: string;
  migrations: readonly Migration[];
  /** How long to wait for the browser to open the database before playing from memory. */
  patienceMs: number;
}

interface Connection {
  /** The open database, or null if there is none to be had now. */
  get(): Promise<IDBPDatabase | null>;
  /** Lets go of a database that the browser has closed, so that `get` opens it again. */
  reset(): void;
  close(): void;
}

export function errorName(error: unknown): string {
  return error instanceof Error ? error.name : '';
}

export function faultOf(error: unknown): StorageFault {
  const name = errorName(error);
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'blocked';
}

/** Runs `work` and waits for the commit. If any of it fails, none of it happened. */
export async function allOrNothing<Value>(
  transaction: Pick<IDBPTransaction, 'done' | 'abort' | 'error'>,
  work: () => Promise<Value>,
): Promise<Value> {
  const done = transaction.done.then(
    () => true,
    () => false,
  );
  let value: Value;
  try {
    value = await work();
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // The browser got there first.
    }
    await done;
    throw transaction.error ?? error;
  }
  if (!(await done)) throw transaction.error;
  return value;
}

export function connect(options: ConnectionOptions, onFault: (fault: StorageFault) => void): Connection {
  const { name, migrations, patienceMs } = options;
  let database: IDBPDatabase | null = null;
  let opening = false;
  /** Set once another try could not help. */
  let closed = false;

  function reset(): void {
    database?.close();
    database = null;
  }

  function close(): void {
    closed = true;
    reset();
  }

  async function open(): Promise<void> {
    opening = true;
    try {
      database = await openDB(name, migrations.length, {
        upgrade(upgrading, from, _to, transaction) {
          allOrNothing(transaction, async () => {
            for (const migrate of migrations.slice(from)) await migrate(upgrading, transaction);
          }).catch(close);
        },
        blocking() {
          close();
          onFault('outdated');
        },
        terminated: reset,
      });
      if (closed) reset();
    } catch (error) {
      if (faultOf(error) === 'newer') close();
      onFault(faultOf(error));
    }
    opening = false;
  }

  async function get(): Promise<IDBPDatabase | null> {
    if (database || opening || closed) return database;
    // Some browsers never answer. If one answers late, its database is used from then on.
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => {
        onFault('blocked');
        resolve();
      }, patienceMs);
      void open().then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
    return database;
  }

  return { get, reset, close };
}
