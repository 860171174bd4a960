import { KEYS, type Key } from '../level.ts';
import { farEnd, type Drawing, type DrawnRoom } from './drawing.ts';
import { quoted, type Problems } from './problems.ts';

function holds(room: DrawnRoom, key: Key): boolean {
  return room.mark.chest?.keys.includes(key) ?? false;
}

function walk(from: DrawnRoom, keys: readonly Key[]): Set<DrawnRoom> {
  const reached = new Set([from]);
  for (const room of reached) {
    for (const way of Object.values(room.ways)) {
      if (!way.mark.lock || keys.includes(way.mark.lock)) reached.add(farEnd(way, room));
    }
  }
  return reached;
}

/**
 * Every room that the hero can get to. Keys are never used up and passages lead both ways, so no order of
 * play can shut a way, and it is enough to walk again whenever a walk finds a new key.
 */
export function explore(start: DrawnRoom): Set<DrawnRoom> {
  for (let keys: Key[] = []; ;) {
    const reached = walk(start, keys);
    const found = KEYS.filter((key) => [...reached].some((room) => holds(room, key)));
    if (found.length === keys.length) return reached;
    keys = found;
  }
}

/** Reports one room of each group that no passage joins to the start. */
export function reportCutOff(start: DrawnRoom, { rooms }: Drawing, problems: Problems): void {
  const seen = walk(start, KEYS);
  for (const room of rooms) {
    if (seen.has(room)) continue;
    problems.add(room.line, 'room-cut-off', { mark: quoted(room.char), column: room.column + 1 });
    for (const joined of walk(room, KEYS)) seen.add(joined);
  }
}

/** Reports why each lock that can never be opened stays shut. */
export function reportShutLocks(start: DrawnRoom, { rooms, passages }: Drawing, problems: Problems): void {
  const reached = explore(start);
  const joined = walk(start, KEYS);
  for (const key of KEYS) {
    const locks = passages.filter(({ mark }) => mark.lock === key);
    const chests = rooms.filter((room) => holds(room, key));
    if (chests.length === 0) {
      for (const { line } of locks) problems.add(line, 'lock-without-key', { key });
      continue;
    }
    // A lock that the hero never gets to, or whose key is cut off, is the result of another problem.
    const met = locks.find(({ ends }) => ends.some((room) => reached.has(room)));
    const chest = chests.find((room) => joined.has(room));
    if (!met || !chest || chests.some((room) => reached.has(room))) continue;
    const others = KEYS.filter((other) => other !== key);
    const code = walk(start, others).has(chest) ? 'key-locked-away' : 'key-behind-own-lock';
    problems.add(chest.line, code, { key, mark: quoted(chest.char), lock: String(met.line) });
  }
}
