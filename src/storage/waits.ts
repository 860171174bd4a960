/** How long wrong guesses shut someone out: after the free ones, each doubles the wait. */
interface Penalty {
  free: number;
  firstMs: number;
  longestMs: number;
}

/** `misses` are the wrong guesses in a row, and the time of the last. */
export function waitLeft(penalty: Penalty, misses: { count: number; time: number }, now: number): number {
  if (misses.count <= penalty.free) return 0;
  const wait = Math.min(penalty.firstMs * 2 ** (misses.count - penalty.free - 1), penalty.longestMs);
  // A clock that was put back must not shut anyone out for as long.
  return wait - Math.abs(now - misses.time);
}
