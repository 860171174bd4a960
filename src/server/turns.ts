/** Runs the work that shares a key one piece at a time, within this process. */
export class Turns {
  private readonly latest = new Map<string, Promise<unknown>>();

  isBusy(key: string): boolean {
    return this.latest.has(key);
  }

  take<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const result = Promise.resolve(this.latest.get(key)).then(work);
    const over = (): boolean => this.latest.get(key) === turn && this.latest.delete(key);
    const turn: Promise<unknown> = result.then(over, over);
    this.latest.set(key, turn);
    return result;
  }

  /** Resolves once all the work that has been given is over. */
  async finish(): Promise<void> {
    await Promise.all(this.latest.values());
  }
}
