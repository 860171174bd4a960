import type { Direction } from '../../../engine/core/grid.ts';
import type { Key, Level, Passage, RoomId } from '../../../formats/level.ts';
import type { Progress } from '../../../formats/quest-save.ts';
import { roomOf } from './lookup.ts';

/** A passage's name, the same from either side. */
export function passageId(from: RoomId, { to }: Passage): string {
  return [from, to].sort().join('|');
}

/** Whether it is a secret that has not been found. */
export function isHidden({ unsealed }: Progress, from: RoomId, passage: Passage): boolean {
  return passage.kind === 'secret' && !unsealed.includes(passageId(from, passage));
}

/** Whether its puzzle has still to be solved. */
export function isSealed({ unsealed }: Progress, from: RoomId, passage: Passage): boolean {
  return passage.sealed === true && !unsealed.includes(passageId(from, passage));
}

export function lacksKey({ keys }: Progress, lock: Key | null | undefined): lock is Key {
  return !!lock && !keys.includes(lock);
}

export function isOpen(progress: Progress, from: RoomId, passage: Passage): boolean {
  return (
    !lacksKey(progress, passage.lock) &&
    !isHidden(progress, from, passage) &&
    !isSealed(progress, from, passage)
  );
}

/** The passage on one side of a room, as far as the hero knows. */
export function knownPassage(
  level: Level,
  progress: Progress,
  room: RoomId,
  side: Direction,
): Passage | undefined {
  const passage = roomOf(level, room).passages[side];
  return passage && isHidden(progress, room, passage) ? undefined : passage;
}

/** The lock that a passage is drawn with: none once the hero has been through it. */
export function showsLock({ keys, visited }: Progress, { lock, to }: Passage): Key | null {
  return lock && !(keys.includes(lock) && visited.includes(to)) ? lock : null;
}

/** The names of a level's secrets. */
export function secretsOf({ rooms }: Level): string[] {
  const ids = Object.entries(rooms).flatMap(([id, { passages }]) =>
    Object.values(passages).flatMap((passage) => (passage.kind === 'secret' ? passageId(id, passage) : [])),
  );
  return [...new Set(ids)];
}
