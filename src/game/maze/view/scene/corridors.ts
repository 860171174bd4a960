import { type Direction, DIRECTIONS, opposite, STEP, turned } from '../../../../engine/core/grid.ts';
import { createRandom, shuffled } from '../../../../engine/core/random.ts';
import {
  CELL,
  type Glow,
  type Surface,
  SurfaceCache,
  type SurfaceRecipe,
} from '../../../../engine/raycaster/surface.ts';
import { choiceAt, tintOf } from '../../../../engine/raycaster/theming.ts';
import { type OpenCell, WALL_HEIGHT, WALL_TEXELS, World } from '../../../../engine/raycaster/world.ts';
import type { Theme } from '../../../../formats/quest-content.ts';
import { beside, type Maze, middleOf, waysOut } from '../../rules/maze.ts';
import { type Assets, themesAt } from '../assets.ts';
import type { Gallery } from './gallery.ts';
import { cellsInView } from './sight.ts';

export const FLAME_HEIGHT = 1.05;
/** The light is the same on every level. */
const AMBIENT = 0.75;
const HALO = { x: 0.5, y: WALL_HEIGHT - FLAME_HEIGHT, out: 0, reach: 1.5, steps: 2.9 };
const SPILL = { reach: 1.7, steps: 2.3 };
/** A landmark has light enough to show its own colours from across a junction. */
const LANDMARK_LIGHT = 1.45;
/** Cells along a district, which has a wall and a floor of its own. */
const DISTRICT = 4;
const PAINTINGS = 10;

type Layers = SurfaceRecipe['layers'];

/** A level's walls, floors and ceilings, with their landmarks and their light. Each is built as it nears view. */
export class Corridors {
  readonly world: World;
  readonly theme: Theme;
  /** Those who have no painting, so that no statue is taken for one. */
  readonly sitters: string[];
  private readonly surfaces: SurfaceCache;
  private readonly walls: string[];
  private readonly floors: string[];
  /** The sitters of each cell's paintings, settled at the start so that they do not depend on the way walked. */
  private readonly hung = new Map<number, Partial<Record<Direction, string>>>();
  /** It has an entry for every cell that is built. */
  private readonly torches = new Map<number, Direction[]>();
  private builtFrom = -1;

  constructor(
    private readonly assets: Assets,
    private readonly gallery: Gallery,
    private readonly maze: Maze,
    level: number,
  ) {
    const themes = themesAt(assets, level);
    [this.theme] = themes;
    this.walls = [...new Set(themes.flatMap(({ walls }) => walls))];
    this.floors = [...new Set(themes.flatMap(({ floors }) => floors))];
    const sitters = shuffled(createRandom(maze.keyChest + maze.spawn + level), assets.sitters);
    const paintings = sitters.filter((sitter) => gallery.fitsFrame(sitter)).slice(0, PAINTINGS);
    this.sitters = sitters.filter((sitter) => !paintings.includes(sitter));
    this.surfaces = new SurfaceCache(gallery);
    this.world = new World(tintOf(assets.art, this.theme));

    let count = 0;
    maze.cells.forEach((type, cell) => {
      if (this.isPassage(cell) || (type !== 'path' && type !== 'spawn')) return;
      const ways = waysOut(maze, cell);
      const sides: Partial<Record<Direction, string>> = {};
      for (const side of DIRECTIONS) {
        if (ways.includes(side) || !ways.includes(opposite(side))) continue;
        if (ways.length > 2 || choiceAt([true, false, false], cell, side))
          sides[side] = paintings[count++ % paintings.length] as string;
      }
      this.hung.set(cell, sides);
    });
  }

  /** Builds whatever may be seen from a cell and is not there yet. */
  buildAround(from: number): void {
    if (from === this.builtFrom) return;
    this.builtFrom = from;
    for (const cell of cellsInView(this.maze, from, Infinity)) {
      if (this.torches.has(cell)) continue;
      this.torches.set(cell, this.isLit(cell) ? this.wallsOf(cell) : []);
      const { x, y } = middleOf(this.maze, cell);
      this.world.open(Math.floor(x), Math.floor(y), this.build(cell));
    }
  }

  /** The walls of a built cell on which a torch hangs. */
  torchesIn(cell: number): Direction[] {
    return this.torches.get(cell) ?? [];
  }

