import type { FromPhone } from '../../formats/party/messages.ts';

/** In bytes, where a message also counts for the work of handling it. */
interface Rate {
  aSecond: number;
  burst: number;
}

/** About 90 batches of ink a second. The burst holds what a phone draws while its Wi-Fi stalls. */
const PHONE_RATE: Rate = { aSecond: 100_000, burst: 800_000 };
export const HOST_RATE: Rate = { aSecond: 2_000_000, burst: 8_000_000 };
export const PACKET_COST = 1000;
/** A main screen tries each step of an eraser against every line of the drawing. */
const ERASER_STEP_COST = 100;
/** A connection pays for answering pings, so an allowance left alone this long has none, and is full again. */
const UNUSED_MS = 30_000;

/** Anything but ink makes a main screen tell every phone, and a hello makes it send a whole drawing. */
export function extraCostOf(message: FromPhone): number {
  if (message.kind !== 'ink') return message.kind === 'hello' ? 30_000 : 4000;
  let steps = 0;
  for (const ink of message.inks) if (ink.kind === 'erase') steps += Math.max(1, ink.points.length / 2 - 1);
  return steps * ERASER_STEP_COST;
}

/** A token bucket. */
export class Allowance {
  rate = PHONE_RATE;
  private readonly now: () => number;
  private owed = 0;
  /** When it was last asked for anything. */
  last: number;

  constructor(now: () => number) {
    this.now = now;
    this.last = now();
  }

  /** False if that is more than it has, and then nothing is spent. */
  spend(cost: number): boolean {
    const now = this.now();
    const repaid = (Math.max(0, now - this.last) * this.rate.aSecond) / 1000;
    this.last = now;
    this.owed = Math.max(0, this.owed - repaid);
    if (this.owed + cost > this.rate.burst) return false;
    this.owed += cost;
    return true;
  }
}

/** A seat keeps its allowance from one connection to the next, or a flood could go on by coming back. */
export class SeatAllowances {
  private readonly kept = new Map<string, Allowance>();

  /** The one that the seat has, or else `fresh`, which it has from now on. */
  of(seat: string, fresh: Allowance): Allowance {
    for (const [other, { last }] of this.kept) if (fresh.last - last > UNUSED_MS) this.kept.delete(other);
    const allowance = this.kept.get(seat) ?? fresh;
    this.kept.set(seat, allowance);
    return allowance;
  }
}
