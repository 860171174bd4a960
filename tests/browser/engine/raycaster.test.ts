import { expect } from 'chai';
import { DIRECTIONS } from '../../../src/engine/core/grid.ts';
import { between, chance, createRandom, nextFloat, pick } from '../../../src/engine/core/random.ts';
import { Raycaster } from '../../../src/engine/raycaster/raycaster.ts';
import { art, cameraAt, frameOf, PLAIN, shoot, surface, worldOf } from './studio.ts';

const hall = (width, length) => Array(length).fill('.'.repeat(width));
const STONE_HALL = worldOf(hall(9, 14), 'stone');
const BEND = worldOf(['...', '#..', '#..', '...'], 'stone');

const imp = (x, y, more = {}) => ({
  kind: 'billboard',
  bitmap: art.still('imp'),
  x,
  y,
  z: 0,
  trueSizeAt: 2,
  light: 0,
  shadow: 0,
  ...more,
});
const pane = (left, right, light = {}) => ({ kind: 'panel', surface: surface('window', light), left, right });
const paneAcross = (x, y) => pane({ x, y }, { x: x + 1, y });

describe('walls', () => {
  it('are half as high at twice the distance, and level from side to side', () => {
    for (const [distance, rows] of [
      [1, 96],
      [2, 48],
      [3, 32],
      [8, 12],
    ]) {
      const photo = shoot(STONE_HALL, cameraAt(4.5, distance));
      for (const x of [50, 80, 110]) {
        const column = photo.column(x);
        expect([column.indexOf('stone'), column.lastIndexOf('stone')]).to.eql([60 - rows / 2, 59 + rows / 2]);
      }
    }
  });

  DIRECTIONS.forEach((side, quarters) =>
    it(`show their texture the right way round to the ${side}, texel for pixel`, () => {
      const photo = shoot(
        worldOf(hall(3, 3), 'quarters'),
        cameraAt(1.5, 1.5, { angle: (quarters * Math.PI) / 2, focal: 96 }),
      );
      const [left, top] = [48, 12];
      const row = (y) => Array.from({ length: 64 }, (_, u) => photo.ramp(left + u, y));
      const halves = (one, other) => [...Array(32).fill(one), ...Array(32).fill(other)];
      expect(row(top + 47)).to.eql(halves('red', 'green'));
      expect(row(top + 48)).to.eql(halves('blue', 'yellow'));
    }),
  );

  it('are not drawn nearer than the camera’s near plane', () => {
    const world = worldOf(['.', '.', '#', '.'], 'stone');
    const rows = (near) => shoot(world, cameraAt(0.5, 3.2, { near })).column(80);
    expect(rows(0.1)).to.eql(Array(120).fill('stone'));
    expect([44, 45, 74, 75].map((y) => rows(0.5)[y] === 'stone')).to.eql([false, true, true, false]);
  });
});

describe('the floor and ceiling', () => {
  it('show the texel that lies under each pixel, whichever way the camera looks', () => {
    for (const angle of [0, 0.7, Math.PI / 2, 2.5, Math.PI, 4, 5.9]) {
      const photo = shoot(STONE_HALL, cameraAt(4.3, 7.6, { angle }));
      for (const y of [0, 15, 35, 84, 100, 119]) {
        for (let x = 0; x < 160; x += 3) {
          const ahead = (0.75 * 64) / Math.abs(y + 0.5 - 60);
          const right = ((x + 0.5 - 80) / 64) * ahead;
          const east = 4.3 + Math.sin(angle) * ahead + Math.cos(angle) * right;
          const south = 7.6 - Math.cos(angle) * ahead + Math.sin(angle) * right;
          const [place, ramps] = y < 60 ? [south, ['red', 'green']] : [east, ['blue', 'yellow']];
          const isOnASeam = Math.abs(place * 2 - Math.round(place * 2)) < 0.01;
          if (!isOnASeam)
            expect(photo.ramp(x, y), `${x},${y} at ${angle}`).to.equal(ramps[Math.floor(place * 2) % 2]);
        }
      }
    }
  });

  it('end at the edge of the world, and do not wrap around to another row', () => {
    const photo = shoot(worldOf(hall(1, 9), null), cameraAt(0.5, 6));
    expect([5, 80, 155].map((x) => photo.ramp(x, 90))).to.eql(['stone', 'yellow', 'stone']);
  });
});

