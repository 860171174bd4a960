import type { Point } from '../../../../engine/core/grid.ts';
import type { Framebuffer } from '../../../../engine/framebuffer.ts';
import { type Art, frameAt } from '../../../../engine/sprites.ts';
import type { Hit } from '../../rules/state.ts';

/** No longer than a strike, so that no number is left beside the next problem. */
const LIFE = 32;
const RISE = 26;
const PITCH = 13;

/** The damage of each hit, floating up beside the creature. */
export class DamageNumbers {
  private live: (Point & { sprite: string; digits: number[]; began: number })[] = [];

  constructor(private readonly art: Art) {}

  add({ damage, critical, strong }: Hit, enemy: Point, began: number): void {
    const sprite = `fx/digits.${critical ? 'critical' : strong ? 'strong' : 'plain'}`;
    this.live.push({
      sprite,
      digits: [...String(damage)].map(Number),
      began,
      x: enemy.x + 44,
      y: enemy.y - 14,
    });
  }

  /** Draws those still in the air, and says whether there are any. */
  draw(frame: Framebuffer, tick: number): boolean {
    this.live = this.live.filter(({ began }) => tick - began < LIFE);
    for (const { sprite, digits, began, x, y } of this.live) {
      const lift = RISE * (1 - (1 - Math.max(0, tick - began) / LIFE) ** 3);
      digits.forEach((digit, place) => {
        // The sprite's frames are the digits, a tick each.
        frame.draw(frameAt(this.art.clip(sprite), digit), x + (place - digits.length / 2) * PITCH, y - lift);
      });
    }
    return this.live.length > 0;
  }
}
