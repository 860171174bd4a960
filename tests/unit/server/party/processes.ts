import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TABLES } from '../../../../src/server/database/tables.ts';
import { Switchboard } from '../../../../src/server/party/switchboard.ts';
import { freshPostgres, HAS_POSTGRES } from '../../../../tools/postgres.ts';
import {
  asPhone,
  drawingAt,
  FULL,
  HELLO,
  inkAt,
  joinRoom,
  knock,
  last,
  longTest,
  openRelay,
  openRoom,
  phoneAt,
  until,
} from './harness.ts';

async function openPair() {
  const databaseUrl = await freshPostgres();
  return [await openRelay({ databaseUrl }), await openRelay({ databaseUrl })];
}

async function rowsOf({ config }, query) {
  const client = new pg.Client(config.databaseUrl);
  await client.connect();
  return (await client.query(query).finally(() => client.end())).rows;
}

test('of two rooms that are given one code at once, both processes keep the earlier', () => {
  const notes = [[], []];
  const boards = notes.map((posted) => new Switchboard((note) => posted.push(note)));
  const lines = boards.map((board, index) => {
    const line = { hangUp: vi.fn() };
    board.join(line, { room: `room ${index}`, code: 'BDGHJK', seat: null }, 1000 + index);
    return line;
  });
  boards.forEach((board, index) => notes[1 - index].forEach((note) => board.apply(note)));
  expect(boards.map(({ roster }) => roster.all().map(({ room }) => room))).toEqual([['room 0'], ['room 0']]);
  expect(lines.map(({ hangUp }) => hangUp.mock.calls.length)).toEqual([0, 1]);
});

describe.skipIf(!HAS_POSTGRES)('two servers that share PostgreSQL', () => {
  test('keep messages of any size in order, and nothing of them in the database or the log', async () => {
    const [one, two] = await openPair();
    const host = await openRoom(one);
    const phone = await joinRoom(two, host);
    const guess = { kind: 'guess', sheet: 1, text: 'zebra \0 李明 \ud800' };
    const said = [
      guess,
      ...Array.from({ length: 60 }, (_, at) => (at % 20 === 5 ? drawingAt(at) : inkAt(at))),
    ];
    for (const message of said) phone.send(message);
    const isOurs = ([, message]) => message.kind !== 'hello' && message !== 'dropped';
    await until(() => expect(last(host.heard)).toEqual([phone.seat, inkAt(59)]));
    expect(host.heard.filter(isOurs)).toEqual(said.map((message) => [phone.seat, message]));
    const query = vi.spyOn(pg.Pool.prototype, 'query');
    onTestFinished(() => query.mockRestore());
    for (const message of [drawingAt(1), FULL]) host.send(phone.seat, message);
    await phone.hears(2);
    // A drawing is many pieces, and they share one round trip.
    const counts = query.mock.calls.map(([, values]) => values?.[1]?.length ?? 0);
    expect(Math.max(...counts)).toBeGreaterThan(10);
    expect(phone.heard).toEqual([drawingAt(1), FULL]);

    const tables = await rowsOf(one, "select tablename from pg_tables where schemaname = 'public'");
    expect(tables.map(({ tablename }) => tablename).sort()).toEqual([...TABLES, 'migrations'].sort());
    const kept = await rowsOf(
      one,
      TABLES.map((name) => `select '${name}' as name from ${name}`).join(' union all '),
    );
    expect(kept.map(({ name }) => name).sort()).toEqual(['settings', 'throttles']);
    expect([...one.logged, ...two.logged].join()).not.toMatch(
      new RegExp(`Zoë|zebra|${host.room.code}|"level":[45]0`),
    );
  });

  test('let a phone and a main screen move from one to the other, and end the room at both', async () => {
    const [one, two] = await openPair();
    const host = await openRoom(one);
    const phone = await joinRoom(two, host);
    const moved = await joinRoom(one, host, phone.shelf);
    await phone.becomes('replaced');
    const second = await openRoom(two, host.room.token);
    await Promise.all([host.becomes('replaced'), second.hears(1)]);
    expect([moved.seat, second.room.code]).toEqual([phone.seat, host.room.code]);
    expect(host.heard).not.toContainEqual([phone.seat, 'dropped']);
    expect(second.heard[0]).toEqual([phone.seat, HELLO]);
    second.end();
    await moved.becomes('ended');
  });

  test('tell each other when one closes, and a new one learns of the rooms', async () => {
    const [one, two] = await openPair();
    const host = await openRoom(one);
    const phone = await joinRoom(two, host);
    await two.close();
    await until(() => expect(last(host.heard)).toEqual([phone.seat, 'dropped']));
    const three = await openRelay({ databaseUrl: one.config.databaseUrl, port: two.port });
    await until(() => expect(last(host.heard)).toEqual([phone.seat, HELLO]));
    await joinRoom(three, host);
    await one.close();
    await phone.becomes('hostless');
  });

  longTest('share the count of wrong codes', async () => {
    const pair = await openPair();
    const guesses = await Promise.all(
      Array.from({ length: 70 }, (_, at) => knock(pair[at % 2], asPhone('BBBBBB'))),
    );
    expect(guesses.filter(({ answer }) => answer === 'no-room')).toHaveLength(60);
  });

  longTest('make a phone start afresh when its ink was lost between them', async () => {
    const [one, two] = await openPair();
    const host = await openRoom(one);
    const phone = await joinRoom(two, host);
    await rowsOf(
      one,
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity
        where datname = current_database() and application_name = 'fortune-hunter-party'`,
    );
    host.heard.length = 0;
    phone.send(inkAt(1));
    await until(() => expect(last(host.heard)).toEqual([phone.seat, HELLO]));
    await until(() => {
      phone.send(inkAt(2));
      expect(host.heard).toContainEqual([phone.seat, inkAt(2)]);
    });
  });

  longTest('report the phones and main screens of one that is killed', async () => {
    const server = await openRelay({ databaseUrl: await freshPostgres() });
    const script = join(import.meta.dirname, 'process.ts');
    const child = spawn(process.execPath, ['--import', 'tsx', script, server.config.databaseUrl]);
    onTestFinished(() => void child.kill('SIGKILL'));
    const doomed = { url: String((await once(child.stdout, 'data'))[0]) };
    const [here, there] = [await openRoom(server), await openRoom(doomed)];
    const [far, near] = [await joinRoom(doomed, here), await joinRoom(server, there)];
    child.kill('SIGKILL');
    await near.becomes('hostless');
    await until(() => expect(last(here.heard)).toEqual([far.seat, 'dropped']));
    phoneAt(server, here.room.code, far.shelf);
    await until(() => expect(last(here.heard)).toEqual([far.seat, HELLO]));
  });
});
