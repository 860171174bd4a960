import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ACCOUNTS } from '../../../../src/formats/api/accounts.ts';
import { openDatabase } from '../../../../src/server/database/database.ts';
import { call } from '../../../../src/storage/sync/client.ts';
import { ask, seedTeacher, TEACHER } from '../../../../tools/driver/seed-class.ts';
import { freePort } from '../../../../tools/postgres.ts';
import { failure, installCommand, longIt, longItWith, PAGE } from './harness.ts';

const newUser = installCommand();
const HAS_OPENSSL = spawnSync('openssl', ['version']).status === 0;
const saying = (text) => expect.stringContaining(text);

/** Unlike fetch, this can set the Host header and trust a certificate. */
async function send(url, { body, headers, ...options } = {}) {
  const request = (url.startsWith('https') ? secureRequest : plainRequest)(url, {
    ...options,
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...headers },
  });
  const [reply] = await once(request.end(body && JSON.stringify(body)), 'response');
  return { status: reply.statusCode, headers: reply.headers, body: await json(reply) };
}

function makeCertificate(folder, name) {
  const line =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=class.test ' +
    `-addext subjectAltName=DNS:class.test,IP:127.0.0.1 -keyout ${name}.key -out ${name}.crt`;
  execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'ignore' });
  return readFileSync(join(folder, `${name}.crt`));
}

describe('fortune-hunter serve', () => {
  it('serves the app and the API with no set-up, keeps its data private, and logs no secret', async () => {
    const user = await newUser();
    const server = await user.serve();
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await (await fetch(server.url)).text()).toBe(PAGE);
    const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
    expect(JSON.stringify(paths[ACCOUNTS.login.path])).toContain('"password"');
    const { token } = await seedTeacher(server.url);

    const [, file] = /The data is in (.*)/.exec(server.printed());
    expect(file.startsWith(user.home)).toBe(true);
    if (process.platform !== 'win32')
      for (const path of [dirname(file), file, `${file}-wal`]) expect(statSync(path).mode & 0o077).toBe(0);

    expect(await server.stop('SIGINT')).toBe(0);
    const lines = server.logged().trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ route: ACCOUNTS.register.path, status: 200 }),
    );
    for (const secret of [token, TEACHER.password, TEACHER.email])
      expect(server.logged()).not.toContain(secret);
  });

  longIt(
    'finishes a request that is under way on SIGTERM, and has it all later from another folder',
    async () => {
      const user = await newUser();
      const first = await user.serve();
      const headers = { 'content-type': 'application/json', expect: '100-continue' };
      const request = plainRequest(first.url + ACCOUNTS.register.path, { method: 'POST', headers });
      await once(request, 'continue');
      const stopped = [first.stop('SIGTERM'), first.stop('SIGINT')];
      const [reply] = await once(request.end(JSON.stringify(TEACHER)), 'response');
      const { token } = await json(reply);
      expect(await Promise.all(stopped)).toEqual([0, 0]);

      const second = await user.serve([], { cwd: user.installation });
      expect(await ask({ server: second.url, token }, ACCOUNTS.profile, {})).toMatchObject({
        username: 'rivera',
      });
    },
  );

  (HAS_OPENSSL ? longIt : it.skip)(
    'serves HTTPS, where an invited teacher registers under the certificate’s name',
    async () => {
      const user = await newUser();
      const ca = makeCertificate(user.home, 'own');
      const server = await user.serve(['--cert', 'own.crt', '--key', 'own.key']);
      expect(server.url).toMatch(/^https:/);
      const register = (body) =>
        send(server.url + ACCOUNTS.register.path, { ca, headers: { host: 'class.test' }, body });
      expect((await register(TEACHER)).body.error).toBe('needs-invitation');
      const invitation = (await user.run(['invite'])).stdout.trim();
      expect((await register({ ...TEACHER, invitation })).status).toBe(200);
    },
  );

  longIt('is reached over loopback with --lan too, where a teacher may still register', async () => {
    const server = await (await newUser()).serve(['--lan']);
    expect(server.printed()).toMatch(/Other devices open|on no network/);
    expect((await ask({ server: server.url }, ACCOUNTS.health, {})).registration).toBe('open');
  });

  longIt('serves a public name behind a proxy', async () => {
    const args = ['--proxy', '127.0.0.1', '--allow-host', 'math.example', '--open-registration'];
    const server = await (await newUser()).serve(args, { env: { CORS_ORIGINS: 'https://app.example' } });
    const headers = { host: 'math.example', 'x-forwarded-proto': 'https', origin: 'https://app.example' };
    const url = server.url + ACCOUNTS.register.path;
    expect(await send(url, { headers, body: TEACHER })).toMatchObject({
      status: 200,
      headers: { 'access-control-allow-origin': 'https://app.example' },
    });
    expect((await send(url, { headers: { ...headers, host: 'other.example' }, body: TEACHER })).status).toBe(
      403,
    );
  });

  longIt('takes its database and its secret from the environment', async () => {
    const user = await newUser();
    const env = { DATABASE_URL: 'sqlite:///./dungeon.db', SECRET_KEY: 'one long secret for signing' };
    const first = await user.serve([], { env });
    const { token } = await seedTeacher(first.url);
    expect(existsSync(join(user.home, 'dungeon.db'))).toBe(true);
    const second = await user.serve([], { env: { ...env, SECRET_KEY: 'another long secret' } });
    expect((await call({ server: second.url, token }, ACCOUNTS.profile, {})).error).toBe('signed-out');
  });

  longItWith('postgres')('shares PostgreSQL between two processes that start together', async () => {
    const user = await newUser('postgres');
    const [first, second] = await Promise.all([user.serve(), user.serve()]);
    const { token } = await seedTeacher(first.url);
    expect((await call({ server: second.url, token }, ACCOUNTS.profile, {})).ok).toBe(true);
    expect(first.printed() + first.logged()).not.toContain(new URL(user.databaseUrl).password);
    expect([await first.stop(), await second.stop()]).toEqual([0, 0]);
  });
});

