import { KEYS, type Key, type Level, type RoomId } from '../level.ts';

export type Floor = Pick<Level, 'rooms' | 'start'>;

/** The rooms to which a hero can walk from the start with these keys, and no others. */
export function reachedWith({ rooms, start }: Floor, keys: readonly Key[]): Set<RoomId> {
  const reached = new Set([start]);
  for (const id of reached) {
    for (const { to, lock } of Object.values(rooms[id]?.passages ?? {})) {
      if (!lock || keys.includes(lock)) reached.add(to);
    }
  }
  return reached;
}

/**
 * Every room and key that the hero can get to. Keys are never used up, and the hero can always go back to the
 * entrance, even from behind a one-way door. So no order of play can shut a way, and it is enough to walk
 * again whenever a walk finds a new key.
 */
export function explore(floor: Floor): { reached: Set<RoomId>; keys: Key[] } {
  for (let keys: Key[] = []; ;) {
    const reached = reachedWith(floor, keys);
    const found = KEYS.filter((key) => [...reached].some((id) => floor.rooms[id]?.chest?.keys.includes(key)));
    if (found.length === keys.length) return { reached, keys };
    keys = found;
  }
}

/** Whether the hero can get to the exit and open it, with fights and puzzles taken as won. */
export function canFinish(level: Floor & Pick<Level, 'exit'>): boolean {
  const { reached, keys } = explore(level);
  const { room, lock } = level.exit;
  return reached.has(room) && (!lock || keys.includes(lock));
}
