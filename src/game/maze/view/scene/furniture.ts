import { type Direction, opposite, type Point, STEP, turned } from '../../../../engine/core/grid.ts';
import { CELL, type Surface, SurfaceCache } from '../../../../engine/raycaster/surface.ts';
import { type Billboard, standing, type Thing, WALL_TEXELS } from '../../../../engine/raycaster/world.ts';
import { type Art, type Bitmap, type Clip, frameAt } from '../../../../engine/sprites.ts';
import { cellOf, type Maze, middleOf, waysOut } from '../../rules/maze.ts';
import { REVEAL_TICKS, SHUT_TICKS } from '../../rules/rules.ts';
import type { MazeView } from '../../rules/state.ts';
import { type Corridors, FLAME_HEIGHT } from './corridors.ts';
import type { Gallery } from './gallery.ts';
import { cellsInView } from './sight.ts';

/** The cells that one pixel of each covers. */
const CHEST_PIXEL = 0.007;
const STATUE_PIXEL = 0.0078;
const TORCH_PIXEL = 0.0095;
const EXIT_LIGHT = 1.95;

/** How a chest looks. It follows from the phase alone, so a chest that has shut again cannot differ from the rest. */
export function chestAt(art: Art, cell: number, phase: MazeView['phase'], tick: number): Bitmap {
  const shut = art.still('maze-chest');
  if (!('chest' in phase) || phase.chest !== cell) return shut;
  const age = tick - phase.began;
  if (phase.kind === 'caught') {
    return frameAt(art.clip('maze-chest', age < REVEAL_TICKS ? 'open' : 'awake'), age);
  }
  const clip = art.clip('maze-chest', phase.find === 'key' ? 'open' : 'empty');
  return age < SHUT_TICKS ? frameAt(clip, Math.min(age, SHUT_TICKS - age)) : shut;
}

function ahead(from: Point, way: Direction, cells: number): Point {
  return { x: from.x + STEP[way].x * cells, y: from.y + STEP[way].y * cells };
}

interface Moment {
  view: MazeView;
  tick: number;
  /** What flames and the exit go by, which stands still at the fastest graphics. */
  flicker: number;
  focal: number;
}

/** The chests, statues, torches and exit that stand in a level. */
export class Furniture {
  readonly flame: Clip;
  /** Who sits for the statue in each cell. */
  private readonly statues = new Map<number, string>();
  private readonly portals = new Map<Bitmap, Surface>();
  private near = { from: -1, cells: [] as number[] };

  constructor(
    private readonly art: Art,
    private readonly gallery: Gallery,
    private readonly maze: Maze,
    private readonly corridors: Corridors,
  ) {
    const { sitters, theme } = corridors;
    this.flame = art.clip(theme.light);
    maze.cells.forEach((type, cell) => {
      if (type === 'statue') this.statues.set(cell, sitters[this.statues.size % sitters.length] as string);
    });
  }

  around(position: Point, moment: Moment): Thing[] {
    const from = cellOf(this.maze, position);
    if (from !== this.near.from) this.near = { from, cells: cellsInView(this.maze, from) };
    const things: Thing[] = [];
    for (const cell of this.near.cells) things.push(...this.in(cell, moment));
    return things;
  }

  private in(cell: number, moment: Moment): Thing[] {
    const { view, tick, flicker, focal } = moment;
    const middle = middleOf(this.maze, cell);
    const sitter = this.statues.get(cell);
    const statue = sitter && this.gallery.statue(sitter);
    if (statue)
      return [{ ...standing(statue, middle, Math.min(STATUE_PIXEL, 0.9 / statue.width) * focal), shadow: 0 }];
    if (cell === this.maze.exit) return [this.exit(moment)];
    if (this.maze.cells[cell] === 'chest') {
      const chest = standing(chestAt(this.art, cell, view.phase, tick), middle, CHEST_PIXEL * focal);
      return [chest, ...this.risingFrom(cell, moment)];
    }
    return this.corridors.torchesIn(cell).map((side, i) => ({
      ...standing(
        frameAt(this.flame, flicker + (cell + i) * this.flame.ticks),
        ahead(middle, side, 0.4),
        TORCH_PIXEL * focal,
      ),
      z: FLAME_HEIGHT - 0.28,
      light: 0.6,
      shadow: 0,
    }));
  }

  /** The key, or a moth, on its way out of an open chest. */
  private risingFrom(cell: number, { view: { phase }, tick, focal }: Moment): Billboard[] {
    if (phase.kind !== 'lid' || phase.chest !== cell) return [];
    const age = tick - phase.began - REVEAL_TICKS;
    const share = age / (SHUT_TICKS - REVEAL_TICKS);
    if (share < 0 || share >= 1) return [];
    const [out = 'north'] = waysOut(this.maze, cell);
    const front = ahead(middleOf(this.maze, cell), out, 0.06);
    if (phase.find === 'key') {
      const key = standing(this.art.still('maze-key'), front, CHEST_PIXEL * 1.3 * focal);
      return [{ ...key, z: 0.26 + 0.2 * Math.min(1, share * 3), shadow: 0 }];
    }
    const flutter = ahead(front, turned(out, 1), Math.sin(share * 9) * 0.25 * share);
    const moth = standing(frameAt(this.art.clip('moth'), age), flutter, CHEST_PIXEL * 1.4 * focal);
    return [{ ...moth, z: 0.3 + share * share, shadow: 0 }];
  }

  private exit({ view, flicker }: Moment): Thing {
    const { maze } = this;
    const bitmap = frameAt(this.art.clip('exit', view.hasKey ? 'idle' : 'locked'), flicker);
    const surface =
      this.portals.get(bitmap) ??
      new SurfaceCache({ still: () => bitmap }).get({
        width: CELL,
        height: WALL_TEXELS,
        layers: [{ sprite: 'exit', x: 0, y: 0 }],
        glows: [],
        ambient: EXIT_LIGHT,
        topShadow: 0,
      });
    this.portals.set(bitmap, surface);
    const back = opposite(waysOut(maze, maze.exit)[0] ?? 'north');
    const foot = ahead(middleOf(maze, maze.exit), back, 0.49);
    return {
      kind: 'panel',
      surface,
      left: ahead(foot, turned(back, -1), 0.5),
      right: ahead(foot, turned(back, 1), 0.5),
    };
  }
}
