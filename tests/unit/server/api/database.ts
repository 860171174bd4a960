import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { sql } from 'kysely';
import Libsql from 'libsql';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { invite } from '../../../../src/server/accounts/invitations.ts';
import { ConfigError, configFrom } from '../../../../src/server/config.ts';
import { openDatabase, sqlitePath } from '../../../../src/server/database/database.ts';
import { SCHEMA_VERSION } from '../../../../src/server/database/migrations.ts';
import { TABLES } from '../../../../src/server/database/tables.ts';
import { startServer } from '../../../../src/server/server.ts';
import { call } from '../../../../src/storage/sync/client.ts';
import { freshPostgres, HAS_POSTGRES } from '../../../../tools/postgres.ts';
import { sample } from '../../sample.ts';
import {
  answers,
  freshSqlite,
  onEachDatabase,
  openServer,
  PASSWORD,
  PROXY,
  throughProxy,
} from '../harness.ts';
import { save } from '../samples.ts';

const FORM = { username: 'rivera', email: 'rivera@school.test', password: PASSWORD };

async function opened(url) {
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  return database;
}

onEachDatabase('the database', (open, { fresh }) => {
  test('has the tables that are listed, undoes only the write that fails, and refuses a newer schema', async () => {
    const url = await fresh();
    const { queries, write } = await opened(url);
    expect((await queries.introspection.getTables()).map(({ name }) => name).sort()).toEqual(
      [...TABLES, 'migrations'].sort(),
    );

    const put = (...names) =>
      write(async (inside) => {
        for (const name of names) await inside.insertInto('settings').values({ name, value: '' }).execute();
      });
    const outcomes = await Promise.allSettled([put('a'), put('b', 'b'), put('c', 'nul\0'), put('d')]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
    expect(await queries.selectFrom('settings').select('name').orderBy('name').execute()).toEqual([
      { name: 'a' },
      { name: 'd' },
    ]);

    await sql`insert into migrations values (${SCHEMA_VERSION + 1})`.execute(queries);
    await expect(openDatabase(url)).rejects.toThrow(ConfigError);
  });

  test('of version 1 opens, with its accounts, answers and saves', async () => {
    const databaseUrl = await fresh();
    const script = readFileSync(new URL('../../../fixtures/server/v1.sql', import.meta.url), 'utf8');
    if (sqlitePath(databaseUrl)) new Libsql(sqlitePath(databaseUrl)).exec(script);
    else {
      const client = new pg.Client(databaseUrl);
      await client.connect();
      await client.query(script).finally(() => client.end());
    }
    const { ok } = await openServer({ databaseUrl });
    const teacher = await ok(ACCOUNTS.login, { body: FORM });
    const [{ id }] = await ok(CLASSES.list, teacher);
    const asTeacher = { token: teacher.token, params: { class_id: id } };
    const { code, cards } = await ok(CLASSES.admission, asTeacher);
    const { token } = await ok(ACCOUNTS.join, { body: { code, name: 'ada', pictures: cards[0].pictures } });
    expect(await ok(SYNC.state, { token })).toMatchObject({
      heads: { tablet: { highest: 20, count: 20 } },
      saves: { quest: [{ tablet: 1 }], quiz: [{ tablet: 1 }] },
      hero: { name: 'riverarivera' },
      membership: { assignments: [{ id: 'both' }, { id: 'hers' }] },
    });
    expect((await ok(SYNC.pack, { token, params: { pack_id: 'rivers' } })).questions).toHaveLength(1);
    await ok(SYNC.sendAnswers, { token, body: { answers: answers(19, 22) } });
    expect((await ok(CLASSES.report, asTeacher)).pupils[0].report.totals).toEqual({ tries: 22, right: 15 });
  });
});

test('SQLite flushes every commit, and survives being given a boolean', async () => {
  const { queries } = await opened(await freshSqlite());
  const pragma = async (name) => Object.values((await sql.raw(`pragma ${name}`).execute(queries)).rows[0])[0];
  expect([await pragma('journal_mode'), await pragma('synchronous'), await pragma('foreign_keys')]).toEqual([
    'wal',
    2,
    1,
  ]);
  await expect(sql`select ${true}`.execute(queries)).rejects.toThrow(TypeError);
});

test('closing finishes the request under way, and a token outlives the restart', async () => {
  const config = { ...configFrom({}, await freshSqlite()), port: 0, bcryptRounds: 4 };
  const first = await startServer(config);
  onTestFinished(first.close);
  await expect(startServer({ ...config, port: first.port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  const body = JSON.stringify(FORM);
  const socket = connect(first.port, '127.0.0.1').setEncoding('utf8');
  const head = ['POST /api/users/register HTTP/1.1', 'Host: localhost', 'Content-Type: application/json'];
  socket.write([...head, `Content-Length: ${body.length}`, 'Expect: 100-continue', '', ''].join('\r\n'));
  await once(socket, 'data');
  const closed = first.close();
  socket.write(body);
  const { token } = JSON.parse((await socket.toArray()).join('').split('\r\n\r\n').pop());
  await closed;

  const second = await startServer(config);
  onTestFinished(second.close);
  expect((await call({ server: second.url, token }, ACCOUNTS.profile, {})).value.username).toBe('rivera');
});

/** A server in a process of its own, behind the same proxy as the others. */
async function serverProcess(databaseUrl) {
  const script = `
    import { configFrom } from './src/server/config.ts';
    import { startServer } from './src/server/server.ts';
    const server = await startServer({ ...configFrom({}, process.argv[1]), ...JSON.parse(process.argv[2]) });
    console.log(server.url);`;
  const settings = JSON.stringify({ ...PROXY, port: 0, bcryptRounds: 4 });
  const child = spawn(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '-e', script, databaseUrl, settings],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  onTestFinished(() => void child.kill());
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  return async ({ method, path }, { token, params = {}, body } = {}) => {
    const response = await fetch(url + path.replace(/:(\w+)/g, (_, name) => params[name]), {
      method,
      headers: {
        ...throughProxy().headers,
        'content-type': 'application/json',
        authorization: `Bearer ${token}`,
      },
      body: JSON.stringify(body),
    });
    return response.json();
  };
}

/** The same with its own pool and memory, but in this process, which is far quicker to start. */
async function serverHere(databaseUrl) {
  const server = await openServer({ ...PROXY, databaseUrl, now: Date.now });
  return async (endpoint, request) => (await server.call(endpoint, { ...throughProxy(), ...request })).body;
}

test.skipIf(!HAS_POSTGRES)(
  'two servers on one PostgreSQL agree on tokens, invitations, tries, answers and saves',
  async () => {
    const url = await freshPostgres();
    const start = sample(serverHere, serverProcess);
    const servers = await Promise.all([start(url), start(url)]);
    const [one, two] = servers;
    const onBoth = (endpoint, request) =>
      Promise.all(servers.map((server, index) => server(endpoint, request(index))));

    const { invitation } = await invite(await opened(url), Date.now());
    const registered = await onBoth(ACCOUNTS.register, (index) => ({
      body: { username: `teacher${index}`, email: `${index}@school.test`, password: PASSWORD, invitation },
    }));
    expect(registered.map(({ error }) => error).sort()).toEqual(['needs-invitation', undefined]);
    const { token } = registered.find(({ error }) => !error);
    const asTeacher = {
      token,
      params: { class_id: (await one(CLASSES.create, { token, body: { name: 'Room' } })).id },
    };
    await onBoth(CLASSES.addPupils, () => ({ ...asTeacher, body: { pupils: [{ name: 'Ada' }] } }));
    const { code, cards } = await two(CLASSES.admission, asTeacher);
    const { pictures } = cards[0];
    const ada = await one(ACCOUNTS.join, { body: { code, name: 'Ada', pictures } });

    const guess = () => onBoth(ACCOUNTS.join, () => ({ body: { code, name: 'Ben', pictures } }));
    const guesses = (await Promise.all(Array.from({ length: 8 }, guess))).flat();
    expect(guesses.filter(({ error }) => error === 'wrong-password')).toHaveLength(6);

    let added = 0;
    for (let first = 1; first < 200; first += 40) {
      const sent = await onBoth(SYNC.sendAnswers, (index) => ({
        token: ada.token,
        body: { answers: answers(first + 10 * index, first + 29 + 10 * index) },
      }));
      added += sent[0].added + sent[1].added;
    }
    const reports = await onBoth(CLASSES.report, () => asTeacher);
    expect([added, ...reports.map(({ pupils }) => pupils[0].report.totals.tries)]).toEqual([200, 200, 200]);
    await onBoth(SYNC.sendSave, (index) => ({
      token: ada.token,
      params: { game: 'quest' },
      body: save({ [`d${index}`]: 1 }),
    }));
    expect((await one(SYNC.state, ada)).saves.quest).toHaveLength(2);

    await one(ACCOUNTS.logout, { token });
    expect((await two(CLASSES.list, { token })).error).toBe('signed-out');
  },
);
