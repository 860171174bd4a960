import { type Direction, DIRECTIONS, opposite, type Point, STEP } from '../engine/core/grid.ts';
import type { Loot, Passage, Room, RoomId } from './level.ts';

export type Way = Omit<Passage, 'to'>;

/** A room whose id is not known yet, because the plan may still grow to the north or the west. */
export interface PlannedRoom extends Point {
  ways: Partial<Record<Direction, Way>>;
  enemies: string[];
  chest: Loot | null;
}

export function idAt({ x, y }: Point): RoomId {
  return `${x},${y}`;
}

export function stepFrom({ x, y }: Point, side: Direction): Point {
  return { x: x + STEP[side].x, y: y + STEP[side].y };
}

/** A level's rooms while they are being laid out, on a grid with no edges. */
export class FloorPlan {
  private readonly places = new Map<RoomId, PlannedRoom>();

  get rooms(): PlannedRoom[] {
    return [...this.places.values()];
  }

  roomAt(point: Point): PlannedRoom | undefined {
    return this.places.get(idAt(point));
  }

  add({ x, y }: Point, enemies: string[] = [], chest: Loot | null = null): PlannedRoom {
    const room = { x, y, ways: {}, enemies, chest };
    this.places.set(idAt(room), room);
    return room;
  }

  keep(isKept: (room: PlannedRoom) => boolean): void {
    for (const [id, room] of this.places) if (!isKept(room)) this.places.delete(id);
  }

  freeSides(room: PlannedRoom): Direction[] {
    return DIRECTIONS.filter((side) => !this.roomAt(stepFrom(room, side)));
  }

  /** Joins a room both ways to the one on that side of it, which is added if there is none. */
  join(room: PlannedRoom, side: Direction, way: Way): PlannedRoom {
    const place = stepFrom(room, side);
    const next = this.roomAt(place) ?? this.add(place);
    room.ways[side] = next.ways[opposite(side)] = way;
    return next;
  }

  /** The rooms on the game's grid, whose top left is 0,0. A way that leads to no room is left out. */
  finish(): { rooms: Record<RoomId, Room>; idOf: (point: Point) => RoomId } {
    const planned = this.rooms;
    const left = Math.min(...planned.map(({ x }) => x));
    const top = Math.min(...planned.map(({ y }) => y));
    const moved = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
    const idOf = (point: Point): RoomId => idAt(moved(point));
    const rooms: Record<RoomId, Room> = {};
    for (const room of planned) {
      const passages: Room['passages'] = {};
      for (const side of DIRECTIONS) {
        const way = room.ways[side];
        const next = this.roomAt(stepFrom(room, side));
        if (way && next) passages[side] = { to: idOf(next), ...way };
      }
      rooms[idOf(room)] = { ...moved(room), passages, enemies: room.enemies, chest: room.chest };
    }
    return { rooms, idOf };
  }
}
