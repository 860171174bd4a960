import { type Direction, DIRECTIONS, type Point, STEP, turned } from '../../../../engine/core/grid.ts';
import { createRandom, hashText, pick } from '../../../../engine/core/random.ts';
import {
  CELL,
  type Surface,
  SurfaceCache,
  type SurfaceRecipe,
} from '../../../../engine/raycaster/surface.ts';
import { WALL_HEIGHT, WALL_TEXELS, World } from '../../../../engine/raycaster/world.ts';
import type { Art } from '../../../../engine/sprites.ts';
import type { Key, Room } from '../../../../formats/level.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { HALF_ROOM, middleOf, offset, ROOM_PITCH } from './places.ts';

const ROOM_LIGHT = 0.8;
const PASSAGE_LIGHT = -0.9;
const FLAME = { height: 0.95, reach: 0.95, steps: 2.9 };
/** A wall with no torches has only the light that the room throws back. */
const GLEAM = { y: 0.8, out: 0, reach: 1.35, steps: 1.5 };
const FLOOR_POOL = { reach: 1.75, steps: 2.3 };
const ORIGIN: Point = { x: 0, y: 0 };
const THIRDS = [-1, 0, 1];

type Layers = SurfaceRecipe['layers'];

/** Torches, from the room's middle: a pair beside each doorway, so that light shows the ways out. */
export function torchesOf(room: Room): Point[] {
  return DIRECTIONS.flatMap((side) =>
    (room.passages[side] ? [-1.05, 1.05] : []).map((right) => offset(ORIGIN, side, right, HALF_ROOM - 0.1)),
  );
}

/** The same choice every time for one place, so that a room looks as it did before. */
export function choiceAt<T>(options: readonly T[], ...place: (string | number)[]): T {
  return pick(createRandom(hashText(place.join())), options);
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

  build(rooms: readonly Room[]): World {
    const extent = (axis: 'x' | 'y'): number =>
      (Math.max(...rooms.map((room) => room[axis])) + 1) * ROOM_PITCH;
    const world = new World(extent('x'), extent('y'));
    for (const room of rooms) {
      for (const y of THIRDS) for (const x of THIRDS) this.openRoomCell(world, room, { x, y });
      for (const side of DIRECTIONS) if (room.passages[side]) this.openPassageCell(world, room, side);
    }
    return world;
  }

  /** The stone frame of a doorway, a cell and a half wide. */
  arch(room: Room, side: Direction): Surface {
    const layers = [
      { sprite: 'lintel', x: CELL / 4, y: 0 },
      { sprite: 'arch', x: 0, y: 0 },
    ];
    return this.litWall(room, side, -0.75, 1.5 * CELL, layers);
  }

  /** The wall around a door, halfway along a passage. */
  doorFrame(): Surface {
    return this.plain('lintel', PASSAGE_LIGHT);
  }

  door(lock: Key | null): Surface {
    const { width, height } = this.art.still('door');
    const layers = [{ sprite: 'door', x: 0, y: 0 }];
    if (lock) {
      const sprite = `lock.${lock}`;
      layers.push({ sprite, x: (width - this.art.still(sprite).width) >> 1, y: 30 });
    }
    const glows = lock ? [{ x: width / 2 / CELL, y: 0.7, out: 0, reach: 0.5, steps: 2 }] : [];
    return this.surfaces.get({ width, height, layers, glows, ambient: ROOM_LIGHT - 0.2, topShadow: 0 });
  }

  private plain(sprite: string, ambient: number): Surface {
    const { width, height } = this.art.still(sprite);
    return this.surfaces.get({
      width,
      height,
      layers: [{ sprite, x: 0, y: 0 }],
      glows: [],
      ambient,
      topShadow: 0,
    });
  }

  /** A stretch of a room's wall that begins `left` cells to the right of that wall's middle. */
  private litWall(room: Room, side: Direction, left: number, width: number, layers: Layers): Surface {
    const forward = STEP[side];
    const across = STEP[turned(side, 1)];
    const glows = torchesOf(room).map(({ x, y }) => ({
      x: x * across.x + y * across.y - left,
      y: WALL_HEIGHT - FLAME.height,
      out: HALF_ROOM - (x * forward.x + y * forward.y),
      reach: FLAME.reach,
      steps: FLAME.steps,
    }));
    if (!room.passages[side]) glows.push({ x: -left, ...GLEAM });
    return this.surfaces.get({
      width,
      height: WALL_TEXELS,
      layers,
      glows,
      ambient: ROOM_LIGHT,
      topShadow: 0.8,
    });
  }

  private roomWall(room: Room, side: Direction, third: number): Surface {
    const wall = choiceAt(this.theme.walls, room.x, room.y, side, third);
    // Only the middle of a wall has no banner or torch, and so has room for an ornament.
    const sprite = third === 0 && this.art.has(`${wall}-middle`) ? `${wall}-middle` : wall;
    const layers = [{ sprite, x: 0, y: 0 }];
    if (third !== 0) {
      const pillar = this.art.still('pillar').width;
      layers.push({ sprite: 'pillar', x: third < 0 ? 0 : CELL - pillar, y: 0 });
      if (!room.passages[side]) layers.push({ sprite: this.theme.banner, x: third < 0 ? 22 : 14, y: 13 });
    }
    return this.litWall(room, side, third - 0.5, CELL, layers);
  }

  private openRoomCell(world: World, room: Room, cell: Point): void {
    const walls: Partial<Record<Direction, Surface>> = {};
    for (const side of DIRECTIONS) {
      const across = STEP[turned(side, 1)];
      const third = cell.x * across.x + cell.y * across.y;
      const touches = cell.x * STEP[side].x + cell.y * STEP[side].y === 1;
      if (touches && !(third === 0 && room.passages[side])) walls[side] = this.roomWall(room, side, third);
    }
    const level = (sprite: string, ambient: number, glows: SurfaceRecipe['glows']): Surface =>
      this.surfaces.get({
        width: CELL,
        height: CELL,
        layers: [{ sprite, x: 0, y: 0 }],
        glows,
        ambient,
        topShadow: 0,
      });
    const pool = { x: 0.5 - cell.x, y: 0.5 - cell.y, out: 0, ...FLOOR_POOL };
    const middle = middleOf(room);
    world.open(Math.floor(middle.x) + cell.x, Math.floor(middle.y) + cell.y, {
      walls,
      floor: level(choiceAt(this.theme.floors, room.x, room.y, cell.x, cell.y), ROOM_LIGHT - 0.3, [pool]),
      ceiling: level(this.theme.ceiling, 0.1, []),
    });
  }

  /** Each room opens the half of a passage that is nearer to it. */
  private openPassageCell(world: World, room: Room, side: Direction): void {
    const { x, y } = offset(middleOf(room), side, 0, 2);
    const wall = this.plain(choiceAt(this.theme.walls, x, y), PASSAGE_LIGHT);
    world.open(Math.floor(x), Math.floor(y), {
      walls: { [turned(side, 1)]: wall, [turned(side, -1)]: wall },
      floor: this.plain(choiceAt(this.theme.floors, x, y), PASSAGE_LIGHT + 1.1),
      ceiling: this.plain(this.theme.ceiling, PASSAGE_LIGHT),
    });
  }
}
