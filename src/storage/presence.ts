interface Abortable {
  abort(): void;
}

/**
 * A page that is left may be frozen whole, for the Back button. WebKit lets it keep the locks of an unfinished
 * transaction, and the game's next page would then wait for them forever. So none is left open, or begun, meanwhile.
 */
export class Presence {
  /** How many times the page has been put away. A transaction that saw this change may have been cut short. */
  absences = 0;
  /** Settles when the page is back. Null while it is here. */
  comeback: Promise<unknown> | null = null;
  private open: Abortable | null = null;

  constructor() {
    addEventListener('pagehide', ({ persisted }) => persisted && this.leave());
  }

  /** Transactions run one at a time, so only the latest can be unfinished. */
  track(transaction: Abortable): void {
    this.open = transaction;
  }

  private leave(): void {
    this.absences++;
    this.comeback = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(
      () => (this.comeback = null),
    );
    try {
      this.open?.abort();
    } catch {
      // It had already ended.
    }
  }
}
