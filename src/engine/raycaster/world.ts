import { type Direction, DIRECTIONS, type Point } from '../core/grid.ts';
import type { Tint } from '../shades.ts';
import type { Bitmap } from '../sprites.ts';
import { CELL, type Surface } from './surface.ts';

/** In cells, and in texels. */
export const WALL_HEIGHT = 1.5;
export const WALL_TEXELS = WALL_HEIGHT * CELL;

export interface OpenCell {
  floor: Surface;
  ceiling: Surface;
  /** What is seen from inside the cell, looking each way. A side with no wall leads into the next cell. */
  walls: Partial<Record<Direction, Surface>>;
}

const SPAN = 64;

/** Where a cell is kept in a world's arrays. */
export function cellAt(x: number, y: number): number {
  return ((y & (SPAN - 1)) << 6) | (x & (SPAN - 1));
}

/**
 * The cells around the camera, in flat arrays for the pixel loops. It repeats every 64 cells each way, much
 * further than can be seen, so it holds any neighbourhood of a level of any size.
 */
export class World {
  readonly floors = new Array<Uint16Array | null>(SPAN * SPAN).fill(null);
  readonly ceilings = new Array<Uint16Array | null>(SPAN * SPAN).fill(null);
  /** Four to a cell, in the order of DIRECTIONS. */
  readonly walls = new Array<Uint16Array | null>(SPAN * SPAN * 4).fill(null);

  constructor(readonly tint: Tint | null = null) {}

  open(x: number, y: number, { floor, ceiling, walls }: OpenCell): void {
    const cell = cellAt(x, y);
    this.floors[cell] = floor.texels;
    this.ceilings[cell] = ceiling.texels;
    DIRECTIONS.forEach((direction, side) => (this.walls[cell * 4 + side] = walls[direction]?.texels ?? null));
  }
}

export interface Camera extends Point {
  /** Radians clockwise from north. */
  angle: number;
  /** Height above the floor, in cells. */
  eye: number;
  /** The screen row that is level with the eye. */
  horizon: number;
  /** Pixels that one cell covers at a distance of one cell. */
  focal: number;
  /** Nothing nearer than this is drawn, so the camera may stand back inside a wall. */
  near: number;
  /** A camera that walks freely rests at no set distance, so its billboards grow smoothly all the way. */
  free?: true;
}

/** An upright picture that always faces the camera. */
export interface Billboard extends Point {
  kind: 'billboard';
  bitmap: Bitmap;
  /** The height of its bottom edge, in cells. */
  z: number;
  /** At and around this distance, it is drawn at exactly its own size. */
  trueSizeAt: number;
  /** Steps of light, on top of what distance takes away. */
  light: number;
  /** Half the width of its shadow on the floor, in its own pixels. */
  shadow: number;
}

/** Something that stands on the floor, with a shadow to match its width. */
export function standing(bitmap: Bitmap, at: Point, trueSizeAt: number): Billboard {
  return { kind: 'billboard', bitmap, ...at, z: 0, trueSizeAt, light: 0, shadow: bitmap.width * 0.42 };
}

/** An upright surface that may have holes and need not follow the grid: an arch, or a swinging door. */
export interface Panel {
  kind: 'panel';
  surface: Surface;
  /** Where its left and right edges stand on the floor. */
  left: Point;
  right: Point;
}

export type Thing = Billboard | Panel;

/** A point as the camera sees it: how far to the right, and how far ahead. */
export function toCamera(camera: Camera, { x, y }: Point): { side: number; depth: number } {
  const sin = Math.sin(camera.angle);
  const cos = Math.cos(camera.angle);
  const dx = x - camera.x;
  const dy = y - camera.y;
  return { side: dx * cos + dy * sin, depth: dx * sin - dy * cos };
}
