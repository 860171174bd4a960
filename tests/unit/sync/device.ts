import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { ACCOUNTS } from '../../../src/formats/api/accounts.ts';
import { SYNC } from '../../../src/formats/api/sync.ts';
import { DEFAULT_PREFERENCES } from '../../../src/formats/player.ts';
import { openStore } from '../../../src/storage/store.ts';
import { SyncEngine } from '../../../src/storage/sync/engine.ts';
import { enroll } from '../../../src/storage/sync/enroll.ts';
import { listEnrollments, readEnrollment } from '../../../src/storage/sync/enrollment.ts';
import { tryPictures } from '../../../src/storage/sync/lock.ts';
import { settleSaves } from '../../../src/storage/sync/settle.ts';
import { RIGHT } from '../learning/attempts.ts';
import { openServer } from '../server/harness.ts';

const SERVER = 'http://localhost';
const LOOK = { skin: 'tan', hair: 'curls', hairColor: 'black', outfit: 'red' };

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), 'utf8'));
const QUEST = fixture('saves/quest-v2');
export const withDollars = (dollars) => ({ ...QUEST, hero: { ...QUEST.hero, cents: dollars * 100 } });

/**
 * The real server with a class of two, reached through `fetch` with no socket. `network.tamper` sees each
 * request first, and may give a reply of its own, or throw as a network does.
 */
export async function openSchool() {
  const server = await openServer();
  const room = await server.classroom();
  const network = { down: false, tamper: null, requests: [] };
  vi.stubGlobal('fetch', async (url, { method, headers, body }) => {
    const { pathname, search } = new URL(url);
    const request = { line: `${method} ${pathname}`, body: body && JSON.parse(body) };
    network.requests.push(request);
    if (network.down) throw new TypeError('Failed to fetch');
    const pass = async () => {
      const reply = await server.app.inject({ method, url: pathname + search, headers, payload: body });
      return new Response(reply.body, { status: reply.statusCode });
    };
    return (await network.tamper?.(request, pass)) ?? pass();
  });
  onTestFinished(() => void vi.unstubAllGlobals());

  let timers = [];
  const clock = {
    now: server.config.now,
    after(ms, callback) {
      const timer = { due: clock.now() + ms, callback };
      timers.push(timer);
      return () => void (timers = timers.filter((other) => other !== timer));
    },
  };
  /** Steps the server's clock and the devices', and sees each trip to its end. */
  async function pass(ms) {
    const end = clock.now() + ms;
    for (;;) {
      const [timer] = timers.sort((a, b) => a.due - b.due);
      if (!timer || timer.due > end) return server.wait(end - clock.now());
      timers.shift();
      server.wait(Math.max(0, timer.due - clock.now()));
      await timer.callback();
    }
  }

  /** The requests made since the last call. */
  const traffic = () => network.requests.splice(0);
  const held = async ({ token }) => {
    const { heads } = await server.ok(SYNC.state, { token });
    return Object.values(heads).reduce((sum, { count }) => sum + count, 0);
  };
  const [ada, ben] = room.pupils;
  const device = () => openDevice(server, room, clock);
  return { server, room, ada, ben, network, clock, pass, traffic, held, device };
}

/** Node has no IndexedDB, so its store is the one in memory. */
function openDevice(server, room, clock) {
  const store = openStore({ now: clock.now });
  const { database } = store;
  const backlogs = new Map();
  let playing;
  const newEngine = () =>
    new SyncEngine({
      store,
      clock,
      isPlaying: (player) => player === playing,
      onBacklog: (player, backlog) => backlogs.set(player, backlog),
    });
  let engine = newEngine();
  const follow = async () => engine.follow(await database.read(listEnrollments));

  const player = (id) => ({
    id,
    backlog: () => backlogs.get(id),
    enrollment: () => database.read((tables) => readEnrollment(tables, id)),
    sync: () => engine.sync([id]),
    async answer(count = 1, changes = {}) {
      for (let i = 0; i < count; i++) await store.recordAnswer(id, { ...RIGHT, ...changes });
    },
    async save(checkpoint, game = 'quest') {
      const saves = store.saves(id, game);
      await saves.load();
      await saves.save(checkpoint);
    },
    load: async (game = 'quest') => (await store.saves(id, game).load()).checkpoint,
    settle: (decision) => database.write((tables) => settleSaves(tables, id, decision)),
    tryPictures: (pictures) => tryPictures(database, clock, id, pictures),
    exported: async () => JSON.parse((await store.exportPlayer(id)).value.text),
  });

  return {
    store,
    follow,
    player,
    /** Whoever joins is the one who is playing. */
    async join({ name, pictures }, who = { name: 'Hero', look: LOOK, preferences: DEFAULT_PREFERENCES }) {
      const signedIn = await server.ok(ACCOUNTS.join, { body: { code: room.code, name, pictures } });
      playing = await database.write((tables) =>
        enroll(tables, { server: SERVER, signedIn, pictures }, who, null),
      );
      await follow();
      return player(playing);
    },
    newPlayer: async (name) => player((await store.createPlayer({ name, look: LOOK })).value.id),
    /** Forgets all that was not stored. */
    async reload() {
      await engine.follow(new Map());
      await nextTurn();
      engine = newEngine();
      await follow();
    },
    async openTab() {
      const other = newEngine();
      await other.follow(await database.read(listEnrollments));
      return other;
    },
  };
}
