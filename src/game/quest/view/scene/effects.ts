import type { Point } from '../../../../engine/core/grid.ts';
import type { Framebuffer } from '../../../../engine/framebuffer.ts';
import { Particles, type Spray } from '../../../../engine/particles.ts';
import { Shake } from '../../../../engine/shake.ts';
import { type Art, clipLength, frameAt } from '../../../../engine/sprites.ts';
import type { Item, SpecialKind } from '../../../../formats/quest-content.ts';
import type { Hit, QuestEvent } from '../../rules/state.ts';
import type { QuestView } from '../../rules/view.ts';
import { GONE_AT, SEAL_BREAKS_AT } from './cast.ts';
import { DamageNumbers } from './numbers.ts';

/** A creature's blow lands this long after its attack begins. */
export const BLOW_TICKS = 16;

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
const DUST: Spray = { count: 14, colors: ['s5', 's4', 'u2'], speed: 1.3, gravity: 0.08, life: 30 };
const SHARDS: Spray = { count: 44, colors: ['t4', 't5', 's5', 'y2'], speed: 2.6, gravity: 0.13, life: 36 };
const EMBERS: Spray = { count: 36, colors: ['r2', 'y1', 'y2'], speed: 2.6, gravity: -0.05, life: 40 };
const LEAVES: Spray = { ...HEALING, colors: ['g3', 'g4', 'g2'], gravity: 0.04 };

const SPECIAL_SPARKS: Record<SpecialKind, Spray> = {
  division: { ...SPARKS, count: 40, colors: ['t3', 't4', 't5'] },
  fractions: { ...SPARKS, count: 40, colors: ['y2', 'r3', 'r4'] },
  geometry: { ...SPARKS, count: 40, colors: ['p3', 'b3', 's7'] },
};

const ITEM_SHOWS: Record<Extract<Item, { kind: 'use' }>['effect'], [sprite: string, spray: Spray]> = {
  heal: ['fx/hearts', HEALING],
  shield: ['fx/bubble', MAGIC],
  double: ['fx/flames', EMBERS],
  clover: ['fx/twinkle', LEAVES],
  freeze: ['fx/twinkle', MAGIC],
  map: ['fx/twinkle', GOLD],
  smoke: ['fx/poof', DUST],
};

/** Where things are on the screen just now. */
export interface Marks {
  enemy: Point;
  chest: Point;
  /** The middle of the doorway ahead. */
  door: Point;
  /** What happens to the hero is shown over the whole view or at its sides, and never on the enemy. */
  hero: Point;
  hands: Point[];
}

/** Slashes, sparks, smoke and shakes. They follow from events and change nothing. */
export class Effects {
  readonly shake = new Shake();
  /** The share of particles that are drawn. */
  density = 1;
  private readonly particles: Particles;
  private flashes: (Point & { sprite: string; began: number })[] = [];
  private planned: { tick: number; play: (marks: Marks) => void }[] = [];

  private readonly numbers: DamageNumbers;

  constructor(
    private readonly art: Art,
    private readonly items: Record<string, Item>,
  ) {
    this.numbers = new DamageNumbers(art);
    this.particles = new Particles(art);
  }

  react(event: QuestEvent, view: QuestView, tick: number): void {
    const after = (delay: number, play: (marks: Marks, when: number) => void): void =>
      void this.planned.push({ tick: tick + delay, play: (marks) => play(marks, tick + delay) });
    const phaseTicks = (view.phaseEnds ?? tick) - view.phaseBegan;
    switch (event.type) {
      case 'encounter':
        if (event.sudden) after(0, ({ enemy }, when) => this.flash('fx/poof', enemy, when));
        return;
      case 'hit':
        return after(0, ({ enemy }, when) => this.hit(event, enemy, when));
      case 'rallied':
        for (const share of [0.1, 0.45]) {
          after(phaseTicks * share, ({ enemy }, when) => {
            this.flash('fx/roar', { x: enemy.x, y: enemy.y - 10 }, when);
            this.spray(EMBERS, enemy, when);
            this.shake.start(5, when);
          });
        }
        return;
      case 'secret-found':
        for (const share of [0, 0.2, 0.4, 0.6]) {
          after(phaseTicks * share, ({ door }, when) => {
            this.spray(DUST, { x: door.x - 24 + share * 70, y: door.y + 36 }, when);
            this.spray(DUST, { x: door.x + 20 - share * 60, y: door.y - 36 }, when);
            this.shake.start(2, when);
          });
        }
        return;
      case 'unsealed':
        return after(phaseTicks * SEAL_BREAKS_AT, ({ door }, when) => {
          this.flash('fx/twinkle', door, when);
          this.spray(SHARDS, door, when);
          this.shake.start(3, when);
        });
      case 'missed':
        if (view.phase.kind !== 'struck') return;
        return after(BLOW_TICKS, ({ enemy, hero }, when) => {
          if (event.blocked) return this.flash('fx/bubble', hero, when);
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
      case 'item-used': {
        const item = this.items[event.item];
        if (item?.kind !== 'use') return;
        const [sprite, spray] = ITEM_SHOWS[item.effect];
        return after(0, ({ hero, hands }, when) => {
          for (const at of item.effect === 'shield' ? [hero] : hands) {
            this.flash(sprite, at, when);
            this.spray(spray, at, when);
          }
        });
      }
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
    const counting = this.numbers.draw(frame, tick);
    return (
      sparkling ||
      counting ||
      this.flashes.length + this.planned.length > 0 ||
      this.shake.offset(tick) !== null
    );
  }

  private hit(hit: Hit, enemy: Point, tick: number): void {
    const { attack, critical, strong } = hit;
    this.flash(attack === 'basic' ? 'fx/slash' : `fx/${attack}`, enemy, tick);
    this.spray(attack === 'basic' ? SPARKS : SPECIAL_SPARKS[attack], enemy, tick);
    if (critical) this.spray(FIREWORKS, enemy, tick);
    this.shake.start(critical || strong ? 5 : 2, tick);
    this.numbers.add(hit, enemy, tick);
  }

  private flash(sprite: string, at: Point, began: number): void {
    this.flashes.push({ sprite, began, ...at });
  }

  private spray(spray: Spray, at: Point, tick: number): void {
    this.particles.add({ ...spray, ...at, count: Math.ceil(spray.count * this.density) }, tick);
  }
}
