import type { Clock } from '../../../engine/clock.ts';

export const SETTLE_MS = 500;

/** Tells a fresh press from the tail of one that did something else, such as resume play or take pointer lock. */
export class Settling {
  private until = 0;

  constructor(private readonly clock: Pick<Clock, 'now'>) {
    this.begin();
  }

  begin(): void {
    this.until = this.clock.now() + SETTLE_MS;
  }

  /** A press that is part of the tail makes it longer, so mashing never outlasts it. */
  admits(): boolean {
    if (this.clock.now() >= this.until) return true;
    this.begin();
    return false;
  }
}
