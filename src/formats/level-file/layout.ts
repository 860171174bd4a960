import { DIRECTIONS, STEP, type Point } from '../../engine/core/grid.ts';
import type { Room, RoomId } from '../level.ts';
import { farEnd, type Drawing, type DrawnPassage, type DrawnRoom } from './drawing.ts';
import type { Problems } from './problems.ts';
import type { Floor } from './proof.ts';

export interface Layout extends Floor {
  /** A room that is not joined to the start gets an id that the floor does not have. */
  idOf: (room: DrawnRoom) => RoomId;
}

export function idAt({ x, y }: Point): RoomId {
  return `${x},${y}`;
}

function ranks(values: number[]): (value: number) => number {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const places = new Map(sorted.map((value, place) => [value, place]));
  return (value) => places.get(value) ?? 0;
}

/** Rooms can only fail to fit if some passage runs past a row or column of rooms, so one of those is to blame. */
function overlongNear(room: DrawnRoom, { rooms, passages }: Drawing): DrawnPassage | undefined {
  const row = ranks(rooms.map((each) => each.row));
  const column = ranks(rooms.map((each) => each.column));
  const apart = (a: DrawnRoom, b: DrawnRoom): number =>
    Math.abs(row(a.row) - row(b.row)) + Math.abs(column(a.column) - column(b.column));
  const away = ({ ends }: DrawnPassage): number => apart(room, ends[0]) + apart(room, ends[1]);
  return passages.filter(({ ends }) => apart(...ends) > 1).sort((a, b) => away(a) - away(b))[0];
}

/** However long a passage is drawn, it is one step, so places are found by walking from the start. */
function place(start: DrawnRoom, drawing: Drawing, problems: Problems): Map<DrawnRoom, Point> | null {
  const points = new Map([[start, { x: 0, y: 0 }]]);
  const tenants = new Map([[idAt({ x: 0, y: 0 }), start]]);
  for (const [room, { x, y }] of points) {
    for (const direction of DIRECTIONS) {
      const passage = room.ways[direction];
      if (!passage) continue;
      const next = farEnd(passage, room);
      const point = { x: x + STEP[direction].x, y: y + STEP[direction].y };
      const tenant = tenants.get(idAt(point));
      if (tenant === next) continue;
      if (tenant || points.has(next)) {
        problems.add((overlongNear(next, drawing) ?? passage).line, 'uneven-passages');
        return null;
      }
      points.set(next, point);
      tenants.set(idAt(point), next);
    }
  }
  return points;
}

/** Puts the rooms that are joined to the start on the game's grid, whose top left is 0,0. */
export function layOut(start: DrawnRoom, drawing: Drawing, problems: Problems): Layout | null {
  const points = place(start, drawing, problems);
  if (!points) return null;
  const corner = { x: 0, y: 0 };
  for (const { x, y } of points.values()) {
    corner.x = Math.min(corner.x, x);
    corner.y = Math.min(corner.y, y);
  }
  const pointOf = (room: DrawnRoom): Point => {
    const { x, y } = points.get(room) ?? corner;
    return { x: x - corner.x, y: y - corner.y };
  };
  const idOf = (room: DrawnRoom): RoomId => (points.has(room) ? idAt(pointOf(room)) : '');
  const rooms: Record<RoomId, Room> = {};
  for (const drawn of drawing.rooms.filter((room) => points.has(room))) {
    const passages: Room['passages'] = {};
    for (const direction of DIRECTIONS) {
      const way = drawn.ways[direction];
      if (!way || (way.mark.oneWay ?? direction) !== direction) continue;
      const { kind, lock, sealed } = way.mark;
      passages[direction] = { to: idOf(farEnd(way, drawn)), kind, lock, ...(sealed && { sealed }) };
    }
    rooms[idOf(drawn)] = {
      ...pointOf(drawn),
      passages,
      enemies: drawn.mark.enemies,
      chest: drawn.mark.chest,
    };
  }
  return { rooms, start: idOf(start), idOf };
}
