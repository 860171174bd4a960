import type { Point } from '../../../engine/core/grid.ts';
import type { Rules } from '../../../engine/core/rules.ts';
import { generateMaze } from './generate.ts';
import { cellOf, isWalkable, middleOf } from './maze.ts';
import {
  type MazeCommand,
  type MazeEvent,
  type MazeGame,
  type MazeState,
  NEW_RUN,
  type Progress,
} from './state.ts';
import { chestInSight, lengthOf, limited, slide, SPEED } from './walking.ts';

/** Ticks from a press until the inside shows, and until the lid is down again. */
export const REVEAL_TICKS = 14;
export const SHUT_TICKS = 84;
/** A chest opens again only when its lid has been down for the first of these, and unpressed for the second. */
const REST_TICKS = 15;
export const CALM_TICKS = 45;
const CLEARED_TICKS = 84;
const CAUGHT_TICKS = 150;
/** A step that gains less than this has met a wall head on, and so would every step after it. */
const STALLED = 0.0002;

/** A walk is played and reported in stretches of at most this, since each report costs the page a message. */
export const STRETCH_TICKS = 10;

const STILL: Point = { x: 0, y: 0 };

function levelFrom(
  seed: number,
  { level, position, opened }: Progress,
): Omit<MazeState, 'tick' | 'clockBase' | 'walkedTo'> {
  const maze = generateMaze(seed, level);
  // An imported save may put the player anywhere.
  const fits = position && position.x < maze.size && isWalkable(maze, cellOf(maze, position));
  return {
    seed,
    level,
    maze,
    position: fits ? position : middleOf(maze, maze.spawn),
    velocity: STILL,
    opened: [...opened],
    hasKey: opened.includes(maze.keyChest),
    phase: { kind: 'walk' },
  };
}

function isOnFoot({ phase }: MazeState): boolean {
  return phase.kind === 'walk' || phase.kind === 'lid';
}

function walk(state: MazeState, events: MazeEvent[]): void {
  const { maze, position: from, tick } = state;
  state.position = slide(maze, from, state.velocity);
  if (lengthOf({ x: state.position.x - from.x, y: state.position.y - from.y }) < STALLED)
    state.velocity = STILL;
  const cell = cellOf(maze, state.position);
  const isNew = cell !== cellOf(maze, from);
  if (isNew) events.push({ type: 'entered', cell });
  if (cell !== maze.exit) return;
  if (state.hasKey) {
    state.phase = { kind: 'cleared', began: tick, ends: tick + CLEARED_TICKS };
    state.velocity = STILL;
    events.push({ type: 'cleared' });
  } else if (isNew) events.push({ type: 'exit-locked' });
}

/** The ticks that the walk can be left for. A stretch ends early at the exit, so that it acts on the very tick. */
function stretchOf({ maze, position, velocity }: MazeState): number {
  let from = position;
  for (let ticks = 1; ticks < STRETCH_TICKS; ticks++) {
    const to = slide(maze, from, velocity);
    if (cellOf(maze, to) === maze.exit && cellOf(maze, from) !== maze.exit) return ticks;
    from = to;
  }
  return STRETCH_TICKS;
}

/** However long a child goes on mashing, and wherever the aim slips, it is all one press until another chest. */
function mash(state: MazeState, aim: number | null): void {
  const { maze, opened, phase, tick } = state;
  const chest = opened[opened.length - 1];
  if (chest === undefined || (aim ?? chest) !== chest) return;
  const find = chest === maze.keyChest ? 'key' : 'nothing';
  // A press that arrives just after the rest has ended brings the rest back, with the lid already down.
  const { began, ends } = phase.kind === 'lid' ? phase : { began: tick - SHUT_TICKS, ends: tick };
  state.phase = { kind: 'lid', chest, find, began, ends: Math.max(ends, tick + CALM_TICKS) };
}

function open(
  state: MazeState,
  { heading, early }: MazeCommand & { type: 'open' },
  events: MazeEvent[],
): void {
  const { maze, phase, tick } = state;
  const chest = chestInSight(maze, state.position, heading);
  if (phase.kind === 'lid' || early) return mash(state, chest);
  if (chest === null) return;
  if (state.opened.includes(chest)) {
    state.phase = { kind: 'caught', chest, began: tick, ends: tick + CAUGHT_TICKS };
    state.velocity = STILL;
    events.push({ type: 'opened', chest, find: 'again' });
  } else {
    const find = chest === maze.keyChest ? 'key' : 'nothing';
    state.opened = [...state.opened, chest];
    state.hasKey ||= find === 'key';
    state.phase = { kind: 'lid', chest, find, began: tick, ends: tick + SHUT_TICKS + REST_TICKS };
    events.push({ type: 'opened', chest, find });
  }
}

/** Plays whatever the phase has due at this tick. */
function pass(state: MazeState, events: MazeEvent[]): void {
  const { phase, tick } = state;
  if (phase.kind === 'walk' || phase.kind === 'over') return;
  if (phase.kind !== 'cleared' && tick === phase.began + REVEAL_TICKS) {
    events.push({ type: 'revealed', chest: phase.chest, find: phase.kind === 'lid' ? phase.find : 'again' });
  }
  if (phase.kind === 'lid' && tick === phase.began + SHUT_TICKS) events.push({ type: 'shut' });
  if (tick < phase.ends) return;
  if (phase.kind === 'lid') state.phase = { kind: 'walk' };
  else if (phase.kind === 'caught') {
    state.clockBase += phase.began;
    state.phase = { kind: 'over' };
  } else {
    state.clockBase -= tick - phase.began;
    Object.assign(state, levelFrom(state.seed, { ...NEW_RUN, level: state.level + 1 }));
    events.push({ type: 'level-began' });
  }
}

function timeOf({ phase, clockBase, tick }: MazeState): number {
  if (phase.kind === 'over') return clockBase;
  return clockBase + (phase.kind === 'cleared' || phase.kind === 'caught' ? phase.began : tick);
}

/** The seed is the one that a run's code spells. */
export const mazeRules: Rules<MazeGame> = {
  start: (progress, seed) => ({
    ...levelFrom(seed, progress),
    tick: 0,
    walkedTo: 0,
    clockBase: progress.ticks,
  }),

  step(state, commands) {
    const events: MazeEvent[] = [];
    for (let tick = state.walkedTo; tick < state.tick && lengthOf(state.velocity) > 0; tick++)
      walk(state, events);
    state.walkedTo = state.tick;
    pass(state, events);
    for (const command of commands) {
      if (!isOnFoot(state)) break;
      if (command.type === 'open') open(state, command, events);
      else {
        const { x, y } = limited(command.way, 1);
        state.velocity = { x: x * SPEED, y: y * SPEED };
      }
    }
    return events;
  },

  nextTick(state) {
    const { velocity, phase, tick, walkedTo } = state;
    const walking = lengthOf(velocity) > 0 ? [walkedTo + stretchOf(state)] : [];
    if (phase.kind === 'walk' || phase.kind === 'over') return walking[0] ?? null;
    const moments = [phase.began + REVEAL_TICKS, phase.began + SHUT_TICKS, phase.ends];
    return Math.min(...walking, ...moments.filter((moment) => moment > tick));
  },

  view(state) {
    const { tick, level, position, velocity, opened, hasKey, phase } = state;
    const clock = { ticks: timeOf(state), clockRuns: isOnFoot(state) };
    return { tick, level, position, velocity, opened, hasKey, phase, ...clock };
  },
};
