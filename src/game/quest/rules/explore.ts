import { opposite, quartersBetween, turned } from '../../../engine/core/grid.ts';
import { pick } from '../../../engine/core/random.ts';
import type { Key, Level, Passage, RoomId } from '../../../formats/level.ts';
import type { Progress } from '../../../formats/quest-save.ts';
import { beginBattle } from './battle.ts';
import { collect } from './hero.ts';
import { creatureOf, currentLevel, currentRoom, roomOf } from './lookup.ts';
import { arrivalFacings } from './routes.ts';
import { enter, type ExploreCommand, type QuestState, type Turn } from './state.ts';

export function isGuarded(level: Level, progress: Progress, room: RoomId): boolean {
  return roomOf(level, room).enemies.length > 0 && !progress.cleared.includes(room);
}

/** The lock that a passage is drawn with: none once the hero has been through it. */
export function showsLock({ keys, visited }: Progress, { lock, to }: Passage): Key | null {
  return lock && !(keys.includes(lock) && visited.includes(to)) ? lock : null;
}

/** How many more right answers the exit asks for. */
export function answersMissing(level: Level, progress: Progress): number {
  return Math.max(0, level.goal - progress.rightAnswers);
}

/** What "use" does in a room. With nothing else to use it walks on, or at a wall turns to a way out. */
export type Usable = 'chest' | 'teleporter' | 'fortune' | 'sleeping-exit' | 'passage' | 'wall';

export function usable(level: Level, progress: Progress): Usable {
  const room = roomOf(level, progress.room);
  if (room.chest && !progress.opened.includes(progress.room)) return 'chest';
  if (level.exit.room === progress.room) {
    return answersMissing(level, progress) > 0 ? 'sleeping-exit' : level.exit.kind;
  }
  return room.passages[progress.facing] ? 'passage' : 'wall';
}

function turnBy({ state, events }: Turn, quarters: number): void {
  const { progress } = state;
  enter(state, { kind: 'turn', from: { room: progress.room, facing: progress.facing } });
  progress.facing = turned(progress.facing, quarters);
  events.push({ type: 'turned' });
}

function meetWanderer(turn: Turn): void {
  beginBattle(turn, [pick(turn.state.random, currentLevel(turn.state).wanderers)], true);
}

function isBossAtExit(state: QuestState, room: RoomId): boolean {
  const level = currentLevel(state);
  const hasBoss = roomOf(level, room).enemies.some((id) => creatureOf(state.content, id).boss);
  return room === level.exit.room && hasBoss && isGuarded(level, state.progress, room);
}

function walk(turn: Turn): void {
  const { state, events } = turn;
  const { progress } = state;
  const passage = currentRoom(state).passages[progress.facing];
  if (!passage || (passage.lock && !progress.keys.includes(passage.lock))) {
    enter(state, { kind: 'bump' });
    events.push(passage?.lock ? { type: 'locked', key: passage.lock } : { type: 'bumped' });
    return;
  }
  const missing = answersMissing(currentLevel(state), progress);
  if (missing > 0 && isBossAtExit(state, passage.to)) {
    meetWanderer(turn);
    events.push({ type: 'boss-asleep', missing });
    return;
  }
  const isNew = !progress.visited.includes(passage.to);
  if (isNew) progress.visited.push(passage.to);
  enter(state, { kind: 'walk', from: { room: progress.room, facing: progress.facing } });
  progress.room = passage.to;
  progress.cameFrom = opposite(progress.facing);
  events.push({ type: 'walked', door: passage.kind === 'door' });
  if (passage.lock && isNew) events.push({ type: 'unlocked', key: passage.lock });
}

function openChest(turn: Turn): void {
  const { state, events } = turn;
  const { progress } = state;
  const toChest = quartersBetween(progress.facing, arrivalFacings(currentLevel(state))(progress.room));
  // It stands in a corner, so it shows from two of the four facings.
  if (toChest > 0) {
    turnBy(turn, toChest);
    state.queued = { type: 'use' };
    return;
  }
  const loot = currentRoom(state).chest;
  if (!loot) return;
  progress.opened.push(progress.room);
  collect(turn, loot);
  enter(state, { kind: 'chest' });
  events.push({ type: 'looted', loot });
}

/** Prefers a room not yet seen. */
function turnToAWay(turn: Turn): void {
  const { progress } = turn.state;
  const { passages } = currentRoom(turn.state);
  const leadsTo = (quarters: number): RoomId | undefined => passages[turned(progress.facing, quarters)]?.to;
  const ways = [1, -1, 2].filter(leadsTo);
  const unseen = ways.find((quarters) => !progress.visited.some((room) => room === leadsTo(quarters)));
  turnBy(turn, unseen ?? ways[0] ?? 2);
}

function use(turn: Turn): void {
  const { state, events } = turn;
  switch (usable(currentLevel(state), state.progress)) {
    case 'chest':
      return openChest(turn);
    case 'sleeping-exit':
      return meetWanderer(turn);
    case 'teleporter':
      events.push({ type: 'teleported' });
      return enter(state, { kind: 'teleport' });
    case 'fortune':
      events.push({ type: 'fortune-opened' });
      return enter(state, { kind: 'fortune' });
    case 'passage':
      return walk(turn);
    case 'wall':
      return turnToAWay(turn);
  }
}

export function explore(turn: Turn, command: ExploreCommand): void {
  if (command.type === 'walk') walk(turn);
  else if (command.type === 'turn') turnBy(turn, command.quarters);
  else use(turn);
}

/** Stands still, unless another move is waiting. */
export function rest(turn: Turn): void {
  const { state } = turn;
  const { queued } = state;
  state.queued = null;
  enter(state, { kind: 'explore' });
  if (queued) explore(turn, queued);
}

function isEmptied(state: QuestState): boolean {
  const level = currentLevel(state);
  return !Object.keys(level.rooms).some((room) => isGuarded(level, state.progress, room));
}

/** Comes into a room. Once every room is cleared, a hero who is short of the goal meets a wanderer in each. */
export function arrive(turn: Turn): void {
  const { state, events } = turn;
  const { progress } = state;
  const level = currentLevel(state);
  const missing = answersMissing(level, progress);
  if (isGuarded(level, progress, progress.room)) return beginBattle(turn, currentRoom(state).enemies, false);
  if (missing > 0 && isEmptied(state)) return meetWanderer(turn);
  if (missing > 0 && level.exit.room === progress.room) events.push({ type: 'exit-asleep', missing });
  rest(turn);
}
