import type { IDBPTransaction } from 'idb';

type Abortable = Pick<IDBPTransaction, 'abort' | 'done'>;

/**
 * A page that is left may be frozen whole, for the Back button. WebKit lets it keep the locks of an unfinished
 * transaction, and the game's next page would then wait for them forever. So none is left open, or begun, meanwhile.
 */
export class Presence {
  /** How many times the page has been put away. A transaction that saw this change may have been cut short. */
  absences = 0;
  /** Settles when the page is back. Null while it is here. */
  comeback: Promise<unknown> | null = null;
  private readonly open = new Set<Abortable>();

  constructor() {
    addEventListener('pagehide', ({ persisted }) => persisted && this.leave());
  }

  track(transaction: Abortable): void {
    const forget = (): boolean => this.open.delete(transaction);
    this.open.add(transaction);
    transaction.done.then(forget, forget);
  }

  private leave(): void {
    this.absences++;
    this.comeback = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(
      () => (this.comeback = null),
    );
    for (const transaction of this.open) {
      try {
        transaction.abort();
      } catch {
        // It is already committing.
      }
    }
  }
}
