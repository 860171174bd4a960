import type { Point } from '../../../engine/core/grid.ts';
import { TILE } from '../../../engine/core/tiles.ts';
import { ask } from './questioning.ts';
import { chestMark, MARKS, placeOf, solidsOf } from './rooms.ts';
import {
  closedChests,
  progressOf,
  type QuizCommand,
  type QuizEvent,
  type QuizState,
  roomOf,
  type Target,
} from './state.ts';
import { facingAlong, halt, setOut, standingAt, stepOut } from './walking.ts';

const DOOR_TICKS = 20;
/** How far from its middle, in pixels, the hero can be and use a thing. */
const REACH = { chest: { x: 28, y: 22 }, door: { x: TILE, y: TILE / 2 } };
/** Where a thing's picture lies about its middle, for a finger. */
const PICTURE = { chest: { x: 20, up: 26, down: 10 }, door: { x: 20, up: 50, down: 8 } };

const kindOf = (target: Target): 'chest' | 'door' => (target === 'door' ? 'door' : 'chest');

function positionOf(state: QuizState, target: Target): Point {
  return placeOf(roomOf(state), target === 'door' ? MARKS.door : chestMark(target));
}

function offsetTo(state: QuizState, target: Target, from: Point): Point {
  const { x, y } = positionOf(state, target);
  return { x: x - from.x, y: y - from.y };
}

const targetsOf = (state: QuizState): Target[] => [...closedChests(state), 'door'];

export function inReach(state: QuizState): Target | null {
  const found = targetsOf(state).find((target) => {
    const { x, y } = offsetTo(state, target, state.hero.position);
    return Math.abs(x) <= REACH[kindOf(target)].x && Math.abs(y) <= REACH[kindOf(target)].y;
  });
  return found ?? null;
}

function pictureAt(state: QuizState, point: Point): Target | undefined {
  return targetsOf(state).find((target) => {
    const { x, y } = offsetTo(state, target, point);
    const picture = PICTURE[kindOf(target)];
    return Math.abs(x) <= picture.x && y <= picture.up && -y <= picture.down;
  });
}

/** Walks to a point, or to just in front of a chest, or into the doorway. */
function head(state: QuizState, goal: Target | Point): void {
  const { x, y } = typeof goal === 'object' ? goal : positionOf(state, goal);
  const front = typeof goal === 'number' ? y + TILE : y;
  setOut(state.hero, solidsOf(roomOf(state)), (place) => Math.abs(place.x - x) + Math.abs(place.y - front));
}

function use(state: QuizState): QuizEvent[] {
  const { hero, tick } = state;
  const target = inReach(state);
  if (target === null) return [];
  halt(hero);
  hero.facing = target === 'door' ? 'north' : facingAlong(offsetTo(state, target, hero.position));
  state.place.position = hero.position;
  if (target !== 'door') return ask(state, target);
  if (closedChests(state).length > 0) return [{ type: 'locked' }];
  state.phase = { kind: 'leaving', began: tick, ends: tick + DOOR_TICKS };
  return [{ type: 'left' }];
}

export function explore(state: QuizState, command: QuizCommand): QuizEvent[] {
  if (command.type === 'use') return use(state);
  if (command.type === 'go') {
    const target = pictureAt(state, command.to);
    head(state, target ?? command.to);
    state.errand = target !== undefined;
  } else if (command.type === 'seek') {
    const [target = 'door'] = targetsOf(state);
    head(state, target);
    state.errand = target === 'door';
  }
  return [];
}

/** Moves a hero on who has settled, and does whatever the walk was for when it ends. */
export function walk(state: QuizState): QuizEvent[] {
  const { hero } = state;
  const wasLed = hero.route.length > 0;
  stepOut(hero, solidsOf(roomOf(state)), state.tick);
  const target = inReach(state);
  if (hero.stride || target === null) return [];
  if (wasLed && target !== 'door') hero.facing = 'north';
  const pushesDoor = target === 'door' && hero.steering.y < 0 && closedChests(state).length === 0;
  return pushesDoor || (wasLed && state.errand) ? use(state) : [];
}

export function enterNextRoom(state: QuizState): QuizEvent[] {
  const { run, tick } = state;
  state.place = { run: run.id, stage: state.place.stage + 1, opened: [], position: null };
  if (state.place.stage === run.stages.length) {
    run.won = true;
    run.atWin = { misses: run.misses, results: run.results.length };
    state.phase = { kind: 'won' };
    return [{ type: 'won' }, progressOf(state)];
  }
  state.hero = standingAt(placeOf(roomOf(state), MARKS.entrance));
  state.phase = { kind: 'entering', began: tick, ends: tick + DOOR_TICKS };
  return [progressOf(state)];
}
