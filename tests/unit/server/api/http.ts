import { mkdirSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { ConfigError, configFrom } from '../../../../src/server/config.ts';
import { sqlitePath } from '../../../../src/server/database/database.ts';
import { IN_THE_ROOM, openServer, PASSWORD, PROXY, scratchFolder, throughProxy } from '../harness.ts';
import { fillClass } from '../samples.ts';

const FORM = { username: 'chen', email: 'chen@school.test', password: PASSWORD };

test('the five environment variables are read as the quiz writes them, and mistakes are named', () => {
  const config = configFrom(
    {
      DATABASE_URL: 'sqlite:///./dungeon.db',
      SECRET_KEY: 'sixteen or more characters',
      EXTERNAL_QUESTION_API_URL: 'https://questions.test/api.php',
      EXTERNAL_QUESTION_API_KEY: 'key',
      CORS_ORIGINS: 'https://School.test/, http://localhost:3000',
    },
    'sqlite:unused.db',
  );
  expect(config).toMatchObject({
    secretKey: 'sixteen or more characters',
    externalQuestions: { url: 'https://questions.test/api.php', key: 'key' },
    corsOrigins: ['https://school.test', 'http://localhost:3000'],
  });
  const urls = [config.databaseUrl, 'sqlite:////srv/a.db', 'sqlite:/srv/a.db', 'sqlite:a.db', 'mysql://a'];
  expect(urls.map(sqlitePath)).toEqual(['./dungeon.db', '/srv/a.db', '/srv/a.db', 'a.db', null]);
  expect(configFrom({ SECRET_KEY: '' }, 'sqlite:a.db')).toMatchObject({
    secretKey: null,
    externalQuestions: null,
    host: '127.0.0.1',
  });
  for (const bad of [
    { SECRET_KEY: 'secret' },
    { SECRET_KEY: '<jwt-secret-key>' },
    { CORS_ORIGINS: '*' },
    { EXTERNAL_QUESTION_API_URL: '<api-endpoint>' },
  ])
    expect(() => configFrom(bad, 'sqlite:a.db')).toThrow(ConfigError);
});

test('over plain http, an adult can do nothing from another machine or through a proxy', async () => {
  const { adult, ok, refusal, dump } = await openServer({
    allowedHosts: ['class.test'],
    openRegistration: true,
  });
  const { token } = await adult();
  const elsewhere = [
    IN_THE_ROOM,
    {
      address: IN_THE_ROOM.address,
      headers: { host: 'localhost', 'x-forwarded-for': '127.0.0.1', 'x-forwarded-proto': 'https' },
    },
    { headers: { host: 'class.test' } },
    { headers: { origin: 'https://class.test' } },
    ...['forwarded', 'via', 'x-forwarded-for', 'x-real-ip'].map((name) => ({
      headers: { [name]: '127.0.0.1' },
    })),
    throughProxy(),
  ];
  for (const from of elsewhere) {
    expect((await ok(ACCOUNTS.health, from)).adultsMaySignIn).toBe(false);
    expect(await refusal(ACCOUNTS.register, { ...from, body: FORM })).toBe('needs-https');
    expect(await refusal(ACCOUNTS.login, { ...from, body: { ...FORM, username: 'rivera' } })).toBe(
      'needs-https',
    );
    for (const endpoint of [CLASSES.list, SYNC.state])
      expect(await refusal(endpoint, { ...from, token })).toBe('needs-https');
  }
  expect((await dump()).adults).toHaveLength(1);
  await ok(CLASSES.list, { token, address: '::1', headers: { host: '[::1]:4173' } });
  await ok(CLASSES.list, { token, address: '::ffff:127.0.0.1', headers: { host: '127.0.0.1:4173' } });
});

test('behind a proxy, only the proxy is believed, and nobody counts as being at the machine', async () => {
  const { ok, call } = await openServer(PROXY);
  const proxied = await call(ACCOUNTS.health, throughProxy());
  expect(proxied.body).toMatchObject({ registration: 'invitation', adultsMaySignIn: true });
  expect(proxied.headers['strict-transport-security']).toMatch(/^max-age=\d+$/);
  await ok(ACCOUNTS.health, {
    headers: { ...throughProxy().headers, host: '127.0.0.1:4173', origin: 'https://class.test' },
  });
  for (const from of [{}, { ...throughProxy(), address: IN_THE_ROOM.address }])
    expect(await ok(ACCOUNTS.health, from)).toMatchObject({
      registration: 'invitation',
      adultsMaySignIn: false,
    });
});

test('a Host or an Origin that is not ours is refused', async () => {
  const { app, call, refusal } = await openServer({
    allowedHosts: ['Class.test'],
    corsOrigins: ['https://games.test'],
  });
  for (const host of ['localhost:4173', '192.0.2.1', '[2001:db8::1]:80', hostname(), 'CLASS.test.:4173'])
    expect(await refusal(ACCOUNTS.health, { headers: { host } }), host).toBeUndefined();
  for (const host of [
    'rebound.test',
    'localhost.rebound.test',
    '127.0.0.1.rebound.test',
    'rebound.test@localhost',
  ])
    expect(await refusal(ACCOUNTS.health, { headers: { host } }), host).toBe('forbidden');

  const from = (origin) => ({ headers: { host: 'localhost:4173', origin } });
  for (const origin of ['https://other.test', 'http://localhost:9999', 'http://games.test', 'null'])
    expect(await refusal(ACCOUNTS.register, { ...from(origin), body: FORM }), origin).toBe('forbidden');
  expect(await refusal(ACCOUNTS.register, { ...from('http://localhost:4173'), body: FORM })).toBeUndefined();
  const refused = await call(SYNC.state, from('https://games.test'));
  expect([refused.error, refused.headers['access-control-allow-origin']]).toEqual([
    'signed-out',
    'https://games.test',
  ]);
  const preflight = async (origin) =>
    (
      await app.inject({
        method: 'OPTIONS',
        url: '/api/sync/hero',
        headers: { origin, 'access-control-request-method': 'PUT' },
      })
    ).headers;
  expect((await preflight('https://games.test'))['access-control-allow-methods']).toContain('PUT');
  expect(await preflight('https://other.test')).not.toHaveProperty('access-control-allow-origin');
});

test('a bad request gets a clear refusal', async () => {
  const { adult, call } = await openServer();
  const { token } = await adult();
  const json = { 'content-type': 'application/json' };
  const deep = `{"lineage":{},"slots":{"resume":null,"save":${'['.repeat(50_000)}${']'.repeat(50_000)}}}`;
  const cases = [
    [ACCOUNTS.login, { body: '{"username":', headers: json }, 400, /JSON/],
    [ACCOUNTS.login, { body: '{"__proto__":{"a":1}}', headers: json }, 400, /JSON/],
    [
      ACCOUNTS.login,
      { body: JSON.stringify(FORM), headers: { 'content-type': 'text/plain' } },
      400,
      /application\/json/,
    ],
    [ACCOUNTS.login, {}, 400, /body/],
    [ACCOUNTS.login, { body: { username: 7 } }, 400, /username.*expected string/],
    [ACCOUNTS.login, { body: { username: 'x'.repeat(70_000) } }, 413, /64000 bytes/],
    [SYNC.sendSave, { token, params: { game: 'quest' }, body: deep, headers: json }, 400, /levels deep/],
    [SYNC.fetchAnswers, { token, params: { device_id: 'a' }, query: { after: 'x' } }, 400, /after/],
    [{ method: 'GET', path: '/api/classes/%E0%A4%A' }, { token }, 400, /url/],
    [{ method: 'DELETE', path: '/api/health' }, {}, 404, /nothing/],
  ];
  for (const [endpoint, request, status, message] of cases) {
    const reply = await call(endpoint, request);
    expect([reply.status, reply.body.message]).toEqual([status, expect.stringMatching(message)]);
  }
});

test('a flood slows its own account, and not the others at its address', async () => {
  const { classroom, ok, call } = await openServer({ requestsAMinute: 5 });
  const [ada, ben] = (await classroom()).pupils;
  for (let count = 0; count < 5; count++) await ok(ACCOUNTS.profile, ada);
  const { error, headers } = await call(ACCOUNTS.profile, ada);
  expect([error, Number(headers['retry-after']) > 0]).toEqual(['slow-down', true]);
  await ok(ACCOUNTS.profile, ben);
});

test('the app is served compressed, with its hashed files cached for good and a strict policy', async () => {
  const folder = scratchFolder();
  const appFolder = join(folder, 'app');
  mkdirSync(join(appFolder, 'assets'), { recursive: true });
  const files = {
    'index.html': '<p>Page',
    'service-worker.js': '// Worker',
    'assets/a-1.js': '// A',
    'assets/b-1.js': '// B',
  };
  for (const [name, text] of Object.entries({ ...files, '../../outside': 'no', '.hidden': 'no' }))
    writeFileSync(join(appFolder, name), text);
  const { app } = await openServer({ appFolder });
  const get = (url, headers = { 'accept-encoding': 'gzip, br' }) => app.inject({ url, headers });

  for (const [name, text] of [
    ...Object.entries(files),
    ...Object.entries(files),
    ['', files['index.html']],
  ]) {
    const { headers, rawPayload } = await get(`/${name}`);
    expect(String(gunzipSync(rawPayload))).toBe(text);
    expect(headers['cache-control']).toBe(
      name.startsWith('assets') ? 'max-age=31536000, immutable' : 'no-cache',
    );
  }
  const { body, headers } = await get('/', { 'accept-encoding': 'gzip;q=0' });
  expect([body, headers.vary, headers['strict-transport-security']]).toEqual([
    '<p>Page',
    'Accept-Encoding',
    undefined,
  ]);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';script-src 'self';/);
  const loose = headers['content-security-policy']
    .split(';')
    .filter((rule) => /unsafe|upgrade|\*/.test(rule));
  expect(loose).toEqual(["style-src-attr 'unsafe-inline'"]);
  expect((await get('/', { 'if-none-match': headers.etag })).statusCode).toBe(304);
  for (const url of ['/assets/gone-1.js', '/assets/', '/.hidden', '/..%2foutside', '/%00', '/api/nothing']) {
    const reply = await get(url);
    expect([Math.floor(reply.statusCode / 100), reply.headers['cache-control']], url).toEqual([
      4,
      'no-store',
    ]);
  }
  expect((await get('/api/health')).headers['cache-control']).toBe('no-store');
  expect(JSON.parse(gunzipSync((await get('/api/openapi.json')).rawPayload)).openapi).toBe('3.1.0');
});

test('the log is JSON with no name, password, code or token, even when the database fails', async () => {
  const server = await openServer();
  const { code, teacher, asTeacher, pupils } = await fillClass(server, 'zqxj');
  await server.call({ method: 'GET', path: '/api/zqxj' }, { query: { token: teacher.token } });
  await sql`create trigger broken before update on classes begin select raise(abort, 'zqxj'); end`.execute(
    server.database.queries,
  );
  const failed = await server.call(CLASSES.edit, { ...asTeacher, body: { name: 'zqxj' } });
  expect([failed.status, failed.error]).toEqual([500, 'failed']);

  const lines = server.logged.map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ method: 'PUT', route: CLASSES.edit.path, status: 500 }),
  );
  expect(lines.find(({ msg }) => msg === 'failed').failure.code).toBe('SQLITE_CONSTRAINT_TRIGGER');
  for (const secret of ['zqxj', PASSWORD, code, teacher.token, pupils[0].token])
    expect(server.logged.join('') + failed.body.message).not.toContain(secret);
});
