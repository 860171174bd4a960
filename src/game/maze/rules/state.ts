import type { Point } from '../../../engine/core/grid.ts';
import type { Maze } from './maze.ts';

/** How far a run has come. With the run's seed, it is enough to go on from. */
export interface Progress {
  level: number;
  /** The whole run's time. */
  ticks: number;
  /** Null at the start of a level. */
  position: Point | null;
  /** The cells of this level's chests that have been opened, in order. */
  opened: number[];
}

export const NEW_RUN: Progress = { level: 1, ticks: 0, position: null, opened: [] };

/** What a chest turns out to hold. `again` is for one that was opened before. */
export type Find = 'nothing' | 'key' | 'again';

export type Phase =
  | { kind: 'walk' }
  /** The player may walk on, but opens nothing. */
  | { kind: 'lid'; chest: number; find: Exclude<Find, 'again'>; began: number; ends: number }
  | { kind: 'cleared'; began: number; ends: number }
  | { kind: 'caught'; chest: number; began: number; ends: number }
  | { kind: 'over' };

export interface MazeState {
  tick: number;
  seed: number;
  level: number;
  maze: Maze;
  position: Point;
  /** Cells a tick. */
  velocity: Point;
  /** The tick up to which the walk has been played. */
  walkedTo: number;
  opened: number[];
  hasKey: boolean;
  phase: Phase;
  /** The run's time when tick 0 was played. The clock stands between levels, which moves it back. */
  clockBase: number;
}

export type MazeCommand =
  /** Walks this way over the grid until told otherwise. A length of 1 is full speed. */
  | { type: 'move'; way: Point }
  /** Opens the chest, if any, that is seen this way. A press is `early` if the page still showed a lid moving. */
  | { type: 'open'; heading: Point; early?: boolean };

export type MazeEvent =
  | { type: 'entered'; cell: number }
  | { type: 'opened'; chest: number; find: Find }
  /** The lid is now far enough up to see inside. */
  | { type: 'revealed'; chest: number; find: Find }
  | { type: 'shut' }
  | { type: 'exit-locked' }
  | { type: 'cleared' }
  | { type: 'level-began' };

/** It goes to the page all through a walk, so it leaves out the maze, which follows from the seed and the level. */
export interface MazeView extends Omit<MazeState, 'maze' | 'seed' | 'clockBase' | 'walkedTo'> {
  /** The run's time at `tick`. */
  ticks: number;
  clockRuns: boolean;
}

export interface MazeGame {
  setup: Progress;
  state: MazeState;
  command: MazeCommand;
  event: MazeEvent;
  view: MazeView;
}
