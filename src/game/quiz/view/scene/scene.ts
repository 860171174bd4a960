import type { Direction, Point } from '../../../../engine/core/grid.ts';
import { clamp } from '../../../../engine/core/numbers.ts';
import { drawGround } from '../../../../engine/ground.ts';
import { Particles } from '../../../../engine/particles.ts';
import { tintOf } from '../../../../engine/raycaster/theming.ts';
import type { Tint } from '../../../../engine/shades.ts';
import { Shake } from '../../../../engine/shake.ts';
import { type Art, type Bitmap, clipLength, frameAt } from '../../../../engine/sprites.ts';
import type { Scene, Stage } from '../../../../engine/stage.ts';
import type { Look } from '../../../../formats/look.ts';
import { outcomeOf } from '../../rules/boss.ts';
import type { QuizView } from '../../rules/quiz.ts';
import { chestMark, MARKS, placeOf, type Room, roomNamed } from '../../rules/rooms.ts';
import type { QuizEvent } from '../../rules/state.ts';
import { positionAt } from '../../rules/walking.ts';
import type { Assets } from '../assets.ts';
import { type Fixture, fixturePiece, fixturesOf, goalPieces, type Piece } from './furniture.ts';
import { dressHero, recolored, WALK_FRAMES } from './hero.ts';
import { CAP, castShadow, FLOOR, type Painted, paintRoom, ripple } from './paint.ts';

/** The least room about the floor: above it for the wall and the HUD, and below for the prompt. */
const MARGIN = { side: CAP + 2, top: 52, bottom: 44 };
/** Enough to turn every colour to ink. */
const BLACK = 8;
const DIMMEST = 3.5;
/** Steps of darkness, by misses. Warm stone is barely brighter than cool, so the first miss takes more. */
const DARKNESS = [0, 1.25, 2, 2.75, DIMMEST, BLACK];
const DARKENING_TICKS = 50;
const LANTERN_RADIUS = 44;
const WALK_TICKS = 7;
const IDLE_TICKS = 8;
const BOSS_FEET = { x: FLOOR.width / 2, y: 92 };

interface Scenery {
  room: Room;
  size: string;
  ground: Painted;
  tint: Tint | null;
  fixtures: Fixture[];
  rippled: number;
}

/** How dark the world should be. A miss begins to show behind its explanation, and the rest in full view. */
function darknessOf({ phase, misses, fight }: QuizView): number {
  if (fight || phase.kind === 'won') return 0;
  const after = (count: number): number => DARKNESS[count] ?? BLACK;
  return phase.kind === 'explaining' && !phase.verdict.right ? after(misses - 1) + 0.5 : after(misses);
}

/** The dungeon from above. */
export class QuizScene implements Scene {
  readonly art: Art;
  /** Where the floor's top left corner was last drawn. */
  corner: Point = { x: 0, y: 0 };
  private readonly hero: Record<Direction, Bitmap[]>;
  private readonly sparks: Particles;
  private readonly shake = new Shake();
  private readonly dimmed = new WeakMap<Bitmap, Bitmap[]>();
  private view: QuizView | null = null;
  private set: Scenery | null = null;
  private dusk = { from: 0, to: 0, began: -Infinity };
  private unlockedAt = -Infinity;
  private bossMove = { clip: 'idle', began: -Infinity };

  constructor(
    private readonly assets: Assets,
    look: Look,
    private readonly clock: { tick(): number; paused(): boolean },
  ) {
    this.art = assets.art;
    this.sparks = new Particles(assets.art);
    this.hero = dressHero(assets.art, look);
  }

  show(view: QuizView, events: readonly QuizEvent[], tick: number): void {
    const to = darknessOf(view);
    if (!this.view) this.dusk = { from: to, to, began: -Infinity };
    else if (to !== this.dusk.to) this.dusk = { from: this.darkness(tick), to, began: tick };
    this.view = view;
    const room = this.roomOf(view);
    const burst = ({ x, y }: Point, count: number, ...colors: string[]): void => {
      const place = { x: x + this.corner.x, y: y + this.corner.y - 14 };

      this.sparks.add({ ...place, count, colors, speed: 1.6, gravity: 0.06, life: 50 }, tick);
    };
    for (const event of events) {
      if (event.type === 'emptied') burst(placeOf(room, chestMark(event.chest)), 30, 'y2', 'y3', 's7', 't4');
      else if (event.type === 'darkened') this.shake.start(3, tick);
      else if (event.type === 'unlocked') this.unlockedAt = tick;
      else if (event.type === 'boss-struck') {
        this.bossMove = { clip: 'attack', began: tick };
        this.shake.start(5, tick);
        burst(placeOf(room, MARKS.entrance), 20, 'r2', 'r3', 's7');
      } else if (event.type === 'boss-hit' || event.type === 'boss-beaten') {
        this.bossMove = { clip: 'hurt', began: tick };
        burst(
          { x: BOSS_FEET.x, y: BOSS_FEET.y - 30 },
          event.type === 'boss-hit' ? 40 : 120,
          't4',
          'y2',
          'p3',
          's7',
        );
      }
    }
  }

