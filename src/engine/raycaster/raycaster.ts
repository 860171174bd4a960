import type { Framebuffer } from '../framebuffer.ts';
import { columnLight, fogAt, shadeOf, slantShade } from './light.ts';
import { CELL, lightOffset } from './surface.ts';
import { drawThings, type Target } from './things.ts';
import { type Camera, cellAt, type Thing, WALL_HEIGHT, WALL_TEXELS, type World } from './world.ts';

/** Beyond this many cells, fog has hidden everything. */
const FAR = 16;

/**
 * Draws a world in first person. In the pixel loops, `texel + light` holds a step of light in bits 10 to 13
 * and a colour in bits 0 to 5, and those together are a place in the shade table. What those loops count with
 * is cut to an integer by `| 0`, since one -0 from rounding would have them compiled for fractions.
 */
export class Raycaster {
  /** Low quality casts every other column of the walls and floor. */
  coarse = false;
  private readonly target: Target;
  private readonly wallTop: Int16Array;
  private readonly wallBottom: Int16Array;
  /** The walls and floor as last drawn. While the camera rests, only the things before them are drawn again. */
  private readonly backdrop: Uint32Array;
  private backdropOf: { world: World; pose: string } | null = null;

  constructor(readonly frame: Framebuffer) {
    const { width } = frame;
    this.target = { frame, depths: new Float32Array(width), columnLight: columnLight(width) };
    this.wallTop = new Int16Array(width);
    this.wallBottom = new Int16Array(width);
    this.backdrop = new Uint32Array(frame.pixels.length);
  }

  render(world: World, camera: Camera, things: readonly Thing[]): void {
    const pose = [this.coarse, ...Object.values(camera)].join();
    if (this.backdropOf?.world !== world || this.backdropOf.pose !== pose) {
      this.frame.shades.useTint(world.tint);
      this.drawWalls(world, camera);
      this.drawFloorAndCeiling(world, camera);
      this.backdropOf = { world, pose };
    }
    this.frame.pixels.set(this.backdrop);
    drawThings(this.target, camera, things, FAR);
  }

  private drawWalls(world: World, camera: Camera): void {
    const { width, height } = this.frame;
    const { backdrop, wallTop, wallBottom, coarse } = this;
    const { depths, columnLight: edges } = this.target;
    const shades = this.frame.shades.firelit;
    const sin = Math.sin(camera.angle);
    const cos = Math.cos(camera.angle);
    const stride = coarse ? 2 : 1;

    for (let x = 0; x < width; x += stride) {
      const slope = (x + 0.5 - width / 2) / camera.focal;
      const rayX = sin + cos * slope;
      const rayY = sin * slope - cos;
      let cellX = Math.floor(camera.x);
      let cellY = Math.floor(camera.y);
      const spanX = Math.abs(1 / rayX);
      const spanY = Math.abs(1 / rayY);
      let nextX = (rayX < 0 ? camera.x - cellX : cellX + 1 - camera.x) * spanX;
      let nextY = (rayY < 0 ? camera.y - cellY : cellY + 1 - camera.y) * spanY;
      let texels: Uint16Array | null = null;
      let depth = 0;
      let side = 0;
      while (!texels && depth < FAR) {
        const cell = cellAt(cellX, cellY);
        if (nextX < nextY) {
          depth = nextX;
          side = rayX < 0 ? 3 : 1;
          nextX += spanX;
          cellX += rayX < 0 ? -1 : 1;
        } else {
          depth = nextY;
          side = rayY < 0 ? 0 : 2;
          nextY += spanY;
          cellY += rayY < 0 ? -1 : 1;
        }
        if (depth >= camera.near) texels = world.walls[cell * 4 + side] ?? null;
      }

      const scale = camera.focal / depth;
      const top = camera.horizon - (WALL_HEIGHT - camera.eye) * scale;
      const first = texels ? Math.max(0, Math.ceil(top - 0.5)) | 0 : 0;
      const end = texels ? Math.min(height, Math.ceil(top + WALL_HEIGHT * scale - 0.5)) | 0 : 0;
      const twin = Math.min(stride - 1, width - 1 - x);
      depths[x] = depths[x + twin] = depth;
      wallTop[x] = wallTop[x + twin] = first;
      wallBottom[x] = wallBottom[x + twin] = end;
      if (!texels) continue;

      const along = side & 1 ? camera.y + rayY * depth : camera.x + rayX * depth;
      const column = Math.floor((along - Math.floor(along)) * CELL) | 0;
      const u = side < 2 ? column : CELL - 1 - column;
      const fog = lightOffset(-fogAt(depth) - slantShade(side & 1 ? sin : cos));
      const stepV = Math.floor((CELL / scale) * 65536) | 0;
      const firstV = Math.min(Math.floor((first + 0.5 - top) * stepV), WALL_TEXELS * 65536 - 1) | 0;
      // The dither repeats every four rows, so each of four passes has one light all the way down.
      for (let pass = 0; pass < 4; pass++) {
        const light = fog + (edges[((first + pass) & 3) * width + x] as number);
        const stop = end * width;
        let v = (firstV + pass * stepV) | 0;
        for (let at = (first + pass) * width + x; at < stop; at += width * 4, v = (v + stepV * 4) | 0) {
          const pixel = shadeOf(shades, (texels[((v >> 16) << 6) | u] as number) + light);
          backdrop[at] = pixel;
          if (twin) backdrop[at + 1] = pixel;
        }
      }
    }
  }

