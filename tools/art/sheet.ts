import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import type { Palette, SpriteData } from '../../src/formats/art.ts';
import { type Bitmap, createBitmap, fromFrame, paste, toPng } from './bitmap.ts';
import { buildArtPack } from './build.ts';
import { colorNamed } from './palette.ts';
import { ART_FOLDER } from './source.ts';

const SCALE = 3;
const WIDTH = 512;
const GAP = 4;

/** Sets every frame out like words on a page, starting a new line for a clip that would not fit. */
function contactSheet(sprites: SpriteData[], palette: Palette): Bitmap {
  const placed: { frame: Bitmap; x: number; y: number }[] = [];
  let [x, y, bottom] = [GAP, GAP, GAP];
  const makeRoom = (width: number): void => {
    if (x + width > WIDTH) [x, y] = [GAP, bottom];
  };
  for (const sprite of sprites) {
    for (const clip of Object.values(sprite.clips)) {
      makeRoom(clip.frames.length * (sprite.width + GAP));
      for (const frame of clip.frames) {
        makeRoom(sprite.width);
        placed.push({ frame: fromFrame(sprite, frame), x, y });
        x += sprite.width + GAP;
        bottom = Math.max(bottom, y + sprite.height + GAP);
      }
    }
  }
  const sheet = createBitmap(WIDTH * SCALE, bottom * SCALE, colorNamed(palette, 's2'));
  for (const place of placed) paste(sheet, place.frame, place.x * SCALE, place.y * SCALE, SCALE);
  return sheet;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'screenshots/art.png' } },
});
const only = new RegExp(positionals.join('|'));
const packs = readdirSync(ART_FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((folder) => buildArtPack(folder.name, { only }));
const sprites = packs.flatMap((pack) => Object.entries(pack.sprites));

if (packs[0] && sprites.length > 0) {
  const { palette } = packs[0];
  const sheet = contactSheet(
    sprites.map(([, sprite]) => sprite),
    palette,
  );
  mkdirSync(dirname(values.out), { recursive: true });
  writeFileSync(values.out, toPng(sheet, palette));
  console.log(`${values.out}: ${sprites.map(([name]) => name).join(', ')}`);
} else {
  console.error(`No sprite's name matches ${only}.`);
  process.exitCode = 1;
}
