import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { skillsOf } from '../../../../src/game/maths/standards.ts';
import { worksheetMarkup } from '../../../../src/game/maths/worksheet/sheet.ts';
import { makeWorksheet } from '../../../../src/game/maths/worksheet/worksheet.ts';
import { createFormatter } from '../../../../src/text/format.ts';
import { toHtml } from '../../../../src/text/markup.ts';
import { readMessages } from '../../../../tools/messages.ts';
import { english } from '../../maths/english.ts';
import { sample } from '../../sample.ts';
import { copyCommand, longIt, someOf } from './harness.ts';

let folder;

/** Runs the built command far from node_modules and content/, with its output going into a pipe. */
function run(line) {
  const args = ['fortune-hunter.js', ...line.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'fortune-hunter-'));
  copyCommand(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
});

afterAll(() => rmSync(folder, { recursive: true }));

describe('fortune-hunter worksheet', () => {
  it('prints the app’s sheet, in a page that needs no other file', () => {
    const { status, stdout, stderr } = run('worksheet --standard 4.g.9 --seed 12');
    const skills = skillsOf('4.G.9').map(({ id }) => id);
    const sheet = makeWorksheet({ standard: '4.G.9', skills, count: 20, seed: 12 }, english);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^<!doctype html>/);
    expect(stdout).toContain(`<body>${toHtml(worksheetMarkup(sheet, english))}</body>`);
    expect(stdout).toContain('url(data:font/woff2;base64,');
    expect(stdout).not.toMatch(/url\((?!data:)| (src|href)=|<script/);
  });

  it('prints a sheet in Spanish, and refuses a language that it does not have', () => {
    const spanish = createFormatter(readMessages('es', 'maths/'), 'es-419');
    const sheet = makeWorksheet({ skills: ['comparison-stories'], count: 20, seed: 3 }, spanish);
    const { stdout } = run('worksheet --skill comparison-stories --seed 3 --language es');
    expect(stdout).toContain('<html lang="es-419">');
    expect(stdout).toContain(`<body>${toHtml(worksheetMarkup(sheet, spanish))}</body>`);
    expect(run('worksheet --skill primes --language fr')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('There is no language "fr". The languages are en and es.'),
    });
  });

  it('prints JSON whose answers are right', () => {
    const problems = JSON.parse(
      run('worksheet --skill long-multiplication --count=30 --seed 0 --json').stdout,
    );
    expect(problems).toHaveLength(30);
    for (const problem of problems) {
      const [, left, right] = /^(\d+) × (\d+) = ___/.exec(problem.prompt.replaceAll(',', ''));
      const answer = (left * right).toLocaleString('en');
      expect(problem).toEqual({
        skill: 'long-multiplication',
        prompt: expect.any(String),
        answer,
        steps: expect.arrayContaining([expect.stringContaining(answer)]),
      });
    }
  });

  longIt('tells the seed that it picked, which gives the same sheet again', () => {
    const page = run('worksheet --standard 4.N.12').stdout;
    expect(run(`worksheet --standard 4.N.12 --seed ${/Seed (\d+)</.exec(page)[1]}`).stdout).toBe(page);
    const { stdout, stderr } = run('worksheet --standard 4.N.12 --json');
    expect(run(`worksheet --standard 4.N.12 --json ${/--seed \d+/.exec(stderr)[0]}`).stdout).toBe(stdout);
  });

  it('writes a large sheet to the end of a pipe', () => {
    const { stdout } = run(`worksheet --standard 4.N.3 --count ${sample(100, 1000)} --seed 1`);
    expect(stdout.length).toBeGreaterThan(sample(100_000, 1_000_000));
    expect(stdout.endsWith('</html>\n')).toBe(true);
  });

  longIt('says so when there are too few different problems', () => {
    const { status, stdout, stderr } = run('worksheet --skill times-facts --count 500 --seed 1 --json');
    expect(status).toBe(0);
    expect(stderr).toContain(`Only ${JSON.parse(stdout).length} different problems`);
  });

  it.each(
    someOf([
      ['worksheet', 'Say what to practice'],
      ['worksheet 4.N.12', 'needs an option before it'],
      ['worksheet --standard', '--standard needs a value'],
      ['worksheet --standard --json', '--standard needs a value'],
      ['worksheet --standard 4.NBT.A.5', 'Did you mean one of these?\n  4.NBT.B.5: Multiplying'],
      ['worksheet --standard spelling', 'Massachusetts: 4.N.3, 4.N.4'],
      ['worksheet --standard 4.N.3 --standard 4.N.4', 'only once'],
      ['worksheet --standard 4.N.3 --skill area', 'not both'],
      ['worksheet --skill long-divison', 'Did you mean "long-division"?'],
      ['worksheet --skill constructor', 'These are the skills: times-facts'],
      ['worksheet --skill area --count 1001', 'from 1 to 1000, not "1001"'],
      ['worksheet --skill area --count 0', 'from 1 to 1000'],
      ['worksheet --skill area --count 1e2', 'from 1 to 1000'],
      ['worksheet --skill area --seed -1', 'from 0 to 4294967295'],
      ['worksheet --skill area --level hard', 'easier, grade, and hardest'],
      ['check level.txt --seed 1', '--seed is for "worksheet"'],
    ]),
  )('explains the mistake in "%s"', (line, cause) => {
    expect(run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
