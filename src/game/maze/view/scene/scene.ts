import { clamp } from '../../../../engine/core/numbers.ts';
import { Particles, type Spray } from '../../../../engine/particles.ts';
import type { Camera } from '../../../../engine/raycaster/world.ts';
import { Shake } from '../../../../engine/shake.ts';
import { type Art, ticksToNextFrame } from '../../../../engine/sprites.ts';
import type { Scene, Stage } from '../../../../engine/stage.ts';
import { cellOf, type Maze } from '../../rules/maze.ts';
import type { MazeEvent, MazeView } from '../../rules/state.ts';
import type { Assets } from '../assets.ts';
import type { Pose } from '../steering.ts';
import { Corridors } from './corridors.ts';
import { Furniture } from './furniture.ts';
import { Gallery } from './gallery.ts';

const EYE = 0.6;
const BOB = 0.014;
const BOBS_A_CELL = 0.8;
/** The share of the picture that lies above a level gaze. */
const HORIZON = 0.45;
const FADE_TICKS = 28;
const FADE_STEPS = 7;

const GOLD: Spray = { count: 70, colors: ['y3', 'y2', 'y1', 's7'], speed: 3.2, gravity: 0.08, life: 56 };
const DUST: Spray = { count: 18, colors: ['s5', 's4', 'u2'], speed: 1.2, gravity: 0.03, life: 34 };
const MAGIC: Spray = { count: 140, colors: ['t5', 't4', 't3', 'y2'], speed: 4.6, gravity: -0.02, life: 70 };

export interface Playback {
  tick(): number;
  paused(): boolean;
  /** In degrees, across a picture that is four by three. */
  fieldOfView(): number;
  /** Brings the player's pose up to this frame. */
  pose(): Pose;
  /** A picture of this level is on the canvas. */
  drawn(level: number): void;
}

/** Steps towards black: the end of a level or a run fades out, and a level fades in from half way, since its clock is running. */
function fadeAt({ phase }: MazeView, tick: number, levelBegan: number): number {
  const leaving = phase.kind === 'cleared' || phase.kind === 'caught';
  const left = phase.kind === 'over' ? 0 : leaving ? phase.ends - tick : tick - levelBegan + FADE_TICKS / 2;
  return Math.floor(FADE_STEPS * clamp(1 - left / FADE_TICKS, 0, 1));
}

export function cameraAt(
  pose: Pose,
  fieldOfView: number,
  picture: Pick<Stage, 'width' | 'height' | 'reducedMotion'>,
): Camera {
  const { width, height, reducedMotion } = picture;
  const focal = Math.min(width, (height * 4) / 3) / 2 / Math.tan((fieldOfView * Math.PI) / 360);
  const bob = reducedMotion ? 0 : BOB * Math.sin(pose.walked * BOBS_A_CELL * 2 * Math.PI);
  const horizon = Math.round(height * HORIZON + pose.pitch * focal);
  return { ...pose.position, angle: pose.angle, eye: EYE + bob, horizon, focal, near: 0.01, free: true };
}

/** The maze as the player sees it. */
export class MazeScene implements Scene {
  readonly art: Art;
  private readonly gallery: Gallery;
  private readonly particles: Particles;
  private readonly shake = new Shake();
  private sprays: Spray[] = [];
  private level: { maze: Maze; corridors: Corridors; furniture: Furniture } | null = null;
  private view: MazeView | null = null;
  private levelBegan = -Infinity;

  constructor(
    private readonly assets: Assets,
    private readonly playback: Playback,
  ) {
    this.art = assets.art;
    this.particles = new Particles(assets.art);
    this.gallery = new Gallery(assets.art);
  }

  show(maze: Maze, view: MazeView, events: readonly MazeEvent[]): void {
    if (maze !== this.level?.maze) {
      const corridors = new Corridors(this.assets, this.gallery, maze, view.level);
      this.level = { maze, corridors, furniture: new Furniture(this.art, this.gallery, maze, corridors) };
    }
    this.view = view;
    for (const event of events) {
      if (event.type === 'level-began') this.levelBegan = view.tick;
      else if (event.type === 'cleared') this.sprays.push(MAGIC);
      else if (event.type === 'revealed' && event.find === 'again') this.shake.start(7, view.tick);
      else if (event.type === 'revealed') this.sprays.push(event.find === 'key' ? GOLD : DUST);
    }
  }

  draw(stage: Stage): number {
    const { view, level, playback } = this;
    if (!view || !level) return Infinity;
    const { raycaster, canvas, quality } = stage;
    const { frame } = raycaster;
    const tick = playback.tick();
    const pose = playback.pose();
    const camera = cameraAt(pose, playback.fieldOfView(), stage);
    const lively = quality === 'high' && !stage.reducedMotion;
    const moment = { view, tick, flicker: lively ? tick : 0, focal: camera.focal };
    level.corridors.buildAround(cellOf(level.maze, pose.position));
    raycaster.render(level.corridors.world, camera, level.furniture.around(pose.position, moment));

    const fade = fadeAt(view, tick, this.levelBegan);
    if (fade > 0) frame.darken(fade);
    for (const spray of this.sprays.splice(0)) {
      const count = spray.count * (quality === 'high' ? 1 : 0.3);
      this.particles.add({ ...spray, count, x: frame.width / 2, y: camera.horizon + 16 }, tick);
    }
    const sparkling = !stage.reducedMotion && this.particles.draw(frame, tick);
    this.shake.enabled = !stage.reducedMotion;
    const shift = this.shake.offset(tick);
    frame.present(canvas, shift?.x, shift?.y);
    playback.drawn(view.level);

    if (playback.paused() || view.phase.kind === 'over') return Infinity;
    if (pose.isMoving || sparkling || fade > 0 || view.phase.kind !== 'walk') return 0;
    return lively ? ticksToNextFrame(level.furniture.flame, tick) : Infinity;
  }
}
