import { Framebuffer } from '../../../src/engine/framebuffer.ts';
import { Raycaster } from '../../../src/engine/raycaster/raycaster.ts';
import { SurfaceCache } from '../../../src/engine/raycaster/surface.ts';
import { World } from '../../../src/engine/raycaster/world.ts';
import { Shades } from '../../../src/engine/shades.ts';
import { Art } from '../../../src/engine/sprites.ts';
import { CLEAR_PIXEL, FIRST_COLOR } from '../../../src/formats/frame.ts';

/** Eight ramps of seven shades, so that a pixel's ramp says what was drawn, and its shade how brightly. */
const RAMPS = ['stone', 'warm', 'red', 'green', 'blue', 'yellow', 'pink', 'white'];
const SHADES = 7;
/** All the art is drawn in this shade. */
export const PLAIN = 5;

const places = Array.from({ length: RAMPS.length * SHADES }, (_, place) => place);
export const palette = {
  names: places.map((place) => `${RAMPS[Math.floor(place / SHADES)]}${place % SHADES}`),
  colors: places.map((place) => ((place * 4) << 16) | ((250 - place) << 8) | 7),
  darker: places.map((place) => (place % SHADES > 0 ? place - 1 : place)),
  lighter: places.map((place) => (place % SHADES < SHADES - 1 ? place + 1 : place)),
  torchlit: places.map((place) => (place < SHADES ? place + SHADES : place)),
};

function sprite(width, height, rampAt) {
  const pixels = Array.from({ length: width * height }, (_, i) => {
    const ramp = rampAt(i % width, Math.floor(i / width));
    return ramp ? String.fromCharCode(FIRST_COLOR + RAMPS.indexOf(ramp) * SHADES + PLAIN) : CLEAR_PIXEL;
  });
  return { width, height, clips: { idle: { ticks: 1, loop: true, frames: [pixels.join('')] } } };
}

export const art = new Art({
  palette,
  sprites: {
    stone: sprite(64, 96, () => 'stone'),
    quarters: sprite(64, 96, (u, v) => ['red', 'green', 'blue', 'yellow'][(u >> 5) + (v < 48 ? 0 : 2)]),
    // The floor changes from west to east, and the ceiling from north to south.
    floor: sprite(64, 64, (u) => (u < 32 ? 'blue' : 'yellow')),
    ceiling: sprite(64, 64, (_, v) => (v < 32 ? 'red' : 'green')),
    imp: sprite(10, 14, (u, v) => (u === 4 && v === 6 ? null : u < 3 ? 'white' : 'pink')),
    window: sprite(64, 96, (u, v) => (u >= 16 && u < 48 && v >= 24 && v < 72 ? null : 'white')),
  },
});

export const surfaces = new SurfaceCache(art);

export function surface(name, light = {}) {
  const { width, height } = art.still(name);
  return surfaces.get({
    width,
    height,
    layers: [{ sprite: name, x: 0, y: 0 }],
    glows: [],
    ambient: 0,
    topShadow: 0,
    ...light,
  });
}

/** A world from rows of text, in which `.` is an open cell. With no `wall`, it has only floor and ceiling. */
export function worldOf(rows, wall, light = {}) {
  const world = new World();
  const wallAt = (x, y) => (wall && rows[y]?.[x] !== '.' ? surface(wall, light) : undefined);
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      if (mark !== '.') return;
      const walls = {
        north: wallAt(x, y - 1),
        east: wallAt(x + 1, y),
        south: wallAt(x, y + 1),
        west: wallAt(x - 1, y),
      };
      world.open(x, y, { floor: surface('floor', light), ceiling: surface('ceiling', light), walls });
    }),
  );
  return world;
}

export const frameOf = (width = 160, height = 120) => new Framebuffer(width, height, new Shades(palette));
export const cameraAt = (x, y, more = {}) => ({
  x,
  y,
  angle: 0,
  eye: 0.75,
  horizon: 60,
  focal: 64,
  near: 0.1,
  ...more,
});

/** What a real canvas shows, as the names of colours: `red5`. Anything else is `stray`. */
export function photograph(canvas) {
  const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const byColor = new Map(palette.colors.map((rgb, place) => [rgb, palette.names[place]]));
  const names = [];
  for (let i = 0; i < data.length; i += 4) {
    names.push(
      (data[i + 3] === 255 && byColor.get((data[i] << 16) | (data[i + 1] << 8) | data[i + 2])) || 'stray',
    );
  }
  const ramp = (x, y) => names[y * width + x].replace(/\d/, '');
  return {
    names,
    ramp,
    shade: (x, y) => Number(names[y * width + x].slice(-1)),
    column: (x) => Array.from({ length: height }, (_, y) => ramp(x, y)),
    count: (...ramps) => names.filter((name) => ramps.includes(name.slice(0, -1))).length,
  };
}

export function shoot(world, camera, things = [], raycaster = new Raycaster(frameOf())) {
  const canvas = document.createElement('canvas');
  raycaster.render(world, camera, things);
  raycaster.frame.present(canvas);
  return photograph(canvas);
}
