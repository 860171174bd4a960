import { type Direction, DIRECTIONS } from '../../../engine/core/grid.ts';
import { between, chance, pick, type Random } from '../../../engine/core/random.ts';
import { FloorPlan, type PlannedRoom, stepFrom, type Way } from '../../../formats/floor-plan.ts';
import { type Key, KEYS } from '../../../formats/level.ts';

/** A floor's rooms, still empty, by the part that each plays. */
export interface ExpeditionPlan {
  plan: FloorPlan;
  start: PlannedRoom;
  facing: Direction;
  /** The rooms in which creatures wait. The last is the farthest from the exit, and holds the key. */
  halls: PlannedRoom[];
  key: Key;
  exit: PlannedRoom;
  secret: PlannedRoom;
  treasury: PlannedRoom | null;
}

const DOOR: Way = { kind: 'door', lock: null };
const ARCH: Way = { kind: 'arch', lock: null };
const ARCH_CHANCE = 1 / 3;
const SECOND_LOOP_CHANCE = 1 / 2;
const TREASURY_CHANCE = 2 / 5;

/** The steps east and south along two sides of the loop from which a floor grows. */
const RINGS = [
  [1, 1],
  [2, 1],
  [1, 2],
] as const;

const apart = (a: PlannedRoom, b: PlannedRoom): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

class Digger {
  readonly plan = new FloorPlan();

  constructor(private readonly random: Random) {}

  way(): Way {
    return chance(this.random, ARCH_CHANCE) ? ARCH : DOOR;
  }

  ring(): PlannedRoom[] {
    const [across, down] = pick(this.random, RINGS);
    let room = this.plan.add({ x: 0, y: 0 });
    for (const side of ['east', 'south', 'west', 'north'] as const) {
      const steps = side === 'east' || side === 'west' ? across : down;
      for (let step = 0; step < steps; step++) room = this.plan.join(room, side, this.way());
    }
    return this.plan.rooms;
  }

  /** Those of some rooms that have space beside them. A floor's few closets can never wall in all of its halls. */
  roomy(rooms: PlannedRoom[]): PlannedRoom[] {
    return rooms.filter((room) => this.plan.freeSides(room).length > 0);
  }

  branch(rooms: PlannedRoom[], way: Way): PlannedRoom {
    const room = pick(this.random, this.roomy(rooms));
    return this.plan.join(room, pick(this.random, this.plan.freeSides(room)), way);
  }

  /** Opens some of the walls that two rooms share. */
  loop(): void {
    for (const room of this.plan.rooms) {
      for (const side of ['east', 'south'] as const) {
        const isWall = !room.ways[side] && this.plan.roomAt(stepFrom(room, side));
        if (isWall && chance(this.random, SECOND_LOOP_CHANCE)) this.plan.join(room, side, this.way());
      }
    }
  }
}

/** A loop of halls with side rooms. The key is in a hall, and its door leads only to the exit. */
export function planExpedition(random: Random, fewestHalls: number): ExpeditionPlan {
  const digger = new Digger(random);
  const { plan } = digger;
  const halls = digger.ring();
  const wanted = between(random, fewestHalls, fewestHalls + 1);
  while (halls.length < wanted) halls.push(digger.branch(halls, digger.way()));
  digger.loop();

  const start = digger.branch(halls, DOOR);
  const farthest = digger.roomy(halls).sort((a, b) => apart(b, start) - apart(a, start));
  const key = pick(random, KEYS);
  const exit = digger.branch(farthest.slice(0, 2), { ...DOOR, lock: key });
  const secret = digger.branch(halls, { kind: 'secret', lock: null });
  const treasury = chance(random, TREASURY_CHANCE) ? digger.branch(halls, { ...DOOR, sealed: true }) : null;
  const detour = (room: PlannedRoom): number => apart(room, exit) + Math.min(2, apart(room, start));
  halls.sort((a, b) => detour(a) - detour(b));
  const facing = DIRECTIONS.find((side) => start.ways[side]) ?? DIRECTIONS[0];
  return { plan, start, facing, halls, key, exit, secret, treasury };
}
