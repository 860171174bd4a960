import type { FromPhone } from '../../formats/party/messages.ts';

/** In bytes, where a message also counts for the work of handling it. */
export interface Rate {
  aSecond: number;
  burst: number;
}

/** About 90 batches of ink a second. The burst holds what a phone draws while its Wi-Fi stalls. */
export const PHONE_RATE: Rate = { aSecond: 100_000, burst: 800_000 };
export const HOST_RATE: Rate = { aSecond: 2_000_000, burst: 8_000_000 };
export const PACKET_COST = 1000;

/** Anything but ink makes a main screen tell every phone, and a hello makes it send a whole drawing. */
export function extraCostOf({ kind }: FromPhone): number {
  if (kind === 'hello') return 30_000;
  return kind === 'ink' ? 0 : 4000;
}

/** A token bucket for one connection. */
export class Allowance {
  rate = PHONE_RATE;
  private readonly now: () => number;
  private owed = 0;
  private last: number;

  constructor(now: () => number) {
    this.now = now;
    this.last = now();
  }

  /** False if that was more than it had. */
  spend(cost: number): boolean {
    const now = this.now();
    const repaid = (Math.max(0, now - this.last) * this.rate.aSecond) / 1000;
    this.last = now;
    this.owed = Math.max(0, this.owed - repaid) + cost;
    return this.owed <= this.rate.burst;
  }
}
