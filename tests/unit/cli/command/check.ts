import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { version } from '../../../../package.json';
import { CLEAN, edited, ORIGINAL } from '../../levels/helpers.ts';
import { copyCommand, longIt, someOf } from './harness.ts';

let folder;

/** Runs the built command far from node_modules and content/, where it has only itself to rely on. */
function run(...args) {
  const options = { cwd: folder, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['fortune-hunter.js', ...args], options);
  return { status, stdout, stderr };
}

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'fortune-hunter-'));
  copyCommand(folder);
  const files = {
    'package.json': '{ "type": "module" }',
    'good level.txt': `\uFEFF${CLEAN.replace(/\n/g, '\r\n')}`,
    'bad.txt': edited('cellar', 'celar', 'sun key and ', ''),
    'picture.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0]),
    'zeros.bin': Buffer.alloc(64),
    'wide.txt': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
    'huge.txt': CLEAN.padEnd(1024 * 1024 + 1),
    'empty.txt': '',
    'old.fhmap': ORIGINAL,
    'quiz.txt': 'Ice floats. {T}\n\nDescribe ice. {}\n\nHalf of 7? {#3.5}',
    'cards.txt': 'theme: a main idea\nplot: what happens',
    'essay.gift': 'Describe ice. {}',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  mkdirSync(join(folder, 'levels'));
});

afterAll(() => rmSync(folder, { recursive: true }));

describe('fortune-hunter check', () => {
  longIt('says what it proved', () => {
    expect(run('check', 'good level.txt')).toEqual({
      status: 0,
      stderr: '',
      stdout:
        'good level.txt: "The Practice Hall" can be finished. All 6 rooms can be reached, and so can the sun key.\n' +
        'It has 4 enemies and 2 chests, and asks times facts and division facts at tier 2. The teleporter appears after 8 right answers.\n',
    });
  });

  longIt('reads a level of the original game', () => {
    expect(run('check', 'old.fhmap')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Its file has 8 rooms. In the game it has 9, which can be reached'),
    });
  });

  it('lists problems by file and line', () => {
    const { status, stdout } = run('check', 'bad.txt');
    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      'bad.txt:4: "celar" is not a theme. Did you mean "cellar"?',
      expect.stringMatching(/^bad\.txt:13: This lock needs the sun key/),
      '2 problems to fix.',
      '',
    ]);
  });

  it.each(someOf(['good level.txt', 'wide.txt']))('prints JSON for the usable level in %s', (file) => {
    const { status, stdout } = run('check', '--json', file);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({ kind: 'level', problems: [], rooms: 6, solvable: true });
  });

  longIt('prints JSON for a level with problems', () => {
    const { status, stdout } = run('check', 'bad.txt', '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual({
      kind: 'level',
      problems: [
        { line: 4, message: '"celar" is not a theme. Did you mean "cellar"?' },
        { line: 13, message: expect.stringContaining('sun key') },
      ],
      rooms: 6,
      solvable: false,
    });
  });

  it('reads a quiz, and says what it skipped', () => {
    const { status, stdout } = run('check', 'quiz.txt', '--json');
    expect(status).toBe(0);
    const untagged = { topic: null, difficulty: null };
    expect(JSON.parse(stdout)).toEqual({
      kind: 'questions',
      problems: [{ line: 3, message: expect.stringContaining('essay') }],
      questions: [
        { prompt: 'Ice floats.', options: ['True', 'False'], answers: ['True'], ...untagged },
        { prompt: 'Half of 7?', options: [], answers: ['3.5'], ...untagged },
      ],
      skipped: 1,
    });
  });

  longIt('sums a quiz up in plain text', () => {
    expect(run('check', 'cards.txt').stdout).toBe(
      'cards.txt: Read as flash cards. 2 questions can be played.\n',
    );
    expect(run('check', 'essay.gift')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('essay.gift:1: '),
    });
  });

  it.each(
    someOf([
      ['missing.txt', 'no such file'],
      ['levels', 'is a folder'],
      ['picture.png', 'not a plain text file'],
      ['zeros.bin', 'not a plain text file'],
      ['huge.txt', 'over 1 MB'],
      ['empty.txt', 'no map'],
    ]),
  )('refuses %s', (file, cause) => {
    const { status, stdout, stderr } = run('check', file, '--json');
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    expect(JSON.parse(stdout)).toEqual({
      kind: 'level',
      problems: [{ line: 1, message: expect.stringContaining(cause) }],
      rooms: 0,
      solvable: false,
    });
  });
});

describe('fortune-hunter', () => {
  it('is an executable script', () => {
    const path = join(folder, 'fortune-hunter.js');
    expect(readFileSync(path, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
    if (process.platform !== 'win32') expect(statSync(path).mode & 0o111).toBe(0o111);
  });

  it('gives help and its version', () => {
    expect(run('--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('check FILE [--json]'),
    });
    expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  it.each(
    someOf([
      [[], 'Say what to do'],
      [['chek', 'bad.txt'], 'no command "chek"'],
      [['check'], 'which file'],
      [['check', 'good', 'level.txt'], 'one file at a time'],
      [['check', 'bad.txt', '--jsn'], 'no option --jsn'],
      [['check', 'bad.txt', '--json=no'], 'takes no value'],
    ]),
  )('explains the mistake in %j', (args, cause) => {
    expect(run(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
