// The floor: no engine, no clipping and no palette, and tiles that are laid once and then copied.
import { eachTile, HEIGHT, openScene, ROWS, SIZE, WIDTH } from './scene.ts';

const bouncing = openScene();
const sheet = await createImageBitmap(await (await fetch('atlas.png')).blob());
const reader = new OffscreenCanvas(sheet.width, SIZE).getContext('2d');
if (!reader) throw new Error('There is no canvas to read the atlas with.');
reader.drawImage(sheet, 0, 0);
const pictures = Array.from(
  { length: sheet.width / SIZE },
  (_, place) => new Int32Array(reader.getImageData(place * SIZE, 0, SIZE, SIZE).data.buffer),
);

function stamp(target: Int32Array, picture: Int32Array, left: number, top: number): void {
  for (let from = 0, at = top * WIDTH + left; from < SIZE * SIZE; at += WIDTH - SIZE) {
    for (const end = from + SIZE; from < end; from++, at++) {
      const pixel = picture[from] as number;
      if (pixel !== 0) target[at] = pixel;
    }
  }
}

const tiles = new Int32Array(WIDTH * ROWS * SIZE);
eachTile((tile, column, row) => stamp(tiles, pictures[tile] as Int32Array, column * SIZE, row * SIZE));
const background = tiles.subarray(0, WIDTH * HEIGHT);

const image = new ImageData(WIDTH, HEIGHT);
const pixels = new Int32Array(image.data.buffer);
const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
const context = canvas.getContext('2d');
const line = document.createElement('p');
document.body.append(canvas, line);

requestAnimationFrame(function frame() {
  bouncing.step();
  pixels.set(background);
  for (const { picture, x, y } of bouncing.balls) stamp(pixels, pictures[picture] as Int32Array, x, y);
  context?.putImageData(image, 0, 0);
  if (line.textContent !== bouncing.line) line.textContent = bouncing.line;
  requestAnimationFrame(frame);
});
