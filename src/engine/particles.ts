import type { Point } from './core/grid.ts';
import { createRandom, nextFloat, pick } from './core/random.ts';
import type { Framebuffer } from './framebuffer.ts';
import type { Art } from './sprites.ts';

export interface Spray {
  count: number;
  /** Names in the palette. */
  colors: readonly string[];
  /** The fastest particle's pixels a tick. */
  speed: number;
  /** Pixels a tick, a tick; negative floats upward. */
  gravity: number;
  /** The longest life, in ticks. */
  life: number;
}

interface Particle extends Point, Pick<Spray, 'gravity' | 'life'> {
  born: number;
  speedX: number;
  speedY: number;
  color: number;
}

/** Sparks on the screen. A particle's place follows from its age, so any frame rate shows the same flight. */
export class Particles {
  private live: Particle[] = [];
  /** A stream of its own, so that sparks never change the game. */
  private readonly random = createRandom(1);

  constructor(private readonly art: Pick<Art, 'color'>) {}

  add({ x, y, count, colors, speed, gravity, life }: Spray & Point, tick: number): void {
    for (let i = 0; i < count; i++) {
      const angle = nextFloat(this.random) * 2 * Math.PI;
      const pace = speed * (0.3 + 0.7 * nextFloat(this.random));
      this.live.push({
        x,
        y,
        gravity,
        born: tick,
        life: life * (0.5 + 0.5 * nextFloat(this.random)),
        speedX: Math.cos(angle) * pace,
        speedY: Math.sin(angle) * pace - gravity * 12,
        color: this.art.color(pick(this.random, colors)),
      });
    }
  }

  /** Draws those still alive, and says whether there are any. */
  draw(frame: Framebuffer, tick: number): boolean {
    this.live = this.live.filter(({ born, life }) => tick - born < life);
    for (const { x, y, speedX, speedY, gravity, born, life, color } of this.live) {
      const age = Math.max(0, tick - born);
      const size = Math.ceil(3 * (1 - age / life));
      frame.fill(x + speedX * age, y + speedY * age + (gravity * age * age) / 2, size, size, color);
    }
    return this.live.length > 0;
  }
}
