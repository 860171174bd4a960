import { type Direction, DIRECTIONS, type Point, STEP, turned } from '../../../../engine/core/grid.ts';
import type { Camera } from '../../../../engine/raycaster/world.ts';

/** A room is three cells square, and two cells of passage lie between neighbours. */
export const ROOM_PITCH = 5;
export const HALF_ROOM = 1.5;

/** The camera stands this far behind a room's middle, which shows the doorways to either side. */
const STANDS_BACK = 1.8;
/** With this lens, the far wall shows one texel to a pixel. */
const FOCAL = 211;
const EYE = 0.62;

/** Where a creature stands: ahead of the room's middle, from the camera, and in pixels under the horizon. */
export const STAGE_AHEAD = 0.3;
export const STAGE_DISTANCE = STANDS_BACK + STAGE_AHEAD;
export const STAGE_DROP = Math.round((EYE * FOCAL) / STAGE_DISTANCE);
/** The cells that one pixel covers there. */
export const STAGE_PIXEL = STAGE_DISTANCE / FOCAL;

/** How far from the resting camera something is that stands `ahead` of the room's middle. */
export function restingDistance(ahead: number): number {
  return STANDS_BACK + ahead;
}

export function middleOf(room: Point): Point {
  return { x: (room.x + 0.5) * ROOM_PITCH, y: (room.y + 0.5) * ROOM_PITCH };
}

/** The point so far to the right and so far ahead, for someone at `from` who faces that way. */
export function offset(from: Point, facing: Direction, right: number, ahead: number): Point {
  const forward = STEP[facing];
  const across = STEP[turned(facing, 1)];
  return {
    x: from.x + across.x * right + forward.x * ahead,
    y: from.y + across.y * right + forward.y * ahead,
  };
}

export function along(from: Point, angle: number, distance: number): Point {
  return { x: from.x + Math.sin(angle) * distance, y: from.y - Math.cos(angle) * distance };
}

export function angleOf(facing: Direction): number {
  return (DIRECTIONS.indexOf(facing) * Math.PI) / 2;
}

/** A camera that looks over `middle`. It circles the room as it turns, so every facing is framed alike. */
export function cameraOver(middle: Point, angle: number, horizon: number, bob = 0): Camera {
  return { ...along(middle, angle, -STANDS_BACK), angle, horizon, eye: EYE + bob, focal: FOCAL, near: 0.5 };
}
