import { own } from '../../../engine/core/own.ts';
import type { Level, Room, RoomId } from '../../../formats/level.ts';
import type { Creature, Dungeon, Item } from '../../../formats/quest-content.ts';
import type { Place, QuestSave } from '../../../formats/quest-save.ts';
import type { QuestContent, QuestState } from './state.ts';

function found<T>(thing: T | undefined, what: string): T {
  if (thing === undefined) throw new Error(`The quest has no ${what}.`);
  return thing;
}

export function levelOf({ levels }: QuestContent, id: string): Level {
  return found(
    levels.find((level) => level.id === id),
    `level "${id}"`,
  );
}

/** The tutorial and an expedition's floors belong to none. */
export function dungeonOf({ dungeons }: QuestContent, level: string): Dungeon | undefined {
  return dungeons.find(({ levels }) => levels.includes(level));
}

export function roomOf(level: Level, id: RoomId): Room {
  return found(level.rooms[id], `room ${id} in "${level.id}"`);
}

export function creatureOf({ creatures }: QuestContent, id: string): Creature {
  return found(creatures[id], `creature "${id}"`);
}

/** Ids come from imported saves and level files too, so one may be unknown. */
export function itemOf({ items }: QuestContent, id: string): Item | undefined {
  return own(items, id);
}

/** Where the hero last left a level, if she left it unfinished. */
export function placeIn({ places }: Pick<QuestSave, 'places'>, level: Level): Place | undefined {
  return own(places, level.id);
}

export function currentRoom(state: QuestState): Room {
  return roomOf(state.level, state.progress.room);
}
