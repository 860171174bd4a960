import { type Direction, DIRECTIONS, type Point, STEP, turned } from '../../../../engine/core/grid.ts';
import {
  CELL,
  type Surface,
  SurfaceCache,
  type SurfaceRecipe,
} from '../../../../engine/raycaster/surface.ts';
import { choiceAt } from '../../../../engine/raycaster/theming.ts';
import { type OpenCell, WALL_HEIGHT, WALL_TEXELS } from '../../../../engine/raycaster/world.ts';
import type { Art } from '../../../../engine/sprites.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { HALF_ROOM, middleOf, offset } from './places.ts';
import { type Door, isOpening, type Sides } from './ways.ts';

const ROOM_LIGHT = 0.8;
const PASSAGE_LIGHT = -0.9;
/** A door stands far enough back for fog to take about this much. */
const DOOR_LIGHT = 1.2;
const FLAME = { height: 0.95, reach: 0.95, steps: 2.9 };
/** A wall with no torches has only the light that the room throws back. */
const GLEAM = { y: 0.8, out: 0, reach: 1.35, steps: 1.5 };
const FLOOR_POOL = { reach: 1.75, steps: 2.3 };
const ORIGIN: Point = { x: 0, y: 0 };
const THIRDS = [-1, 0, 1];

type Layers = SurfaceRecipe['layers'];

/** A room as it looks just now. */
export interface Plan extends Point {
  sides: Sides;
}

export type PlacedCell = Point & OpenCell;

function hasTorches({ sides }: Plan, side: Direction): boolean {
  return sides[side] === 'arch' || sides[side] === 'gate' || sides[side] === 'stairs';
}

/** Torches, from the room's middle: a pair beside each doorway, so that light shows the ways out. */
export function torchesOf(room: Plan): Point[] {
  return DIRECTIONS.flatMap((side) =>
    (hasTorches(room, side) ? [-1.05, 1.05] : []).map((right) =>
      offset(ORIGIN, side, right, HALF_ROOM - 0.1),
    ),
  );
}

/** Builds the walls, floors and ceilings of rooms in a theme, with their light baked in. */
export class Masonry {
  private readonly surfaces: SurfaceCache;

  constructor(
    private readonly art: Art,
    private readonly theme: Theme,
  ) {
    this.surfaces = new SurfaceCache(art);
  }

  cells(room: Plan): PlacedCell[] {
    const ways = DIRECTIONS.filter((side) => isOpening(room.sides[side]));
    return [
      ...THIRDS.flatMap((y) => THIRDS.map((x) => this.roomCell(room, { x, y }))),
      ...ways.map((side) => this.passageCell(room, side)),
    ];
  }

  /** The stone frame of a doorway, a cell and a half wide. */
  arch(room: Plan, side: Direction): Surface {
    const frame = room.sides[side] === 'gate' ? 'ways/gate' : this.theme.arch;
    return this.litWall(room, side, -0.75, 1.5 * CELL, [
      ...this.lintel(CELL / 4),
      { sprite: frame, x: 0, y: 0 },
    ]);
  }

  /** The cracked stretch of wall that slides away from a secret. */
  slab(room: Plan, side: Direction): Surface {
    return this.roomWall({ ...room, sides: { ...room.sides, [side]: 'crack' } }, side, 0);
  }

  /** The wall around a door, halfway along a passage. */
  doorFrame(): Surface {
    const size = { width: CELL, height: WALL_TEXELS };
    return this.surfaces.get({
      ...size,
      layers: this.lintel(0),
      glows: [],
      ambient: PASSAGE_LIGHT,
      topShadow: 0,
    });
  }

  door({ lock, fastening }: Door): Surface {
    const { width, height } = this.art.still(this.theme.door);
    const layers = [{ sprite: this.theme.door, x: 0, y: 0 }];
    const hang = (sprite: string, y: number): void =>
      void layers.push({ sprite, x: (width - this.art.still(sprite).width) >> 1, y });
    if (fastening) hang(`ways/${fastening}`, fastening === 'bars' ? 0 : 20);
    if (lock) hang(`lock.${lock}`, 30);
    const shines = lock !== null || (fastening !== null && fastening !== 'bars');
    const glows = shines ? [{ x: width / 2 / CELL, y: 0.7, out: 0, reach: 0.5, steps: 2 }] : [];
    return this.surfaces.get({ width, height, layers, glows, ambient: DOOR_LIGHT, topShadow: 0 });
  }

