import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RELAY_PATH } from '../../../../src/formats/party/relay.ts';
import { openHostLink } from '../../../../src/game/party/view/net/host-link.ts';
import { openPhoneLink } from '../../../../src/game/party/view/net/phone-link.ts';
import { configFrom } from '../../../../src/server/config.ts';
import { startServer } from '../../../../src/server/server.ts';
import { sample } from '../../sample.ts';

export const longTest = sample(test.skip, test);
export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });
export const last = (list) => list[list.length - 1];

export const HELLO = { kind: 'hello', name: 'Zoë' };
export const FULL = { kind: 'refused', why: 'full', offer: null };
export const inkAt = (sheet) => ({ kind: 'ink', sheet, inks: [{ kind: 'more', points: [1, 2] }] });
/** The largest that the schema allows. */
export const drawingAt = (sheet) => ({
  kind: 'drawing',
  sheet,
  drawing: Array.from({ length: 3000 }, () => ({ width: 22, points: [600, 600] })),
});

/** A listening server whose clock stands still but for `wait`. It closes when the test ends. */
export async function openRelay(overrides = {}) {
  let now = Date.now();
  const logged = [];
  const config = {
    ...configFrom({}, 'sqlite::memory:'),
    port: 0,
    now: () => now,
    log: { write: (line) => logged.push(line) },
    ...overrides,
  };
  const server = await startServer(config);
  onTestFinished(server.close);
  return { ...server, config, logged, wait: (ms) => void (now += ms) };
}

/** One browser's localStorage. */
export function newShelf() {
  const items = new Map();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  return () => storage;
}

function watch(open) {
  const caller = {
    statuses: [],
    heard: [],
    becomes: (status) => until(() => expect(last(caller.statuses)).toBe(status)),
    hears: (count) => until(() => expect(caller.heard.length).toBeGreaterThanOrEqual(count)),
  };
  Object.assign(caller, open(caller));
  onTestFinished(caller.close);
  return caller;
}

/** A main screen's link. `heard` holds `[seat, message]`, with `'dropped'` for a message where a phone went. */
export function hostAt({ url }, token = null) {
  return watch((host) => {
    const onStatus = (status, room) => {
      host.statuses.push(status);
      host.room = room ?? host.room;
    };
    const onMessage = (seat, message) => host.heard.push([seat, message]);
    return openHostLink(token, { onStatus, onMessage, onDropped: (seat) => onMessage(seat, 'dropped') }, url);
  });
}

export async function openRoom(server, token = null) {
  const host = hostAt(server, token);
  await host.becomes('open');
  return host;
}

/** A phone's link, which says hello whenever it opens. */
export function phoneAt({ url }, code, shelf = newShelf()) {
  return watch((phone) => {
    const onStatus = (status) => {
      phone.statuses.push(status);
      if (status === 'open') phone.send(HELLO);
    };
    const link = openPhoneLink(code, { onStatus, onMessage: (said) => phone.heard.push(said) }, url, shelf);
    return { ...link, shelf };
  });
}

/** A phone whose hello the main screen has heard. */
export async function joinRoom(server, host, shelf = newShelf()) {
  const before = host.heard.length;
  const phone = phoneAt(server, host.room.code, shelf);
  await phone.becomes('open');
  phone.send({ kind: 'ready', ready: true });
  const isReady = ([, message]) => message.kind === 'ready';
  await until(() => expect(host.heard.slice(before).some(isReady)).toBe(true));
  phone.seat = host.heard.slice(before).find(isReady)[0];
  host.heard.length = before;
  return phone;
}

/** A bare socket, for what the links would never send. `answer` is the server's first word, or `'shut'`. */
export async function knock({ url, config }, auth, extraHeaders = {}) {
  const options = { path: RELAY_PATH, transports: ['websocket'], forceNew: true, reconnection: false };
  const socket = io(url, { ...options, auth, extraHeaders, ca: config.tls?.cert, timeout: 60_000 });
  onTestFinished(() => void socket.disconnect());
  const events = [];
  const gone = new Promise((resolve) => socket.on('disconnect', resolve).on('connect_error', resolve));
  const [name, body] = await new Promise((resolve) => {
    socket.onAny((...event) => resolve(events[events.push(event) - 1]));
    void gone.then(() => resolve(['shut']));
  });
  return { socket, events, gone, body, answer: name === 'dismissed' ? body : name };
}

export const AS_HOST = { role: 'host', token: null };
export const asPhone = (code, token = null) => ({ role: 'phone', code, token });
