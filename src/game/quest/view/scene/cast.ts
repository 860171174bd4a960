import { trimmed } from '../../../../engine/bitmaps.ts';
import { type Direction, DIRECTIONS } from '../../../../engine/core/grid.ts';
import { standing, type Billboard, type Thing } from '../../../../engine/raycaster/world.ts';
import { type Art, type Bitmap, clipLength, frameAt, ticksToNextFrame } from '../../../../engine/sprites.ts';
import type { Level, Room, RoomId } from '../../../../formats/level.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { isGuarded } from '../../rules/explore.ts';
import { answersMissing } from '../../rules/goal.ts';
import { lacksKey } from '../../rules/passages.ts';
import { roomOf } from '../../rules/lookup.ts';
import { arrivalFacings } from '../../rules/routes.ts';
import type { BattleView, QuestView } from '../../rules/view.ts';
import { Fixtures, inCorner } from './fixtures.ts';
import { ease, phaseShare, swell } from './motion.ts';
import { along, middleOf, restingDistance, STAGE_AHEAD, STAGE_DISTANCE, STAGE_PIXEL } from './places.ts';
import { doorAt, idOf, isOpening, neighbourOf, type Sides, sidesOf } from './ways.ts';

/** Fog hides whatever is more rooms away than this. */
const SIGHT = 2;
/** Rooms are built one further off than that, so that no passage is seen to end in nothing. */
const BUILT = SIGHT + 1;
/** The share of its breaking for which a seal is still on its door. */
export const SEAL_BREAKS_AT = 0.55;
/** The share of its defeat for which a creature is still there, before the puff of smoke. */
export const GONE_AT = 0.7;

/** From the floor to the middle of a piece of the fortune, in pixels. */
const PIECE_LIFT = 76;
/** In pixels from a boss's feet. */
const TEMPER_MARKS = [
  { right: 40, lift: 80 },
  { right: -44, lift: 76 },
  { right: 62, lift: 62 },
];

export interface Moment {
  view: QuestView;
  tick: number;
  /** The camera's heading, which creatures keep ahead of. */
  angle: number;
  /** Whether flames and idle creatures move. */
  lively: boolean;
  /** Whether the player has asked for less motion. */
  calm: boolean;
}

/** Says what stands where in a level, at one moment of play. */
export class Cast {
  readonly fixtures: Fixtures;
  /** After `things`: in how many ticks one of them shows another frame. */
  nextChange = Infinity;
  readonly chestSide: (room: RoomId) => Direction;
  private readonly piece: Bitmap | null;
  private sides = new Map<Room, Sides>();
  private raisedFor = '';

  constructor(
    private readonly art: Art,
    readonly level: Level,
    theme: Theme,
    /** The dungeon whose piece of the fortune lies at the end. A level of one's own has none. */
    dungeon: string | null,
  ) {
    this.fixtures = new Fixtures(art, theme);
    this.chestSide = arrivalFacings(level);
    const piece = `pieces/${dungeon}`;
    this.piece = art.has(piece) ? trimmed(art.still(piece)) : null;
  }

  /** Builds the rooms around the hero, if she has moved or they have changed. */
  surround({ phase, progress }: QuestView, lantern: boolean): void {
    const { level } = this;
    const key = [progress.room, progress.unsealed.length, lantern].join();
    if (key === this.raisedFor) return;
    this.raisedFor = key;
    this.sides = new Map();
    const starts = 'from' in phase ? [phase.from.room, progress.room] : [progress.room];
    const distances = new Map(starts.map((id) => [roomOf(level, id), 0]));
    for (const [room, distance] of distances) {
      const sides = sidesOf(level, progress, room, lantern);
      this.sides.set(room, sides);
      for (const side of DIRECTIONS) {
        const next = distance < BUILT && isOpening(sides[side]) && neighbourOf(level, room, side);
        if (next && !distances.has(next)) distances.set(next, distance + 1);
      }
    }
    this.fixtures.raise([...this.sides].map(([{ x, y }, sides]) => ({ x, y, sides })));
  }

