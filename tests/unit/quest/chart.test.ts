import { describe, expect, it } from 'vitest';
import { resume } from '../../../src/game/quest/rules/checkpoint.ts';
import { chartOf } from '../../../src/game/quest/view/screens/chart.ts';

const way = (to, more = {}) => ({ to, kind: 'arch', lock: null, ...more });
const room = (x, y, passages, chest = null) => [`${x},${y}`, { x, y, passages, enemies: [], chest }];
const LOOT = { cents: 5, items: [], keys: [] };

/** The start has a secret to its south and a one-way door east. Beyond a chest is a sealed door to a locked exit. */
const LEVEL = {
  ...{ id: 'test', goal: 5, start: '0,0', facing: 'east' },
  exit: { room: '3,0', kind: 'teleporter', lock: 'moon' },
  rooms: Object.fromEntries([
    room(0, 0, { east: way('1,0'), south: way('0,1', { kind: 'secret' }) }),
    room(0, 1, { north: way('0,0', { kind: 'secret' }) }, LOOT),
    room(1, 0, { east: way('2,0') }),
    room(2, 0, { west: way('1,0'), east: way('3,0', { sealed: true }) }, LOOT),
    room(3, 0, { west: way('2,0', { sealed: true }) }),
  ]),
};

function chart(progress = {}, sight = {}) {
  const { rooms, marks } = chartOf(
    LEVEL,
    { ...resume(LEVEL, undefined).progress, ...progress },
    { lantern: false, spyglass: false, ...sight },
  );
  return {
    rooms: rooms.map(({ x, y }) => `${x},${y}`),
    marks: [...new Set(marks.map(({ mark }) => mark))].sort(),
  };
}

describe('the map', () => {
  it('gives no sign of a secret', () => {
    expect(chart()).toEqual({ rooms: ['0,0', '1,0'], marks: ['hero', 'one-way', 'unknown'] });
  });

  it('marks the wall under the lantern, only in a room that was visited', () => {
    expect(chart({}, { lantern: true }).marks).toContain('secret');
    expect(chart({}, { lantern: true }).rooms).not.toContain('0,1');
    expect(chart({ room: '1,0', visited: ['1,0'], mapped: true }, { lantern: true }).marks).not.toContain(
      'secret',
    );
  });

  it('shows a secret once it is found', () => {
    expect(chart({ unsealed: ['0,0|0,1'] }).rooms).toContain('0,1');
  });

  it('draws all but the secret for a treasure map', () => {
    expect(chart({ mapped: true })).toEqual({
      rooms: ['0,0', '1,0', '2,0', '3,0'],
      marks: ['exit', 'hero', 'lock', 'one-way', 'seal'],
    });
  });

  it('shows chests and the exit through the spyglass, but no secret chest', () => {
    const { rooms, marks } = chart({ keys: ['moon'] }, { spyglass: true });
    expect(rooms).toEqual(['0,0', '1,0', '2,0', '3,0']);
    expect(marks).toEqual(['chest', 'exit', 'hero', 'one-way', 'unknown']);
  });
});