  draw(stage: Stage): number {
    const { view } = this;
    if (!view) return Infinity;
    const { frame } = stage.raycaster;
    const tick = this.clock.tick();
    const lively = stage.quality === 'high' && !stage.reducedMotion;
    const beat = lively ? Math.floor(tick / IDLE_TICKS) * IDLE_TICKS : 0;
    const set = this.setFor(this.roomOf(view), stage, beat);
    const { ground, room } = set;
    const feet = view.fight
      ? { x: BOSS_FEET.x, y: placeOf(room, MARKS.entrance).y }
      : positionAt(view.hero, tick);

    // A narrow picture follows the hero.
    const follow = Math.round(ground.origin.x + feet.x - stage.width / 2);
    const left = clamp(follow, 0, ground.width - stage.width);
    this.corner = { x: ground.origin.x - left, y: ground.origin.y };
    const darkness = this.darkness(tick) + this.fade(view, tick);
    const lantern = { x: ground.origin.x + feet.x, y: ground.origin.y + feet.y - 4 };
    frame.shades.useTint(set.tint);
    const radius = LANTERN_RADIUS * clamp((BLACK - darkness) / (BLACK / 2), 0, 1);
    drawGround(frame, ground, { x: left, y: 0 }, { steps: darkness, lantern, radius });
    frame.shadow(Math.round(this.corner.x + feet.x), Math.round(this.corner.y + feet.y + 3), 7);
    if (view.fight) frame.shadow(this.corner.x + BOSS_FEET.x, this.corner.y + BOSS_FEET.y - 5, 36);

    const walking = view.hero.stride ? Math.floor(tick / WALK_TICKS) % WALK_FRAMES : 0;
    const bitmap = this.hero[view.fight ? 'north' : view.hero.facing][walking] as Bitmap;
    const pieces: Piece[] = [
      ...set.fixtures.map((fixture) => fixturePiece(this.art, fixture, beat)),
      ...(view.fight
        ? [this.boss(view, tick, beat)]
        : goalPieces(this.art, room, view, beat, tick - this.unlockedAt)),
      { bitmap, x: feet.x, y: feet.y + 5, depth: feet.y, dims: 0 },
    ];
    // Past the last miss but one, even what shines goes out.
    const deep = Math.max(0, darkness - DIMMEST);
    for (const piece of pieces.sort((a, b) => a.depth - b.depth)) {
      const shown = this.dim(piece.bitmap, Math.round((darkness - deep) * piece.dims * 0.8 + deep * 1.5));
      frame.draw(shown, this.corner.x + piece.x - (shown.width >> 1), this.corner.y + piece.y - shown.height);
    }
    const sparkling = !stage.reducedMotion && this.sparks.draw(frame, tick);
    this.shake.enabled = !stage.reducedMotion;
    const jolt = this.shake.offset(tick);
    frame.present(stage.canvas, jolt?.x, jolt?.y);

    if (this.clock.paused()) return Infinity;
    const latest = Math.max(this.dusk.began, this.unlockedAt, this.bossMove.began);
    const changing =
      tick - latest < 2 * DARKENING_TICKS || this.fade(view, tick) > 0 || view.phase.kind === 'leaving';
    if (view.hero.stride || sparkling || jolt || changing) return 0;
    // Behind a question, a still picture is easier to read against and costs nothing.
    return lively && !('asked' in view.phase) ? beat + IDLE_TICKS - tick : Infinity;
  }

  private roomOf({ room, fight }: QuizView): Room {
    return fight ? this.assets.dungeon.lair : roomNamed(this.assets.dungeon, room);
  }

  private setFor(room: Room, { width, height }: Stage, beat: number): Scenery {
    const size = `${width}x${height}`;
    if (this.set?.room !== room || this.set.size !== size) {
      const wide = Math.max(width, FLOOR.width + 2 * MARGIN.side);
      const spare = Math.max(0, height - FLOOR.height - MARGIN.top - MARGIN.bottom);
      const origin = { x: (wide - FLOOR.width) >> 1, y: MARGIN.top + (spare >> 1) };
      const ground = paintRoom(this.art, room, wide, Math.max(height, origin.y + FLOOR.height + CAP), origin);
      const fixtures = fixturesOf(room);
      for (const { sprite, kind, x, y } of fixtures)
        if (kind === 'prop') castShadow(ground, { x, y: y - 1 }, this.art.still(sprite).width >> 1);
      this.set = { room, size, ground, fixtures, tint: tintOf(this.art, room), rippled: -1 };
    }
    const shift = Math.floor(beat / (2 * IDLE_TICKS));
    if (room.pool && shift !== this.set.rippled)
      ripple(this.set.ground, this.art.still(`pool-${room.pool}`), shift);
    this.set.rippled = shift;
    return this.set;
  }

  private darkness(tick: number): number {
    const { from, to, began } = this.dusk;
    return from + (to - from) * clamp((tick - began) / DARKENING_TICKS, 0, 1);
  }

  /** The darkness of a doorway. */
  private fade({ phase }: QuizView, tick: number): number {
    if (phase.kind !== 'entering' && phase.kind !== 'leaving') return 0;
    const done = clamp((tick - phase.began) / (phase.ends - phase.began), 0, 1);
    return BLACK * (phase.kind === 'leaving' ? done : 1 - done);
  }

  private boss({ fight, phase }: QuizView, tick: number, beat: number): Piece {
    const move = this.art.clip('boss', this.bossMove.clip);
    const age = tick - this.bossMove.began;
    const isBeaten = fight !== null && outcomeOf(fight) === 'won' && phase.kind === 'boss';
    const after = isBeaten
      ? frameAt(this.art.clip('boss', 'defeat'), age - clipLength(move))
      : frameAt(this.art.clip('boss'), beat);
    return {
      bitmap: age < clipLength(move) ? frameAt(move, age) : after,
      ...BOSS_FEET,
      depth: BOSS_FEET.y,
      dims: 1,
    };
  }

  private dim(bitmap: Bitmap, steps: number): Bitmap {
    if (steps <= 0) return bitmap;
    const known = this.dimmed.get(bitmap) ?? [];
    this.dimmed.set(bitmap, known);
    const { darker } = this.art.palette;
    return (known[steps] ??= recolored(this.dim(bitmap, steps - 1), (color) => darker[color] ?? color));
  }
}
