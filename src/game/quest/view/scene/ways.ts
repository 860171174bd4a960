import { type Direction, DIRECTIONS, opposite, STEP, turned } from '../../../../engine/core/grid.ts';
import type { Key, Level, Passage, Room } from '../../../../formats/level.ts';
import type { Progress } from '../../../../formats/quest-save.ts';
import { isHidden, isSealed, showsLock } from '../../rules/passages.ts';

/** A crack is a secret that has not been found, and `lit` is one that a lantern shows up. */
export type Wall = 'plain' | 'stairs' | 'crack' | 'crack-lit';
/** A gate is the way on from the entrance, and a breach is a secret that has been found. */
export type Opening = 'arch' | 'gate' | 'breach';

export interface Door {
  lock: Key | null;
  /** Bars are the back of a one-way door. */
  fastening: 'bars' | 'seal' | 'seal-cracked' | null;
}

/** What each side of a room looks like. */
export type Sides = Record<Direction, Wall | Opening>;

export function isOpening(side: Wall | Opening): side is Opening {
  return side === 'arch' || side === 'gate' || side === 'breach';
}

export function idOf({ x, y }: Room): string {
  return `${x},${y}`;
}

export function neighbourOf({ rooms }: Level, room: Room, side: Direction): Room | undefined {
  return rooms[`${room.x + STEP[side].x},${room.y + STEP[side].y}`];
}

/** The passage that leads into a room through one of its sides. */
function wayIn(level: Level, room: Room, side: Direction): Passage | undefined {
  return neighbourOf(level, room, side)?.passages[opposite(side)];
}

export function sidesOf(level: Level, progress: Progress, room: Room, lantern: boolean): Sides {
  const id = idOf(room);
  const look = (side: Direction): Wall | Opening => {
    const passage = room.passages[side];
    if (!passage) return wayIn(level, room, side) ? 'arch' : 'plain';
    if (isHidden(progress, id, passage)) return lantern ? 'crack-lit' : 'crack';
    if (passage.kind === 'secret') return 'breach';
    return id === level.start && side === level.facing ? 'gate' : 'arch';
  };
  const sides = Object.fromEntries(DIRECTIONS.map((side) => [side, look(side)])) as Sides;
  if (id === level.start) {
    // A hero who begins facing a wall sees the stairs there. Otherwise she has just come down them.
    const walls = [0, 2, 1, -1].map((quarters) => turned(level.facing, quarters));
    const wall = walls.find((side) => sides[side] === 'plain');
    if (wall) sides[wall] = 'stairs';
  }
  return sides;
}

/** The door that is seen through one side of a room, if there is one. */
export function doorAt(level: Level, progress: Progress, room: Room, side: Direction): Door | null {
  const passage = room.passages[side];
  const twin = wayIn(level, room, side);
  if (!passage) return twin ? { lock: null, fastening: 'bars' } : null;
  if (isHidden(progress, idOf(room), passage)) return null;
  const isDoor = passage.kind === 'door' || (passage.kind === 'arch' && !twin);
  if (!isDoor && !passage.lock && !passage.sealed) return null;
  return {
    lock: showsLock(progress, passage),
    fastening: isSealed(progress, idOf(room), passage) ? 'seal' : null,
  };
}
