import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ACCOUNTS } from '../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../src/formats/api/classes.ts';
import { refusalSchema } from '../../../src/formats/api/endpoint.ts';
import { buildApp } from '../../../src/server/app.ts';
import { configFrom } from '../../../src/server/config.ts';
import { openDatabase } from '../../../src/server/database/database.ts';
import { TABLE_KEYS, TABLES } from '../../../src/server/database/tables.ts';
import { freshPostgres, HAS_POSTGRES } from '../../../tools/postgres.ts';
import { sample } from '../sample.ts';

export const PASSWORD = 'correct horse';
export const START = Date.UTC(2026, 8, 1, 9);

/** Callers elsewhere. They exist only inside `inject`, and nothing is sent to them. */
export const IN_THE_ROOM = { address: '192.0.2.7', headers: { host: '192.0.2.1:4173' } };
export const PROXY = { trustedProxies: ['127.0.0.1'], allowedHosts: ['class.test'] };
export const throughProxy = (address = '198.51.100.9') => ({
  headers: { host: 'class.test', 'x-forwarded-for': address, 'x-forwarded-proto': 'https' },
});

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fortune-hunter-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const freshSqlite = async () => `sqlite:${join(scratchFolder(), 'class.db')}`;

/**
 * Declares the same tests on SQLite and on PostgreSQL. `open(overrides)` gives a server on an empty database.
 * A test that is declared with `slowTest` is repeated on PostgreSQL only in the long run.
 */
export function onEachDatabase(title, declare) {
  const suite = (fresh, slowTest) => () =>
    declare(async (overrides = {}) => openServer({ databaseUrl: await fresh(), ...overrides }), {
      fresh,
      slowTest,
    });
  describe(`${title}, on SQLite`, suite(freshSqlite, test));
  describe.skipIf(!HAS_POSTGRES)(`${title}, on PostgreSQL`, suite(freshPostgres, sample(test.skip, test)));
}

/** The whole server with no socket and with a clock that `wait` steps. It closes when the test ends. */
export async function openServer(overrides = {}) {
  let now = START;
  const logged = [];
  const config = {
    ...configFrom({}, 'sqlite::memory:'),
    bcryptRounds: 4,
    now: () => now,
    log: { write: (line) => logged.push(line) },
    ...overrides,
  };
  const database = await openDatabase(config.databaseUrl);
  const app = await buildApp(config, database);
  let closed;
  const close = () => (closed ??= app.close().then(() => database.close()));
  onTestFinished(close);

  /** Gives `{ status, headers, body, error }`. */
  async function call(endpoint, { token, params = {}, query, body, headers, address = '127.0.0.1' } = {}) {
    const reply = await app.inject({
      method: endpoint.method,
      url: endpoint.path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name])),
      query,
      payload: body,
      remoteAddress: address,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const json = reply.json();
    const error = reply.statusCode === 200 ? undefined : refusalSchema.parse(json).error;
    return { status: reply.statusCode, headers: reply.headers, body: json, error };
  }

  /** Gives the body of a call that must succeed. */
  async function ok(endpoint, request) {
    const { status, body } = await call(endpoint, request);
    expect(status, `${endpoint.method} ${endpoint.path}: ${JSON.stringify(body).slice(0, 300)}`).toBe(200);
    return body;
  }

  /** Gives the refusal, or undefined for a success. */
  const refusal = async (endpoint, request) => (await call(endpoint, request)).error;

  const adult = (username = 'rivera', from = {}) =>
    ok(ACCOUNTS.register, {
      ...from,
      body: { username, email: `${username}@school.test`, password: PASSWORD },
    });

  /** A new teacher's class, whose pupils have joined. Each pupil is her card and her token. */
  async function classroom(names = ['Ada Lovelace', 'Ben Okri'], username = 'rivera', from = {}) {
    const teacher = await adult(username, from);
    const { id } = await ok(CLASSES.create, {
      ...from,
      token: teacher.token,
      body: { name: `Room of ${username}` },
    });
    const asTeacher = { ...from, token: teacher.token, params: { class_id: id } };
    await ok(CLASSES.addPupils, { ...asTeacher, body: { pupils: names.map((name) => ({ name })) } });
    const { code, cards } = await ok(CLASSES.admission, asTeacher);
    const pupils = [];
    for (const card of cards) {
      const { token } = await ok(ACCOUNTS.join, {
        ...from,
        body: { code, name: card.name, pictures: card.pictures },
      });
      pupils.push({ ...card, token });
    }
    return { id, code, teacher, asTeacher, pupils };
  }

  /** Every row, by table. */
  async function dump() {
    const tables = {};
    for (const table of TABLES) {
      const all = database.queries.selectFrom(table).selectAll();
      tables[table] = await TABLE_KEYS[table].reduce((query, key) => query.orderBy(key), all).execute();
    }
    return tables;
  }

  const wait = (ms) => void (now += ms);
  return { app, config, database, logged, call, ok, refusal, adult, classroom, dump, wait, close };
}

/** An answer as a device sends it. Every third is wrong. */
export function answer(sequence, changes = {}) {
  const device = changes.device ?? 'tablet';
  return {
    id: `${device}-${sequence}`,
    device,
    sequence,
    time: START + sequence * 1000,
    game: 'quest',
    skill: 'times-facts',
    tier: 1,
    params: { a: 2 + (sequence % 9), b: 7 },
    posed: { day: Math.floor(START / 86_400_000), grade: 3, options: null, fact: true, telling: [] },
    response: String(sequence),
    verdict: sequence % 3 === 0 ? 'wrong' : 'right',
    mistake: null,
    hinted: false,
    timedOut: false,
    durationMs: 4000,
    ...changes,
  };
}

/** Those numbered `first` to `last`. `changes` may be a function of the number. */
export const answers = (first, last, changes = {}) =>
  Array.from({ length: last - first + 1 }, (_, index) =>
    answer(first + index, typeof changes === 'function' ? changes(first + index) : changes),
  );
