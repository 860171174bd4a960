import type { Vector } from '../../../../input/actions.ts';

/** In the sheet's units a second. A lifted pencil has nothing to spoil, and so travels faster. */
const SPEEDS = { down: 190, up: 340 };
/** A held direction starts at this share of full speed, so that a short press is a small step. */
const FIRST_SHARE = 0.35;
const RAMP_MS = 400;
/** How long the pencil takes over most of a gentle turn. */
const TURN_MS = 130;

/** How a pencil that is steered by buttons or a stick is moving. */
export class Glide {
  private heading: Vector | null = null;
  private heldMs = 0;

  stop(): void {
    this.heading = null;
    this.heldMs = 0;
  }

  /** How far the pencil goes in this time. `wanted` must not be zero. */
  step(wanted: Vector, ms: number, { stick, down }: { stick: boolean; down: boolean }): Vector {
    const { heading } = this;
    // Rolling a thumb round the D-pad makes a curve, while a right angle stays a corner.
    const gentle = heading && !stick && down && heading.x * wanted.x + heading.y * wanted.y > 0.3;
    if (gentle) {
      const share = Math.min(1, ms / TURN_MS);
      const [x, y] = [heading.x + (wanted.x - heading.x) * share, heading.y + (wanted.y - heading.y) * share];
      this.heading = { x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) };
    } else this.heading = wanted;
    this.heldMs += ms;
    const pace = stick ? 1 : Math.min(1, FIRST_SHARE + ((1 - FIRST_SHARE) * this.heldMs) / RAMP_MS);
    const length = (SPEEDS[down ? 'down' : 'up'] * pace * ms) / 1000;
    return { x: this.heading.x * length, y: this.heading.y * length };
  }
}
