import { execFile, execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, it, onTestFinished } from 'vitest';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { ask } from '../../../../tools/driver/seed-class.ts';
import { environmentWith, serve } from '../../../../tools/driver/served.ts';
import { freshPostgres, HAS_POSTGRES } from '../../../../tools/postgres.ts';
import { sample } from '../../sample.ts';

const root = fileURLToPath(new URL('../../../..', import.meta.url));

export const PAGE = '<!doctype html><title>Fortune Hunter</title>';

/** Starting a server takes most of a second, so rarer paths are left to the long tests. */
export const longIt = sample(it.skip, it);
export const longItWith = (...kinds) => (HAS_POSTGRES || !kinds.includes('postgres') ? longIt : it.skip);

/** Each case starts a process, so the quick run takes every sixth. */
export const someOf = (cases) => cases.filter((_, place) => place % sample(6, 1) === 0);

let built;
beforeAll(() => {
  built = mkdtempSync(join(tmpdir(), 'fortune-hunter-build-'));
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/build-cli.ts', built], { cwd: root });
});
afterAll(() => rmSync(built, { recursive: true }));

export const copyCommand = (folder) => cpSync(built, folder, { recursive: true });

/** Lays the package out as npm installs it, with only its listed dependencies and a page in place of the game. */
export function installCommand() {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'fortune-hunter-package-'));
    copyCommand(join(folder, 'build'));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    mkdirSync(join(folder, 'dist'));
    writeFileSync(join(folder, 'dist/index.html'), PAGE);
    for (const name of Object.keys(
      JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).dependencies,
    )) {
      const link = join(folder, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(root, 'node_modules', name), link, 'junction');
    }
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  /** A user with an empty home folder, who is in it. With `postgres` she has DATABASE_URL set. */
  return async function newUser(kind = 'sqlite') {
    const home = mkdtempSync(join(folder, 'home-'));
    const command = join(folder, 'build/fortune-hunter.js');
    const own = {
      ...{ HOME: home, USERPROFILE: home, XDG_DATA_HOME: undefined, LOCALAPPDATA: undefined },
      ...(kind === 'postgres' && { DATABASE_URL: await freshPostgres() }),
    };
    return {
      home,
      installation: folder,
      databaseUrl: own.DATABASE_URL,
      run: (args, { env = {}, input = '', cwd = home } = {}) =>
        new Promise((done) => {
          const options = { cwd, env: environmentWith({ ...own, ...env }) };
          const child = execFile(process.execPath, [command, ...args], options, (_, stdout, stderr) =>
            done({ status: child.exitCode, stdout, stderr }),
          );
          child.stdin.on('error', () => undefined).end(input);
          onTestFinished(() => void child.kill('SIGKILL'));
        }),
      async serve(args = [], { env = {}, port = 0, cwd = home } = {}) {
        const server = await serve(command, ['--port', String(port), ...args], {
          cwd,
          env: { ...own, ...env },
        });
        onTestFinished(async () => void (await server.stop('SIGKILL')));
        return { ...server, port: new URL(server.url).port };
      },
    };
  };
}

export const failure = (status, stderr) => ({ status, stdout: '', stderr });

/** Every answer that the server holds of a pupil, by device and then in order. */
export async function heldAnswers(pupil) {
  const held = [];
  for (const device_id of Object.keys((await ask(pupil, SYNC.state, {})).heads).sort())
    for (let after = -1, more = true; more;) {
      const page = await ask(pupil, SYNC.fetchAnswers, { params: { device_id }, query: { after } });
      held.push(...page.answers);
      [after, more] = [page.answers.at(-1)?.sequence, page.more];
    }
  return held;
}
