import { describe, expect, it } from 'vitest';
import { Run } from '../../../src/engine/core/run.ts';
import { Art } from '../../../src/engine/sprites.ts';
import { DEFAULT_PREFERENCES, preferencesSchema } from '../../../src/formats/player.ts';
import { generateMaze } from '../../../src/game/maze/rules/generate.ts';
import { cellOf, EMBLEMS, isWalkable, middleOf } from '../../../src/game/maze/rules/maze.ts';
import { mazeRules, SHUT_TICKS } from '../../../src/game/maze/rules/rules.ts';
import { NEW_RUN } from '../../../src/game/maze/rules/state.ts';
import { Corridors } from '../../../src/game/maze/view/scene/corridors.ts';
import { chestAt } from '../../../src/game/maze/view/scene/furniture.ts';
import { Gallery } from '../../../src/game/maze/view/scene/gallery.ts';
import { beatsOf } from '../../../src/game/maze/view/scene/replay.ts';
import { cameraAt } from '../../../src/game/maze/view/scene/scene.ts';
import { cellsInView } from '../../../src/game/maze/view/scene/sight.ts';
import { SETTLE_MS, Settling } from '../../../src/game/maze/view/settling.ts';
import { IDLE, Steering } from '../../../src/game/maze/view/steering.ts';
import { buildArtPack } from '../../../tools/art/build.ts';
import { lostRun } from '../../../tools/driver/maze.ts';
import { readMessages } from '../../../tools/messages.ts';
import { buildQuestPack } from '../../../tools/quest-pack.ts';
import { facing, keyChest, wrongChest } from './table.ts';

const art = new Art(buildArtPack('title'), buildArtPack('quest'), buildArtPack('maze'));

const pack = buildQuestPack();
const themes = Object.values(pack.themes);
const assets = { art, themes, sitters: Object.keys(pack.creatures).map((id) => `creatures/${id}`) };
const openCells = (maze) => maze.cells.flatMap((type, cell) => (type === 'wall' ? [] : [cell]));

describe('the picture', () => {
  it.each([keyChest, wrongChest])(
    'shows a chest that has shut again just as it shows the others: %#',
    (choose) => {
      const { run, cell, press } = facing(choose);
      const look = (chest, age) => chestAt(art, chest, run.view().phase, 1 + age).pixels;
      const unopened = look(cell, 0);
      press();
      expect(look(cell, 30)).not.toEqual(unopened);
      expect(look(cell + 2, 30)).toEqual(unopened);
      expect(look(cell, SHUT_TICKS)).toEqual(unopened);
    },
  );

  it('has a name for every banner, and a pattern that differs without its colours', () => {
    const english = readMessages('en', 'maze/');
    const edges = EMBLEMS.map((emblem) => {
      expect(english[`maze.banner.${emblem}`]).toBe(`the ${emblem} banner`);
      return art.still(`banners/${emblem}`).pixels.map((color, i, all) => Number(color !== all[i - 1]));
    });
    edges.forEach((one, i) => {
      for (const other of edges.slice(0, i))
        expect(one.filter((edge, position) => edge !== other[position]).length).toBeGreaterThan(100);
    });
  });

  it('has another theme on each of the first levels, and a wall of its own behind every chest', () => {
    const gallery = new Gallery(art);
    const seen = themes.map((_, i) => {
      const maze = generateMaze(1, i + 1);
      const corridors = new Corridors(assets, gallery, maze, i + 1);
      for (const cell of openCells(maze)) corridors.buildAround(cell);
      const { world, theme } = corridors;
      const uses = new Map();
      for (const wall of world.walls) uses.set(wall, (uses.get(wall) ?? 0) + 1);
      for (const { cell } of maze.chests) {
        const first = (Math.floor(cell / maze.size) * 64 + (cell % maze.size)) * 4;
        expect(world.walls.slice(first, first + 4).map((wall) => uses.get(wall))).toContain(1);
      }
      return theme;
    });
    expect(new Set(seen).size).toBe(themes.length);
  }, 60_000);

  it('builds only the cells in view as a level begins', () => {
    const maze = generateMaze(2, 30);
    const corridors = new Corridors(assets, new Gallery(art), maze, 30);
    corridors.buildAround(maze.spawn);
    const built = corridors.world.floors.filter(Boolean).length;
    expect(built).toBeGreaterThanOrEqual(cellsInView(maze, maze.spawn).length);
    expect(built).toBeLessThan(openCells(maze).length / 20);
  });

  it('builds the same walls whichever way the player walks', () => {
    const maze = generateMaze(2, 3);
    const [forward, backward] = [openCells(maze), openCells(maze).reverse()].map((cells) => {
      const corridors = new Corridors(assets, new Gallery(art), maze, 3);
      for (const cell of cells) corridors.buildAround(cell);
      return corridors.world.walls.map((wall) => wall?.reduce((sum, texel) => (sum * 31 + texel) | 0, 0));
    });
    expect(forward).toEqual(backward);
  });

  it('looks for things in every cell that can be seen, and in few cells however large the maze', () => {
    const maze = generateMaze(2, 30);
    for (const from of maze.cells.flatMap((_, cell) =>
      isWalkable(maze, cell) && cell % 7 === 0 ? [cell] : [],
    )) {
      const near = cellsInView(maze, from);
      const { x, y } = middleOf(maze, from);
      const seen = new Set();
      for (let angle = 0.01; angle < 2 * Math.PI; angle += 0.1) {
        for (let depth = 0; depth < 10; depth += 0.1) {
          const cell = cellOf(maze, {
            x: x + 0.2 + Math.sin(angle) * depth,
            y: y - 0.2 + Math.cos(angle) * depth,
          });
          if (maze.cells[cell] === 'wall') break;
          seen.add(cell);
        }
      }
      expect([...seen].filter((cell) => !near.includes(cell))).toEqual([]);
      expect(near.length).toBeLessThan(90);
    }
  });

  it('bobs unless motion is reduced, and widens with the field of view', () => {
    const camera = (walked, reducedMotion, degrees = 90) =>
      cameraAt({ position: { x: 1, y: 1 }, angle: 0, pitch: 0, walked }, degrees, {
        width: 320,
        height: 240,
        reducedMotion,
      });
    expect(camera(0.3, false).eye).not.toBe(camera(0, false).eye);
    expect(camera(0.3, true).eye).toBe(camera(0, true).eye);
    expect(camera(0, true).focal).toBeCloseTo(160);
    expect(camera(0, true, 110).focal).toBeLessThan(160);
  });

  it('replays every step of a lost run, and ends on the fatal chest', () => {
    const { run } = lostRun(7, 3);
    const beats = beatsOf(generateMaze(7, 3), { ...run, trail: [0, 99_999, ...run.trail] });
    expect(beats.map(({ cell }) => cell)).toEqual(run.trail);
    expect(beats.flatMap(({ find }) => find ?? [])).toEqual([...run.opened.map(() => 'nothing'), 'again']);
  });
});