  private drawFloorAndCeiling(world: World, camera: Camera): void {
    const { width, height } = this.frame;
    const { backdrop, wallTop, wallBottom, coarse } = this;
    const edges = this.target.columnLight;
    const shades = this.frame.shades.firelit;
    const dark = shades[0] as number;
    const sin = Math.sin(camera.angle);
    const cos = Math.cos(camera.angle);
    const leftSlope = (0.5 - width / 2) / camera.focal;

    let [lowestTop, highestBottom] = [0, height];
    for (let x = 0; x < width; x++) {
      lowestTop = Math.max(lowestTop, wallTop[x] as number);
      highestBottom = Math.min(highestBottom, wallBottom[x] as number);
    }

    for (let y = 0; y < height; y++) {
      if (y >= lowestTop && y < highestBottom) continue;
      const below = y + 0.5 - camera.horizon;
      const isFloor = below > 0;
      const surfaces = isFloor ? world.floors : world.ceilings;
      const rise = isFloor ? camera.eye : WALL_HEIGHT - camera.eye;
      const depth = Math.min(FAR, (rise * camera.focal) / Math.abs(below));
      // The floor at the hero's feet is dimmed too, which keeps the eye on the middle of the room.
      const underfoot = isFloor ? Math.min(1.6, Math.max(0, 1.75 - depth) * 2.2) : 0;
      const fog = lightOffset(-fogAt(depth) - underfoot);
      // Places are in cells with 16 bits of fraction, so the six bits below the point pick the texel.
      let placeX = Math.floor((camera.x + (sin + cos * leftSlope) * depth) * 65536) | 0;
      let placeY = Math.floor((camera.y + (sin * leftSlope - cos) * depth) * 65536) | 0;
      const stepX = Math.round(((cos * depth) / camera.focal) * 65536) | 0;
      const stepY = Math.round(((sin * depth) / camera.focal) * 65536) | 0;
      const edgeRow = (y & 3) * width;
      let lastCell = -1;
      let texels: Uint16Array | null = null;
      for (let x = 0, at = y * width; x < width; x++, at++, placeX += stepX, placeY += stepY) {
        if (y >= (wallTop[x] as number) && y < (wallBottom[x] as number)) continue;
        if (coarse && x & 1) {
          backdrop[at] = backdrop[at - 1] as number;
          continue;
        }
        const cell = cellAt(placeX >> 16, placeY >> 16);
        if (cell !== lastCell) {
          lastCell = cell;
          texels = surfaces[cell] as Uint16Array | null;
        }
        if (texels) {
          const texel = texels[((placeY >> 4) & 0xfc0) | ((placeX >> 10) & 63)] as number;
          backdrop[at] = shadeOf(shades, texel + fog + (edges[edgeRow + x] as number));
        } else {
          // Rounding can put the pixel next to a wall just beyond it. The wall covers that, or it would be a speck.
          const wallRow = isFloor ? y - 1 : y + 1;
          const touchesWall = wallRow >= (wallTop[x] as number) && wallRow < (wallBottom[x] as number);
          backdrop[at] = touchesWall ? (backdrop[wallRow * width + x] as number) : dark;
        }
      }
    }
  }
}
