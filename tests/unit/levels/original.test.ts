import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkFile } from '../../../src/cli/check.ts';
import { canFinish } from '../../../src/formats/level-file/proof.ts';
import { sample } from '../sample.ts';
import { playAlone } from './bot.ts';
import { formatter, found, ORIGINAL, read, vocabulary } from './helpers.ts';

const SAMPLES = new URL('../../../../shared/samples/original-levels/', import.meta.url);
const EMPTY = '0'.repeat(21);

const fileOf = (size, rows, theme = 0) => ['Test', 'test.txt', size, theme, 'next.txt', ...rows].join('\n');
/** A level of two rooms, of which the second has these enemies and items. */
const pairWith = (enemies, items, theme) =>
  read(fileOf('2x1', ['00SeNxEu00000rv000000', `0000Wu000${enemies}${items}`], theme)).level;

describe('a level of the original game', () => {
  const reading = read(ORIGINAL);
  const { rooms } = reading.level;

  it('takes its theme, skills and creatures from one dungeon', () => {
    expect(reading).toMatchObject({ problems: [], rooms: 8, solvable: true });
    expect(reading.level).toMatchObject({
      id: 'crossing',
      name: 'The Chilly Crossing',
      theme: 'ice',
      skills: vocabulary.creatures['million-mammoth'].friend.skills,
      wanderers: ['snow-stacker', 'round-penguin', 'zero-owl'],
      start: '0,3',
      facing: 'north',
      exit: { room: '2,1', kind: 'fortune', lock: 'star' },
    });
    expect(rooms['1,1'].enemies).toEqual(['snow-stacker', 'zero-owl']);
    expect(rooms['2,1'].enemies).toEqual(['million-mammoth']);
  });

  it('keeps each side of a door apart', () => {
    expect(rooms['1,1'].passages.east.lock).toBe('sun');
    expect(rooms['2,1'].passages.west.lock).toBeNull();
    expect(rooms['0,2'].passages.east.to).toBe('1,2');
    expect(rooms['1,2'].passages.west).toBeUndefined();
  });

  it('seals puzzle doors, with no lock, and the ways into a puzzle room', () => {
    expect(rooms['0,3'].passages.east).toMatchObject({ sealed: true, lock: null });
    expect(rooms['1,3'].passages).toMatchObject({
      west: { sealed: true, lock: null },
      east: { sealed: true },
    });
  });

  it('puts hidden items behind a secret, and the others in a chest', () => {
    expect(rooms['1,1'].passages.north).toEqual({ to: '1,0', kind: 'secret', lock: null });
    expect(rooms['1,0'].chest.items).toEqual(['ruby']);
    expect(rooms['1,1'].chest.items).toEqual(['wooden-ruler']);
    expect(rooms['1,3'].chest).toEqual({ cents: 0, items: ['quilted-vest'], keys: ['star'] });
    expect(rooms['1,2'].chest).toEqual({ cents: 100, items: ['treasure-map'], keys: [] });
  });

  it('never puts a key behind a secret', () => {
    expect(pairWith('0000', 'qh000000').rooms['1,0'].chest.keys).toEqual(['sun']);
  });

  it.each([
    ['123456', { slot: 'weapon' }],
    ['789ab', { slot: 'armor' }],
    ['cdefg', { slot: expect.stringMatching(/charm|tool/) }],
    ['hijk', { kind: 'treasure' }],
    ['lmnop', { kind: 'use' }],
  ])('gives the items %s as ours of that kind, from weak to strong', (codes, kind) => {
    const ids = [...codes].flatMap((code) => pairWith('0000', `${code}v000000`).rooms['1,0'].chest.items);
    const prices = ids.map((id) => vocabulary.items[id].price);
    expect(new Set(ids).size).toBe(codes.length);
    expect(prices).toEqual([...prices].sort((a, b) => a - b));
    for (const id of ids) expect(vocabulary.items[id]).toMatchObject(kind);
  });

  it.each([
    [0, 'gate', 'abacus-dragon'],
    [1, 'ice', 'million-mammoth'],
    [2, 'forge', 'remainder-hydra'],
    [3, 'jungle', 'honeycomb-queen'],
    [4, 'desert', 'balance-sphinx'],
    [5, 'stars', 'prism-phoenix'],
  ])('of theme %i is in the %s, with the %s for either boss', (number, theme, boss) => {
    expect(pairWith('5006', '00000000', number)).toMatchObject({
      theme,
      rooms: { '1,0': { enemies: [boss, boss] } },
    });
    for (const code of '1234789') {
      const level = pairWith(`${code}000`, '00000000', number);
      expect(level.wanderers).toContain(level.rooms['1,0'].enemies[0]);
    }
  });

  it('loses the rooms that cannot be reached, and doors that lead nowhere', () => {
    const { level, ...rest } = read(fileOf('3x1', ['NxSeWuEu00000rv000000', EMPTY, 'Nu00Wu000100000000000']));
    expect(rest).toEqual({ problems: [], rooms: 2, solvable: true });
    expect(Object.values(level.rooms).map(({ passages }) => passages)).toEqual([{}]);
  });

  it.each([
    ['a BOM, CRLF and a blank last line', `\uFEFF${ORIGINAL}\n`.replace(/\n/g, '\r\n')],
    ['four more zeros', ORIGINAL.replace(/^\w{21}$/gm, '$&0000')],
    ["the editor's order of doors", ORIGINAL.replace(/^(\w{4})(\w\w)(\w\w)(?=\w{13}$)/gm, '$1$3$2')],
    ['a title above', `For Friday\n\n${ORIGINAL}`],
    ['spaces around lines', ORIGINAL.replace(/^.+$/gm, ' $& ')],
    ['capital letters', ORIGINAL.replace(/^\d[^]*/m, (rest) => rest.toUpperCase())],
  ])('reads the same with %s', (_, text) => {
    expect(text).not.toBe(ORIGINAL);
    expect(read(text)).toEqual(reading);
  });

  it('is not mistaken for a drawn level with a size in its title', () => {
    expect(read('Our Maze\nRoom 12\n3x5\nMap:\nS-T').level.name).toBe('Our Maze');
    expect(read('3x5\n3 = start\nx = door\n5 = exit').rooms).toBe(2);
    expect(read(ORIGINAL.replace('The Chilly Crossing', 'Map')).level.name).toBe('Map');
  });

  it('is finished by the perfect bot', () => {
    expect(playAlone(reading.level).won).toBe(true);
  });

  it('may have 2,500 rooms, on a larger grid, and no more', () => {
    const hall = (rooms) => {
      const rows = ['NxSe00Eu00000rvhh0000', ...Array(rooms - 1).fill('0000WuEu0000000000000')];
      return fileOf('3000x1', [...rows, ...Array(3000 - rooms).fill(EMPTY)]);
    };
    expect(Object.keys(read(hall(2500)).level.rooms)).toHaveLength(2500);
    expect(found(hall(2501))).toEqual(['2506 too-many-rooms']);
  });

  it('when damaged, can be finished or has problems that can be worded', () => {
    const edit = fc.tuple(fc.nat(ORIGINAL.length), fc.constantFrom(...'0000NSWEulpbexqrvh159 \n'));
    const outcomes = new Set();
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const text = edits.reduce((all, [at, put]) => all.slice(0, at) + put + all.slice(at + 1), ORIGINAL);
      const { level, problems, solvable } = read(text);
      expect(problems.length === 0).toBe(solvable);
      expect(level !== null && canFinish(level)).toBe(solvable);
      for (const { message } of problems) expect(formatter.text(message)).not.toMatch(/[{}]/);
      outcomes.add(solvable);
    });
    fc.assert(property, { seed: 4, numRuns: sample(300, 30_000) });
    expect(outcomes.size).toBe(2);
  });
});

it.skipIf(!existsSync(SAMPLES))(
  "checks the original game's own files as expected, and plays them",
  async () => {
    const [, ...rows] = readFileSync(new URL('expected.tsv', SAMPLES), 'utf8').trim().split('\n');
    expect(rows.length).toBeGreaterThan(10);
    for (const [file, rooms, solvable] of rows.map((row) => row.split('\t'))) {
      const { report } = await checkFile(fileURLToPath(new URL(file, SAMPLES)));
      const { level } = read(readFileSync(new URL(file, SAMPLES), 'utf8'));
      expect(report, file).toMatchObject({ rooms: Number(rooms), solvable: solvable === 'true' });
      expect(level !== null && playAlone(level).won, file).toBe(report.solvable);
    }
  },
);
