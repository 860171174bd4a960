import { DIRECTIONS, type Point } from '../../../engine/core/grid.ts';
import { clamp } from '../../../engine/core/numbers.ts';
import type { Preferences } from '../../../formats/player.ts';
import type { Vector } from '../../../input/actions.ts';
import type { Maze } from '../rules/maze.ts';
import { STRETCH_TICKS } from '../rules/rules.ts';
import type { MazeCommand, MazeView } from '../rules/state.ts';
import { lengthOf, slide, SPEED } from '../rules/walking.ts';

export const QUARTER = Math.PI / 2;
/** Radians at 100% sensitivity: for a pixel of the mouse, and for a tick of a stick or a held button. */
export const MOUSE_TURN = 0.0026;
const STICK_TURN = 0.05;
const BUTTON_TURN = 0.042;
/** A held button turns slowly for its first ticks, so that a tap is a nudge. */
const RUN_UP_TICKS = 10;
const MOST_PITCH = 0.3;
/** With no way to look but to turn, a walk that is this near to a corridor's line is drawn onto it. */
const GUIDED_ANGLE = 0.55;
/** The share that is left after a tick: of that angle, of a pitch that no mouse holds, and of a wrong prediction. */
const EASING = 0.88;
/** A prediction that is further out than this is given up. Easing across so little cannot cut through a corner. */
const MOST_ERROR = 0.5;
/** The rules hear of a change of course only if it is this large, and no more often than this. */
const LEAST_CHANGE = 0.02;
const TICKS_A_COMMAND = 3;
/** A slow frame turns the view no further than this many ticks would, so that a stall is no spin. */
const LONGEST_FRAME = 6;

const STILL: Point = { x: 0, y: 0 };

/** What the player's hands ask for. The vectors are as on a stick, so forward is negative y. */
export interface Intent {
  walk: Vector;
  look: Vector;
  /** From -1 to 1, by a control that would step sideways if there were another way to look. */
  turn: number;
  /** True while there is no such other way. */
  guided: boolean;
}

export const IDLE: Intent = { walk: STILL, look: STILL, turn: 0, guided: false };

export interface Pose {
  position: Point;
  /** Radians clockwise from north. */
  angle: number;
  /** How far up the gaze is, as a slope. */
  pitch: number;
  /** Cells so far, which times the head's bob. */
  walked: number;
  isMoving: boolean;
}

export function headingOf(angle: number): Point {
  return { x: Math.sin(angle), y: -Math.cos(angle) };
}

const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

/**
 * Turns the player's intent into a pose and into commands. Looking happens here alone. Walking is predicted
 * with the rules' own `slide`, and drawn toward where the rules say that the player is.
 */
export class Steering {
  readonly pose: Pose;
  private intent = IDLE;
  private way = STILL;
  private sentAt = -Infinity;
  private turningFor = 0;
  private mouseHoldsPitch = false;

  /** `now` is in ticks, on any steady clock. */
  constructor(
    private readonly maze: Maze,
    position: Point,
    angle: number | null,
    private now: number,
    private readonly send: (command: MazeCommand) => void,
  ) {
    const facing = DIRECTIONS.indexOf(maze.facing) * QUARTER;
    this.pose = { position, angle: angle ?? facing, pitch: 0, walked: 0, isMoving: false };
  }

  /** Call `advance` first, so that the old intent has had its time. */
  want(intent: Intent): void {
    this.intent = intent;
    if (intent.guided || intent.look.x || intent.look.y) this.mouseHoldsPitch = false;
    this.command();
  }

  lookBy(pixels: Vector, preferences: Preferences): void {
    this.mouseHoldsPitch = true;
    this.turn(pixels.x * MOUSE_TURN, pixels.y * MOUSE_TURN, preferences);
  }

  /** `lag` is the ticks since the rules gave the view. */
  advance(now: number, view: MazeView, lag: number, preferences: Preferences): Pose {
    const ticks = Math.min(LONGEST_FRAME, now - this.now);
    this.now = now;
    const settling = this.swing(ticks, preferences);
    this.command();
    const straying = this.predict(ticks, view, Math.min(STRETCH_TICKS + LONGEST_FRAME, lag));
    const { walk, look, turn } = this.intent;
    this.pose.isMoving = settling || straying || turn !== 0 || lengthOf(walk) + lengthOf(look) > 0;
    return this.pose;
  }

  private turn(right: number, down: number, { sensitivity, invertLook }: Preferences): void {
    const { pose } = this;
    pose.angle += (right * sensitivity) / 100;
    const pitch = pose.pitch + ((invertLook ? down : -down) * sensitivity) / 100;
    pose.pitch = clamp(pitch, -MOST_PITCH, MOST_PITCH);
  }

  /** Says whether the gaze is still coming level. */
  private swing(ticks: number, preferences: Preferences): boolean {
    const { pose } = this;
    const { walk, look, turn, guided } = this.intent;
    const left = EASING ** ticks;
    this.turningFor = turn === 0 ? 0 : this.turningFor + ticks;
    const runUp = Math.min(1, 0.3 + (0.7 * this.turningFor) / RUN_UP_TICKS);
    // Squaring a stick's lean gives fine aim near its middle.
    const right = look.x * Math.abs(look.x) * STICK_TURN + turn * runUp * BUTTON_TURN;
    this.turn(right * ticks, look.y * Math.abs(look.y) * STICK_TURN * ticks, preferences);

    const aslant = pose.angle - Math.round(pose.angle / QUARTER) * QUARTER;
    if (guided && turn === 0 && walk.y !== 0 && Math.abs(aslant) < GUIDED_ANGLE)
      pose.angle -= aslant * (1 - left);
    if (this.mouseHoldsPitch) return false;
    pose.pitch = Math.abs(pose.pitch) < 0.002 && look.y === 0 ? 0 : pose.pitch * left;
    return pose.pitch !== 0;
  }

  private command(): void {
    const { walk } = this.intent;
    const { x, y } = headingOf(this.pose.angle);
    const way = { x: -x * walk.y - y * walk.x, y: -y * walk.y + x * walk.x };
    const startsOrStops = lengthOf(way) > 0 !== lengthOf(this.way) > 0;
    const swerves =
      lengthOf(between(this.way, way)) > LEAST_CHANGE && this.now - this.sentAt >= TICKS_A_COMMAND;
    if (!startsOrStops && !swerves) return;
    this.way = way;
    this.sentAt = this.now;
    this.send({ type: 'move', way });
  }

  /** Says whether the prediction still differs from the rules. */
  private predict(ticks: number, view: MazeView, lag: number): boolean {
    const { pose, way } = this;
    const from = pose.position;
    const position = this.carried(from, { x: way.x * SPEED, y: way.y * SPEED }, ticks);
    const truth = this.carried(view.position, view.velocity, lag);
    const error = between(position, truth);
    const eases = lengthOf(error) > 0.002 && lengthOf(error) < MOST_ERROR;
    const share = 1 - EASING ** ticks;
    pose.position = eases ? { x: position.x + error.x * share, y: position.y + error.y * share } : truth;
    pose.walked += Math.min(lengthOf(between(from, pose.position)), SPEED * ticks);
    return eases;
  }

  private carried(from: Point, velocity: Point, ticks: number): Point {
    let position = from;
    for (let left = lengthOf(velocity) > 0 ? ticks : 0; left > 0; left--) {
      const share = Math.min(1, left);
      position = slide(this.maze, position, { x: velocity.x * share, y: velocity.y * share });
    }
    return position;
  }
}
