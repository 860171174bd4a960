import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN_HOME = '/usr/lib/postgresql';
const USER = 'tests';

function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  return [
    ...versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_HOME, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));
}

const PROGRAMS = findPrograms();

/** Tests that need PostgreSQL skip when this is false. */
export const HAS_POSTGRES = PROGRAMS !== undefined;

/** A port that was free on loopback a moment ago. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (kind: string): number => Number(execFileSync('id', [kind, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export interface Cluster {
  /** Makes an empty database, and gives its URL. */
  createDatabase(): Promise<string>;
  stop(): Promise<void>;
}

/** Starts a PostgreSQL of our own, in a temporary folder and on loopback, which `stop` removes. */
export async function startCluster(): Promise<Cluster> {
  if (!PROGRAMS) throw new Error('PostgreSQL is not installed. On Debian: sudo apt-get install postgresql');
  const home = await mkdtemp(join(tmpdir(), 'fortune-hunter-postgres-'));
  const remove = (): Promise<void> => rm(home, { recursive: true, force: true });
  const password = randomBytes(16).toString('hex');
  await writeFile(join(home, 'password'), password);
  const owner = unprivileged();
  if (owner) await chown(home, owner.uid, owner.gid);
  const options = { cwd: home, env: { PATH: process.env.PATH, LC_ALL: 'C' }, ...owner };

  try {
    const setUp = `-D data -U ${USER} --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync`;
    await promisify(execFile)(join(PROGRAMS, 'initdb'), setUp.split(' '), options);
  } catch (error) {
    await remove();
    throw error;
  }

  const port = await freePort();
  const settings = `-D data -h 127.0.0.1 -p ${port} -F -N 300 -c unix_socket_directories=`;
  const server = spawn(join(PROGRAMS, 'postgres'), settings.split(' '), {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const gone = once(server, 'close').then(remove);
  await new Promise<void>((ready, failed) => {
    let log = '';
    const read = (text: Buffer): void => {
      log += text.toString();
      if (!log.includes('ready to accept connections')) return;
      server.stderr.off('data', read).resume();
      ready();
    };
    server.stderr.on('data', read);
    gone.then(() => failed(new Error(`PostgreSQL did not start:\n${log}`)), failed);
  });

  const urlOf = (name: string): string => `postgres://${USER}:${password}@127.0.0.1:${port}/${name}`;
  let made = 0;
  return {
    async createDatabase() {
      const name = `test_${++made}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name} template template0`).finally(() => client.end());
      return urlOf(name);
    },
    async stop() {
      // This signal asks for an immediate shutdown, which suits data that is about to be deleted.
      server.kill('SIGQUIT');
      await gone;
    },
  };
}

/** In a vitest test: the URL of an empty database. The first call of a run starts the cluster that all share. */
export async function freshPostgres(): Promise<string> {
  const keeper = process.env.POSTGRES_KEEPER;
  if (!keeper) throw new Error('freshPostgres needs the global set-up in tools/postgres.setup.ts.');
  const reply = await fetch(keeper, { method: 'POST' });
  const text = await reply.text();
  if (!reply.ok) throw new Error(text);
  return text;
}