describe('light', () => {
  it('fades with distance', () => {
    const shades = [2, 4, 6, 8, 13].map((distance) =>
      shoot(STONE_HALL, cameraAt(4.5, distance)).shade(80, 60),
    );
    expect(shades).to.eql([PLAIN, 4, 2, 1, 1]);
  });

  it('from a glow turns stone warm around it, and only brightens other colours', () => {
    const glows = [{ x: 0.5, y: 0.75, out: 0.1, reach: 0.5, steps: 4 }];
    const lit = (wall) => shoot(worldOf(hall(3, 3), wall, { glows }), cameraAt(1.5, 1));
    expect([lit('stone').ramp(80, 60), lit('stone').ramp(80, 15)]).to.eql(['warm', 'stone']);
    expect([lit('quarters').ramp(78, 58), lit('quarters').shade(78, 58)]).to.eql(['red', PLAIN + 1]);
  });

  it('at its darkest and its brightest never wraps around, and leaves no dark speck beside a wall', () => {
    for (const angle of [0, 0.2, 0.8, 1.4]) {
      const photo = (ambient) =>
        shoot(
          worldOf(hall(14, 14), 'stone', { ambient }),
          cameraAt(1.5, 12.5, { angle }),
          [pane({ x: 0.2, y: 3 }, { x: 0.2, y: 1 }, { ambient })],
          new Raycaster(frameOf(480, 120)),
        );
      const shades = (ambient) => photo(ambient).names.map((name) => Number(name.slice(-1)));
      expect(shades(-99).filter((shade) => !(shade <= PLAIN - 2))).to.eql([]);
      expect(
        shades(99).flatMap((shade, i) =>
          shade >= PLAIN - 1 ? [] : `${i % 480},${Math.floor(i / 480)} at ${angle}`,
        ),
      ).to.eql([]);
    }
  });

  it('is baked once for surfaces that differ only in a glow that cannot reach them', () => {
    const glow = { x: 3, y: 0.5, out: 0, steps: 3 };
    expect(surface('stone', { glows: [{ ...glow, reach: 1.9 }] })).to.equal(surface('stone'));
    expect(surface('stone', { glows: [{ ...glow, reach: 2.5 }] }).texels).not.to.eql(surface('stone').texels);
  });
});

describe('a billboard', () => {
  const size = (photo) => photo.count('pink', 'white');

  it('stands on the floor at exactly its own size, unmirrored, with its holes', () => {
    const photo = shoot(STONE_HALL, cameraAt(4.5, 5), [imp(4.5, 3)]);
    const empty = shoot(STONE_HALL, cameraAt(4.5, 5));
    const expected = [...empty.names];
    art.still('imp').pixels.forEach((color, i) => {
      const name = art.palette.names[color];
      if (name) expected[(70 + Math.floor(i / 10)) * 160 + 75 + (i % 10)] = name;
    });
    expect(size(photo)).to.equal(139);
    expect(photo.names).to.eql(expected);
  });

  it('keeps that size a little nearer or farther, and shrinks beyond', () => {
    const sizes = [1.8, 2.3, 5].map((depth) =>
      size(shoot(STONE_HALL, cameraAt(4.5, 7), [imp(4.5, 7 - depth)])),
    );
    expect(sizes.slice(0, 2)).to.eql([139, 139]);
    expect(sizes[2]).to.be.within(20, 40);
  });

  it('is hidden by a wall, wholly or in part, and behind the camera', () => {
    const seen = (x, y) => size(shoot(BEND, cameraAt(1, 3.9), [imp(x, y, { trueSizeAt: 3.4 })]));
    expect([seen(0.4, 0.5), seen(1, 0.5), seen(1.6, 0.5), seen(1, 6)]).to.eql([0, 70, 139, 0]);
  });

  it('covers a farther one, whatever their order', () => {
    const things = [imp(4.5, 3), imp(4.5, 2.8, { light: -3 })];
    for (const order of [things, [...things].reverse()]) {
      expect(shoot(STONE_HALL, cameraAt(4.5, 5), order).shade(81, 72)).to.equal(PLAIN);
    }
  });

  it('casts a shadow, and leaves no trace when it goes', () => {
    const raycaster = new Raycaster(frameOf());
    const [before, during, after] = [[], [imp(4.5, 3, { shadow: 12 })], []].map((things) =>
      shoot(STONE_HALL, cameraAt(4.5, 5), things, raycaster),
    );
    expect(during.shade(88, 82)).to.equal(before.shade(88, 82) - 2);
    expect(after.names).to.eql(before.names);
  });
});

