import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ERASE_AFTER_DAYS, openLock } from '../../../src/game/classroom/pin/lock.ts';
import { Memory } from '../../../src/storage/tables.ts';

const V1 = JSON.parse(readFileSync('tests/fixtures/pins/v1.json', 'utf8'));
const DAY_MS = 24 * 60 * 60_000;

/** A device with one class, and with this row for its PIN. */
function deviceWith(row) {
  const rows = new Memory();
  const clock = { now: 1000 * DAY_MS };
  const tables = {
    get: async (table, key) => rows.table(table).get(key),
    put: async (table, key, value) => void rows.table(table).set(key, value),
  };
  const database = {
    read: (work) => work(tables, true),
    write: (work) => work(tables),
    async erase(names, prefixes) {
      for (const prefix of prefixes) rows.forget(names, prefix);
      return { ok: true, value: null };
    },
  };
  rows.table('classes').set('room-4', {});
  if (row) rows.table('device').set('pin', row);
  return { rows, clock, lock: openLock(database, () => clock.now) };
}

const keyOf = async (outcome) => (await outcome).error?.key;

describe('the PIN', () => {
  it('opens a stored row of version 1 with its PIN or its recovery code, however that is typed', async () => {
    const { lock } = deviceWith(V1.row);
    expect((await lock.open('pin', V1.pin)).ok).toBe(true);
    expect((await lock.open('recovery', V1.recovery.toLowerCase().replaceAll('-', ' '))).ok).toBe(true);
    expect(await keyOf(lock.open('recovery', V1.pin))).toBe('class.pin.wrong-recovery');
  });

  it('is stored as a digest with a salt of its own, and a second first PIN is refused', async () => {
    const { lock, rows } = deviceWith(null);
    expect(await keyOf(lock.set('123', false))).toBe('class.pin.bad');
    const { value: code } = await lock.set(V1.pin, false);
    const row = rows.table('device').get('pin');
    expect(row.pin).toMatch(/^[0-9a-f]{64}$/);
    expect(row.pin).not.toBe(V1.row.pin);
    expect(JSON.stringify(row).toUpperCase()).not.toContain(code.replaceAll('-', ''));
    expect(await keyOf(lock.set('1111', false))).toBe('class.pin.changed');
  });

  it('makes a guesser wait from the fifth miss, twice as long each time, even with the right PIN', async () => {
    const { lock, clock } = deviceWith({ ...V1.row, misses: 4 });
    expect(await keyOf(lock.open('pin', '0000'))).toBe('class.pin.wrong-pin');
    expect((await lock.open('pin', V1.pin)).error).toEqual({
      key: 'class.pin.wait-seconds',
      params: { count: 30 },
    });
    clock.now += 30_000;
    await lock.open('pin', '0001');
    expect((await lock.open('pin', V1.pin)).error.params).toEqual({ count: 60 });
    clock.now += 60_000;
    expect((await lock.open('pin', V1.pin)).ok).toBe(true);
  });

  it('erases the classes only after a long wait', async () => {
    const { lock, clock, rows } = deviceWith(V1.row);
    expect((await lock.erase()).ok).toBe(false);
    await lock.askToErase();
    clock.now += ERASE_AFTER_DAYS * DAY_MS - 1;
    expect((await lock.erase()).ok).toBe(false);
    expect(rows.table('classes').size).toBe(1);
    clock.now += 1;
    expect((await lock.erase()).ok).toBe(true);
    expect(rows.table('classes').size).toBe(0);
    expect(await lock.state()).toEqual({ kind: 'none' });
  });

  it('calls the wait off, and says so, when the teacher comes back', async () => {
    const { lock, clock } = deviceWith(V1.row);
    await lock.askToErase();
    clock.now += ERASE_AFTER_DAYS * DAY_MS;
    expect((await lock.open('pin', V1.pin)).value).toEqual({ stoppedErasure: true });
    expect((await lock.erase()).ok).toBe(false);
  });

  it.each([{ ...V1.row, version: 2 }, { version: 1 }])(
    'stays shut over a row that it cannot read',
    async (row) => {
      const { lock, rows } = deviceWith(row);
      expect(await lock.state()).toEqual({ kind: 'unreadable' });
      expect((await lock.open('pin', V1.pin)).ok).toBe(false);
      expect((await lock.set('1111', false)).ok).toBe(false);
      expect(rows.table('device').get('pin')).toBe(row);
    },
  );
});
