import type { Point } from '../../../../engine/core/grid.ts';
import { type DisplayClock, systemClock } from '../../../../engine/clock.ts';
import { FrameLoop } from '../../../../engine/frame-loop.ts';
import { type Ink, SHEET } from '../../../../formats/party/ink.ts';
import type { Remover } from '../../../../input/actions.ts';
import { removeAll } from '../../../../input/events.ts';
import type { Input } from '../../../../input/input.ts';
import { Watched } from '../../../ui/watched.ts';
import { watchFingers } from './fingers.ts';
import { Glide } from './glide.ts';
import { ontoSheet, Stroke, type Tool } from './stroke.ts';

/** After a stall the pencil goes on from where it was, and does not leap. */
const LONGEST_FRAME_MS = 100;

/** `away`: the D-pad moves the focus. Otherwise it moves the pencil, above the sheet or on it. */
export type Grip = 'away' | 'up' | 'down';

/** The tool that the player holds, and what it is doing, whichever device moves it. */
export class Hand {
  readonly tool = new Watched<Tool>({ size: 1, erases: false });
  readonly grip = new Watched<Grip>('away');
  /** Where the pencil of a pad or keyboard is. */
  readonly pencil = new Watched<Point>({ x: SHEET / 2, y: SHEET / 2 });
  /** Where a finger or the mouse is. */
  readonly pointer = new Watched<Point | null>(null);
  private readonly glide = new Glide();
  private readonly loop: FrameLoop;
  private stroke: Stroke | null = null;
  private movedAt: number | null = null;

  constructor(
    private readonly input: Input,
    private readonly onInk: (ink: Ink) => void,
    private readonly clock: DisplayClock = systemClock,
  ) {
    this.loop = new FrameLoop(() => this.travel(), clock);
  }

  /** Draws on this sheet until the remover is called, after which no more ink comes. */
  attach(sheet: HTMLElement): Remover {
    return removeAll(
      watchFingers(sheet, {
        begin: (at) => {
          this.lift();
          return new Stroke(this.tool.value, at, this.onInk);
        },
        hover: (at) => this.pointer.set(at),
      }),
      this.input.onAxes(() => this.loop.request()),
      this.input.onInterrupt(() => this.lift()),
      () => {
        this.loop.stop();
        this.stroke = this.movedAt = null;
        this.grip.set('away');
        this.pointer.set(null);
      },
    );
  }

  hold(grip: Grip): void {
    this.stroke?.settle();
    this.stroke = grip === 'down' ? new Stroke(this.tool.value, this.pencil.value, this.onInk) : null;
    this.grip.set(grip);
  }

  choose(change: Partial<Tool>): void {
    this.lift();
    this.tool.set({ ...this.tool.value, ...change });
  }

  clear(): void {
    this.lift();
    this.onInk({ kind: 'clear' });
  }

  private lift(): void {
    if (this.grip.value === 'down') this.hold('up');
  }

  private travel(): number {
    const { move } = this.input.axes();
    if (this.grip.value === 'away' || (move.x === 0 && move.y === 0)) {
      this.movedAt = null;
      this.glide.stop();
      this.stroke?.settle();
      return Infinity;
    }
    const now = this.clock.now();
    const ms = Math.min(LONGEST_FRAME_MS, now - (this.movedAt ?? now - 16));
    this.movedAt = now;
    const by = this.glide.step(move, ms, { stick: this.input.isLeaning(), down: this.stroke !== null });
    const { x, y } = this.pencil.value;
    this.pencil.set(ontoSheet({ x: x + by.x, y: y + by.y }));
    this.stroke?.through([this.pencil.value]);
    return 0;
  }
}