describe('the press that resumes play', () => {
  it('lasts for as long as the mashing does', () => {
    let now = 0;
    const settling = new Settling({ now: () => now });
    const pressAfter = (ms) => {
      now += ms;
      return settling.admits();
    };
    expect(Array.from({ length: 20 }, () => pressAfter(SETTLE_MS - 1))).not.toContain(true);
    expect([pressAfter(SETTLE_MS), pressAfter(1)]).toEqual([true, true]);
  });
});

/** Steering and rules, joined as through a worker: commands arrive on the next tick. */
function steered({ hertz = 60, preferences = DEFAULT_PREFERENCES, turned = 0 } = {}) {
  const run = new Run(mazeRules, NEW_RUN, 7);
  const sent = [];
  let [now, delivered] = [0, 0];
  const steering = new Steering(run.state.maze, run.state.position, null, now, (command) =>
    sent.push(command),
  );
  steering.pose.angle += turned;
  function hold(intent, seconds) {
    steering.want({ ...IDLE, ...intent });
    return Array.from({ length: seconds * hertz }, () => {
      now += 60 / hertz;
      const due = delivered < sent.length ? run.state.tick + 1 : (run.nextTick() ?? Infinity);
      if (Math.floor(now) >= due)
        run.advance(Math.floor(now), sent.slice(delivered, (delivered = sent.length)));
      return { ...steering.advance(now, run.view(), now - run.state.tick, preferences) };
    });
  }
  return { run, sent, steering, hold };
}

describe('steering', () => {
  const FORWARD = { walk: { x: 0, y: -1 } };

  it('sends one command for a held stick, none for looking, and at most 20 a second for both', () => {
    const { sent, hold } = steered();
    hold({ look: { x: 1, y: 0 } }, 1);
    expect(sent).toHaveLength(0);
    hold(FORWARD, 5);
    expect(sent).toHaveLength(1);
    hold({ ...FORWARD, look: { x: 1, y: 0 } }, 5);
    expect(sent.length - 1).toBeGreaterThan(50);
    expect(sent.length - 1).toBeLessThanOrEqual(101);
  });

  it.each([30, 60, 144])(
    'moves evenly from the first frame at %i Hz, and rests where the rules say',
    (hertz) => {
      const { run, steering, hold } = steered({ hertz });
      const places = [steering.pose.position, ...hold(FORWARD, 0.5).map(({ position }) => position)];
      for (const [i, { x, y }] of places.slice(1).entries()) {
        const speed = Math.hypot(x - places[i].x, y - places[i].y) * hertz;
        expect(Math.abs(speed - 2.5)).toBeLessThan(0.65);
      }
      expect(hold({}, 1).pop()).toMatchObject({ position: run.state.position, isMoving: false });
    },
  );

  it('turns by the sensitivity, and flips up and down if asked', () => {
    const [plain, changed] = [{}, { sensitivity: 200, invertLook: true }].map((options) => {
      const { steering } = steered();
      const { angle } = steering.pose;
      steering.lookBy({ x: 100, y: -10 }, { ...DEFAULT_PREFERENCES, ...options });
      return [steering.pose.angle - angle, steering.pose.pitch];
    });
    expect(Math.min(...plain)).toBeGreaterThan(0);
    expect(changed).toEqual([expect.closeTo(2 * plain[0]), expect.closeTo(-2 * plain[1])]);
  });

  it('straightens a D-pad’s walk, and leaves a mouse’s alone', () => {
    const turn = (guided) => {
      const { steering, hold } = steered({ turned: 0.3 });
      const { angle } = steering.pose;
      return hold({ ...FORWARD, guided }, 1).pop().angle - angle;
    };
    expect([turn(true), turn(false)]).toEqual([expect.closeTo(-0.3), 0]);
  });

  it('has options that a record from before them still opens with', () => {
    const stored = { language: 'en', textSize: 100, music: 6, effects: 8, motion: 'system' };
    expect(preferencesSchema.parse(stored)).toEqual(DEFAULT_PREFERENCES);
  });
});
