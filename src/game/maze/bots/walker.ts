import { DIRECTIONS, type Point } from '../../../engine/core/grid.ts';
import { Run } from '../../../engine/core/run.ts';
import { beside, cellOf, type CellType, type Grid, isWalkable, middleOf } from '../rules/maze.ts';
import { mazeRules } from '../rules/rules.ts';
import { type MazeGame, type MazeView, NEW_RUN } from '../rules/state.ts';
import { lengthOf, SPEED } from '../rules/walking.ts';

/** The fog hides what is further off than this, in cells. */
const SIGHT = 8;

/** A bot's body. It gives a player's commands, and tells the bot only what a player would see. */
export class Walker {
  private readonly run: Run<MazeGame>;
  chestsOpened = 0;

  constructor(seed: number) {
    this.run = new Run(mazeRules, NEW_RUN, seed);
  }

  get view(): MazeView {
    return this.run.view();
  }

  get cell(): number {
    return cellOf(this.run.state.maze, this.run.state.position);
  }

  /** A sheet as large as the maze, with nothing on it. */
  blankMap(): Grid {
    return { size: this.run.state.maze.size, cells: [] };
  }

  /** Marks what shows down each corridor from here: its cells, and the walls and openings along it. */
  look(map: Grid): void {
    const { maze } = this.run.state;
    const mark = (cell: number): void => void (map.cells[cell] = maze.cells[cell] as CellType);
    for (const way of DIRECTIONS) {
      for (let cell = this.cell, far = 0; far < SIGHT && isWalkable(maze, cell); far++) {
        for (const side of DIRECTIONS) mark(beside(maze, cell, side));
        cell = beside(maze, cell, way);
      }
    }
  }

  /** Walks to the middle of the next cell. If that clears the level, it waits for the next. */
  stepTo(cell: number): void {
    const { run } = this;
    const toward = this.toward(cell);
    const ticks = Math.ceil(lengthOf(toward) / SPEED);
    const way = { x: toward.x / ticks / SPEED, y: toward.y / ticks / SPEED };
    run.advance(run.state.tick + 1, [{ type: 'move', way }]);
    run.advance(run.state.tick + ticks, [{ type: 'move', way: { x: 0, y: 0 } }]);
    this.wait();
  }

  /** Opens the chest in the next cell, and watches until its lid is down. */
  open(chest: number): void {
    this.run.advance(this.run.state.tick + 1, [{ type: 'open', heading: this.toward(chest) }]);
    this.chestsOpened++;
    this.wait();
  }

  private toward(cell: number): Point {
    const { maze, position } = this.run.state;
    const { x, y } = middleOf(maze, cell);
    return { x: x - position.x, y: y - position.y };
  }

  private wait(): void {
    for (let tick = this.run.nextTick(); tick !== null; tick = this.run.nextTick()) this.run.advance(tick);
  }
}
