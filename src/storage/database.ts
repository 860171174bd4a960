import type { Result } from '../formats/versioned.ts';
import {
  allOrNothing,
  connect,
  errorName,
  faultOf,
  type ConnectionOptions,
  type StorageFault,
  type StorageStatus,
} from './connection.ts';
import { heldTables, storeHeld, type HeldRow } from './held.ts';
import { Presence } from './presence.ts';
import {
  Memory,
  prefixRange,
  storedTables,
  TABLES,
  type Reader,
  type Row,
  type Table,
  type Tables,
} from './tables.ts';

const BULKY: readonly Table[] = ['answers', 'questionPacks'];

type PutListener = (table: Table, key: string) => void;
type Transaction = Parameters<typeof storedTables>[0];

/**
 * Runs reads and writes in the order of their calls, each as one transaction. A write that the browser
 * refuses is held in memory, where later reads see it, and is offered again with every later write.
 */
export interface Database {
  status(): StorageStatus;
  /** Calls `listener` whenever the status changes, until the returned function is called. */
  onStatus(listener: (status: StorageStatus) => void): () => void;
  /**
   * Why a write must not put much in these tables, or null if it may. Held in memory, a large row would keep every
   * later save from fitting as well.
   */
  barToBulk(tables: Tables): StorageFault | null;
  /** `whole` is false when stored rows may be out of reach. */
  read<Value>(work: (tables: Reader, whole: boolean) => Promise<Value>): Promise<Value>;
  /** `work` runs a second time, in memory, if its transaction fails. */
  write<Value>(work: (tables: Tables) => Promise<Value>): Promise<Value>;
  /** Calls `listener` with each key that a write of this tab has put, until the returned function is called. */
  onPut(listener: PutListener): () => void;
  /** Deletes the rows of these tables whose keys begin with any of the prefixes. */
  erase(tables: readonly Table[], prefixes: string[]): Promise<Result<null, StorageFault>>;
  close(): Promise<void>;
}

export function openDatabase(options: ConnectionOptions): Database {
  const listeners = new Set<(status: StorageStatus) => void>();
  const putListeners = new Set<PutListener>();
  const held = new Memory<HeldRow>();
  /** The stored rows that this tab has met, but for the bulky ones, in case the database goes away. */
  const seen = new Memory<unknown>();
  const connection = connect(options, setStatus);
  let status: StorageStatus = 'ok';
  let reached = false;
  let presence: Presence | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function setStatus(next: StorageStatus): void {
    if (next === status || status === 'outdated') return;
    status = next;
    for (const listener of listeners) listener(next);
  }

  function fault(): StorageFault {
    return status === 'ok' ? 'blocked' : status;
  }

  function enqueue<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = queue.then(job);
    queue = result.catch(() => undefined);
    return result;
  }

  /** Gives null, and sets the status, if the work could not be committed. */
  async function transact<Value>(
    mode: 'readonly' | 'readwrite',
    work: (tables: Tables, transaction: Transaction) => Promise<Value>,
    mayReopen = true,
  ): Promise<{ value: Value } | null> {
    const database = await connection.get();
    if (!database) return null;
    reached = true;
    presence ??= new Presence();
    if (presence.comeback) await presence.comeback;
    const { absences } = presence;
    try {
      const met: [Table, Row][] = [];
      const transaction = database.transaction(TABLES, mode);
      presence.track(transaction);
      const tables = storedTables(
        transaction,
        (table, row) => !BULKY.includes(table) && met.push([table, row]),
      );
      const value = await allOrNothing(transaction, () => work(tables, transaction));
      for (const [table, [key, row]] of met) {
        if (row === undefined) seen.table(table).delete(key);
        else seen.table(table).set(key, row);
      }
      return { value };
    } catch (error) {
      if (presence.absences > absences) return transact(mode, work, mayReopen);
      // Safari drops the connection of a page that was in the background, and says so only on next use.
      if (mayReopen && ['InvalidStateError', 'UnknownError'].includes(errorName(error))) {
        connection.reset();
        return transact(mode, work, false);
      }
      setStatus(faultOf(error));
      return null;
    }
  }

  const remembered: Reader = {
    get: async (table, key) => seen.table(table).get(key),
    list: async (table, prefix) => seen.list(table, prefix),
    keys: async (table, prefix) => seen.keys(table, prefix),
  };

  async function fromEither<Value>(read: (tables: Reader) => Promise<Value>): Promise<Value> {
    const stored = await transact('readonly', read);
    return stored ? stored.value : read(remembered);
  }

  const storedOrRemembered: Reader = {
    get: (table, key) => fromEither((tables) => tables.get(table, key)),
    list: (table, prefix) => fromEither((tables) => tables.list(table, prefix)),
    keys: (table, prefix) => fromEither((tables) => tables.keys(table, prefix)),
  };

  async function storeOrHold<Value>(work: (tables: Tables) => Promise<Value>): Promise<Value> {
    const stored = await transact('readwrite', async (tables) => {
      await storeHeld(held, tables);
      return work(tables);
    });
    if (!stored) return work(heldTables(held, reached ? storedOrRemembered : remembered));
    held.forget(TABLES, '');
    setStatus('ok');
    return stored.value;
  }

  return {
    status: () => status,
    onStatus(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    barToBulk: ({ durable }) => (!durable && reached ? fault() : null),
    read: (work) =>
      enqueue(async () => {
        const stored = await transact('readonly', (tables) => work(heldTables(held, tables), true));
        return stored ? stored.value : work(heldTables(held, remembered), !reached);
      }),
    write: (work) =>
      enqueue(async () => {
        let written: [Table, string][] = [];
        const value = await storeOrHold((tables) => {
          written = [];
          return work({
            ...tables,
            put(table, key, row) {
              written.push([table, key]);
              return tables.put(table, key, row);
            },
          });
        });
        for (const [table, key] of written) for (const listener of putListeners) listener(table, key);
        return value;
      }),
    onPut(listener) {
      putListeners.add(listener);
      return () => putListeners.delete(listener);
    },
    // Held rows are left out of this transaction: erasing is how room is made for them.
    erase: (tables, prefixes) =>
      enqueue(async () => {
        const erased = await transact('readwrite', async (_tables, transaction) => {
          for (const table of tables) {
            for (const prefix of prefixes) await transaction.objectStore(table).delete?.(prefixRange(prefix));
          }
        });
        if (!erased && reached) return { ok: false, error: fault() };
        for (const prefix of prefixes) {
          held.forget(tables, prefix);
          seen.forget(tables, prefix);
        }
        return { ok: true, value: null };
      }),
    close: () => enqueue(async () => connection.close()),
  };
}
