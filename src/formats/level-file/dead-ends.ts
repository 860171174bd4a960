import { KEYS, type Key } from '../level.ts';
import { farEnd, type Drawing, type DrawnRoom } from './drawing.ts';
import type { Layout } from './layout.ts';
import { quoted, type Problems } from './problems.ts';
import { explore, reachedWith } from './proof.ts';

/** The rooms that passages join to one, whatever their locks and arrows. */
function groupOf(first: DrawnRoom): Set<DrawnRoom> {
  const group = new Set([first]);
  for (const room of group) for (const way of Object.values(room.ways)) group.add(farEnd(way, room));
  return group;
}

/** Reports one room of each group that no passage joins to the start. */
export function reportCutOff(start: DrawnRoom, { rooms }: Drawing, problems: Problems): void {
  const seen = groupOf(start);
  for (const room of rooms) {
    if (seen.has(room)) continue;
    problems.add(room.line, 'room-cut-off', { mark: quoted(room.char), column: room.column + 1 });
    for (const joined of groupOf(room)) seen.add(joined);
  }
}

/** Reports each one-way door that leads out of rooms into which nothing leads. */
export function reportWrongWays({ passages }: Drawing, layout: Layout, problems: Problems): void {
  const open = reachedWith(layout, KEYS);
  for (const { ends, line } of passages) {
    const [shut, other] = ends.filter((room) => !open.has(layout.idOf(room)));
    if (shut && !other) problems.add(line, 'wrong-way', { mark: quoted(shut.char) });
  }
}

/** The doors and the exit that need a key, each with the rooms in which a hero comes up against it. */
function locksOf({ rooms, passages }: Drawing, key: Key): { line: number; ends: DrawnRoom[] }[] {
  const exits = rooms.filter(({ mark }) => mark.lock === key);
  return [
    ...passages.filter(({ mark }) => mark.lock === key),
    ...exits.map((room) => ({ line: room.mark.line ?? room.line, ends: [room] })),
  ];
}

/** Reports why each lock that can never be opened stays shut. */
export function reportShutLocks(drawing: Drawing, layout: Layout, problems: Problems): void {
  const { idOf } = layout;
  const { reached, keys } = explore(layout);
  const open = reachedWith(layout, KEYS);
  for (const key of KEYS.filter((each) => !keys.includes(each))) {
    const locks = locksOf(drawing, key);
    const chests = drawing.rooms.filter(({ mark }) => mark.chest?.keys.includes(key));
    if (chests.length === 0) for (const { line } of locks) problems.add(line, 'lock-without-key', { key });
    // A lock that the hero never gets to, or whose key is cut off, is the result of another problem.
    const met = locks.find(({ ends }) => ends.some((room) => reached.has(idOf(room))));
    const chest = chests.find((room) => open.has(idOf(room)));
    if (!met || !chest) continue;
    const others = KEYS.filter((other) => other !== key);
    const code = reachedWith(layout, others).has(idOf(chest)) ? 'key-locked-away' : 'key-behind-own-lock';
    problems.add(chest.line, code, { key, mark: quoted(chest.char), lock: String(met.line) });
  }
}
