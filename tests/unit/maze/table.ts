import { Run } from '../../../src/engine/core/run.ts';
import { generateMaze } from '../../../src/game/maze/rules/generate.ts';
import { mazeRules } from '../../../src/game/maze/rules/rules.ts';
import { NEW_RUN } from '../../../src/game/maze/rules/state.ts';
import { headingOf } from '../../../src/game/maze/view/steering.ts';
import { before } from '../../../tools/driver/maze.ts';

/** A run that stands before one of a maze's dead ends, and looks at it. */
export function facing(choose, { seed = 7, level = 1, opened = undefined, ticks = 0 } = {}) {
  const maze = generateMaze(seed, level);
  const cell = choose(maze);
  const { position, angle } = before(maze, cell);
  const run = new Run(mazeRules, { ...NEW_RUN, level, position, ticks, opened: opened?.(maze) ?? [] }, seed);
  const heading = headingOf(angle);
  const send = (command) => run.advance(run.state.tick + 1, [command]);
  return {
    maze,
    cell,
    run,
    heading,
    send,
    press: () => send({ type: 'open', heading }),
    walk: (sign = 1) => send({ type: 'move', way: { x: heading.x * sign, y: heading.y * sign } }),
    wait: (count) => run.advance(run.state.tick + count),
  };
}

export const keyChest = (maze) => maze.keyChest;
export const wrongChest = (maze) => maze.chests.find(({ cell }) => cell !== maze.keyChest).cell;
export const exit = (maze) => maze.exit;
export const typesOf = (events) => events.map(({ type }) => type);
