import { DIRECTIONS } from '../../../engine/core/grid.ts';
import { createRandom, pick, type Random } from '../../../engine/core/random.ts';
import { beside, flood, isWalkable, routeTo } from '../rules/maze.ts';
import { Walker } from './walker.ts';

/** Plays until the level is cleared or the run is over. */
export type Bot = (walker: Walker, random: Random) => void;

/** Remembers every cell that it has seen and every chest that it has opened, and goes to the nearest new thing. */
const perfect: Bot = (walker) => {
  const { level } = walker.view;
  const map = walker.blankMap();
  const opened = new Set<number>();
  const around = (cell: number): number[] => DIRECTIONS.map((side) => beside(map, cell, side));
  const isNewChest = (cell: number): boolean => map.cells[cell] === 'chest' && !opened.has(cell);
  const isUnseen = (cell: number): boolean => map.cells[cell] === undefined;

  while (walker.view.level === level && walker.view.phase.kind !== 'over') {
    walker.look(map);
    const { hasKey } = walker.view;
    const known = flood(map, walker.cell, (cell) => isWalkable(map, cell));
    const cells = [...known.keys()];
    const goal =
      cells.find((cell) => hasKey && map.cells[cell] === 'exit') ??
      cells.find((cell) => around(cell).some((next) => isUnseen(next) || (!hasKey && isNewChest(next))));
    if (goal === undefined) throw new Error(`Level ${level} has no way out.`);
    for (const cell of routeTo(known, goal)) {
      walker.look(map);
      walker.stepTo(cell);
    }
    const chest = hasKey ? undefined : around(goal).find(isNewChest);
    if (chest === undefined) continue;
    opened.add(chest);
    walker.open(chest);
  }
};

/** Remembers only the cell that it came from. Until it has the key, it opens whatever chest it comes to. */
const guesser: Bot = (walker, random) => {
  const { level } = walker.view;
  let last = walker.cell;
  while (walker.view.level === level) {
    const map = walker.blankMap();
    walker.look(map);
    const here = walker.cell;
    const around = DIRECTIONS.map((side) => beside(map, here, side));
    const chest = around.find((cell) => map.cells[cell] === 'chest');
    if (chest !== undefined && !walker.view.hasKey) walker.open(chest);
    if (walker.view.phase.kind === 'over') return;
    const onward = around.filter((cell) => cell !== last && isWalkable(map, cell));
    walker.stepTo(onward.length > 0 ? pick(random, onward) : last);
    last = here;
  }
};

export const BOTS = { perfect, guesser };

export const LEVELS_TO_WIN = 10;

export interface Outcome {
  won: boolean;
  /** The run's time on clearing each level. */
  clearedAt: number[];
  ticks: number;
  chests: number;
}

export function playMaze(bot: Bot, seed: number): Outcome {
  const walker = new Walker(seed);
  const random = createRandom(seed);
  const clearedAt: number[] = [];
  while (clearedAt.length < LEVELS_TO_WIN) {
    bot(walker, random);
    if (walker.view.phase.kind === 'over') break;
    clearedAt.push(walker.view.ticks);
  }
  const { ticks } = walker.view;
  return { won: clearedAt.length === LEVELS_TO_WIN, clearedAt, ticks, chests: walker.chestsOpened };
}
