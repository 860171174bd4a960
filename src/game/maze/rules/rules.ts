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

const STILL: Point = { x: 0, y: 0 };

function levelFrom(
  seed: number,
  { level, position, opened }: Progress,
): Omit<MazeState, 'tick' | 'clockBase'> {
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

function open(
  state: MazeState,
  { heading, early }: MazeCommand & { type: 'open' },
  events: MazeEvent[],
): void {
  const { maze, phase, tick } = state;
  const chest = chestInSight(maze, state.position, heading);
  if (chest === null || (early && phase.kind !== 'lid')) return;
  if (phase.kind === 'lid') {
    // However long a child goes on mashing, it is all one press.
    if (chest === phase.chest) state.phase = { ...phase, ends: Math.max(phase.ends, tick + CALM_TICKS) };
  } else if (state.opened.includes(chest)) {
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
  start: (progress, seed) => ({ ...levelFrom(seed, progress), tick: 0, clockBase: progress.ticks }),

  step(state, commands) {
    const events: MazeEvent[] = [];
    if (lengthOf(state.velocity) > 0) walk(state, events);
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

  nextTick({ velocity, phase, tick }) {
    if (lengthOf(velocity) > 0) return tick + 1;
    if (phase.kind === 'walk' || phase.kind === 'over') return null;
    const moments = [phase.began + REVEAL_TICKS, phase.began + SHUT_TICKS, phase.ends];
    return Math.min(...moments.filter((moment) => moment > tick));
  },

  view(state) {
    const { tick, level, position, velocity, opened, hasKey, phase } = state;
    const clock = { ticks: timeOf(state), clockRuns: isOnFoot(state) };
    return { tick, level, position, velocity, opened, hasKey, phase, ...clock };
  },
};
