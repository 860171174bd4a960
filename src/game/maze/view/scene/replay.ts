import { halved, stacked } from '../../../../engine/bitmaps.ts';
import { systemClock } from '../../../../engine/clock.ts';
import type { Point } from '../../../../engine/core/grid.ts';
import { clamp } from '../../../../engine/core/numbers.ts';
import { TICK_MS } from '../../../../engine/core/rules.ts';
import type { Framebuffer } from '../../../../engine/framebuffer.ts';
import { Particles } from '../../../../engine/particles.ts';
import { tintOf } from '../../../../engine/raycaster/theming.ts';
import { shadeRow } from '../../../../engine/shades.ts';
import type { Art, Bitmap } from '../../../../engine/sprites.ts';
import type { Scene, Stage } from '../../../../engine/stage.ts';
import type { Look } from '../../../../formats/look.ts';
import type { MazeRun } from '../../../../formats/maze-save.ts';
import { portraitLayers } from '../../../ui/sprite.tsx';
import { cellOf, type Maze, middleOf } from '../../rules/maze.ts';
import type { Find } from '../../rules/state.ts';
import { type Assets, themesAt } from '../assets.ts';
import { emblemAt } from '../narration.ts';

/** The map's side, in art pixels. */
export const MAP_SIZE = 160;
/** A long walk is sped up to take about this many ticks, and a short one takes this many a cell. */
const WALK_TICKS = 660;
const SLOWEST_STEP = 9;
const CHEST_TICKS = 34;
const LEAD_IN = 30;
/** How long the fatal chest goes on flashing. */
const FLASH_TICKS = 150;
/** A cell's trail takes the next of these each time that it is walked again. */
const TRAIL_COLORS = ['y2', 'y1', 'r3', 'r2'];

export interface Beat {
  cell: number;
  tick: number;
  /** Set where the cell is a chest, which is opened and not entered. */
  find: Find | null;
}

/** A run's last level, timed for watching. */
export function beatsOf(maze: Maze, { trail }: MazeRun): Beat[] {
  const cells = trail.filter((cell) => (maze.cells[cell] ?? 'wall') !== 'wall');
  const step = Math.min(SLOWEST_STEP, WALK_TICKS / cells.length);
  const opened = new Set<number>();
  let tick = LEAD_IN;
  return cells.map((cell): Beat => {
    const first: Find = cell === maze.keyChest ? 'key' : 'nothing';
    const find: Find | null = maze.cells[cell] !== 'chest' ? null : opened.has(cell) ? 'again' : first;
    opened.add(cell);
    const beat = { cell, find, tick: tick + step };
    tick = beat.tick + (find ? CHEST_TICKS : 0);
    return beat;
  });
}

/** The maze from above. The player's face walks the trail again, lighting it, and opens each chest in its turn. */
export class ReplayScene implements Scene {
  readonly art: Art;
  private readonly beats: Beat[];
  private readonly face: Bitmap;
  private readonly banners = new Map<number, Bitmap>();
  private readonly particles: Particles;
  /** Pixels from one room to the next, the thickness of a wall, and the margin around the maze. */
  private readonly pitch: number;
  private readonly wall: number;
  private readonly margin: number;
  private readonly began = systemClock.now();
  private heard = 0;
  /** The maze with the trail so far, which each frame begins from. */
  private ground: {
    frame: Framebuffer;
    pixels: Uint32Array;
    beats: number;
    visits: Map<number, number>;
  } | null = null;

  constructor(
    private readonly assets: Assets,
    private readonly maze: Maze,
    private readonly run: MazeRun,
    look: Look,
    private readonly onFind: (find: Find) => void,
  ) {
    const { art } = assets;
    this.art = art;
    this.particles = new Particles(art);
    this.beats = beatsOf(maze, run);
    const layers = portraitLayers(art, look).map((layer) => ({ bitmap: art.still(layer), x: 0, y: 0 }));
    this.face = halved(stacked(30, 30, layers));
    const rooms = maze.size >> 1;
    this.pitch = Math.floor(MAP_SIZE / (rooms + 0.3));
    this.wall = Math.max(1, Math.round(this.pitch * 0.26));
    this.margin = (MAP_SIZE - rooms * this.pitch - this.wall) >> 1;
  }

  draw({ raycaster: { frame }, canvas, reducedMotion }: Stage): number {
    const { beats, maze, art } = this;
    const end = (beats[beats.length - 1]?.tick ?? 0) + FLASH_TICKS;
    const tick = reducedMotion ? end : Math.min(end, (systemClock.now() - this.began) / TICK_MS);
    const played = beats.filter((beat) => beat.tick <= tick);
    this.drawGround(frame, played);

    const finds = played.filter(({ find }) => find);
    this.mark(frame, art.still('map/exit'), this.placeOf(maze.exit));
    for (const { cell } of maze.chests) {
      const isOpened = finds.some((beat) => beat.cell === cell);
      this.mark(frame, art.still(isOpened ? 'map/opened' : 'map/chest'), this.placeOf(cell));
    }
    if (tick === end || finds.some(({ find }) => find === 'key')) {
      const { x, y } = this.placeOf(maze.keyChest);
      this.mark(frame, art.still('item/key-sun'), { x: x + 6, y: y - 5 });
    }
    const latest = finds[finds.length - 1];
    // The chest that has woken has eaten the player's token.
    for (const layer of latest?.find === 'again' ? [] : [art.still('map/token'), this.face]) {
      this.mark(frame, layer, this.walkerAt(played, tick));
    }
    if (latest) this.drawFind(frame, latest, tick, tick === end);
    for (const beat of played.slice(this.heard)) if (tick - beat.tick < CHEST_TICKS) this.announce(beat);
    this.heard = played.length;
    this.particles.draw(frame, tick);
    frame.present(canvas);
    return tick < end ? 0 : Infinity;
  }

