import { type IDBPObjectStore, openDB } from 'idb';
import type * as z from 'zod/mini';
import { isOneFile, readEmbedded } from './embedded.ts';
import { Presence } from './presence.ts';

const TABLE = 'packs';
const PATIENCE_MS = 4000;

/**
 * Content packs in IndexedDB, by file name. A name holds a hash of the content, so the packs of two releases
 * lie side by side while an update arrives. The page and the service worker both use this.
 */
export class PackShelf {
  private readonly presence = new Presence();

  /** `base` is the app's own address. Each copy of the app on a site has a shelf of its own. */
  constructor(private readonly base: URL) {}

  /** Fetches those that are not yet kept, and rejects unless all are kept afterwards. */
  async stock(files: readonly string[]): Promise<void> {
    const kept = await this.using('readonly', (table) => table.getAllKeys());
    for (const file of files.filter((name) => !kept.includes(name)))
      await this.keep(file, await this.download(file));
  }

  async discardAllBut(files: readonly string[]): Promise<void> {
    await this.using('readwrite', async (table) => {
      for (const key of await table.getAllKeys()) {
        if (!files.includes(String(key))) await table.delete(key);
      }
    });
  }

  /** From the shelf if a good copy is there, and otherwise from the network. Storage need not work. */
  async read<T>(file: string, schema: z.ZodMiniType<T>): Promise<T> {
    const kept = schema.safeParse(await this.using('readonly', (table) => table.get(file)).catch(() => null));
    if (kept.success) return kept.data;
    const fetched = await this.download(file);
    const pack = schema.parse(fetched);
    this.keep(file, fetched).catch((error: unknown) => console.warn(error));
    return pack;
  }

  private async download(file: string): Promise<unknown> {
    const response = await fetch(new URL(file, this.base).href);
    if (!response.ok) throw new Error(`${file} could not be fetched (${response.status}).`);
    return response.json();
  }

  private async keep(file: string, pack: unknown): Promise<void> {
    await this.using('readwrite', (table) => table.put(pack, file));
  }

  private async using<T, Mode extends IDBTransactionMode>(
    mode: Mode,
    work: (table: IDBPObjectStore<unknown, [typeof TABLE], typeof TABLE, Mode>) => Promise<T>,
  ): Promise<T> {
    const database = await Promise.race([
      openDB(`fortune-hunter-packs:${this.base.pathname}`, 1, {
        upgrade: (empty) => empty.createObjectStore(TABLE),
      }),
      // Some browsers never answer a request to open a database.
      new Promise<never>((_, reject) =>
        setTimeout(() => reject(new Error('Storage did not answer.')), PATIENCE_MS),
      ),
    ]);
    try {
      if (this.presence.comeback) await this.presence.comeback;
      const transaction = database.transaction(TABLE, mode);
      this.presence.track(transaction);
      const [value] = await Promise.all([work(transaction.store), transaction.done]);
      return value;
    } finally {
      database.close();
    }
  }
}

type Shelf = Pick<PackShelf, 'stock' | 'discardAllBut' | 'read'>;

/** The single file holds its packs already, so it keeps no second copy. */
const EMBEDDED_SHELF: Shelf = {
  stock: async () => undefined,
  discardAllBut: async () => undefined,
  read: async (file, schema) => schema.parse(readEmbedded(file)),
};

export function openShelf(): Shelf {
  return isOneFile() ? EMBEDDED_SHELF : new PackShelf(new URL('.', location.href));
}

/** This release's packs, by their plain names. */
export class Packs {
  private readonly loaded = new Map<string, Promise<unknown>>();

  constructor(
    readonly shelf: Shelf,
    readonly files: Record<string, string>,
  ) {}

  /** For a pack that is handed on to a worker, and need not stay in the page's memory. */
  read<T>(name: string, schema: z.ZodMiniType<T>): Promise<T> {
    const file = this.files[name];
    if (!file) throw new Error(`The build made no pack named "${name}".`);
    return this.shelf.read(file, schema);
  }

  /** Reads it once, and keeps it. */
  load<T>(name: string, schema: z.ZodMiniType<T>): Promise<T> {
    const pack = (this.loaded.get(name) as Promise<T> | undefined) ?? this.read(name, schema);
    this.loaded.set(name, pack);
    pack.catch(() => this.loaded.delete(name));
    return pack;
  }
}
