import { type Direction, DIRECTIONS } from '../../../../engine/core/grid.ts';
import type { Billboard, Thing } from '../../../../engine/raycaster/world.ts';
import { type Art, type Bitmap, frameAt, ticksToNextFrame } from '../../../../engine/sprites.ts';
import type { Level, RoomId } from '../../../../formats/level.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { isGuarded } from '../../rules/explore.ts';
import { answersMissing } from '../../rules/goal.ts';
import { showsLock } from '../../rules/passages.ts';
import { roomOf } from '../../rules/lookup.ts';
import { arrivalFacings } from '../../rules/routes.ts';
import type { BattleView, QuestView } from '../../rules/view.ts';
import { Fixtures, inCorner, standing } from './fixtures.ts';
import { ease, phaseShare, swell } from './motion.ts';
import { along, middleOf, restingDistance, STAGE_AHEAD, STAGE_DISTANCE } from './places.ts';

/** Fog hides whatever is more rooms away than this. */
const SIGHT = 2;
/** The share of its defeat for which a creature is still there, before the puff of smoke. */
export const GONE_AT = 0.7;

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

  constructor(
    private readonly art: Art,
    readonly level: Level,
    theme: Theme,
  ) {
    this.fixtures = new Fixtures(art, theme, Object.values(level.rooms));
    this.chestSide = arrivalFacings(level);
  }

  things(moment: Moment): Thing[] {
    const { phase, progress } = moment.view;
    this.nextChange = moment.lively ? ticksToNextFrame(this.art.clip('torch'), moment.tick) : Infinity;
    // A door is drawn from the side that is found first, and must swing away from the hero.
    const seen = new Map<RoomId, number>([[phase.kind === 'walk' ? phase.from.room : progress.room, 0]]);
    const things: Thing[] = [];
    for (const [id, distance] of seen) {
      things.push(...this.contents(id, moment));
      const room = roomOf(this.level, id);
      for (const side of DIRECTIONS) {
        const passage = room.passages[side];
        if (!passage || (seen.get(passage.to) ?? Infinity) < distance) continue;
        const open = distance === 0 ? this.doorOpening(side, moment) : 0;
        if (passage.kind === 'door') {
          things.push(...this.fixtures.door(room, side, showsLock(progress, passage), open));
        }
        const inSight = distance < SIGHT && (passage.kind === 'arch' || open > 0);
        if (inSight && !seen.has(passage.to)) seen.set(passage.to, distance + 1);
      }
    }
    return things;
  }

  private doorOpening(side: Direction, { view, tick }: Moment): number {
    const { phase, progress } = view;
    const share = phaseShare(view, tick);
    if (side !== progress.facing || (phase.kind !== 'walk' && phase.kind !== 'flee')) return 0;
    return ease((phase.kind === 'walk' ? share : 1 - share) * 2.2) * 0.95;
  }

  private frame(sprite: string, name: string, age: number): Bitmap {
    const clip = this.art.clip(sprite, name);
    this.nextChange = Math.min(this.nextChange, ticksToNextFrame(clip, age));
    return frameAt(clip, age);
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
    if (view.battle && id === view.progress.room) things.push(...this.enemy(view.battle, moment));
    else if (guard) things.push(this.creature(this.looping(`creatures/${guard}`, 'idle', moment), id, angle));
    else if (id === level.exit.room) things.push(...this.glory(moment), this.exit(moment));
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
    const rays = this.looping('rays', 'idle', { ...moment, lively: moment.lively && !moment.calm });
    const behind = STAGE_AHEAD + 0.1;
    const at = along(middleOf(roomOf(this.level, this.level.exit.room)), moment.angle, behind);
    return [{ ...standing(rays, at, restingDistance(behind)), shadow: 0 }];
  }

  private exit(moment: Moment): Billboard {
    const { exit } = this.level;
    const awake = answersMissing(this.level, moment.view.progress) === 0;
    const bitmap =
      awake && exit.kind === 'fortune'
        ? this.looping('fortune', 'idle', moment)
        : this.looping('teleporter', awake ? 'active' : 'idle', moment);
    return this.onStage(bitmap, exit.room, moment.angle);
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
          { ...posed(this.frame(sprite, 'hurt', age), -0.3 * swell(share * 1.5)), light: age < 5 ? 2 : 0 },
        ];
      case 'struck':
        return [posed(this.frame(sprite, 'attack', age), 0.75 * swell(share * 1.25) ** 3)];
      case 'enemy-down':
        return share < GONE_AT ? [posed(this.frame(sprite, 'defeat', age))] : [];
      default:
        return [posed(this.looping(sprite, 'idle', moment))];
    }
  }
}