  /** A wall with a hole that the door exactly fills. */
  private lintel(x: number): Layers {
    const { walls, door } = this.theme;
    const { width, height } = this.art.still(door);
    return [
      { sprite: walls[0] as string, x, y: 0 },
      { sprite: door, x: x + (CELL - width) / 2, y: WALL_TEXELS - height, cut: true },
    ];
  }

  private plain(sprite: string, ambient: number, glows: SurfaceRecipe['glows'] = []): Surface {
    const { width, height } = this.art.still(sprite);
    return this.surfaces.get({
      width,
      height,
      layers: [{ sprite, x: 0, y: 0 }],
      glows,
      ambient,
      topShadow: 0,
    });
  }

  /** A stretch of a room's wall that begins `left` cells to the right of that wall's middle. */
  private litWall(room: Plan, side: Direction, left: number, width: number, layers: Layers): Surface {
    const forward = STEP[side];
    const across = STEP[turned(side, 1)];
    const glows = torchesOf(room).map(({ x, y }) => ({
      x: x * across.x + y * across.y - left,
      y: WALL_HEIGHT - FLAME.height,
      out: HALF_ROOM - (x * forward.x + y * forward.y),
      reach: FLAME.reach,
      steps: FLAME.steps,
    }));
    if (!hasTorches(room, side)) glows.push({ x: -left, ...GLEAM });
    return this.surfaces.get({
      width,
      height: WALL_TEXELS,
      layers,
      glows,
      ambient: ROOM_LIGHT,
      topShadow: 0.8,
    });
  }

  private roomWall(room: Plan, side: Direction, third: number): Surface {
    const wall = choiceAt(this.theme.walls, room.x, room.y, side, third);
    const look = room.sides[side];
    const layers = [{ sprite: wall, x: 0, y: 0 }];
    if (third !== 0) {
      const { pillar, banner } = this.theme;
      layers.push({ sprite: pillar, x: third < 0 ? 0 : CELL - this.art.still(pillar).width, y: 0 });
      if (!hasTorches(room, side)) layers.push({ sprite: banner, x: third < 0 ? 22 : 14, y: 13 });
    } else if (look !== 'plain') {
      layers.push({ sprite: `ways/${look}`, x: 0, y: 0 });
    } else if (this.art.has(`${wall}-middle`)) {
      // Only the middle of a wall has no banner or torch, and so has room for an ornament.
      layers.push({ sprite: `${wall}-middle`, x: 0, y: 0 });
    }
    return this.litWall(room, side, third - 0.5, CELL, layers);
  }

  private roomCell(room: Plan, cell: Point): PlacedCell {
    const walls: Partial<Record<Direction, Surface>> = {};
    for (const side of DIRECTIONS) {
      const across = STEP[turned(side, 1)];
      const third = cell.x * across.x + cell.y * across.y;
      const touches = cell.x * STEP[side].x + cell.y * STEP[side].y === 1;
      if (touches && !(third === 0 && isOpening(room.sides[side])))
        walls[side] = this.roomWall(room, side, third);
    }
    const pool = { x: 0.5 - cell.x, y: 0.5 - cell.y, out: 0, ...FLOOR_POOL };
    const middle = middleOf(room);
    return {
      x: Math.floor(middle.x) + cell.x,
      y: Math.floor(middle.y) + cell.y,
      walls,
      floor: this.plain(choiceAt(this.theme.floors, room.x, room.y, cell.x, cell.y), ROOM_LIGHT - 0.3, [
        pool,
      ]),
      ceiling: this.plain(this.theme.ceiling, 0.1),
    };
  }

  /** Each room opens the half of a passage that is nearer to it. */
  private passageCell(room: Plan, side: Direction): PlacedCell {
    const { x, y } = offset(middleOf(room), side, 0, 2);
    const wall = this.plain(choiceAt(this.theme.walls, x, y), PASSAGE_LIGHT);
    return {
      x: Math.floor(x),
      y: Math.floor(y),
      walls: { [turned(side, 1)]: wall, [turned(side, -1)]: wall },
      floor: this.plain(choiceAt(this.theme.floors, x, y), PASSAGE_LIGHT + 1.1),
      ceiling: this.plain(this.theme.ceiling, PASSAGE_LIGHT),
    };
  }
}