  things(moment: Moment): Thing[] {
    const { level, fixtures } = this;
    const { phase, progress } = moment.view;
    const share = phaseShare(moment.view, moment.tick);
    this.nextChange = moment.lively ? ticksToNextFrame(fixtures.flame, moment.tick) : Infinity;
    // A door is drawn from the side that is found first, and must swing away from the hero.
    const seen = new Map([[roomOf(level, phase.kind === 'walk' ? phase.from.room : progress.room), 0]]);
    const things: Thing[] = [];
    for (const [room, distance] of seen) {
      things.push(...this.contents(idOf(room), moment));
      const sides = this.sides.get(room);
      for (const side of DIRECTIONS) {
        const next = sides && isOpening(sides[side]) && neighbourOf(level, room, side);
        if (!next || (seen.get(next) ?? Infinity) < distance) continue;
        const isFaced = distance === 0 && side === progress.facing;
        const open = isFaced ? this.doorOpening(moment) : 0;
        const door = doorAt(level, progress, room, side);
        if (door && isFaced && phase.kind === 'unseal' && share < SEAL_BREAKS_AT) {
          door.fastening = share < SEAL_BREAKS_AT / 3 ? 'seal' : 'seal-cracked';
        }
        if (door) things.push(...fixtures.door(room, side, door, open));
        if (isFaced && phase.kind === 'secret')
          things.push(...fixtures.slab(room, side, ease(share * 1.2 - 0.2)));
        if (distance < SIGHT && (!door || open > 0) && !seen.has(next)) seen.set(next, distance + 1);
      }
    }
    return things;
  }

  private doorOpening({ view, tick }: Moment): number {
    const { phase } = view;
    const share = phaseShare(view, tick);
    if (phase.kind !== 'walk' && phase.kind !== 'flee') return 0;
    return ease((phase.kind === 'walk' ? share : 1 - share) * 2.2) * 0.95;
  }

  private frame(sprite: string, name: string, age: number): Bitmap {
    const clip = this.art.clip(sprite, name);
    this.nextChange = Math.min(this.nextChange, ticksToNextFrame(clip, age));
    return frameAt(clip, age);
  }

  /** A clip stretched or squeezed to fit its phase, whose length varies. */
  private fitted(sprite: string, name: string, share: number): Bitmap {
    const clip = this.art.clip(sprite, name);
    return frameAt(clip, Math.min(share, 0.99) * clipLength(clip));
  }

  private looping(sprite: string, name: string, { tick, lively }: Moment): Bitmap {
    return lively ? this.frame(sprite, name, tick) : frameAt(this.art.clip(sprite, name), 0);
  }

  private onStage(bitmap: Bitmap, id: RoomId, angle: number, ahead = STAGE_AHEAD): Billboard {
    return standing(bitmap, along(middleOf(roomOf(this.level, id)), angle, ahead), STAGE_DISTANCE);
  }

  private contents(id: RoomId, moment: Moment): Thing[] {
    const { level } = this;
    const { view, tick, angle, lively } = moment;
    const room = roomOf(level, id);
    const chestSide = room.chest ? this.chestSide(id) : null;
    const things = this.fixtures.of(room, lively ? tick : 0, chestSide);
    if (chestSide) things.push(inCorner(this.chest(id, moment), room, chestSide));

    const [guard] = isGuarded(level, view.progress, id) ? room.enemies : [];
    if (view.battle && id === view.progress.room)
      things.push(...this.enemy(view.battle, moment), ...this.fury(view.battle, moment));
    else if (guard) things.push(this.creature(this.looping(`creatures/${guard}`, 'idle', moment), id, angle));
    else if (id === level.exit.room) things.push(...this.glory(moment), ...this.exit(moment));
    return things;
  }

  private chest(id: RoomId, { view, tick }: Moment): Bitmap {
    const { phase, progress } = view;
    if (phase.kind === 'chest' && id === progress.room)
      return this.frame('chest', 'open', tick - view.phaseBegan);
    return this.frame('chest', progress.opened.includes(id) ? 'empty' : 'idle', 0);
  }

  /** The light that streams from behind the fortune once it is the hero's. */
  private glory(moment: Moment): Billboard[] {
    const { kind } = moment.view.phase;
    if (kind !== 'fortune' && kind !== 'won') return [];
    const rays = this.looping('rays', 'idle', moment);
    const behind = STAGE_AHEAD + 0.1;
    const at = along(middleOf(roomOf(this.level, this.level.exit.room)), moment.angle, behind);
    return [{ ...standing(rays, at, restingDistance(behind)), shadow: 0 }];
  }

