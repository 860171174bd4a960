import type { Scene, Stage } from '../../../../engine/stage.ts';
import type { Art } from '../../../../engine/sprites.ts';
import type { Level } from '../../../../formats/level.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { perkOf } from '../../rules/hero.ts';
import { dungeonOf } from '../../rules/lookup.ts';
import type { Phase, QuestEvent } from '../../rules/state.ts';
import type { QuestView } from '../../rules/view.ts';
import type { Assets } from '../assets.ts';
import { Cast } from './cast.ts';
import { Effects } from './effects.ts';
import { Follower } from './follower.ts';
import { cutAt, ease, phaseShare, stanceAt } from './motion.ts';
import { cameraOver, STAGE_DROP } from './places.ts';
import { dropInto, type Sight } from './sight.ts';

/** Phases in which the picture stands still, though a timer may be running. */
const WAITING: readonly Phase['kind'][] = ['problem', 'opening'];
/** The waiting phases in which the room is in full view, so that flames and creatures go on moving. */
const LIVELY: readonly Phase['kind'][] = ['explore', 'choose', 'problem'];
const FADE_STEPS = 7;
/** With its feet above this row a creature's face would be behind the scroll, so a tall wrist hides its feet instead. */
const HIGHEST_FEET = 122;

export interface Playback {
  tick(): number;
  paused(): boolean;
  /** The row of the picture at which the wrist device begins. A creature's feet are kept above it. */
  wristTop(): number;
  /** What a card or a hint leaves of the picture, while there is one. */
  sight(): Sight | null;
}

/** The quest's picture: the room, those in it, and the effects over them. */
export class QuestScene implements Scene {
  readonly art: Art;
  private view: QuestView | null = null;
  private cast: Cast | null = null;
  private follower: Follower | null = null;
  private readonly effects: Effects;

  constructor(
    private readonly assets: Assets,
    private readonly playback: Playback,
  ) {
    this.art = assets.art;
    this.effects = new Effects(assets.art, assets.content.items);
  }

  show(level: Level, view: QuestView, events: readonly QuestEvent[], tick: number): void {
    const { art } = this;
    const { content, themes } = this.assets;
    if (level !== this.cast?.level) {
      art.forget();
      const dungeon = content.story ? dungeonOf(content, level.id) : undefined;
      this.cast = new Cast(art, level, themes[level.theme] as Theme, dungeon?.id ?? null);
    }
    this.cast.surround(view, perkOf({ hero: view.hero, content }, 'lantern') > 0);
    const { follower } = view.checkpoint;
    if (follower !== this.follower?.creature) {
      // An imported save may name a creature that this release lacks.
      this.follower = follower && art.has(`creatures/${follower}`) ? new Follower(art, follower) : null;
    }
    this.view = view;
    for (const event of events) this.effects.react(event, view, tick);
  }

  private horizonIn(height: number, { battle }: QuestView): number {
    const feet = Math.max(HIGHEST_FEET, this.playback.wristTop() - 6);
    const horizon = Math.round(Math.min(height * 0.46, feet - STAGE_DROP));
    const sight = this.playback.sight();
    if (!sight || !battle) return horizon;
    return horizon + dropInto(sight, this.art.still(`creatures/${battle.creature}`), horizon + STAGE_DROP);
  }

  draw({ raycaster, canvas, quality, reducedMotion }: Stage): number {
    const { view, cast, effects } = this;
    if (!view || !cast) return Infinity;
    const { frame } = raycaster;
    const tick = this.playback.tick();
    effects.shake.enabled = !reducedMotion;
    effects.density = reducedMotion ? 0 : quality === 'high' ? 1 : 0.3;

    const horizon = this.horizonIn(frame.height, view);
    const { middle, angle, bob } = stanceAt(cast.level, view, reducedMotion ? cutAt(view, tick) : tick);
    const animating = view.phaseEnds !== null && !WAITING.includes(view.phase.kind);
    const lively = quality === 'high' && !reducedMotion && (animating || LIVELY.includes(view.phase.kind));
    const moment = { view, tick, angle, lively, calm: reducedMotion };
    const things = cast.things(moment);
    raycaster.render(cast.fixtures.world, cameraOver(middle, angle, horizon, bob), things);
    const followerChange = this.follower?.draw(frame, horizon + STAGE_DROP + 2, moment) ?? Infinity;
    if (view.phase.kind === 'teleport') {
      const fade = Math.floor(ease(phaseShare(view, tick) * 2 - 1) * FADE_STEPS);
      if (fade > 0) frame.darken(fade);
    }

    const chestOnRight = cast.chestSide(view.progress.room) === view.progress.facing;
    const marks = {
      enemy: { x: frame.width / 2, y: horizon + STAGE_DROP - 44 },
      chest: { x: frame.width / 2 + (chestOnRight ? 78 : -78), y: horizon + 16 },
      door: { x: frame.width / 2, y: horizon },
      hero: { x: frame.width / 2, y: horizon + 16 },
      hands: [0.17, 0.83].map((share) => ({ x: frame.width * share, y: horizon + 36 })),
    };
    const playing = effects.draw(frame, marks, tick);
    const shift = effects.shake.offset(tick);
    frame.present(canvas, shift?.x, shift?.y);

    if (this.playback.paused()) return Infinity;
    return animating || playing ? 0 : Math.min(cast.nextChange, followerChange);
  }
}
