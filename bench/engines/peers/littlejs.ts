// LittleJS's fast ways: its release build, a cached tile layer, its image font, and tiles drawn with no objects.
import {
  drawTile,
  engineImageFont,
  engineInit,
  setCameraPos,
  setCameraScale,
  setCanvasFixedSize,
  setGamepadsEnable,
  setGLEnable,
  setSoundEnable,
  tile,
  type TileInfo,
  TileLayer,
  TileLayerData,
  vec2,
} from 'littlejsengine';
import {
  COLUMNS,
  eachTile,
  HEIGHT,
  KINDS,
  openScene,
  ROWS,
  SIZE,
  TILES,
  wantsCanvas,
  WIDTH,
} from '../scene.ts';

const bouncing = openScene();
const pictures: TileInfo[] = [];
const place = vec2();
const unit = vec2(1);

function start(): void {
  for (let picture = 0; picture < TILES + KINDS; picture++) pictures.push(tile(picture, SIZE));
  // Its unit is a tile, and its y runs upwards.
  setCameraScale(SIZE);
  setCameraPos(vec2(COLUMNS / 2, ROWS - HEIGHT / SIZE / 2));
  const tiles = new TileLayer(vec2(), vec2(COLUMNS, ROWS), tile(0, SIZE));
  eachTile((picture, column, row) => tiles.setData(vec2(column, ROWS - 1 - row), new TileLayerData(picture)));
  tiles.redraw();
}

function drawOverTiles(): void {
  bouncing.step();
  for (const { picture, x, y } of bouncing.balls)
    drawTile(place.set(x / SIZE + 0.5, ROWS - y / SIZE - 0.5), unit, pictures[picture]);
  engineImageFont.drawTextScreen(bouncing.line, vec2(8, 8), 8, false);
}

setGLEnable(!wantsCanvas());
setSoundEnable(false);
setGamepadsEnable(false);
setCanvasFixedSize(vec2(WIDTH, HEIGHT));
await engineInit(start, undefined, undefined, undefined, drawOverTiles, ['atlas.png']);