  /** Something in the air, so many of its own pixels up, just before (or behind) whatever is on the stage. */
  private hovering(bitmap: Bitmap, id: RoomId, angle: number, lift: number, before = 0.05): Billboard {
    return { ...this.onStage(bitmap, id, angle, STAGE_AHEAD - before), z: lift * STAGE_PIXEL, shadow: 0 };
  }

  private exit(moment: Moment): Billboard[] {
    const { view, tick, angle, lively } = moment;
    const { room, kind, lock } = this.level.exit;
    const isLocked = lacksKey(view.progress, lock);
    const awake = answersMissing(this.level, view.progress) === 0;
    const isHoard = awake && kind === 'fortune';
    const bitmap = isHoard
      ? this.looping('fortune', this.piece ? 'bare' : 'idle', moment)
      : this.looping('teleporter', awake && !isLocked ? 'active' : 'idle', moment);
    const things = [this.onStage(bitmap, room, angle)];
    if (isHoard && this.piece) {
      const { ticks } = this.art.clip('fortune');
      const bob = lively ? Math.round(2 * Math.sin(Math.floor(tick / ticks) * 0.8)) : 0;
      const halo = this.looping('fx/halo', 'idle', moment);
      things.push(
        this.hovering(halo, room, angle, PIECE_LIFT + bob - halo.height / 2),
        this.hovering(this.piece, room, angle, PIECE_LIFT + bob - this.piece.height / 2, 0.07),
      );
    }
    if (isLocked) {
      things.push(
        this.hovering(this.art.still('ways/chains'), room, angle, 12),
        this.hovering(this.art.still(`lock.${lock}`), room, angle, 25, 0.08),
      );
    }
    return things;
  }

  /** The flames behind a boss, which burn hotter with each phase, and a mark of temper for each. */
  private fury({ boss }: BattleView, moment: Moment): Billboard[] {
    const { view, angle } = moment;
    if (!boss || boss.phase === 0 || view.phase.kind === 'enemy-down') return [];
    const { room } = view.progress;
    const flames = `fx/rage.${boss.phase > 1 ? 'blazing' : 'smoldering'}`;
    const bitmap = this.looping(flames, 'idle', moment);
    const marks = TEMPER_MARKS.slice(0, boss.phase).map(({ right, lift }) => {
      const mark = this.hovering(this.art.still('fx/temper'), room, angle, lift);
      return { ...mark, ...along(mark, angle + Math.PI / 2, right * STAGE_PIXEL) };
    });
    return [this.hovering(bitmap, room, angle, 0, -0.35), ...marks];
  }

  private creature(bitmap: Bitmap, id: RoomId, angle: number, ahead?: number): Billboard {
    return { ...this.onStage(bitmap, id, angle, ahead), shadow: bitmap.width * 0.32 };
  }

  private enemy({ creature }: BattleView, moment: Moment): Billboard[] {
    const { view, tick, angle } = moment;
    const sprite = `creatures/${creature}`;
    const age = tick - view.phaseBegan;
    const share = phaseShare(view, tick);
    const posed = (bitmap: Bitmap, lunge = 0): Billboard =>
      this.creature(bitmap, view.progress.room, angle, STAGE_AHEAD - lunge);
    switch (view.phase.kind) {
      case 'encounter':
        return [{ ...posed(this.looping(sprite, 'idle', moment)), z: swell(share * 2) * 0.12 }];
      case 'strike':
        return [
          {
            ...posed(this.fitted(sprite, 'hurt', share * 1.2), -0.3 * swell(share * 1.5)),
            light: age < 5 ? 2 : 0,
          },
        ];
      case 'struck':
        return [posed(this.frame(sprite, 'attack', age), 0.75 * swell(share * 1.25) ** 3)];
      case 'rally':
        return [
          { ...posed(this.frame(sprite, 'attack', age), 0.45 * swell(share)), z: swell(share * 3) * 0.1 },
        ];
      case 'enemy-down':
        return share < GONE_AT ? [posed(this.fitted(sprite, 'defeat', share / GONE_AT))] : [];
      default:
        return [posed(this.looping(sprite, 'idle', moment))];
    }
  }
}
