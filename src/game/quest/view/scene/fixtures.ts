import { type Direction, DIRECTIONS, type Point } from '../../../../engine/core/grid.ts';
import { CELL, type Surface } from '../../../../engine/raycaster/surface.ts';
import type { Billboard, Panel, Thing, World } from '../../../../engine/raycaster/world.ts';
import { type Art, type Bitmap, frameAt } from '../../../../engine/sprites.ts';
import type { Key, Room } from '../../../../formats/level.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { choiceAt, Masonry, torchesOf } from './masonry.ts';
import { along, angleOf, HALF_ROOM, middleOf, offset, restingDistance, ROOM_PITCH } from './places.ts';

/** How far from a room's middle, each way, things stand in its corners. */
const CORNER = 1.05;
const TORCH_FOOT = 0.55;

/** Something that stands on the floor, with a shadow to match its width. */
export function standing(bitmap: Bitmap, at: Point, trueSizeAt: number): Billboard {
  return { kind: 'billboard', bitmap, ...at, z: 0, trueSizeAt, light: 0, shadow: bitmap.width * 0.42 };
}

/** Something in the corner that is ahead and to the right of `facing`. */
export function inCorner(bitmap: Bitmap, room: Room, facing: Direction): Billboard {
  return standing(bitmap, offset(middleOf(room), facing, CORNER, CORNER), restingDistance(CORNER));
}

function panelAcross(surface: Surface, room: Room, side: Direction, ahead: number): Panel {
  const half = surface.width / CELL / 2;
  const middle = middleOf(room);
  return {
    kind: 'panel',
    surface,
    left: offset(middle, side, -half, ahead),
    right: offset(middle, side, half, ahead),
  };
}

/** The built rooms of a level, and the things in them that play does not change. */
export class Fixtures {
  readonly world: World;
  private readonly masonry: Masonry;
  private readonly doorFrame: Surface;
  private readonly doors = new Map<Key | null, Surface>();
  private readonly furniture = new Map<
    Room,
    { arches: Panel[]; props: Record<string, Billboard>; torches: Point[] }
  >();

  constructor(
    private readonly art: Art,
    theme: Theme,
    rooms: readonly Room[],
  ) {
    this.masonry = new Masonry(art, theme);
    this.world = this.masonry.build(rooms);
    this.doorFrame = this.masonry.doorFrame();
    for (const room of rooms) {
      const middle = middleOf(room);
      const first = theme.props.indexOf(choiceAt(theme.props, room.x, room.y));
      const props = DIRECTIONS.map((side, i) => {
        const sprite = theme.props[(first + i) % theme.props.length] as string;
        return [side, inCorner(art.still(sprite), room, side)];
      });
      this.furniture.set(room, {
        arches: DIRECTIONS.filter((side) => room.passages[side]).map((side) =>
          panelAcross(this.masonry.arch(room, side), room, side, HALF_ROOM),
        ),
        props: Object.fromEntries(props),
        torches: torchesOf(room).map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y })),
      });
    }
  }

  /** A room's arches, torches and props. `taken` is the corner that a chest has. */
  of(room: Room, tick: number, taken: Direction | null): Thing[] {
    const furniture = this.furniture.get(room);
    if (!furniture) return [];
    const flame = this.art.clip('torch');
    const torches = furniture.torches.map((at, i) => ({
      ...standing(frameAt(flame, tick + i * flame.ticks), at, restingDistance(HALF_ROOM - 0.2)),
      z: TORCH_FOOT,
      light: 0.6,
      shadow: 0,
    }));
    const props = DIRECTIONS.flatMap((side) => (side === taken ? [] : (furniture.props[side] ?? [])));
    return [...furniture.arches, ...torches, ...props];
  }

  /** The door out of one side of a room. It swings away from the room as `open` goes from 0 to 1. */
  door(room: Room, side: Direction, lock: Key | null, open: number): Panel[] {
    const surface = this.doors.get(lock) ?? this.masonry.door(lock);
    this.doors.set(lock, surface);
    const { left } = panelAcross(surface, room, side, ROOM_PITCH / 2 + 0.02);
    const right = along(left, angleOf(side) + ((1 - open) * Math.PI) / 2, surface.width / CELL);
    return [{ kind: 'panel', surface, left, right }, panelAcross(this.doorFrame, room, side, ROOM_PITCH / 2)];
  }
}