describe('a server that cannot start', () => {
  longIt('never moves to another port', async () => {
    const user = await newUser();
    const { port } = await user.serve();
    expect(await user.run(['serve', '--port', port])).toEqual(failure(1, saying(`Port ${port} is in use`)));
  });

  (HAS_OPENSSL ? longIt : it.skip)('says which of its certificate’s files is wrong', async () => {
    const user = await newUser();
    for (const name of ['own', 'other']) makeCertificate(user.home, name);
    const withKey = (key) => user.run(['serve', '--cert', 'own.crt', '--key', key]);
    expect(await withKey('other.key')).toEqual(failure(1, saying('other.key is not the key of own.crt')));
    expect(await withKey('own.crt')).toEqual(failure(1, saying('not a private key')));
  });

  longIt('explains a bad variable, and never repeats a password', async () => {
    const user = await newUser();
    for (const [env, cause] of [
      [{ DATABASE_URL: 'mysql://ann:hunter2@127.0.0.1/class' }, 'DATABASE_URL looks like'],
      [{ DATABASE_URL: 'postgres://ann:hunter2/x@127.0.0.1/class' }, 'malformed'],
      [{ DATABASE_URL: `postgres://ann:hunter2@127.0.0.1:${await freePort()}/class` }, 'Nothing answers'],
      [{ SECRET_KEY: 'hunter2' }, 'SECRET_KEY needs'],
      [{ CORS_ORIGINS: '*' }, 'CORS_ORIGINS takes'],
    ]) {
      const result = await user.run(['serve', '--port', '0'], { env });
      expect(result).toEqual(failure(1, saying(cause)));
      expect(result.stderr).not.toContain('hunter2');
    }
  });

  longItWith('postgres')('explains what PostgreSQL refused', async () => {
    const user = await newUser('postgres');
    const withChange = (change) =>
      user.run(['serve', '--port', '0'], {
        env: { DATABASE_URL: Object.assign(new URL(user.databaseUrl), change).href },
      });
    expect(await withChange({ password: 'hunter2' })).toEqual(
      failure(1, saying('user name or the password')),
    );
    expect(await withChange({ pathname: '/absent' })).toEqual(failure(1, saying('no database of that name')));
  });

  longIt('explains a data folder that is unusable, damaged or from a newer release', async () => {
    const user = await newUser();
    writeFileSync(join(user.home, 'file'), '');
    mkdirSync(join(user.home, 'damaged'));
    writeFileSync(join(user.home, 'damaged/fortune-hunter.db'), 'Not a database. '.repeat(100));
    const newer = await openDatabase(`sqlite:${join(user.home, 'newer/fortune-hunter.db')}`);
    await newer.queries.insertInto('migrations').values({ version: 1000 }).execute();
    await newer.close();
    for (const [folder, cause] of Object.entries({
      file: 'not a folder',
      damaged: 'It is damaged',
      newer: 'newer release',
    }))
      for (const command of folder === 'file'
        ? [['serve', '--port', '0']]
        : [['serve', '--port', '0'], ['invite']])
        expect(await user.run([...command, '--data', folder])).toEqual(failure(1, saying(cause)));
  });

  longIt('says that the game is not built', async () => {
    const user = await newUser();
    const [dist, aside] = [join(user.installation, 'dist'), join(user.home, 'dist')];
    renameSync(dist, aside);
    onTestFinished(() => renameSync(aside, dist));
    expect(await user.run(['serve', '--port', '0'])).toEqual(failure(1, saying('npm run build')));
  });
});

describe('fortune-hunter reset-password', () => {
  for (const kind of ['sqlite', 'postgres'])
    longItWith(kind)(`sets a password and ends the old tokens of a running server on ${kind}`, async () => {
      const user = await newUser(kind);
      const server = await user.serve();
      const teacher = await seedTeacher(server.url);
      const reset = (args, input) => user.run(['reset-password', ...args], { input });
      expect(await reset(['rivera', 'on the line'])).toEqual(
        failure(2, expect.not.stringContaining('on the line')),
      );
      expect(await reset(['rivera'], '')).toEqual(failure(1, saying('No password')));
      expect(await reset(['rivera'], 'short\n')).toEqual(failure(1, saying('at least 8')));
      expect(await reset(['nobody'], 'a new password\n')).toEqual(failure(1, saying('No adult')));
      expect((await call(teacher, ACCOUNTS.profile, {})).ok).toBe(true);

      expect((await reset(['Rivera'], 'a new password\r\n')).status).toBe(0);
      const logIn = (password) =>
        call({ server: server.url }, ACCOUNTS.login, { body: { username: 'rivera', password } });
      expect((await call(teacher, ACCOUNTS.profile, {})).error).toBe('signed-out');
      expect((await logIn(TEACHER.password)).error).toBe('wrong-password');
      expect((await logIn('a new password')).ok).toBe(true);
    });
});
