import { describe, expect, it } from 'vitest';
import { hashText } from '../../../src/engine/core/random.ts';
import { chestsAt, generateMaze, sizeAt } from '../../../src/game/maze/rules/generate.ts';
import { sample } from '../sample.ts';

/** What is wrong with a maze, worked out from its cells alone. */
function faultsOf({ size, cells, spawn, exit, chests, keyChest }, level) {
  const around = (cell) =>
    [cell - size, cell + 1, cell + size, cell - 1].filter((next) => cells[next] !== 'wall');
  const reached = new Set([spawn]);
  let joins = 0;
  for (const cell of reached) {
    // A chest or a statue can be come to, but not walked through.
    if (cells[cell] === 'chest' || cells[cell] === 'statue') continue;
    for (const next of around(cell)) reached.add(next);
  }
  for (const cell of reached) joins += around(cell).length / 2;
  const count = (type) => cells.filter((each) => each === type).length;
  const isOnEdge = (cell) => [cell % size, Math.floor(cell / size)].some((at) => at === 0 || at === size - 1);
  const checks = {
    'is walled in': ![...reached].some(isOnEdge),
    'has nothing out of reach': reached.size === cells.length - count('wall'),
    'leads to the key and the exit': reached.has(keyChest) && reached.has(exit),
    'has a loop': joins >= reached.size,
    'has its chests': count('chest') >= Math.min(16, level + 2) && count('chest') === chests.length,
    'has them on dead ends': chests.every(({ cell }) => cells[cell] === 'chest' && around(cell).length === 1),
    'has the key in a chest': cells[keyChest] === 'chest',
    'has a banner of its own for each': new Set(chests.map(({ emblem }) => emblem)).size === chests.length,
    'has one spawn and one exit': count('spawn') === 1 && count('exit') === 1 && cells[exit] === 'exit',
  };
  return Object.keys(checks).filter((check) => !checks[check]);
}

describe('a generated maze', () => {
  it('is solvable, has a loop, and has its minimum of chests on dead ends, at levels 1 to 50', () => {
    for (let seed = 0; seed < sample(200, 10_000); seed++) {
      const level = (seed % 50) + 1;
      expect(faultsOf(generateMaze(seed, level), level), `seed ${seed}, level ${level}`).toEqual([]);
    }
  }, 300_000);

  it('is sound at level 1, where there is least room', () => {
    for (let seed = 0; seed < sample(500, 10_000); seed++)
      expect(faultsOf(generateMaze(seed, 1), 1)).toEqual([]);
  }, 300_000);

  it('grows with every level up to 28, and then stays 63 cells across', () => {
    for (let level = 1; level < 28; level++) expect(sizeAt(level + 1)).toBeGreaterThan(sizeAt(level));
    expect([1, 28, 500].map((level) => generateMaze(3, level).size)).toEqual([9, 63, 63]);
    expect([1, 14, 500].map(chestsAt)).toEqual([3, 16, 16]);
  });

  it('hides the key in each of its chests equally often', () => {
    const places = [0, 0, 0];
    for (let seed = 0; seed < 600; seed++) {
      const { chests, keyChest } = generateMaze(seed, 1);
      places[chests.filter(({ cell }) => cell < keyChest).length]++;
    }
    for (const count of places) expect(Math.abs(count - 200)).toBeLessThan(45);
  });

  it('is the one that saves and shared codes were made with', () => {
    const digests = [1, 10, 28].map((level) => hashText(JSON.stringify(generateMaze(12345, level))));
    expect(digests).toEqual([4229427867, 2146220319, 2140938240]);
  });
});
