import { type JSX, render } from 'preact';
import { createGround, drawGround } from '../../src/engine/ground.ts';
import { Art, type Bitmap, frameAt } from '../../src/engine/sprites.ts';
import { project, type Scene } from '../../src/engine/stage.ts';
import { useWatched, Watched } from '../../src/game/ui/watched.ts';
import { eachTile, fetchAtlas, HEIGHT, openScene, ROWS, SIZE, WIDTH } from './scene.ts';

const bouncing = openScene();
const { palette, pictures } = await fetchAtlas();
const idle = { ticks: 1, loop: false, frames: pictures };
const art = new Art({ palette, sprites: { atlas: { width: SIZE, height: SIZE, clips: { idle } } } });
const atlas = art.clip('atlas');

const ground = createGround(WIDTH, ROWS * SIZE);
eachTile((tile, column, row) => {
  const { pixels } = frameAt(atlas, tile);
  for (let y = 0; y < SIZE; y++)
    ground.colors.set(pixels.subarray(y * SIZE, (y + 1) * SIZE), (row * SIZE + y) * WIDTH + column * SIZE);
});

const line = new Watched('');
const corner = { x: 0, y: 0 };
const scene: Scene = {
  art,
  draw({ raycaster: { frame }, canvas }) {
    bouncing.step();
    drawGround(frame, ground, corner, { steps: 0, lantern: corner, radius: 0 });
    for (const { picture, x, y } of bouncing.balls) frame.draw(atlas.frames[picture] as Bitmap, x, y);
    frame.present(canvas);
    line.set(bouncing.line);
    return 0;
  },
};

function Line(): JSX.Element {
  return <p>{useWatched(line)}</p>;
}

render(<Line />, document.body.appendChild(document.createElement('main')));
project(scene, document.body.appendChild(document.createElement('canvas')), {
  width: WIDTH,
  height: HEIGHT,
  quality: 'high',
  reducedMotion: false,
  highContrast: false,
});
