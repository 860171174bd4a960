import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { saveAt, seedPlayer } from '../driver/seed.ts';
import { APP_DIR, AppServer } from '../driver/server.ts';
import { copyWatched } from './faults.ts';
import { firefox } from './firefox.ts';
import { seeWorld } from './picture.ts';
import { playOneFile, PLAYS } from './plays.ts';
import { findProgram } from './programs.ts';
import type { Engine, Remote } from './remote.ts';
import { Visitor } from './visitor.ts';
import { webkit } from './webkit.ts';

const ENGINES: Record<string, Engine> = { firefox, webkit };
const ONE_FILE = process.env.ONE_FILE ?? 'release/fortune-hunter.html';
const PLAY_NAMES = [...Object.keys(PLAYS), 'file'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { shots: { type: 'boolean' }, out: { type: 'string', default: 'screenshots' } },
});

function refuse(reason: string): never {
  console.error(reason);
  process.exit(1);
}

/** Those of `names` that the command line gives, or all if it gives none. */
function chosen(names: string[]): string[] {
  const given = names.filter((name) => positionals.includes(name));
  return given.length > 0 ? given : names;
}

/** Has the app installed from a server that then stops, so that each later load must come from the browser. */
async function install(visitor: Visitor, server: AppServer): Promise<void> {
  await visitor.visit();
  await visitor.find('[data-offline="ready"]');
  await visitor.until('the service worker', () =>
    visitor.page.evaluate(() => navigator.serviceWorker.controller !== null),
  );
  await server.kill();
  await visitor.visit();
  await visitor.read('offline.ready');
  await seeWorld(visitor);
  await visitor.shoot('title');
}

async function playIn(name: string, remote: Remote, site: string, file: string): Promise<void> {
  const folder = join(values.out, name);
  async function save(shot: string): Promise<string> {
    const path = join(folder, `${shot}.png`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, await remote.screenshot());
    return path;
  }
  const visitorAt = (url: string): Visitor =>
    new Visitor(remote, url, async (shot) => void (values.shots && (await save(shot))));
  async function passes(part: string, visitor: Visitor, play: () => Promise<void>): Promise<boolean> {
    const began = Date.now();
    try {
      await play();
      await visitor.checkFaults();
      console.log(`  ok      ${part} (${Math.round((Date.now() - began) / 1000)} s)`);
      return true;
    } catch (error) {
      process.exitCode = 1;
      console.error(`  FAILED  ${part}:`, error);
      console.error(`          See ${await save(`failed-${part}`)}`);
      return false;
    }
  }

  const parts = chosen(PLAY_NAMES);
  const server = await AppServer.start({ folder: site });
  const offline = visitorAt(server.url());
  if (await passes('install', offline, () => install(offline, server))) {
    const player = await seedPlayer(offline, { save: saveAt() });
    for (const [part, play] of Object.entries(PLAYS)) {
      if (!parts.includes(part)) continue;
      // A visitor of its own, so that what one part threw is not blamed on the next.
      const visitor = visitorAt(server.url());
      await passes(part, visitor, () => visitor.visit().then(() => play(visitor, player)));
    }
  }
  const stick = visitorAt(pathToFileURL(file).href);
  if (parts.includes('file')) await passes('file', stick, () => playOneFile(stick));
}

const known = [...Object.keys(ENGINES), ...PLAY_NAMES];
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) refuse(`There is no "${unknown}". Choose from: ${known.join(', ')}.`);

const engines = Object.entries(ENGINES).filter(([name]) => chosen(Object.keys(ENGINES)).includes(name));
for (const [program, debian] of engines.flatMap(([, { programs }]) => Object.entries(programs)))
  if (!findProgram(program)) refuse(`${program} is not on the PATH. On Debian: apt-get install ${debian}`);

const scratch = mkdtempSync(join(tmpdir(), 'fortune-hunter-browsers-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
// A signal would otherwise end this script without running the handlers that end its browsers.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const [site, file] = [join(scratch, 'site'), join(scratch, 'fortune-hunter.html')];
cpSync(APP_DIR, site, { recursive: true });
copyWatched(join(APP_DIR, 'index.html'), join(site, 'index.html'));
copyWatched(ONE_FILE, file);

// Both browsers send whatever is not for loopback to this proxy, which hangs up.
const deadEnd = createServer((socket) => socket.destroy());
await once(deadEnd.listen(0, '127.0.0.1'), 'listening');
const proxy = `127.0.0.1:${(deadEnd.address() as AddressInfo).port}`;

for (const [name, engine] of engines) {
  const remote = await engine.launch({ home: mkdtempSync(join(scratch, `${name}-`)), proxy });
  console.log(remote.version);
  try {
    await playIn(name, remote, site, file);
  } finally {
    await remote.quit();
  }
}
// The proxy is still listening, and so is the server of an install that failed.
process.exit();
