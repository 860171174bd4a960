import type { Point } from '../../../../engine/core/grid.ts';
import type { Framebuffer } from '../../../../engine/framebuffer.ts';
import { type Burst, Particles } from '../../../../engine/particles.ts';
import { Shake } from '../../../../engine/shake.ts';
import { type Art, clipLength, frameAt } from '../../../../engine/sprites.ts';
import type { QuestEvent } from '../../rules/state.ts';
import type { QuestView } from '../../rules/view.ts';
import { GONE_AT } from './cast.ts';

/** A creature's blow lands this long after its attack begins. */
export const BLOW_TICKS = 16;

type Spray = Omit<Burst, 'x' | 'y' | 'colors'> & { colors: string[] };

const SPARKS: Spray = { count: 22, colors: ['y3', 'y2', 's7', 'y1'], speed: 3.4, gravity: 0.1, life: 30 };
const FIREWORKS: Spray = {
  count: 70,
  colors: ['y2', 'r3', 't4', 'p3', 's7'],
  speed: 4.5,
  gravity: 0.07,
  life: 46,
};
const GOLD: Spray = { count: 30, colors: ['y3', 'y2', 'y1'], speed: 1.8, gravity: 0.14, life: 48 };
const MAGIC: Spray = { count: 60, colors: ['t5', 't4', 't3'], speed: 2.4, gravity: -0.03, life: 66 };
const HEALING: Spray = { count: 30, colors: ['g4', 'g5', 's7'], speed: 1.8, gravity: -0.04, life: 44 };

/** Where things are on the screen just now. */
export interface Marks {
  enemy: Point;
  chest: Point;
}

/** Slashes, sparks, smoke and shakes. They follow from events and change nothing. */
export class Effects {
  readonly shake = new Shake();
  /** The share of particles that are drawn. */
  density = 1;
  private readonly particles = new Particles();
  private flashes: (Point & { sprite: string; began: number })[] = [];
  private planned: { tick: number; play: (marks: Marks) => void }[] = [];

  constructor(private readonly art: Art) {}

  react(event: QuestEvent, view: QuestView, tick: number): void {
    const after = (delay: number, play: (marks: Marks, when: number) => void): void =>
      void this.planned.push({ tick: tick + delay, play: (marks) => play(marks, tick + delay) });
    const phaseTicks = (view.phaseEnds ?? tick) - view.phaseBegan;
    switch (event.type) {
      case 'encounter':
        if (event.sudden) after(0, ({ enemy }, when) => this.flash('fx/poof', enemy, when));
        return;
      case 'hit':
        return after(0, ({ enemy }, when) => {
          this.flash('fx/slash', enemy, when);
          this.spray(event.critical ? FIREWORKS : SPARKS, enemy, when);
          this.shake.start(event.critical ? 5 : 2, when);
        });
      case 'missed':
        if (view.phase.kind !== 'struck') return;
        return after(BLOW_TICKS, ({ enemy }, when) => {
          if (event.blocked) return this.spray(MAGIC, enemy, when);
          this.flash('fx/claw', { x: enemy.x, y: enemy.y + 20 }, when);
          this.shake.start(6, when);
        });
      case 'enemy-down':
        return after(phaseTicks * GONE_AT - 6, ({ enemy }, when) => {
          this.flash('fx/poof', enemy, when);
          this.spray(GOLD, enemy, when);
        });
      case 'looted':
        return after(12, ({ chest }, when) => this.spray(GOLD, chest, when));
      case 'item-used':
        return after(0, ({ enemy }, when) => this.spray(HEALING, { x: enemy.x, y: enemy.y + 40 }, when));
      case 'teleported':
        for (const delay of [0, 15, 30]) after(delay, ({ enemy }, when) => this.spray(MAGIC, enemy, when));
        return;
      case 'fortune-opened':
        for (let delay = 0; delay < 240; delay += 20) {
          const aside = ((delay * 7) % 200) - 100;
          after(delay, ({ enemy }, when) =>
            this.spray(FIREWORKS, { x: enemy.x + aside, y: enemy.y - 30 }, when),
          );
        }
        return;
    }
  }

  /** Draws what is playing, and says whether anything is playing or yet to come. */
  draw(frame: Framebuffer, marks: Marks, tick: number): boolean {
    for (const plan of this.planned) if (plan.tick <= tick) plan.play(marks);
    this.planned = this.planned.filter((plan) => plan.tick > tick);
    this.flashes = this.flashes.filter(
      ({ sprite, began }) => tick - began < clipLength(this.art.clip(sprite)),
    );
    for (const { sprite, began, x, y } of this.flashes) {
      const bitmap = frameAt(this.art.clip(sprite), tick - began);
      frame.draw(bitmap, x - bitmap.width / 2, y - bitmap.height / 2);
    }
    const sparkling = this.particles.draw(frame, tick);
    return sparkling || this.flashes.length + this.planned.length > 0 || this.shake.offset(tick) !== null;
  }

  private flash(sprite: string, at: Point, began: number): void {
    this.flashes.push({ sprite, began, ...at });
  }

  private spray(spray: Spray, at: Point, tick: number): void {
    const colors = spray.colors.map((name) => this.art.color(name));
    this.particles.add({ ...spray, ...at, colors, count: Math.ceil(spray.count * this.density) }, tick);
  }
}
