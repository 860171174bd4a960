import type { Level, Room, RoomId } from '../../../formats/level.ts';
import type { Creature } from '../../../formats/quest-content.ts';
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

export function roomOf(level: Level, id: RoomId): Room {
  return found(level.rooms[id], `room ${id} in "${level.id}"`);
}

export function creatureOf({ creatures }: QuestContent, id: string): Creature {
  return found(creatures[id], `creature "${id}"`);
}

export function currentLevel(state: QuestState): Level {
  return levelOf(state.content, state.level);
}

export function currentRoom(state: QuestState): Room {
  return roomOf(currentLevel(state), state.progress.room);
}