  /** The stretch between two rooms. Its number is odd, since a row has an odd count of cells. */
  private isPassage(cell: number): boolean {
    return cell % 2 === 1;
  }

  private isLit(cell: number): boolean {
    if (!this.isPassage(cell) || this.maze.cells[cell] === 'wall') return false;
    const ends = DIRECTIONS.map((side) => this.maze.cells[beside(this.maze, cell, side)]);
    const leadsToSomething = ends.some((type) => type !== 'wall' && type !== 'path');
    return leadsToSomething || choiceAt([true, false, false], cell, this.maze.spawn);
  }

  private wallsOf(cell: number): Direction[] {
    return DIRECTIONS.filter((side) => this.maze.cells[beside(this.maze, cell, side)] === 'wall');
  }

  private ofDistrict(options: string[], cell: number): string {
    const { x, y } = middleOf(this.maze, cell);
    const [column, row] = [Math.floor((x - 1) / DISTRICT), Math.floor((y - 1) / DISTRICT)];
    return options[(column + row * (options.length > 2 ? 2 : 1)) % options.length] as string;
  }

  private build(cell: number): OpenCell {
    const { maze } = this;
    const flames = DIRECTIONS.filter((side) => this.isLit(beside(maze, cell, side))).map(
      (side) => STEP[side],
    );
    const isLit = this.isLit(cell);
    const pools = (isLit ? [{ x: 0, y: 0 }] : flames).map(({ x, y }) => ({
      x: x + 0.5,
      y: y + 0.5,
      out: 0,
      ...SPILL,
    }));
    const flat = (sprite: string, ambient: number, glows: Glow[]): Surface =>
      this.surfaces.get({
        width: CELL,
        height: CELL,
        layers: [{ sprite, x: 0, y: 0 }],
        glows,
        ambient,
        topShadow: 0,
      });
    const walls: OpenCell['walls'] = {};
    for (const side of this.wallsOf(cell)) {
      const [forward, across] = [STEP[side], STEP[turned(side, 1)]];
      const spills = flames.map(({ x, y }) => ({
        x: 0.5 + x * across.x + y * across.y,
        y: HALO.y,
        out: 0.5 - (x * forward.x + y * forward.y),
        ...SPILL,
      }));
      walls[side] = this.wall(cell, side, isLit ? [HALO] : spills);
    }
    const isExit = cell === maze.exit;
    return {
      walls,
      floor: isExit
        ? flat('exit-floor', 3, [])
        : flat(this.ofDistrict(this.floors, cell), AMBIENT + 0.3, pools),
      ceiling: flat(this.theme.ceiling, isExit ? 2.5 : -0.6, pools),
    };
  }

  private wall(cell: number, side: Direction, glows: Glow[]): Surface {
    const stone = this.ofDistrict(this.walls, cell);
    const layers: Layers = [{ sprite: stone, x: 0, y: 0 }];
    const recipe = { width: CELL, height: WALL_TEXELS, layers, glows, ambient: AMBIENT, topShadow: 0.8 };
    const hang = (sprite: string, y: number): Surface => {
      layers.push({ sprite, x: (CELL - this.gallery.still(sprite).width) >> 1, y });
      return this.surfaces.get({ ...recipe, glows: [], ambient: LANDMARK_LIGHT, topShadow: 0 });
    };
    const { maze, theme } = this;
    const type = maze.cells[cell];
    if (type === 'exit') return this.surfaces.get({ ...recipe, ambient: 2.6 });
    if (this.isPassage(cell)) {
      const right = CELL - this.gallery.still(theme.pillar).width;
      layers.push({ sprite: theme.pillar, x: 0, y: 0 }, { sprite: theme.pillar, x: right, y: 0 });
    } else if (type !== 'statue' && waysOut(maze, cell).includes(opposite(side))) {
      // This wall ends a corridor, so it is seen square on and from afar.
      const chest = maze.chests.find((each) => each.cell === cell);
      if (chest) return hang(`banners/${chest.emblem}`, 7);
      const sitter = this.hung.get(cell)?.[side];
      if (sitter) return hang(this.gallery.painting(sitter), 14);
      if (this.assets.art.has(`${stone}-middle`)) layers.push({ sprite: `${stone}-middle`, x: 0, y: 0 });
    }
    return this.surfaces.get(recipe);
  }
}
