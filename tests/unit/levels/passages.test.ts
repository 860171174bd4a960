import { describe, expect, it } from 'vitest';
import { read, textOf } from './helpers.ts';

const FIXTURE = textOf('tests/fixtures/levels/passages.txt');
const door = (to, more) => ({ to, kind: 'door', lock: null, ...more });
const eastOfStart = (legend, drawn = '%') =>
  read(`k-S${drawn}T\nk = sun key\n${legend}`).level.rooms['1,0'].passages.east;
const centsIn = (loot) => read(`S-a-T\na = chest with ${loot}`).level.rooms['1,0'].chest.cents;

describe('passages', () => {
  const { rooms, exit } = read(FIXTURE).level;

  it('may be secret, from both sides', () => {
    expect(rooms['1,0'].passages.east).toEqual({ to: '2,0', kind: 'secret', lock: null });
    expect(rooms['2,0'].passages).toEqual({ west: { to: '1,0', kind: 'secret', lock: null } });
  });

  it('may be sealed, and locked too', () => {
    expect(rooms['2,1'].passages).toEqual({
      west: door('1,1', { sealed: true }),
      east: door('3,1', { sealed: true, lock: 'sun' }),
    });
  });

  it('may be one-way', () => {
    expect(rooms['1,0'].passages.west).toEqual(door('0,0'));
    expect(rooms['0,0'].passages).toEqual({ south: door('0,1') });
    expect(rooms['0,1'].passages).toEqual({ east: door('1,1') });
  });

  it('end at an exit that may be locked', () => {
    expect(exit).toEqual({ room: '3,1', kind: 'teleporter', lock: 'star' });
    expect(rooms['3,1'].chest).toBeNull();
  });

  it.each([
    ['secret passage', { kind: 'secret' }],
    ['a cracked wall', { kind: 'secret' }],
    ['Hidden door', { kind: 'secret' }],
    ['door sealed with a puzzle', { sealed: true }],
    ['door locked with a puzzle', { sealed: true }],
    ['puzzle door, needs the sun key', { sealed: true, lock: 'sun' }],
    ['one-way door east', {}],
    ['one way door to the right, locked with sun key', { lock: 'sun' }],
  ])('may be named %s', (words, more) => {
    expect(eastOfStart(`% = ${words}`)).toEqual(door('2,0', more));
  });

  it('have all that the marks along them say', () => {
    expect(eastOfStart('# = sun lock', '-@#>')).toEqual(door('2,0', { sealed: true, lock: 'sun' }));
  });

  it('take a direction from their arrow', () => {
    expect(read('S>T\n> = one-way door')).toEqual(read('S>T'));
    expect(read('S>T').level.rooms['1,0'].passages).toEqual({});
  });

  it('leave their marks to a legend that gives them another meaning', () => {
    const { rooms } = read('S>v-?-T\n> = door\nV = sock bat\n? = 5 coins').level;
    expect(rooms['1,0']).toMatchObject({ enemies: ['sock-bat'], passages: { west: door('0,0') } });
    expect(rooms['2,0'].chest.cents).toBe(50);
  });

  it('are not faced at the start if they are secret or lead in', () => {
    expect(read('o\n?\nS<o\n| |\nT-o').level.facing).toBe('south');
  });
});

it.each([
  'a locked fortune (star key)',
  'fortune that needs the star key',
  'fortune, locked by the star key',
])('reads the exit "%s"', (words) => {
  expect(read(`k-S-F\nk = star key\nF = ${words}`).level.exit).toMatchObject({ lock: 'star' });
});

it.each([
  ['$1.25', 125],
  ['$ 2', 200],
  ['$.05', 5],
  ['$0.29.', 29],
  ['$999.99', 99_999],
  ['3 dollars and 7 cents', 307],
  ['40¢', 40],
  ['1 cent', 1],
  ['$1.25, 40 cents, 2 coins', 185],
])('reads the money %s', (loot, cents) => {
  expect(centsIn(loot)).toBe(cents);
});
