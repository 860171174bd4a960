import type { SeatView, ToPhone } from '../../../../formats/party/messages.ts';
import type { SeatId } from '../../rules/types.ts';

/** A phone counts down by itself, and is put right only if its deadline has moved by more than this. */
const SLACK_MS = 250;

interface Sent {
  /** All of the view but its clock. */
  text: string;
  deadline: number;
}

/** Sends each phone its view, when that differs from the one that it has. */
export class Post {
  private readonly sent = new Map<SeatId, Sent>();

  constructor(private readonly send: (seat: SeatId, message: ToPhone) => void) {}

  /** `now` is the game's time in milliseconds. */
  deliver(views: Record<SeatId, SeatView>, now: number): void {
    for (const seat of this.sent.keys()) if (!(seat in views)) this.forget(seat);
    for (const [seat, view] of Object.entries(views)) {
      const { msLeft, paused } = view;
      const text = JSON.stringify({ ...view, msLeft: msLeft === null });
      const deadline = msLeft === null || paused ? 0 : now + msLeft;
      const last = this.sent.get(seat);
      if (last?.text === text && Math.abs(last.deadline - deadline) <= SLACK_MS) continue;
      this.sent.set(seat, { text, deadline });
      this.send(seat, { kind: 'view', view });
    }
  }

  /** The phone may have missed anything, so its next view goes out whatever it holds. */
  forget(seat: SeatId): void {
    this.sent.delete(seat);
  }
}
