import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIRECTIONS, opposite, STEP } from '../../../src/engine/core/grid.ts';
import { sample } from '../sample.ts';
import { CLEAN, formatter, read } from './helpers.ts';

const KEY_OF = { k: 'sun', m: 'moon', r: 'star', '#': 'sun', '%': 'moon', '*': 'star' };
const LEGEND = Object.entries(KEY_OF)
  .map(([mark, key]) => `${mark} = ${key} ${/\w/.test(mark) ? 'key' : 'lock'}`)
  .join('\n');

const ACROSS = { d: '-', '>': '>', '<': '<' };
const DOWN = { d: '|', '>': 'v', '<': '^' };
const ARROWS = { '^': 'north', '>': 'east', v: 'south', '<': 'west' };

/** A grid of rooms at even rows and columns, with a wall or any kind of passage between each two. */
const maps = fc
  .record({
    width: fc.integer({ min: 2, max: 5 }),
    height: fc.integer({ min: 1, max: 4 }),
    rooms: fc.array(fc.constantFrom(...'ooookmr'), { minLength: 20, maxLength: 20 }),
    ways: fc.array(fc.constantFrom(...'  dddd:#%*?@><'), { minLength: 40, maxLength: 40 }),
    start: fc.nat(),
    exit: fc.nat(),
  })
  .map(({ width, height, rooms, ways, start, exit }) => {
    const count = width * height;
    const marks = [...rooms];
    marks[start % count] = 'S';
    marks[((start % count) + 1 + (exit % (count - 1))) % count] = 'T';
    const spare = [...ways];
    return Array.from({ length: height * 2 - 1 }, (_, y) =>
      Array.from({ length: width * 2 - 1 }, (_, x) => {
        if (x % 2 === y % 2) return x % 2 ? ' ' : marks[(y / 2) * width + x / 2];
        return spare.pop().replace(/[d<>]/, (way) => (x % 2 ? ACROSS : DOWN)[way]);
      }),
    );
  });

const fileOf = (rows) => `Map:\n${rows.map((row) => row.join('')).join('\n')}\n${LEGEND}`;

/** Tries every step, and going back to the entrance, with every set of keys, on the characters themselves. */
function bruteForce(rows) {
  const y = rows.findIndex((row) => row.includes('S'));
  const states = [{ x: rows[y].indexOf('S'), y, keys: [] }];
  const seen = new Set();
  const places = new Map();
  for (const { x, y, keys } of states) {
    places.set(`${x},${y}`, rows[y][x]);
    const held = [...new Set([...keys, KEY_OF[rows[y][x]] ?? 'none'])].sort();
    const visit = (next) => {
      if (!seen.has(JSON.stringify(next))) states.push(next);
      seen.add(JSON.stringify(next));
    };
    visit({ ...states[0], keys: held });
    for (const [side, step] of Object.entries(STEP)) {
      const way = rows[y + step.y]?.[x + step.x] ?? ' ';
      if (way === ' ' || (KEY_OF[way] && !held.includes(KEY_OF[way]))) continue;
      if ((ARROWS[way] ?? side) !== side) continue;
      visit({ x: x + step.x * 2, y: y + step.y * 2, keys: held });
    }
  }
  return [...places.values()];
}

function expectConsistent(level) {
  expect(level.rooms[level.start].enemies).toEqual([]);
  expect(level.rooms[level.exit.room].chest).toBeNull();
  for (const [id, room] of Object.entries(level.rooms)) {
    expect(id).toBe(`${room.x},${room.y}`);
    for (const direction of DIRECTIONS.filter((way) => room.passages[way])) {
      const passage = room.passages[direction];
      expect(passage.to).toBe(`${room.x + STEP[direction].x},${room.y + STEP[direction].y}`);
      const back = level.rooms[passage.to].passages[opposite(direction)];
      if (back) expect(back).toEqual({ ...passage, to: id });
      else expect(passage.kind).toBe('door');
    }
  }
}

it('agrees with a brute-force walk on what can be finished and what is usable', () => {
  const outcomes = new Set();
  const property = fc.property(maps, (rows) => {
    const { level, rooms, solvable } = read(fileOf(rows));
    const reached = bruteForce(rows);
    const marks = rows.flat();
    const keyless = [...'#%*'].some((lock, at) => marks.includes(lock) && !marks.includes('kmr'[at]));
    expect(rooms).toBe(marks.filter((mark) => /[okmrST]/.test(mark)).length);
    expect(solvable).toBe(reached.includes('T'));
    expect(level !== null).toBe(reached.length === rooms && !keyless);
    if (level) expectConsistent(level);
    outcomes.add(`${solvable} ${level !== null}`);
  });
  fc.assert(property, { seed: 1, numRuns: sample(600, 50_000) });
  expect([...outcomes].sort()).toEqual(['false false', 'true false', 'true true']);
});

it('reads a map the same however far it is stretched', () => {
  const property = fc.property(maps, fc.integer({ min: 2, max: 4 }), (rows, times) => {
    const stretch = (list) => list.flatMap((each, at) => Array(at % 2 ? times : 1).fill(each));
    const { level, solvable } = read(fileOf(rows));
    expect(read(fileOf(stretch(rows.map(stretch))))).toMatchObject({ level, solvable });
  });
  fc.assert(property, { seed: 2, numRuns: sample(250, 20_000) });
});

it('answers any damaged file with a sound level or with problems that can be worded', () => {
  const insert = fc.oneof(
    fc.constantFrom(...'\n\t -|:#=,—/ST0o?@>v$', '', 'Map:', ' and ', 'key', '__proto__', '{typed}'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(6), insert), { minLength: 1, maxLength: 5 });
  const property = fc.property(edits, (list) => {
    const text = list.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), CLEAN);
    const { level, problems, solvable } = read(text);
    expect(level === null).toBe(problems.length > 0);
    for (const { line, message } of problems) {
      expect(line).toBeGreaterThan(0);
      expect(line).toBeLessThanOrEqual(text.split(/[\n\r\v\u2028\u2029]/).length);
      expect(formatter.parts(message)).toEqual([expect.any(String)]);
    }
    if (!level) return;
    expect(solvable).toBe(true);
    expectConsistent(level);
  });
  fc.assert(property, { seed: 3, numRuns: sample(700, 100_000) });
});
