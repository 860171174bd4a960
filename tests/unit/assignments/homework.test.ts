import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Database } from '../../../src/storage/database.ts';
import {
  LAPSES_AFTER_DAYS,
  listHomework,
  putAwayHomework,
  receiveHomework,
} from '../../../src/storage/homework.ts';
import { Memory } from '../../../src/storage/tables.ts';

const ROW = JSON.parse(
  readFileSync(new URL('../../fixtures/assignments/homework-v1.json', import.meta.url), 'utf8'),
);
const { assignment, received: NOW } = ROW;
const DAY = 86_400_000;

function device() {
  const memory = new Memory();
  const rows = memory.table('homework');
  const tables = {
    list: async (table, prefix) => memory.list(table, prefix),
    put: async (_, key, row) => rows.set(key, row),
  };
  const database = { read: (work) => work(tables), write: (work) => work(tables) } as Database;
  const holders = async (now = NOW) => {
    const lists = await Promise.all(
      ['ada', 'ben', null].map((player) => listHomework(database, player, now)),
    );
    return lists.map((list) => list.length);
  };
  const give = (player, opener, now = NOW) => receiveHomework(database, assignment, { player, opener, now });
  return { rows, database, holders, give };
}

describe('homework', () => {
  it('opens a row of the first version, and passes over those that it cannot read', async () => {
    const { rows, database } = device();
    rows
      .set('ada/1', ROW)
      .set('ada/2', { ...ROW, version: 2 })
      .set('ada/3', 'rubbish');
    expect(await listHomework(database, 'ada', NOW)).toEqual([{ assignment, received: NOW, putAway: false }]);
  });

  it('reaches one player, or every player present and to come', async () => {
    const { holders, give } = device();
    await give('ada', 'ada');
    expect(await holders()).toEqual([1, 0, 0]);
    await give(null, null);
    expect(await holders()).toEqual([1, 1, 1]);
  });

  it('is unchanged by arriving twice', async () => {
    const { rows, give } = device();
    await give(null, 'ada');
    await give(null, 'ben', NOW + DAY);
    expect([...rows]).toEqual([[`*/${assignment.id}`, ROW]]);
  });

  it('is put away by one player for herself, and comes back when she opens it again', async () => {
    const { database, holders, give } = device();
    await give(null, 'ada');
    await putAwayHomework(database, 'ada', (await listHomework(database, 'ada', NOW))[0]);
    await give(null, 'ben', NOW + 1);
    expect(await holders()).toEqual([0, 1, 1]);
    await give(null, 'ada', NOW + 2);
    expect(await holders()).toEqual([1, 1, 1]);
  });

  it('lapses, whichever way the clock has gone, and can then be received anew', async () => {
    const { holders, give } = device();
    const lapse = LAPSES_AFTER_DAYS * DAY;
    await give(null, 'ada');
    expect(await holders(NOW + lapse - 1)).toEqual([1, 1, 1]);
    expect(await holders(NOW + lapse)).toEqual([0, 0, 0]);
    expect(await holders(NOW - lapse)).toEqual([0, 0, 0]);
    await give(null, 'ada', NOW + lapse);
    expect(await holders(NOW + lapse)).toEqual([1, 1, 1]);
  });
});