describe('a panel', () => {
  it('shows what is behind it through its hole', () => {
    const photo = shoot(STONE_HALL, cameraAt(4.5, 4), [paneAcross(4, 3), imp(4.5, 2, { z: 0.5 })]);
    expect(photo.count('white')).to.equal(64 * 96 - 32 * 48 + 3 * 14);
    expect([photo.ramp(50, 60), photo.ramp(68, 60), photo.ramp(82, 62)]).to.eql(['white', 'stone', 'pink']);
  });

  it('shows when flat against a wall, and not from beyond one', () => {
    const seen = (y) => shoot(STONE_HALL, cameraAt(4.5, 1), [paneAcross(4, y)]).count('white');
    expect([seen(0), seen(-0.2)]).to.eql([64 * 96 - 32 * 48, 0]);
  });
});

describe('the whole picture', () => {
  it('at low quality is the even columns, doubled', () => {
    const raycaster = new Raycaster(frameOf(161, 120));
    const camera = cameraAt(4.2, 3.3, { angle: 0.6 });
    const fine = shoot(STONE_HALL, camera, [], raycaster).names;
    raycaster.coarse = true;
    const coarse = shoot(STONE_HALL, camera, [], raycaster).names;
    expect(coarse).to.eql(fine.map((_, i) => fine[i - ((i % 161) % 2)]));
    expect(coarse).not.to.eql(fine);
  });

  it('is drawn again when the camera or the world changes', () => {
    const raycaster = new Raycaster(frameOf());
    for (const [world, y] of [
      [STONE_HALL, 3.5],
      [STONE_HALL, 3.2],
      [BEND, 3.2],
    ]) {
      const camera = cameraAt(1.5, y);
      expect(shoot(world, camera, [], raycaster).names).to.eql(shoot(world, camera).names);
    }
  });

  it('is opaque even where a wall’s art leaves a gap', () => {
    expect(shoot(worldOf(hall(3, 3), 'window'), cameraAt(1.5, 1.5)).names).not.to.include('stray');
  });

  it('is opaque and from the palette, from any pose and at any size', () => {
    const random = createRandom(7);
    const maze = ['.....#..', '.#.#....', '.#...#.#', '...#....'];
    const worlds = [
      ...[-99, 0, 99].map((ambient) => worldOf(maze, 'quarters', { ambient, topShadow: 2 })),
      worldOf(hall(2, 40), 'stone', { ambient: -99 }),
      worldOf(maze, null),
    ];
    // Half of the places lie exactly on the grid, and in an odd width the middle ray then runs along it.
    const place = (most) =>
      chance(random, 0.5) ? between(random, -1, most * 2) / 2 : nextFloat(random) * most;
    for (let pose = 0; pose < 400; pose++) {
      const world = pick(random, worlds);
      const point = () => ({ x: place(world.width), y: place(world.height) });
      const [width, height] = pick(random, [
        [1, 1],
        [33, 17],
        [101, 75],
        [64, 121],
        [427, 31],
      ]);
      const camera = {
        ...point(),
        angle: chance(random, 0.5) ? (between(random, -4, 4) * Math.PI) / 2 : nextFloat(random) * 7,
        eye: 0.1 + nextFloat(random) * 1.3,
        horizon: between(random, -20, height * 2 + 20) / 2,
        focal: pick(random, [30, 64, 211]),
        near: pick(random, [0, 0.01, 0.5]),
      };
      const things = [0, 1, 2].flatMap(() => [
        imp(0, 0, {
          ...point(),
          z: nextFloat(random),
          trueSizeAt: place(6) + 1,
          light: between(random, -12, 12),
          shadow: 9,
        }),
        pane(point(), point(), { ambient: -99 }),
      ]);
      const raycaster = new Raycaster(frameOf(width, height));
      raycaster.coarse = chance(random, 0.3);
      expect(shoot(world, camera, things, raycaster).names.indexOf('stray'), JSON.stringify(camera)).to.equal(
        -1,
      );
    }
  });
});
