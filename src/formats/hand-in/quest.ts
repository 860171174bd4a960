import { QUEST_SAVE_VERSION, type Hero, type Place, type Progress, type QuestSave } from '../quest-save.ts';
import { among, byName, fields, fixed, flag, list, mapped, maybe, setOf, table, whole } from './bits.ts';
import { CHARGES, CREATURES, FACINGS, ITEMS, KEYS, LEVELS, SCENES, SLOTS } from './tables/quest.ts';
import { SKILLS } from './tables/skills.ts';

const ROOM = /^\d{1,3},\d{1,3}$/;
const known = (names: string[], name: string | null | undefined): string | null =>
  name && names.includes(name) ? name : null;

function pointOf(room: string): { x: number; y: number } {
  const [x = 0, y = 0] = ROOM.test(room) ? room.split(',').map(Number) : [];
  return { x, y };
}
const roomAt = ({ x, y }: { x: number; y: number }): string => `${x},${y}`;

const room = mapped(fields({ x: whole(2), y: whole(2) }), pointOf, roomAt);
const facing = among(FACINGS, 1);

const ROOM_LISTS = ['visited', 'cleared', 'opened'] as const;
type Rooms = Pick<Progress, (typeof ROOM_LISTS)[number]>;

const rooms = mapped(
  table('x', 'y', ...ROOM_LISTS),
  ({ visited, cleared, opened }: Rooms) =>
    [...new Set([...visited, ...cleared, ...opened])].map((id) => ({
      ...pointOf(id),
      visited: Number(visited.includes(id)),
      cleared: Number(cleared.includes(id)),
      opened: Number(opened.includes(id)),
    })),
  (rows) => ({
    visited: rows.filter((row) => row.visited).map(roomAt),
    cleared: rows.filter((row) => row.cleared).map(roomAt),
    opened: rows.filter((row) => row.opened).map(roomAt),
  }),
);

const passage = mapped(
  fields({ from: room, to: room }),
  (id: string) => {
    const [from = '', to = ''] = id.split('|');
    return { from, to };
  },
  ({ from, to }) => `${from}|${to}`,
);

const place = mapped(
  fields({
    layout: fixed(32),
    room,
    facing,
    cameFrom: maybe(facing),
    rightAnswers: whole(4),
    keys: list(among(KEYS, 1)),
    rooms,
    unsealed: list(passage),
    mapped: flag,
    streak: whole(2),
    mayLeap: flag,
  }),
  ({ layout, progress }: Place) => ({ ...progress, layout: layout >>> 0, rooms: progress }),
  ({ layout, rooms: lists, ...progress }) => ({ layout, progress: { ...progress, ...lists } }),
);

const hero = mapped(
  fields({
    health: whole(3),
    cents: whole(12),
    items: byName(ITEMS, 'count'),
    worn: list(maybe(among(ITEMS, 4))),
    charges: list(whole()),
  }),
  ({ health, cents, items, worn, charges }: Hero) => ({
    health: health - 1,
    cents,
    items: Object.entries(items).map(([id, count]): [string, { count: number }] => [id, { count }]),
    worn: SLOTS.map((slot) => known(ITEMS, worn[slot])),
    charges: CHARGES.map((charge) => charges[charge]),
  }),
  ({ health, cents, items, worn, charges: [shield = 0, double = 0, clover = 0, freeze = 0] }) => ({
    health: health + 1,
    cents,
    items: Object.fromEntries(items.map(([id, { count }]) => [id, count])),
    worn: Object.fromEntries(SLOTS.flatMap((slot, at) => (worn[at] ? [[slot, worn[at]]] : []))),
    charges: { shield, double, clover, freeze },
  }),
);

const level = among(LEVELS, 4);
const expedition = fields({ seed: whole(30), depth: whole(2), skills: list(among(SKILLS, 6)) });

/** The levels that were left unfinished, which a link holds as far as there is room. */
export function placesOf({ places }: QuestSave): [string, Place][] {
  return Object.entries(places).filter(([id]) => LEVELS.includes(id));
}

export const questCodec = mapped(
  fields({
    /** Null on an expedition's floor. */
    level: maybe(level),
    place,
    finishedLevels: setOf(LEVELS),
    hero,
    friends: setOf(CREATURES),
    follower: maybe(among(CREATURES, 4)),
    scenes: setOf(SCENES),
    expedition: maybe(expedition),
    bestDepth: whole(),
    places: list(fields({ level, place })),
  }),
  (save: QuestSave) => ({
    ...save,
    level: known(LEVELS, save.level),
    place: save,
    follower: known(CREATURES, save.follower),
    expedition: save.expedition && {
      ...save.expedition,
      depth: save.expedition.depth - 1,
      skills: save.expedition.skills.filter((skill) => SKILLS.includes(skill)),
    },
    places: placesOf(save).map(([id, left]) => ({ level: id, place: left })),
  }),
  ({ level: id, place: here, places, expedition: packed, ...rest }): QuestSave => {
    const floor = packed && { ...packed, depth: packed.depth + 1 };
    return {
      ...rest,
      ...here,
      version: QUEST_SAVE_VERSION,
      // The quest takes a level that it does not have to mean the first one that is not finished.
      level: id ?? (floor ? `expedition-${floor.seed}-${floor.depth}` : ''),
      expedition: floor,
      places: Object.fromEntries(places.map((left) => [left.level, left.place])),
    };
  },
);
