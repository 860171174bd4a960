import type { Point } from './core/grid.ts';

const TICKS = 18;

/** A jolt of the picture that dies away. */
export class Shake {
  /** Off for a player who asks for reduced motion. */
  enabled = true;
  private began = -Infinity;
  private strength = 0;

  start(pixels: number, tick: number): void {
    this.began = tick;
    this.strength = pixels;
  }

  /** How far to move the picture, or null when it is at rest. */
  offset(tick: number): Point | null {
    const age = Math.max(0, tick - this.began);
    if (!this.enabled || age >= TICKS) return null;
    const reach = this.strength * (1 - age / TICKS);
    // Fewer than three swings in all, so that no edge flashes.
    return { x: Math.round(Math.cos(age * 0.95) * reach), y: Math.round(Math.sin(age * 0.65) * reach * 0.6) };
  }
}
