import { describe, expect, test, vi } from 'vitest';
import { readRoomCode, TOKEN_MS } from '../../../../src/formats/party/relay.ts';
import { keepSeatToken, seatTokenFor } from '../../../../src/game/party/view/net/seat-tokens.ts';
import { newCode } from '../../../../src/server/party/codes.ts';
import * as random from '../../../../src/server/random.ts';
import { freshSqlite } from '../harness.ts';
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
  newShelf,
  openRelay,
  openRoom,
  phoneAt,
  until,
} from './harness.ts';

describe('room codes', () => {
  test('are read in any case, with spaces or dashes', () => {
    expect([' bdg hjk ', 'BDG-HJK'].map(readRoomCode)).toEqual(['BDGHJK', 'BDGHJK']);
    for (const typed of ['', 'BDGHJ', 'BDGHJKM', 'BDGHJ0', 'BADGER']) expect(readRoomCode(typed)).toBeNull();
  });

  test('are made readable, varied and not in use', () => {
    const codes = Array.from({ length: 2000 }, () => newCode((code) => code.startsWith('B')));
    expect(
      codes.filter((code) => readRoomCode(code) !== code || /^B|(.)\1|TWT|[AEIOUY\d]/.test(code)),
    ).toEqual([]);
    expect(new Set(codes).size).toBeGreaterThan(1980);
  });
});

describe('a phone’s seat tokens', () => {
  test('are few, and expire', () => {
    const shelf = newShelf();
    const codes = [...'ABCDEF'];
    for (const code of codes) keepSeatToken(shelf, code, `for ${code}`);
    expect(codes.filter((code) => seatTokenFor(shelf, code) === `for ${code}`).join('')).toBe('BCDEF');
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + TOKEN_MS);
    const late = seatTokenFor(shelf, 'F');
    clock.mockRestore();
    expect(late).toBeNull();
  });

  test('that are damaged count as none', () => {
    const damaged = () => ({ getItem: () => '[{"code":', setItem: () => undefined });
    expect(seatTokenFor(damaged, 'A')).toBeNull();
  });
});