  private announce({ cell, find, tick }: Beat): void {
    if (!find) return;
    this.onFind(find);
    const colors = { key: ['y2', 'y3'], nothing: ['s6'], again: ['r2', 'r3'] }[find];
    this.particles.add(
      { ...this.placeOf(cell), colors, count: 24, speed: 1.3, gravity: 0.03, life: 36 },
      tick,
    );
  }

  /** A chest's banner shows while it is opened. The fatal one's stays, and the chest is crossed. */
  private drawFind(
    frame: Framebuffer,
    { cell, find, tick: opened }: Beat,
    tick: number,
    isEnd: boolean,
  ): void {
    if (find !== 'again' && tick - opened > CHEST_TICKS) return;
    const { x, y } = this.placeOf(cell);
    const banner = this.banners.get(cell) ?? halved(this.art.still(`banners/${emblemAt(this.maze, cell)}`));
    this.banners.set(cell, banner);
    const isOn = isEnd || (tick - opened) % 30 < 20;
    this.mark(frame, banner, { x: clamp(x, 12, MAP_SIZE - 12), y: y + (y < 36 ? 21 : -21) });
    if (find === 'again' && isOn) this.mark(frame, this.art.still('map/cross'), { x, y });
  }

  private walkerAt(played: Beat[], tick: number): Point {
    const walked = played.filter(({ find }) => !find);
    const from = this.placeOf(walked[walked.length - 1]?.cell ?? this.maze.spawn);
    const [last, next] = [played[played.length - 1], this.beats[played.length]];
    if (!next || next.find) return from;
    const left = last ? last.tick + (last.find ? CHEST_TICKS : 0) : LEAD_IN;
    const share = Math.max(0, (tick - left) / (next.tick - left));
    const to = this.placeOf(next.cell);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  private drawGround(frame: Framebuffer, played: Beat[]): void {
    if (this.ground?.frame === frame) frame.pixels.set(this.ground.pixels);
    else {
      this.drawPlan(frame);
      this.ground = { frame, pixels: new Uint32Array(frame.pixels), beats: 0, visits: new Map() };
    }
    const { ground } = this;
    const walked = played.filter(({ find }) => !find);
    const thickness = Math.ceil(this.pitch / 8);
    for (; ground.beats < walked.length; ground.beats++) {
      const { cell } = walked[ground.beats] as Beat;
      const [a, b] = [this.placeOf(walked[ground.beats - 1]?.cell ?? this.maze.spawn), this.placeOf(cell)];
      // A trail that has forgotten its oldest steps does not begin beside the spawn.
      if (Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > this.pitch) continue;
      const stretch = a.x + b.x + (a.y + b.y) * 2 * MAP_SIZE;
      const visits = ground.visits.get(stretch) ?? 0;
      ground.visits.set(stretch, visits + 1);
      const color = this.art.color(TRAIL_COLORS[Math.min(visits, TRAIL_COLORS.length - 1)] as string);
      const [left, top] = [Math.min(a.x, b.x) - (thickness >> 1), Math.min(a.y, b.y) - (thickness >> 1)];
      frame.fill(left, top, Math.abs(a.x - b.x) + thickness, Math.abs(a.y - b.y) + thickness, color);
    }
    ground.pixels.set(frame.pixels);
  }

  /** Walls in the level's own stone, lit on top and casting a shadow on its floor. */
  private drawPlan(frame: Framebuffer): void {
    const { maze, art, pitch, wall, margin } = this;
    const [theme] = themesAt(this.assets, this.run.level);
    frame.shades.useTint(tintOf(art, theme));
    const floor = art.still(theme.floors[0] as string);
    const lineAt = (pixel: number): number =>
      2 * Math.floor((pixel - margin) / pitch) + Number((pixel - margin) % pitch >= wall);
    const typeAt = (x: number, y: number): string | undefined => {
      const at = { x: lineAt(x), y: lineAt(y) };
      return Math.min(x, y) < margin || Math.max(at.x, at.y) >= maze.size
        ? undefined
        : maze.cells[cellOf(maze, at)];
    };
    const shadow = wall >> 2;
    for (let y = 0; y < MAP_SIZE; y++) {
      for (let x = 0; x < MAP_SIZE; x++) {
        const type = typeAt(x, y);
        const isWall = (dx: number, dy: number): boolean => typeAt(x + dx, y + dy) === 'wall';
        const texel =
          pitch < 12 ? 3 : (floor.pixels[((y * 2) & 63) * floor.width + ((x * 2) & 63)] as number);
        const edge =
          wall < 3 ? 5 : !isWall(0, -1) || !isWall(-1, 0) ? 6 : !isWall(0, 1) || !isWall(1, 0) ? 3 : 5;
        const shade =
          type === 'wall' ? shadeRow(0) + edge : shadeRow(isWall(-shadow, -shadow) ? -3 : -2) + texel;
        frame.pixels[y * MAP_SIZE + x] = frame.shades.firelit[type ? shade : 0] as number;
      }
    }
  }

  private placeOf(cell: number): Point {
    const { x, y } = middleOf(this.maze, cell);
    const along = (line: number): number =>
      Math.floor(this.margin + (this.wall + (line - 0.5) * this.pitch) / 2);
    return { x: along(x), y: along(y) };
  }

  private mark(frame: Framebuffer, bitmap: Bitmap, { x, y }: Point): void {
    frame.draw(bitmap, x - (bitmap.width >> 1), y - (bitmap.height >> 1));
  }
}
