import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MOST_INPUTS, playReplay, Run } from '../../../src/engine/core/run.ts';
import { cellOf, isWalkable } from '../../../src/game/maze/rules/maze.ts';
import { mazeRules } from '../../../src/game/maze/rules/rules.ts';
import { NEW_RUN } from '../../../src/game/maze/rules/state.ts';
import { chestInSight, RADIUS, slide, SPEED } from '../../../src/game/maze/rules/walking.ts';
import { sample } from '../sample.ts';
import { exit, facing, wrongChest } from './table.ts';

const TYPES = { '#': 'wall', '.': 'path', C: 'chest' };
const ROOM = {
  size: 7,
  cells: [...'########...C###.######.....##.######.....########'].map((mark) => TYPES[mark]),
};

/** How far a point is from the nearest cell that cannot be entered. */
function clearance(maze, { x, y }) {
  let least = Infinity;
  for (const row of [-1, 0, 1].map((by) => Math.floor(y) + by)) {
    for (const column of [-1, 0, 1].map((by) => Math.floor(x) + by)) {
      if (isWalkable(maze, row * maze.size + column)) continue;
      least = Math.min(
        least,
        Math.hypot(Math.max(column - x, 0, x - column - 1), Math.max(row - y, 0, y - row - 1)),
      );
    }
  }
  return least;
}

describe('walking', () => {
  it('never passes through a wall or a corner, whatever the moves', () => {
    const part = fc.oneof(
      { weight: 4, arbitrary: fc.integer({ min: -100, max: 100 }).map((n) => n / 100) },
      { weight: 4, arbitrary: fc.constantFrom(-1, 0, 1) },
      { weight: 1, arbitrary: fc.double() },
    );
    const moves = fc.array(fc.tuple(part, part, fc.integer({ min: 1, max: 70 })), {
      minLength: 30,
      maxLength: 60,
    });
    const property = fc.property(fc.nat(9999), moves, (seed, legs) => {
      const run = new Run(mazeRules, NEW_RUN, seed);
      for (const [x, y, ticks] of legs) {
        for (let tick = 0; tick < ticks; tick++) {
          const from = run.state.position;
          run.advance(run.state.tick + 1, tick === 0 ? [{ type: 'move', way: { x, y } }] : []);
          const { maze, position } = run.state;
          if (!(clearance(maze, position) >= RADIUS - 1e-9)) return false;
          if (Math.hypot(position.x - from.x, position.y - from.y) > SPEED * 1.1) return false;
        }
      }
      return true;
    });
    fc.assert(property, { seed: 1, numRuns: sample(80, 5000) });
  }, 300_000);

  it('slides along a wall', () => {
    const position = slide(ROOM, { x: 2.5, y: 1 + RADIUS }, { x: 0.02, y: -0.02 });
    expect(position).toEqual({ x: 2.52, y: 1 + RADIUS });
  });

  it('slips around a corner that it clips', () => {
    let position = { x: 1.85, y: 1.5 };
    for (let tick = 0; tick < 60; tick++) position = slide(ROOM, position, { x: 0, y: SPEED });
    expect(cellOf(ROOM, position)).toBe(3 * 7 + 1);
  });

  it('costs nothing while the player stands, or pushes at a wall', () => {
    const { run, walk, wait } = facing(wrongChest);
    expect(run.nextTick()).toBeNull();
    walk();
    expect(run.nextTick()).not.toBeNull();
    wait(60);
    expect(run.nextTick()).toBeNull();
  });

  it('wakes the rules a few times a second, and goes just as it would if they played every tick', () => {
    const [woken, stepped] = [0, 1].map(() => facing(exit, { opened: (maze) => [maze.keyChest] }));
    const events = [[], []];
    [woken, stepped].forEach(({ walk }) => walk(0.3));
    let wakes = 0;
    for (; woken.run.view().clockRuns; wakes++) events[0].push(...woken.run.advance(woken.run.nextTick()));
    while (stepped.run.view().clockRuns) events[1].push(...stepped.wait(1));
    expect([woken.run.state, events[0]]).toEqual([stepped.run.state, events[1]]);
    expect(wakes).toBeLessThan(woken.run.state.tick / 6);
  });

  it('keeps a bounded record of an hour of steering, which still replays', () => {
    const run = new Run(mazeRules, NEW_RUN, 5);
    for (let tick = 3; tick <= 60 * 60 * 60; tick += 3) {
      run.advance(tick, [{ type: 'move', way: { x: Math.sin(tick / 90), y: Math.cos(tick / 70) } }]);
    }
    expect(run.replay().inputs.length).toBeLessThan(MOST_INPUTS);
    expect(playReplay(mazeRules, JSON.parse(JSON.stringify(run.replay())))).toEqual(run.state);
  }, 60_000);
});

describe('a chest is in sight', () => {
  it.each([
    ['in reach and straight ahead', [3, 1.5], [1, 0], 11],
    ['not out of reach', [2.5, 1.5], [1, 0], null],
    ['not at the edge of view', [3.7, 1.5], [1, 0.9], null],
    ['not behind the player', [3.5, 1.5], [-1, 0], null],
    ['not through a wall', [4.5, 3.3], [0, -1], null],
    ['not with no heading', [3.5, 1.5], [0, 0], null],
  ])('%s', (_, [x, y], [dx, dy], chest) => {
    expect(chestInSight(ROOM, { x, y }, { x: dx, y: dy })).toBe(chest);
  });
});
