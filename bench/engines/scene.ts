import type { Palette } from '../../src/formats/art.ts';

export const WIDTH = 480;
export const HEIGHT = 270;
export const SIZE = 16;
export const COLUMNS = 30;
export const ROWS = 17;
/** The atlas is one row of pictures: these tiles, and then these sprites. */
export const TILES = 16;
export const KINDS = 4;
/** Each engine letters the line in its own way, within this many pixels of the top. */
export const TEXT_HEIGHT = 20;
const FRAMES_A_COUNT = 60;
/** When the scene is held, it shows this frame. Most sprites have bounced by then. */
const HELD_FRAME = 300;

/** The atlas for those that draw from palette colours. The peers load it as atlas.png. */
export interface Atlas {
  palette: Palette;
  pictures: string[];
}

export interface Ball {
  picture: number;
  x: number;
  y: number;
  dx: number;
  dy: number;
}

function tileAt(column: number, row: number): number {
  return (row % 4) * 4 + (column % 4);
}

export function eachTile(visit: (tile: number, column: number, row: number) => void): void {
  for (let row = 0; row < ROWS; row++)
    for (let column = 0; column < COLUMNS; column++) visit(tileAt(column, row), column, row);
}

function ballAt(index: number): Ball {
  // Whole pixels leave no rounding for the engines to disagree about.
  const scatter = (salt: number, range: number): number =>
    (Math.imul((index + salt) * (index + 7 * salt), 0x9e3779b1) >>> 8) % range;
  const speed = (salt: number): number => (scatter(salt, 2) * 2 - 1) * (1 + scatter(salt + 1, 3));
  const place = { x: scatter(11, WIDTH - SIZE), y: scatter(23, HEIGHT - SIZE) };
  return { picture: TILES + (index % KINDS), ...place, dx: speed(37), dy: speed(53) };
}

/** What every engine shows. It moves one step for each frame drawn, so that a slow engine has no more to work out. */
export class Bouncing {
  readonly balls: Ball[];
  frames = 0;
  private held = false;

  constructor(count: number) {
    this.balls = Array.from({ length: count }, (_, index) => ballAt(index));
  }

  /** It changes as often as a game's clock does. */
  get line(): string {
    return `Score ${Math.floor(this.frames / FRAMES_A_COUNT)}`;
  }

  step(): void {
    this.frames++;
    if (!this.held) this.move();
  }

  /** Stops at one known picture, which the engine goes on drawing. */
  hold(): void {
    this.balls.forEach((ball, index) => Object.assign(ball, ballAt(index)));
    for (let frame = 0; frame < HELD_FRAME; frame++) this.move();
    this.held = true;
  }

  private move(): void {
    for (const ball of this.balls) {
      if (ball.x + ball.dx < 0 || ball.x + ball.dx > WIDTH - SIZE) ball.dx = -ball.dx;
      if (ball.y + ball.dy < 0 || ball.y + ball.dy > HEIGHT - SIZE) ball.dy = -ball.dy;
      ball.x += ball.dx;
      ball.y += ball.dy;
    }
  }
}

/** In a page: the scene with as many sprites as the address asks for, where the benchmark can reach it. */
export function openScene(): Bouncing {
  const bouncing = new Bouncing(Number(new URLSearchParams(location.search).get('sprites')));
  Object.assign(window, { bouncing });
  return bouncing;
}

export function wantsCanvas(): boolean {
  return new URLSearchParams(location.search).get('mode') === 'canvas';
}

export async function fetchAtlas(): Promise<Atlas> {
  return (await fetch('atlas.json')).json();
}
