import { type Direction, opposite } from '../../../engine/core/grid.ts';
import { chance } from '../../../engine/core/random.ts';
import type { RoomId } from '../../../formats/level.ts';
import { perkOf } from './hero.ts';
import { creatureOf, currentRoom } from './lookup.ts';
import { isOpen } from './passages.ts';
import { type Battle, enter, type QuestState, type Turn } from './state.ts';

const ESCAPE_CHANCE = 0.75;

/** The way back, unless a boss bars it or it does not open from this side. */
export function wayOut(state: QuestState, battle: Battle): { way: Direction; to: RoomId } | null {
  const { progress } = state;
  const way = progress.cameFrom;
  const passage = way && currentRoom(state).passages[way];
  if (!passage || creatureOf(state.content, battle.creature).boss) return null;
  return isOpen(progress, progress.room, passage) ? { way, to: passage.to } : null;
}

export function canFlee(state: QuestState, battle: Battle): boolean {
  return !battle.cornered && wayOut(state, battle) !== null;
}

export function escape({ state, events }: Turn, battle: Battle): void {
  const { progress } = state;
  const out = wayOut(state, battle);
  if (!out) return;
  enter(state, { kind: 'flee', from: { room: progress.room, facing: progress.facing } });
  Object.assign(progress, { room: out.to, facing: opposite(out.way), cameFrom: null });
  state.battle = null;
  events.push({ type: 'fled' });
}

export function flee(turn: Turn, battle: Battle): void {
  const { state, events } = turn;
  if (!canFlee(state, battle)) return;
  if (perkOf(state, 'swift') > 0 || chance(state.random, ESCAPE_CHANCE)) return escape(turn, battle);
  battle.cornered = true;
  events.push({ type: 'cornered' });
}
