import { type Direction, DIRECTIONS, type Point } from '../../../../engine/core/grid.ts';
import { CELL, type Surface } from '../../../../engine/raycaster/surface.ts';
import { choiceAt, tintOf } from '../../../../engine/raycaster/theming.ts';
import {
  type Billboard,
  type Panel,
  standing,
  type Thing,
  World,
} from '../../../../engine/raycaster/world.ts';
import type { Tint } from '../../../../engine/shades.ts';
import { type Art, type Bitmap, type Clip, frameAt } from '../../../../engine/sprites.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { Masonry, type PlacedCell, type Plan, torchesOf } from './masonry.ts';
import { along, angleOf, HALF_ROOM, middleOf, offset, restingDistance, ROOM_PITCH } from './places.ts';
import { type Door, isOpening } from './ways.ts';

/** How far from a room's middle, each way, things stand in its corners. */
const CORNER = 1.05;
const TORCH_FOOT = 0.55;

/** Something in the corner that is ahead and to the right of `facing`. */
export function inCorner(bitmap: Bitmap, room: Point, facing: Direction): Billboard {
  return standing(bitmap, offset(middleOf(room), facing, CORNER, CORNER), restingDistance(CORNER));
}

function panelAcross(surface: Surface, room: Point, side: Direction, ahead: number, right = 0): Panel {
  const half = surface.width / CELL / 2;
  const middle = middleOf(room);
  return {
    kind: 'panel',
    surface,
    left: offset(middle, side, right - half, ahead),
    right: offset(middle, side, right + half, ahead),
  };
}

interface Built {
  plan: Plan;
  cells: PlacedCell[];
  arches: Panel[];
  /** One for each corner, in the order of DIRECTIONS. */
  props: Billboard[];
  torches: Point[];
}

const placeOf = ({ x, y }: Point): string => `${x},${y}`;

/** The built rooms around the hero, and the things in them that play does not move. */
export class Fixtures {
  world = new World();
  readonly flame: Clip;
  private readonly tint: Tint | null;
  private readonly masonry: Masonry;
  private readonly doorFrame: Surface;
  private readonly doors = new Map<string, Surface>();
  private built = new Map<string, Built>();

  constructor(
    private readonly art: Art,
    private readonly theme: Theme,
  ) {
    this.masonry = new Masonry(art, theme);
    this.tint = tintOf(art, theme);
    this.flame = art.clip(theme.light);
    this.doorFrame = this.masonry.doorFrame();
  }

  /** Makes a world of these rooms alone. A room that looks as it did in the last one is not built again. */
  raise(plans: readonly Plan[]): void {
    const rooms = plans.map((plan) => {
      const known = this.built.get(placeOf(plan));
      const isSame = known && DIRECTIONS.every((side) => known.plan.sides[side] === plan.sides[side]);
      return isSame ? known : this.build(plan);
    });
    this.built = new Map(rooms.map((room) => [placeOf(room.plan), room]));
    this.world = new World(this.tint);
    for (const { cells } of rooms) for (const cell of cells) this.world.open(cell.x, cell.y, cell);
  }

  /** A room's arches, torches and props. `taken` is the corner that a chest has. */
  of(room: Point, tick: number, taken: Direction | null): Thing[] {
    const built = this.built.get(placeOf(room));
    if (!built) return [];
    const { flame } = this;
    const torches = built.torches.map((at, i) => ({
      ...standing(frameAt(flame, tick + i * flame.ticks), at, restingDistance(HALF_ROOM - 0.2)),
      z: TORCH_FOOT,
      light: 0.6,
      shadow: 0,
    }));
    return [...built.arches, ...torches, ...built.props.filter((_, i) => DIRECTIONS[i] !== taken)];
  }

  /** The door out of one side of a room. It swings away from the room as `open` goes from 0 to 1. */
  door(room: Point, side: Direction, door: Door, open: number): Panel[] {
    const key = `${door.lock} ${door.fastening}`;
    const surface = this.doors.get(key) ?? this.masonry.door(door);
    this.doors.set(key, surface);
    const { left } = panelAcross(surface, room, side, ROOM_PITCH / 2 + 0.02);
    const right = along(left, angleOf(side) + ((1 - open) * Math.PI) / 2, surface.width / CELL);
    return [{ kind: 'panel', surface, left, right }, panelAcross(this.doorFrame, room, side, ROOM_PITCH / 2)];
  }

  /** The wall that hid a secret. It slides into the rock beside it as `open` goes from 0 to 1. */
  slab(room: Point, side: Direction, open: number): Panel[] {
    const plan = this.built.get(placeOf(room))?.plan;
    return plan ? [panelAcross(this.masonry.slab(plan, side), room, side, HALF_ROOM + 0.05, open)] : [];
  }

  private build(plan: Plan): Built {
    const { props } = this.theme;
    const middle = middleOf(plan);
    const first = props.indexOf(choiceAt(props, plan.x, plan.y));
    return {
      plan,
      cells: this.masonry.cells(plan),
      arches: DIRECTIONS.filter((side) => isOpening(plan.sides[side])).map((side) =>
        panelAcross(this.masonry.arch(plan, side), plan, side, HALF_ROOM),
      ),
      props: DIRECTIONS.map((side, i) =>
        inCorner(this.art.still(props[(first + i) % props.length] as string), plan, side),
      ),
      torches: torchesOf(plan).map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y })),
    };
  }
}