describe('a room', () => {
  test('relays between a main screen and each of its phones, and to nobody else', async () => {
    const server = await openRelay();
    const [host, other] = [await openRoom(server), await openRoom(server)];
    const [ada, ben, stranger] = [
      await joinRoom(server, host),
      await joinRoom(server, host),
      await joinRoom(server, other),
    ];
    expect(host.room.addresses).toEqual([]);

    ada.send({ ...inkAt(1), seat: ben.seat });
    ada.send(drawingAt(2));
    await host.hears(2);
    expect(host.heard).toEqual([
      [ada.seat, inkAt(1)],
      [ada.seat, drawingAt(2)],
    ]);

    host.send(stranger.seat, drawingAt(3));
    host.send(ada.seat, drawingAt(4));
    host.send(ben.seat, FULL);
    await Promise.all([ada.hears(1), ben.hears(1)]);
    other.send(stranger.seat, FULL);
    await stranger.hears(1);
    expect([ada.heard, ben.heard, stranger.heard, other.heard]).toEqual([[drawingAt(4)], [FULL], [FULL], []]);
  });

  test('passes on a phone’s last words, and gives it the same seat after a reload', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const phone = await joinRoom(server, host);
    phone.send({ kind: 'leave' });
    phone.close();
    await host.hears(2);
    phoneAt(server, host.room.code.toLowerCase(), phone.shelf);
    await host.hears(3);
    expect(host.heard).toEqual([{ kind: 'leave' }, 'dropped', HELLO].map((said) => [phone.seat, said]));
  });

  test('lets a second window replace the first, with no drop', async () => {
    const server = await openRelay();
    const first = await openRoom(server);
    const phone = await joinRoom(server, first);
    const twin = phoneAt(server, first.room.code, phone.shelf);
    await Promise.all([phone.becomes('replaced'), first.hears(1)]);
    const second = await openRoom(server, first.room.token);
    await Promise.all([first.becomes('replaced'), second.hears(1)]);
    expect([first.heard, second.heard]).toEqual([[[phone.seat, HELLO]], [[phone.seat, HELLO]]]);
    expect([second.room.code, twin.statuses]).toEqual([first.room.code, ['open', 'open']]);
  });

  test('with no main screen keeps its phones waiting, and takes no newcomer', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const phone = await joinRoom(server, host);
    host.close();
    await phone.becomes('hostless');
    await phoneAt(server, host.room.code).becomes('no-room');
    phone.close();
    await phoneAt(server, host.room.code, phone.shelf).becomes('hostless');
    const back = await openRoom(server, host.room.token);
    await back.hears(1);
    expect(back.heard).toEqual([[phone.seat, HELLO]]);
  });

  test('ends for its phones, even one that was away, and cannot be taken back', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const [here, away] = [await joinRoom(server, host), await joinRoom(server, host)];
    away.close();
    host.end();
    await here.becomes('ended');
    await phoneAt(server, host.room.code, away.shelf).becomes('ended');
    expect([here, away].map(({ shelf }) => seatTokenFor(shelf, host.room.code))).toEqual([null, null]);
    expect((await openRoom(server, host.room.token)).room.code).not.toBe(host.room.code);
  });

  test('that reuses a code is closed to the old room’s tokens, and keeps its code', async () => {
    const server = await openRelay();
    const old = await openRoom(server);
    const phone = await joinRoom(server, old);
    const { code, token } = old.room;
    old.close();
    await phone.becomes('hostless');
    phone.close();
    // The code is not given out again while the phone is still connected.
    const picks = vi.spyOn(random, 'randomPicks');
    const fresh = await until(async () => {
      picks.mockReturnValueOnce([...code]);
      const host = await openRoom(server);
      expect(host.room.code).toBe(code);
      return host;
    }).finally(() => picks.mockRestore());

    expect((await knock(server, asPhone(code, seatTokenFor(phone.shelf, code)))).answer).toBe('stale');
    const newcomer = await joinRoom(server, fresh, phone.shelf);
    expect(newcomer.seat).not.toBe(phone.seat);
    expect(newcomer.statuses).toEqual(['open']);
    expect((await openRoom(server, token)).room.code).not.toBe(code);
    expect(fresh.statuses).toEqual(['open']);
  });

  test('goes on after a restart, with the same code and seats, though a phone has no storage', async () => {
    const databaseUrl = await freshSqlite();
    const server = await openRelay({ databaseUrl });
    const host = await openRoom(server);
    const { code } = host.room;
    const phone = await joinRoom(server, host, () => {
      throw new Error('Storage is forbidden.');
    });
    const leaver = await joinRoom(server, host);
    await server.close();
    await Promise.all([host.becomes('lost'), phone.becomes('lost')]);
    leaver.close();
    await openRelay({ databaseUrl, port: server.port });
    await until(() => expect(last(host.heard)).toEqual([phone.seat, HELLO]));
    expect(host.heard).toContainEqual([leaver.seat, 'dropped']);
    expect([host.room.code, host.statuses]).toEqual([code, ['open', 'lost', 'open']]);
  });

  longTest('is ended once the server is back, if it was away', async () => {
    const databaseUrl = await freshSqlite();
    const server = await openRelay({ databaseUrl });
    const host = await openRoom(server);
    const phone = await joinRoom(server, host);
    await server.close();
    await host.becomes('lost');
    host.end();
    await openRelay({ databaseUrl, port: server.port });
    await phone.becomes('ended');
  });

  longTest('notices a phone that has gone to sleep, and keeps those that are only quiet', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const quiet = await joinRoom(server, host);
    const { socket, gone } = await knock(server, asPhone(host.room.code));
    socket.io.engine.transport.send = () => undefined;
    await Promise.all([gone, host.hears(1)]);
    expect([host.heard.map(([, said]) => said), host.statuses, quiet.statuses]).toEqual([
      ['dropped'],
      ['open'],
      ['open'],
    ]);
  });
});
