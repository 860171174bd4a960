import type { IDBPTransaction } from 'idb';

/** Every key in these begins with a player's id and a `/`. */
export const PLAYER_TABLES = [
  'players',
  'saves',
  'answers',
  'summaries',
  'setAside',
  'enrollments',
  'homework',
] as const;
export const TABLES = ['device', 'questionPacks', 'classes', ...PLAYER_TABLES] as const;
export type Table = (typeof TABLES)[number];

export type Row = [key: string, value: unknown];

export interface Reader {
  get(table: Table, key: string): Promise<unknown>;
  /** The rows whose keys begin with `prefix`. */
  list(table: Table, prefix: string): Promise<Row[]>;
  /** Their keys alone, which cost far less to read. */
  keys(table: Table, prefix: string): Promise<string[]>;
}

export interface Tables extends Reader {
  /** False when what is put goes no further than this tab's memory. */
  durable: boolean;
  put(table: Table, key: string, value: unknown): Promise<void>;
}

export function playerKey(player: string, rest = ''): string {
  return `${player}/${rest}`;
}

export function prefixRange(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** `onRow` hears of every row that is read or written. */
export function storedTables(
  transaction: IDBPTransaction<unknown, readonly Table[], 'readonly' | 'readwrite'>,
  onRow: (table: Table, row: Row) => void,
): Tables {
  return {
    durable: true,
    async get(table, key) {
      const value: unknown = await transaction.objectStore(table).get(key);
      onRow(table, [key, value]);
      return value;
    },
    async list(table, prefix) {
      const store = transaction.objectStore(table);
      const keys = await store.getAllKeys(prefixRange(prefix));
      const values: unknown[] = await store.getAll(prefixRange(prefix));
      const rows = keys.map((key, index): Row => [String(key), values[index]]);
      for (const row of rows) onRow(table, row);
      return rows;
    },
    async keys(table, prefix) {
      return (await transaction.objectStore(table).getAllKeys(prefixRange(prefix))).map(String);
    },
    async put(table, key, value) {
      await transaction.objectStore(table).put?.(value, key);
      onRow(table, [key, value]);
    },
  };
}

/** Rows kept in this tab's memory. */
export class Memory<Value> {
  private readonly tables = new Map<Table, Map<string, Value>>();

  table(table: Table): Map<string, Value> {
    const rows = this.tables.get(table) ?? new Map<string, Value>();
    this.tables.set(table, rows);
    return rows;
  }

  list(table: Table, prefix: string): [string, Value][] {
    return [...this.table(table)].filter(([key]) => key.startsWith(prefix));
  }

  keys(table: Table, prefix: string): string[] {
    return this.list(table, prefix).map(([key]) => key);
  }

  forget(tables: readonly Table[], prefix: string): void {
    for (const table of tables) {
      for (const [key] of this.list(table, prefix)) this.table(table).delete(key);
    }
  }
}
