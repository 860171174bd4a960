import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { RELAY_PATH, TOKEN_MS } from '../../../../src/formats/party/relay.ts';
import { MOST_PHONES_A_ROOM, MOST_ROOMS_AN_ADDRESS } from '../../../../src/server/party/admission.ts';
import { MOST_SOCKETS_AN_ADDRESS } from '../../../../src/server/party/door.ts';
import { MOST_MESSAGE_BYTES } from '../../../../src/server/party/relay.ts';
import { openServer, PASSWORD, PROXY, scratchFolder, throughProxy } from '../harness.ts';
import {
  AS_HOST,
  asPhone,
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

/** How a WebSocket reports an end that came with no goodbye. */
const CUT = 1006;
const NO_CODE = 'BBBBBB';
const many = (count, make) => Promise.all(Array.from({ length: count }, make));
const answersOf = (callers) => [...new Set(callers.map(({ answer }) => answer))];

const VIEW = {
  ...{ mode: 'draw', phase: 'lobby', paused: false, round: 0, rounds: 3, sheet: 0, open: true, msLeft: null },
  ...{
    name: 'Zoë',
    avatar: 0,
    ready: false,
    standing: 'playing',
    place: null,
    gained: 0,
    points: 0,
    rank: 1,
  },
  ...{ players: 1, prompt: null, blanks: null, picks: false, guesses: [] },
};

describe('the relay', () => {
  test('takes a token only for what it was made for, and only for a day', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const { code, token } = host.room;
    const seatToken = (await knock(server, asPhone(code))).body;
    const foreign = (await openRoom(await openRelay())).room;

    for (const wrong of [seatToken, foreign.token, token.slice(0, -2)])
      expect([code, foreign.code]).not.toContain((await openRoom(server, wrong)).room.code);
    expect((await knock(server, asPhone(code, token))).answer).toBe('stale');
    const headers = { authorization: `Bearer ${token}` };
    expect((await fetch(server.url + CLASSES.list.path, { headers })).status).toBe(401);
    expect(host.statuses).toEqual(['open']);

    server.wait(TOKEN_MS - 2000);
    expect((await knock(server, asPhone(code, seatToken))).answer).toBe('seat');
    server.wait(2000);
    expect((await knock(server, asPhone(code, seatToken))).answer).toBe('stale');
    expect((await openRoom(server, token)).room.code).not.toBe(code);
  });

  test('hangs up on a phone that acts as a main screen, or says what does not fit', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const phone = await joinRoom(server, host);
    const events = [
      ['end'],
      ['tell', phone.seat, FULL],
      ['say'],
      ['say', { kind: 'ink', sheet: 1, inks: [{ kind: 'more', points: [1, 601] }] }],
      ['say', { kind: 'guess', sheet: 1, text: 'a'.repeat(81) }],
      ['say', { ...HELLO, padding: 'a'.repeat(MOST_MESSAGE_BYTES) }],
      ['say', Buffer.from('bytes')],
    ];
    for (const event of events) {
      const { socket, gone } = await knock(server, asPhone(host.room.code));
      socket.emit(...event).emit('say', HELLO);
      await gone;
    }
    await host.hears(events.length);
    expect(host.heard.map(([, said]) => said)).toEqual(events.map(() => 'dropped'));
    expect([phone.heard, phone.statuses]).toEqual([[], ['open']]);
    for (const auth of [{}, { role: 'host' }, asPhone('__proto__')])
      expect((await knock(server, auth)).answer).toBe('refused');
    await phoneAt(server, 'nonsense').becomes('no-room');
  });

  test('drops a main screen’s bad message, and strips what a schema does not name', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const phone = await joinRoom(server, host);
    for (const msLeft of [-1, 0.5]) host.send(phone.seat, { kind: 'view', view: { ...VIEW, msLeft } });
    host.send(phone.seat, { kind: 'view', view: { ...VIEW, word: 'cat' } });
    await phone.hears(1);
    expect(phone.heard).toEqual([{ kind: 'view', view: VIEW }]);
    expect(server.logged.filter((line) => line.includes('does not fit'))).toHaveLength(1);
    expect(server.logged.join()).not.toMatch(new RegExp(`Zoë|${host.room.code}|eyJ`));
  });

  test('passes a phone’s real rate, and makes one that floods start afresh', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const phone = await joinRoom(server, host);
    for (let sent = 0; sent < 1200; sent += 400) {
      for (let sheet = sent; sheet < sent + 400; sheet++) phone.send(inkAt(sheet));
      await host.hears(sent + 400);
      server.wait(400 * 25);
    }
    expect(phone.statuses).toEqual(['open']);

    for (let sheet = 1200; sheet < 2400; sheet++) phone.send(inkAt(sheet));
    // Coming back gains it nothing until time has passed.
    await until(() => expect(host.heard.filter(([, said]) => said === 'dropped').length).toBeGreaterThan(1));
    expect(host.heard).not.toContainEqual([phone.seat, HELLO]);
    server.wait(1000);
    await until(() => expect(last(host.heard)).toEqual([phone.seat, HELLO]));
    const sheets = host.heard.flatMap(([, { sheet }]) => sheet ?? []);
    expect(sheets).toEqual(sheets.map((_, index) => index));
    expect(sheets.length).toBeLessThan(2000);
    expect(phone.statuses.slice(0, 3)).toEqual(['open', 'lost', 'open']);
  });

  test('passes a real eraser, but not so much rubbing as would stall a main screen', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const phone = await joinRoom(server, host);
    const rub = (count, steps) => {
      const points = Array.from({ length: 2 * (steps + 1) }, (_, at) => 500 + at);
      phone.send({ kind: 'ink', sheet: 1, inks: Array(count).fill({ kind: 'erase', width: 90, points }) });
    };
    // Twenty seconds of a 240 Hz touch screen.
    for (let sent = 0; sent < 800; sent += 200) {
      for (let batch = 0; batch < 200; batch++) rub(6, 1);
      await host.hears(sent + 200);
      server.wait(200 * 25);
    }
    expect(phone.statuses).toEqual(['open']);

    for (let batch = 0; batch < 50; batch++) rub(20, 11);
    await until(() => expect(host.heard).toContainEqual([phone.seat, 'dropped']));
    expect(host.heard.filter(([, { kind }]) => kind === 'ink').length).toBeLessThan(840);
  });

  test('paces wrong codes by address, but never a phone that has a seat', async () => {
    const server = await openRelay(PROXY);
    const { code, addresses } = (await openRoom(server)).room;
    expect(addresses).toEqual(['https://class.test']);
    const [school, home] = [throughProxy().headers, throughProxy('198.51.100.10').headers];
    const seated = await knock(server, asPhone(code), school);
    const guesses = await many(62, () => knock(server, asPhone(NO_CODE), school));
    expect(guesses.filter(({ answer }) => answer === 'no-room')).toHaveLength(60);
    expect((await knock(server, asPhone(code), school)).answer).toBe('too-many-tries');
    expect((await knock(server, asPhone(code, seated.body), school)).answer).toBe('seat');
    expect((await knock(server, asPhone(code), home)).answer).toBe('seat');
    server.wait(5000);
    expect(answersOf(await many(5, () => knock(server, asPhone(code), school)))).toEqual(['seat']);
  });

  test('bounds the rooms of an address, and believes no header without a proxy', async () => {
    const server = await openRelay();
    const hosts = await many(MOST_ROOMS_AN_ADDRESS, () => knock(server, AS_HOST));
    expect(answersOf(hosts)).toEqual(['room']);
    expect((await knock(server, AS_HOST, { 'x-forwarded-for': '198.51.100.9' })).answer).toBe('refused');
    expect((await knock(server, { role: 'host', token: hosts[0].body.token })).answer).toBe('room');
    hosts[1].socket.disconnect();
    await until(async () => expect((await knock(server, AS_HOST)).answer).toBe('room'));
  });

  test('bounds the phones of a room, and makes space for one that comes back', async () => {
    const server = await openRelay();
    const host = await openRoom(server);
    const { code } = host.room;
    const sleeper = await joinRoom(server, host);
    sleeper.close();
    await host.hears(1);
    const crowd = await many(MOST_PHONES_A_ROOM - 1, () => knock(server, asPhone(code)));
    const seated = await joinRoom(server, host);
    host.send(seated.seat, { kind: 'view', view: VIEW });
    await seated.hears(1);
    await phoneAt(server, code).becomes('too-many-tries');
    expect((await joinRoom(server, host, sleeper.shelf)).seat).toBe(sleeper.seat);
    await Promise.race(crowd.map(({ gone }) => gone));
    expect([crowd.filter(({ socket }) => !socket.connected).length, seated.statuses]).toEqual([1, ['open']]);
  });

  longTest('bounds the sockets of an address', async () => {
    const server = await openRelay();
    for (let open = 0; open < MOST_SOCKETS_AN_ADDRESS; open += 20) {
      const { code } = (await knock(server, AS_HOST)).body;
      expect(answersOf(await many(19, () => knock(server, asPhone(code))))).toEqual(['seat']);
    }
    expect((await knock(server, AS_HOST)).answer).toBe('shut');
  });

  test('bounds the handshakes of an address', async () => {
    const server = await openRelay({ requestsAMinute: 2 });
    const answers = (await many(3, () => knock(server, AS_HOST))).map(({ answer }) => answer);
    expect(answers.sort()).toEqual(['room', 'room', 'shut']);
  });

  test('checks the Host and Origin of a handshake', async () => {
    const server = await openRelay({ corsOrigins: ['https://games.test'] });
    const cases = [
      [{ origin: server.url }, 'room'],
      [{ origin: 'https://games.test' }, 'room'],
      [{ origin: 'https://stranger.test' }, 'shut'],
      [{ origin: 'null' }, 'shut'],
      [{ host: 'stranger.test', origin: 'http://stranger.test' }, 'shut'],
    ];
    for (const [headers, answer] of cases)
      expect((await knock(server, AS_HOST, headers)).answer).toBe(answer);
    expect((await fetch(`${server.url}${RELAY_PATH}?EIO=4&transport=polling`)).status).toBe(400);
  });

  test('answers over HTTPS', async ({ skip }) => {
    const cwd = scratchFolder();
    const line =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=class.test ' +
      '-addext subjectAltName=IP:127.0.0.1 -keyout key -out cert';
    skip(spawnSync('openssl', line.split(' '), { cwd }).status !== 0, 'It needs openssl.');
    const [cert, key] = ['cert', 'key'].map((name) => readFileSync(join(cwd, name)));
    const server = await openRelay({ tls: { cert, key } });
    expect((await knock(server, AS_HOST, { origin: server.url })).answer).toBe('room');
  });

  test('closes without waiting for a caller who has stopped reading', async () => {
    // Without `startServer`, nothing else would ever cut the socket.
    const { app, config, close } = await openServer();
    const url = await app.listen({ host: '127.0.0.1', port: 0 });
    const { socket } = await knock({ url, config }, AS_HOST);
    const { ws } = socket.io.engine.transport;
    ws.pause();
    await close();
    const closed = once(ws, 'close');
    ws.resume();
    expect((await closed)[0]).toBe(CUT);
  });

  test('leaves alone a request that offers HTTP/2', async () => {
    const { url } = await openRelay({ bcryptRounds: 4 });
    const headers = { connection: 'upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
    const account = { username: 'rivera', email: 'rivera@school.test', password: PASSWORD };
    const call = request(url + ACCOUNTS.register.path, { method: 'POST', headers, agent: false });
    const [reply] = await once(call.end(JSON.stringify(account)), 'response');
    expect(await json(reply)).toHaveProperty('token');
  });

  test('is named in the content security policy, by no host but the page’s own', async () => {
    const { app } = await openServer({ allowedHosts: ['class.test'] });
    const sourcesFor = async (host) => {
      const { headers } = await app.inject({ url: '/api/health', headers: { host } });
      return /connect-src 'self' blob: ([^;]*)/.exec(headers['content-security-policy'])[1];
    };
    expect(await sourcesFor('192.0.2.1:4173')).toBe(
      'ws://192.0.2.1:4173 wss://192.0.2.1:4173 wss://class.test',
    );
    expect(await sourcesFor('a; script-src *')).toBe('wss://class.test');
  });
});
