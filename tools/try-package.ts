// Installs Fortune Hunter outside the checkout, from a tarball and from a git URL, and uses it as a teacher would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bin, name, version } from '../package.json';
import { readCredits } from '../src/formats/credits.ts';
import { environmentWith, serve } from './driver/served.ts';
import { freePort } from './postgres.ts';

const scratch = mkdtempSync(join(tmpdir(), 'fortune-hunter-package-'));

function run(cwd: string, program: string, ...args: string[]): string {
  const env = environmentWith();
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function tarball(): string {
  run('.', 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch);
  return join(scratch, `${name}-${version}.tgz`);
}

/** A new repository of the working tree, so that what is tried is what would be committed next. */
function gitAddress(): string {
  const repository = join(scratch, 'repository.git');
  run('.', 'git', 'init', '--quiet', '--bare', '--initial-branch=main', repository);
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = [
    `--git-dir=${repository}`,
    `--work-tree=${resolve('.')}`,
    ...settings.flatMap((one) => ['-c', one]),
  ];
  run('.', 'git', ...git, 'add', '--all');
  run('.', 'git', ...git, 'commit', '--quiet', '--message=Try the package');
  return `git+${pathToFileURL(repository).href}`;
}

async function tryServing(home: string, installed: string): Promise<void> {
  const port = String(await freePort());
  const server = await serve(join(installed, bin['fortune-hunter']), ['--port', port, '--data', 'data'], {
    cwd: home,
  });
  async function get(path: string | undefined): Promise<string> {
    assert(path, 'A file that should be named is not.');
    const response = await fetch(new URL(path, server.url));
    assert.equal(response.status, 200, `${path} was answered with ${response.status}.`);
    return response.text();
  }
  try {
    await get('api/health');
    const script = await get(/<script[^>]* src="([^"]+)"/.exec(await get('./'))?.[1]);
    const pack = JSON.parse(await get(/packs\/title-art-\w+\.json/.exec(script)?.[0]));
    assert(Object.keys(pack.sprites).length > 0, 'The title has no art.');
    assert.match(await get('service-worker.js'), /title-art/);
    assert(readCredits(await get('credits.txt')).some((credit) => credit.name === 'preact'));
  } finally {
    await server.stop();
  }
}

async function tryInstalling(way: string, source: string): Promise<void> {
  const home = join(scratch, way);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  run(home, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);

  const command = (...args: string[]): string => run(home, join(home, 'node_modules/.bin', name), ...args);
  writeFileSync(join(home, 'ice.gift'), 'Is ice cold? {T}');
  assert.equal(JSON.parse(command('check', 'ice.gift', '--json')).questions[0].prompt, 'Is ice cold?');
  assert.equal(
    JSON.parse(command('worksheet', '--standard', '4.NBT.B.5', '--count', '3', '--seed', '1', '--json'))
      .length,
    3,
  );

  const installed = join(home, 'node_modules', name);
  const read = (file: string): string => readFileSync(join(installed, file), 'utf8');
  assert.match(read('release/fortune-hunter.html'), /data-file="packs\/guesser-/);
  assert.equal(read('CREDITS.md'), read('dist/credits.txt'));
  await tryServing(home, installed);
  console.log(`Installed from the ${way}, it serves the game, checks a file and writes a worksheet.`);
}

try {
  await tryInstalling('tarball', tarball());
  await tryInstalling('repository', gitAddress());
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
