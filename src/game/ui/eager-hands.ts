export const DOUBLE_TAP_MS = 400;
export const DOUBLE_TAP_PIXELS = 24;
/** Presses closer together than this are one burst of mashing. */
const MASH_GAP_MS = 450;
/** However hard a button is mashed, a screen gives way after this long. */
const LONGEST_LINGER_MS = 1500;

interface Tap {
  timeStamp: number;
  clientX: number;
  clientY: number;
}

/** Children tap twice and mash buttons. This tells which presses were meant for the screen before. */
export class EagerHands {
  private lastTap: Tap | null = null;
  private openedSinceTap = false;
  private openedAt = -Infinity;
  private mashedAt = -Infinity;

  screenOpened(now: number): void {
    this.openedAt = now;
    this.openedSinceTap = true;
  }

  /** Whether a tap is the second half of a double tap whose first half changed the screen. */
  isEcho({ timeStamp, clientX, clientY }: Tap): boolean {
    const last = this.lastTap;
    const echo =
      last !== null &&
      this.openedSinceTap &&
      timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP_PIXELS;
    if (!echo) {
      this.lastTap = { timeStamp, clientX, clientY };
      this.openedSinceTap = false;
    }
    return echo;
  }

  /** Notes a press that did nothing, because an animation was playing. */
  pressedInVain(now: number): void {
    this.mashedAt = now;
  }

  /** Whether a press only carries on a burst that began before the screen opened. */
  isStillMashing(now: number): boolean {
    const mashing = now - this.mashedAt < MASH_GAP_MS && now - this.openedAt < LONGEST_LINGER_MS;
    if (mashing) this.mashedAt = now;
    return mashing;
  }
}
