import type { Point } from '../../../../engine/core/grid.ts';
import { middleOf, TILE } from '../../../../engine/core/tiles.ts';
import { createGround, type Ground, LIGHT_PARTS } from '../../../../engine/ground.ts';
import type { Art, Bitmap } from '../../../../engine/sprites.ts';
import { COLUMNS, markAt, MARKS, type Room, ROWS, tilesOf } from '../../rules/rooms.ts';

export const FLOOR = { width: COLUMNS * TILE, height: ROWS * TILE };
/** In pixels: the height of a wall's face, and the width of its top. */
const FACE = 32;
export const CAP = 10;
/** How far above the floor a light hangs. */
export const SCONCE = 18;

/** In steps of light. A flat area's is a whole number of quarters, which no darkness leaves dithered. */
const LIGHT = {
  middle: 3,
  most: 2.5,
  corner: -0.5,
  face: 0.25,
  cap: 0.5,
  beyond: -1.5,
  flame: 3.3,
  dyed: 1.5,
};
const FLAME_PIXELS_A_STEP = 11;

export interface Painted extends Ground {
  /** Where the floor's top left corner lies. */
  origin: Point;
  /** The places of the pixels that ripple. */
  pool: number[];
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;
const texel = ({ pixels, width, height }: Bitmap, x: number, y: number): number =>
  pixels[wrap(y, height) * width + wrap(x, width)] as number;

/** Reads a room's map by the pixel. */
function survey(room: Room): {
  mark: (x: number, y: number) => string;
  faceDepth: (x: number, y: number) => number;
} {
  const mark = (x: number, y: number): string => markAt(room, Math.floor(x / TILE), Math.floor(y / TILE));
  /** How far above the floor a pixel of a wall's face is, or 0 if it is no face. */
  function faceDepth(x: number, y: number): number {
    const foot = (Math.floor(y / TILE) + 1) * TILE;
    const floor = mark(x, foot) === MARKS.wall ? foot + TILE : foot;
    if (mark(x, floor) === MARKS.wall) return 0;
    // A block that stands in the room keeps some of itself for its top.
    const isBlock = mark(x, floor - FACE - 1) !== MARKS.wall;
    return floor - y <= (isBlock ? TILE : FACE) ? floor - y : 0;
  }
  return { mark, faceDepth };
}

/** Brightens the ground about each flame. */
function kindle({ width, height, light, origin }: Painted, room: Room): void {
  const reach = Math.ceil(LIGHT.flame * FLAME_PIXELS_A_STEP);
  for (const tile of tilesOf(room, MARKS.light)) {
    const flame = { x: origin.x + middleOf(tile).x, y: origin.y + tile.y * TILE - SCONCE };
    for (let y = flame.y - (FACE - SCONCE); y < Math.min(height, flame.y + reach); y++) {
      for (let x = Math.max(0, flame.x - reach); x < Math.min(width, flame.x + reach); x++) {
        const steps = LIGHT.flame - Math.hypot(x - flame.x, y - flame.y) / FLAME_PIXELS_A_STEP;
        if (steps > 0)
          light[y * width + x] = Math.max(
            light[y * width + x] ?? 0,
            Math.min(LIGHT.most, steps) * LIGHT_PARTS,
          );
      }
    }
  }
}

/** Darkens an oval of the floor, under something that never moves. */
export function castShadow({ width, light, origin, shaded }: Painted, at: Point, radius: number): void {
  shaded.table = null;
  for (let dy = -3; dy <= 3; dy++) {
    const half = Math.round(radius * Math.sqrt(1 - (dy * dy) / 12));
    for (let dx = -half; dx < half; dx++) {
      const place = (origin.y + at.y + dy) * width + origin.x + at.x + dx + 2;
      light[place] = (light[place] ?? 0) - LIGHT_PARTS;
    }
  }
}

/** Moves the pattern on a pool. */
export function ripple({ width, colors, pool, shaded }: Painted, texture: Bitmap, shift: number): void {
  shaded.table = null;
  for (const at of pool) {
    const y = Math.floor(at / width);
    colors[at] = texel(texture, (at % width) + (y & 4 ? shift : -shift), y);
  }
}

/** Lays a room's floor and walls, and lights them: warm in the middle and by the flames, cool at the edges. */
export function paintRoom(art: Art, room: Room, width: number, height: number, origin: Point): Painted {
  const painted: Painted = { ...createGround(width, height), origin, pool: [] };
  const { colors, light } = painted;
  const [floor, wall, cap, carpet] = [
    art.still(`floors/${room.floor}`),
    art.still(`walls/${room.wall}`),
    art.still('walls/cap'),
    art.still(`carpets/${room.carpet}`),
  ];
  const [ink, bank, ledge] = [art.color('s0'), art.color('s2'), art.color('s5')];
  const trim = art.color(room.carpet === 'planks' ? 'w1' : 'y1');
  const { mark, faceDepth } = survey(room);
  const isRug = (x: number, y: number): boolean => mark(x, y) === MARKS.carpet;
  // A carpet runs on under the door, and out to the entrance.
  const isCarpet = (x: number, y: number): boolean =>
    y < 0 ||
    isRug(x, y) ||
    (mark(x, y) === MARKS.door && isRug(x, y + TILE)) ||
    (mark(x, y) === MARKS.entrance && isRug(x, y - TILE));

  // Whether each pixel is of the room's inside. A wall's top is whatever lies near that.
  const inside = new Uint8Array(width * height);
  function put(at: number, color: number, steps: number): void {
    colors[at] = color;
    light[at] = steps * LIGHT_PARTS;
    inside[at] = 1;
  }
  function layFloor(x: number, y: number, at: number): void {
    const away = ((x - FLOOR.width / 2) / 160) ** 2 + ((y - FLOOR.height / 2) / 90) ** 2;
    const shaded = mark(x, y - 4) === MARKS.wall || mark(x - 3, y) === MARKS.wall;
    const steps = Math.max(LIGHT.corner, Math.min(LIGHT.most, LIGHT.middle * (1 - away))) - Number(shaded);
    const here = mark(x, y);
    if (here === MARKS.pool) {
      const isPool = (dx: number, dy: number): boolean => mark(x + dx, y + dy) === MARKS.pool;
      if (!isPool(-1, 0) || !isPool(1, 0) || !isPool(0, 1) || !isPool(0, -1)) return put(at, ink, 0);
      if (!isPool(0, -5)) return put(at, x % 8 === 0 ? ink : bank, 0.5);
      painted.pool.push(at);
      return put(at, ink, isPool(0, -8) && isPool(-3, 0) ? 0.75 : -0.25);
    }
    if (!isCarpet(x, y)) return put(at, texel(floor, x, y), steps);
    const nearEdge = (by: number): boolean =>
      [-by, 0, by].some((dx) => [-by, 0, by].some((dy) => !isCarpet(x + dx, y + dy)));
    const color = !nearEdge(3)
      ? texel(carpet, x, y)
      : !nearEdge(2)
        ? trim
        : nearEdge(1)
          ? ink
          : texel(carpet, 0, 1);
    put(at, color, Math.min(LIGHT.dyed, steps));
  }

  for (let y = -FACE; y < FLOOR.height; y++) {
    for (let x = 0; x < FLOOR.width; x++) {
      const at = (origin.y + y) * width + origin.x + x;
      const depth = mark(x, y) === MARKS.wall ? faceDepth(x, y) : -1;
      if (depth < 0) layFloor(x, y, at);
      else if (depth > 0)
        put(at, depth === 1 ? ink : depth <= 3 ? ledge : texel(wall, x, -depth), LIGHT.face);
    }
  }

  const distance = spread(inside, width, CAP);
  distance.forEach((away, at) => {
    if (away === 0) return;
    const [x, y] = [(at % width) - origin.x, Math.floor(at / width) - origin.y];
    const isTop = away <= CAP;
    colors[at] = away === 1 || away === CAP ? ink : isTop ? texel(cap, x + 8, y + 8) : texel(wall, x, y);
    light[at] = (isTop ? LIGHT.cap - Number(away === 2) : LIGHT.beyond) * LIGHT_PARTS;
  });
  kindle(painted, room);
  return painted;
}

/** Each pixel's distance from a mask in king's moves, up to one past `most`. */
function spread(mask: Uint8Array, width: number, most: number): Uint8Array {
  const distance = mask.map((set) => (set ? 0 : most + 1));
  for (const way of [1, -1]) {
    for (let at = way > 0 ? 0 : mask.length - 1; at >= 0 && at < mask.length; at += way) {
      const above = at - way * width;
      const nearest = Math.min(
        distance[at - way] ?? most,
        distance[above - 1] ?? most,
        distance[above] ?? most,
        distance[above + 1] ?? most,
      );
      distance[at] = Math.min(distance[at] as number, nearest + 1);
    }
  }
  return distance;
}
