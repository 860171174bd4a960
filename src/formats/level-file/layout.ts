import { DIRECTIONS, type Point } from '../../engine/core/grid.ts';
import { FloorPlan, idAt, stepFrom } from '../floor-plan.ts';
import type { RoomId } from '../level.ts';
import { farEnd, type Drawing, type DrawnPassage, type DrawnRoom } from './drawing.ts';
import type { Problems } from './problems.ts';
import type { Floor } from './proof.ts';

export interface Layout extends Floor {
  /** A room that is not joined to the start gets an id that the floor does not have. */
  idOf: (room: DrawnRoom) => RoomId;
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
  for (const [room, from] of points) {
    for (const direction of DIRECTIONS) {
      const passage = room.ways[direction];
      if (!passage) continue;
      const next = farEnd(passage, room);
      const point = stepFrom(from, direction);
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
  const plan = new FloorPlan();
  for (const drawn of drawing.rooms) {
    const point = points.get(drawn);
    if (!point) continue;
    const { ways } = plan.add(point, drawn.mark.enemies, drawn.mark.chest);
    for (const side of DIRECTIONS) {
      const mark = drawn.ways[side]?.mark;
      if (!mark || (mark.oneWay ?? side) !== side) continue;
      const { kind, lock, sealed } = mark;
      ways[side] = { kind, lock, ...(sealed && { sealed }) };
    }
  }
  const finished = plan.finish();
  const idOf = (room: DrawnRoom): RoomId => {
    const point = points.get(room);
    return point ? finished.idOf(point) : '';
  };
  return { rooms: finished.rooms, start: idOf(start), idOf };
}
