import { decode } from 'fast-png';
import type { Palette } from '../../src/formats/art.ts';
import {
  type Bitmap,
  createBitmap,
  paste,
  setPixel,
  stillOf,
  toFrame,
  toPng,
} from '../../tools/art/bitmap.ts';
import { buildArtPack } from '../../tools/art/build.ts';
import { channels, colorNamed } from '../../tools/art/palette.ts';
import { type Atlas, Bouncing, eachTile, HEIGHT, SIZE, TEXT_HEIGHT, TILES, WIDTH } from './scene.ts';

const FLOOR = 'floors/flags';
const RAMPS = ['r', 'y', 'g', 't'];
/** An engine that draws through floating-point colours may be this far out in a channel. */
const CHANNEL_SLACK = 2;
/** The shortest line has many more pixels than this that are so light in every channel. */
const LEAST_LETTERING = 20;
const LETTERING_LIGHT = 150;

function ball(palette: Palette, ramp: string): Bitmap {
  const bitmap = createBitmap(SIZE, SIZE);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const out = Math.hypot(x - 7.5, y - 7.5);
      const name = out > 7 ? 's0' : ramp + (Math.hypot(x - 5, y - 5) < 4 ? 2 : 1);
      if (out <= 8) setPixel(bitmap, x, y, colorNamed(palette, name));
    }
  }
  return bitmap;
}

/** The pictures that every engine is given, and what each should make of them. */
export class Pictures {
  private readonly palette: Palette;
  private readonly bitmaps: Bitmap[];

  constructor() {
    const { palette, sprites } = buildArtPack('quiz', { only: new RegExp(`^${FLOOR}$`) });
    const floor = sprites[FLOOR];
    if (!floor) throw new Error(`The quiz has no art named "${FLOOR}".`);
    const tiles = Array.from({ length: TILES }, (_, place) => {
      const tile = createBitmap(SIZE, SIZE);
      paste(tile, stillOf(floor), -(place % 4) * SIZE, -Math.floor(place / 4) * SIZE);
      return tile;
    });
    this.palette = palette;
    this.bitmaps = [...tiles, ...RAMPS.map((ramp) => ball(palette, ramp))];
  }

  files(): Record<string, string | Uint8Array> {
    const sheet = createBitmap(this.bitmaps.length * SIZE, SIZE);
    this.bitmaps.forEach((bitmap, place) => paste(sheet, bitmap, place * SIZE, 0));
    const atlas: Atlas = { palette: this.palette, pictures: this.bitmaps.map(toFrame) };
    return { 'atlas.png': toPng(sheet, this.palette), 'atlas.json': JSON.stringify(atlas) };
  }

  /** What is wrong with a screenshot of the held scene, if anything. Below the text, every pixel must match. */
  faultIn(screenshot: Uint8Array, sprites: number): string | null {
    const { data, channels: pitch } = decode(screenshot);
    let [wrong, lettering] = [0, 0];
    this.heldScene(sprites).pixels.forEach((color, at) => {
      const seen = [...data.subarray(at * pitch, at * pitch + 3)];
      const due = channels(this.palette.colors[color] ?? 0);
      if (seen.every((channel, i) => Math.abs(channel - (due[i] as number)) <= CHANNEL_SLACK)) return;
      if (at >= TEXT_HEIGHT * WIDTH) wrong++;
      else if (Math.min(...seen) >= LETTERING_LIGHT) lettering++;
    });
    if (wrong > 0) return `${wrong} pixels are wrong`;
    return lettering < LEAST_LETTERING ? 'the line of text is missing' : null;
  }

  private heldScene(sprites: number): Bitmap {
    const scene = createBitmap(WIDTH, HEIGHT);
    const bouncing = new Bouncing(sprites);
    bouncing.hold();
    eachTile((tile, column, row) => paste(scene, this.bitmaps[tile] as Bitmap, column * SIZE, row * SIZE));
    for (const { picture, x, y } of bouncing.balls) paste(scene, this.bitmaps[picture] as Bitmap, x, y);
    return scene;
  }
}
