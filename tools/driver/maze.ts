import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { type Direction, DIRECTIONS, opposite, type Point, STEP } from '../../src/engine/core/grid.ts';
import type { MazeRun, MazeSave } from '../../src/formats/maze-save.ts';
import type { Player } from '../../src/formats/player.ts';
import { generateMaze } from '../../src/game/maze/rules/generate.ts';
import {
  beside,
  cellOf,
  flood,
  isWalkable,
  type Maze,
  middleOf,
  routeTo,
  waysOut,
} from '../../src/game/maze/rules/maze.ts';
import { NO_SAVE, withNewRun } from '../../src/game/maze/rules/record.ts';
import { MOUSE_TURN, QUARTER } from '../../src/game/maze/view/steering.ts';
import { playerKey } from '../../src/storage/tables.ts';
import { writeRow } from './database.ts';
import { PAD_BUTTONS } from './hands.ts';
import { type Scriptable, scriptOf } from './script.ts';
import type { Tab } from './tab.ts';

const MOST_LEGS = 40;

declare const mazeWatch: { view: { position: Point; velocity: Point; clockRuns: boolean } };

/** A save with a run under way. */
export function mazeSave(seed: number, run: Partial<MazeRun> = {}): MazeSave {
  const save = withNewRun(NO_SAVE, seed, null);
  return { ...save, run: save.run && { ...save.run, ...run } };
}

/** The cell from which a dead end is seen, and the way to look from there. */
export function doorstepOf(maze: Maze, deadEnd: number): { cell: number; facing: Direction } {
  const [out = 'north'] = waysOut(maze, deadEnd);
  return { cell: beside(maze, deadEnd, out), facing: opposite(out) };
}

/** Part of a run that stands so many cells before a dead end, and looks at it. */
export function before(maze: Maze, deadEnd: number, cells = 1.4): Pick<MazeRun, 'position' | 'angle'> {
  const { facing } = doorstepOf(maze, deadEnd);
  const { x, y } = middleOf(maze, deadEnd);
  const position = { x: x - STEP[facing].x * cells, y: y - STEP[facing].y * cells };
  return { position, angle: DIRECTIONS.indexOf(facing) * QUARTER };
}

export function route(maze: Maze, from: number, to: number): number[] {
  return routeTo(
    flood(maze, from, (cell) => isWalkable(maze, cell)),
    to,
  );
}

/** A run that has opened the chests without the key, and then the first of them again. */
export function lostRun(seed: number, level: number): MazeSave {
  const maze = generateMaze(seed, level);
  const opened = maze.chests
    .map(({ cell }) => cell)
    .filter((cell) => cell !== maze.keyChest)
    .slice(0, 4);
  let here = maze.spawn;
  const trail = [...opened, ...opened.slice(0, 1)].flatMap((chest) => {
    const from = here;
    here = doorstepOf(maze, chest).cell;
    return [...route(maze, from, here), chest];
  });
  return mazeSave(seed, { level, opened, trail, ticks: level * 3100, ending: 'caught' });
}

/** Writes the player's save, as another window would. It may be damaged. */
export function storeMaze(page: Scriptable, player: Player, save: unknown): Promise<void> {
  return writeRow(page, 'saves', playerKey(player.id, 'maze'), {
    save,
    resume: null,
    revision: randomUUID(),
  });
}

/** Runs in the page. It overhears the rules' reports, since the screen shows no map. */
function overhear(): void {
  const watch = {};
  Object.assign(window, { mazeWatch: watch });
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener('message', ({ data }) => {
        const view = data?.argumentList?.[0]?.value?.view;
        if (view?.velocity) Object.assign(watch, { view });
      });
    }
  };
}

/** How a walker's hands work the game. */
export interface Legs {
  face(facing: Direction): Promise<void>;
  /** Holds forward down, or lets it go. */
  forward(held: boolean): Promise<void>;
}

/** W, and a mouse that has pointer lock. It counts its own turns from the way that the player first faced. */
export function keyboardLegs({ page }: Tab, first: Direction, mouse: Point): Legs {
  return {
    async face(facing) {
      const quarters = DIRECTIONS.indexOf(facing) - DIRECTIONS.indexOf(first);
      await page.mouse.move(mouse.x + Math.round((quarters * QUARTER) / MOUSE_TURN), mouse.y);
    },
    forward: (held) => (held ? page.keyboard.down('KeyW') : page.keyboard.up('KeyW')),
  };
}

/** The D-pad alone. It turns until the compass shows the way, and the game straightens the walk. */
export function padLegs(tab: Tab): Legs {
  const bearings = Array.from({ length: 8 }, (_, eighth) => tab.say(`maze.bearing.${eighth}`));
  const compass = tab.page.locator('.maze-compass');
  return {
    async face(facing) {
      const wanted = 2 * DIRECTIONS.indexOf(facing);
      for (;;) {
        const turn = (wanted - bearings.indexOf((await compass.textContent()) ?? '')) & 7;
        if (turn === 0) return;
        await tab.pad.hold(turn > 4 ? PAD_BUTTONS.left : PAD_BUTTONS.right);
        await tab.page.waitForFunction(
          (shown) => document.querySelector('.maze-compass')?.textContent === shown,
          bearings[wanted],
        );
        await tab.pad.hold();
      }
    },
    forward: (held) => (held ? tab.pad.hold(PAD_BUTTONS.up) : tab.pad.hold()),
  };
}

/** Walks a maze in real time. It looks where it has got to after every leg, so a busy machine only slows it. */
export class MazeWalker {
  private constructor(
    private readonly page: Page,
    private readonly maze: Maze,
  ) {}

  /** Call it before the page loads. */
  static async attach(page: Page, maze: Maze): Promise<MazeWalker> {
    await page.addInitScript(scriptOf(overhear));
    return new MazeWalker(page, maze);
  }

  place(): Promise<Point> {
    return this.page.evaluate(() => mazeWatch.view.position);
  }

  /** Ends in the cell, or as soon as the level is cleared. */
  async walkTo(goal: number, legs: Legs): Promise<void> {
    const { page, maze } = this;
    for (let leg = 0; leg < MOST_LEGS; leg++) {
      const { position, clockRuns } = await page.evaluate(() => mazeWatch.view);
      const here = cellOf(maze, position);
      if (here === goal || !clockRuns) return;
      const cells = route(maze, here, goal);
      const facing = DIRECTIONS.find((side) => beside(maze, here, side) === cells[0]) as Direction;
      const straight = cells.filter((cell, i) => cell === here + (i + 1) * beside(maze, 0, facing));
      const end = middleOf(maze, straight[straight.length - 1] as number);
      await legs.face(facing);
      await legs.forward(true);
      await page.waitForFunction(
        ({ to, way }) => {
          const { view } = mazeWatch;
          return (
            !view.clockRuns || (to.x - view.position.x) * way.x + (to.y - view.position.y) * way.y < 0.45
          );
        },
        { to: end, way: STEP[facing] },
      );
      await legs.forward(false);
      await page.waitForFunction(() => !mazeWatch.view.velocity.x && !mazeWatch.view.velocity.y);
    }
    throw new Error(`${MOST_LEGS} legs did not reach cell ${goal}.`);
  }
}
