import type { Clock } from '../../../../engine/clock.ts';
import type { Drawing, Ink } from '../../../../formats/party/ink.ts';
import { type FromPhone, MOST_INKS_AT_ONCE } from '../../../../formats/party/messages.ts';
import { Watched } from '../../../ui/watched.ts';
import { applyInk, BLANK } from '../../rules/ink.ts';

/** Ink goes out at most this often, which keeps a phone well inside the relay's rate. */
export const BATCH_MS = 25;

/** The sheet in a phone's hand, and what it takes to keep the main screen's copy the same. */
export class Sketchbook {
  readonly drawing = new Watched(BLANK);
  private sheet = 0;
  /** Until the phone has drawn on a sheet or been handed it, the main screen knows better what is on it. */
  private known = false;
  /** Whether the main screen's copy rests on a whole drawing from this phone. */
  private sentWhole = false;
  private unsent: Ink[] = [];
  private stopResting: (() => void) | null = null;

  constructor(
    private readonly send: (message: FromPhone) => void,
    private readonly clock: Clock,
  ) {}

  turnTo(sheet: number): void {
    this.close();
    this.sheet = sheet;
    this.known = this.sentWhole = false;
    this.drawing.set(BLANK);
  }

  /** Says whether the ink changed anything. */
  add(ink: Ink): boolean {
    const next = applyInk(this.drawing.value, ink);
    if (next === this.drawing.value) return false;
    this.known = true;
    this.unsent.push(ink);
    if (!this.stopResting || this.unsent.length === MOST_INKS_AT_ONCE) this.flush();
    this.drawing.set(next);
    return true;
  }

  flush(): void {
    const inks = this.unsent;
    this.close();
    if (inks.length === 0) return;
    this.stopResting = this.clock.after(BATCH_MS, () => this.flush());
    this.send({ kind: 'ink', sheet: this.sheet, inks });
  }

  /** For whenever ink may have been lost on the way, or turned away at the other end. */
  resend(): void {
    if (!this.known) return;
    this.unsent = [];
    this.sentWhole = true;
    this.send({ kind: 'drawing', sheet: this.sheet, drawing: [...this.drawing.value] });
  }

  /** Takes the main screen's copy, unless the phone has a drawing of its own. */
  restore(sheet: number, drawing: Drawing): void {
    if (sheet !== this.sheet) return;
    if (!this.known) {
      this.known = true;
      this.drawing.set(drawing);
    } else if (!this.sentWhole) {
      this.resend();
    }
  }

  close(): void {
    this.stopResting?.();
    this.stopResting = null;
    this.unsent = [];
  }
}
