import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the components and tells them when it changes. */
export class Watched<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (value === this.current) return;
    this.current = value;
    for (const watcher of [...this.watchers]) watcher(value);
  }

  /** Calls back now and at every change, until the function that it gives is called. */
  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    watcher(this.current);
    return () => this.watchers.delete(watcher);
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, setSeen] = useState({ value: watched.value });
  useLayoutEffect(
    () => watched.watch((value) => setSeen((seen) => (seen.value === value ? seen : { value }))),
    [watched],
  );
  return watched.value;
}
