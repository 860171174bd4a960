import { opposite, quartersBetween, turned } from '../../../engine/core/grid.ts';
import { pick } from '../../../engine/core/random.ts';
import type { Key, Level, RoomId } from '../../../formats/level.ts';
import type { Progress } from '../../../formats/quest-save.ts';
import { beginBattle } from './battle.ts';
import { answersMissing } from './goal.ts';
import { collect, perkOf } from './hero.ts';
import { creatureOf, currentRoom, roomOf } from './lookup.ts';
import { isHidden, isSealed, knownPassage, lacksKey, passageId } from './passages.ts';
import { openPuzzle } from './puzzle.ts';
import { arrivalFacings, routesFrom } from './routes.ts';
import { openShop } from './shop/shop.ts';
import { enter, type ExploreCommand, PHASE_TICKS, type QuestState, type Turn } from './state.ts';

const SWIFT_WALK_TICKS = 28;

export function isGuarded(level: Level, progress: Progress, room: RoomId): boolean {
  return roomOf(level, room).enemies.length > 0 && !progress.cleared.includes(room);
}

/** What "use" does in a room. With nothing else to use it walks on, or at a wall turns to a way out. */
export type Usable =
  | 'chest'
  | 'teleporter'
  | 'fortune'
  | 'sleeping-exit'
  | 'locked-exit'
  | 'secret'
  | 'puzzle'
  | 'passage'
  | 'wall';

export function usable(level: Level, progress: Progress): Usable {
  const room = roomOf(level, progress.room);
  if (room.chest && !progress.opened.includes(progress.room)) return 'chest';
  if (level.exit.room === progress.room) {
    if (lacksKey(progress, level.exit.lock)) return 'locked-exit';
    return answersMissing(level, progress) > 0 ? 'sleeping-exit' : level.exit.kind;
  }
  const passage = room.passages[progress.facing];
  if (!passage) return 'wall';
  if (isHidden(progress, progress.room, passage)) return 'secret';
  return isSealed(progress, progress.room, passage) && !lacksKey(progress, passage.lock)
    ? 'puzzle'
    : 'passage';
}

function turnBy({ state, events }: Turn, quarters: number): void {
  const { progress } = state;
  enter(state, { kind: 'turn', from: { room: progress.room, facing: progress.facing } });
  progress.facing = turned(progress.facing, quarters);
  events.push({ type: 'turned' });
}

function meetWanderer(turn: Turn): void {
  beginBattle(turn, [pick(turn.state.random, turn.state.level.wanderers)], true);
}

function isBossAtExit(state: QuestState, room: RoomId): boolean {
  const { level } = state;
  const hasBoss = roomOf(level, room).enemies.some((id) => creatureOf(state.content, id).boss);
  return room === level.exit.room && hasBoss && isGuarded(level, state.progress, room);
}

function bump({ state, events }: Turn, lock?: Key): void {
  enter(state, { kind: 'bump' });
  events.push(lock ? { type: 'locked', key: lock } : { type: 'bumped' });
}

function walk(turn: Turn): void {
  const { state, events } = turn;
  const { progress } = state;
  const passage = currentRoom(state).passages[progress.facing];
  if (!passage) return bump(turn);
  if (isHidden(progress, progress.room, passage)) {
    progress.unsealed.push(passageId(progress.room, passage));
    enter(state, { kind: 'secret' });
    events.push({ type: 'secret-found' });
    return;
  }
  if (lacksKey(progress, passage.lock)) return bump(turn, passage.lock);
  if (isSealed(progress, progress.room, passage)) return openPuzzle(turn);
  const missing = answersMissing(state.level, progress);
  if (missing > 0 && isBossAtExit(state, passage.to)) {
    meetWanderer(turn);
    events.push({ type: 'boss-asleep', missing });
    return;
  }
  const isNew = !progress.visited.includes(passage.to);
  if (isNew) progress.visited.push(passage.to);
  const ticks = perkOf(state, 'swift') > 0 ? SWIFT_WALK_TICKS : PHASE_TICKS.walk;
  enter(state, { kind: 'walk', from: { room: progress.room, facing: progress.facing } }, ticks);
  progress.room = passage.to;
  progress.cameFrom = opposite(progress.facing);
  events.push({ type: 'walked', door: passage.kind === 'door' });
  if (passage.lock && isNew) events.push({ type: 'unlocked', key: passage.lock });
}

function openChest(turn: Turn): void {
  const { state, events } = turn;
  const { progress } = state;
  const toChest = quartersBetween(progress.facing, arrivalFacings(state.level)(progress.room));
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
  const { level, progress } = turn.state;
  const leadsTo = (quarters: number): RoomId | undefined =>
    knownPassage(level, progress, progress.room, turned(progress.facing, quarters))?.to;
  const ways = [1, -1, 2].filter(leadsTo);
  const unseen = ways.find((quarters) => !progress.visited.some((room) => room === leadsTo(quarters)));
  turnBy(turn, unseen ?? ways[0] ?? 2);
}

function use(turn: Turn): void {
  const { state, events } = turn;
  switch (usable(state.level, state.progress)) {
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
    case 'locked-exit':
      return bump(turn, state.level.exit.lock);
    case 'secret':
    case 'puzzle':
    case 'passage':
      return walk(turn);
    case 'wall':
      return turnToAWay(turn);
  }
}

export function explore(turn: Turn, command: ExploreCommand): void {
  if (command.type === 'walk') walk(turn);
  else if (command.type === 'turn') turnBy(turn, command.quarters);
  else if (command.type === 'shop') openShop(turn);
  else use(turn);
}

/** Stands still, unless another move is waiting. */
function rest(turn: Turn): void {
  const { state } = turn;
  const { queued } = state;
  state.queued = null;
  enter(state, { kind: 'explore' });
  if (queued) explore(turn, queued);
}

/** A room that the hero knows can be guarded: by a battle that a save broke off, or by a newer release. */
export function restOrFight(turn: Turn): void {
  const { state } = turn;
  const guarded = isGuarded(state.level, state.progress, state.progress.room);
  if (guarded) beginBattle(turn, currentRoom(state).enemies, false);
  else rest(turn);
}

/** Guards behind a secret that has not been found do not count, and nor does a boss that waits for the goal. */
function isEmptied(state: QuestState): boolean {
  const { level, progress } = state;
  const known = routesFrom(level, level.start, (from, passage) => !isHidden(progress, from, passage));
  return ![...known.keys()].some((room) => isGuarded(level, progress, room) && !isBossAtExit(state, room));
}

/** Comes into a room. Once every room is cleared, a hero who is short of the goal meets a wanderer in each. */
export function arrive(turn: Turn): void {
  const { state, events } = turn;
  const { level, progress } = state;
  const missing = answersMissing(level, progress);
  if (isGuarded(level, progress, progress.room)) return beginBattle(turn, currentRoom(state).enemies, false);
  if (missing > 0 && isEmptied(state)) return meetWanderer(turn);
  if (missing > 0 && level.exit.room === progress.room) events.push({ type: 'exit-asleep', missing });
  rest(turn);
}
