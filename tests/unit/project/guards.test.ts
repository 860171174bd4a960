import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { ESLint } from 'eslint';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import importRules from '../../../.dependency-cruiser.js';

describe('the linter', () => {
  const eslint = new ESLint();
  const RULES = 'src/game/quest/rules/trial.ts';
  const APP = 'src/game/shell/trial.ts';

  async function complaints(filePath, expression) {
    const [{ messages }] = await eslint.lintText(`export const value = ${expression};\n`, { filePath });
    return messages.map(({ ruleId }) => ruleId);
  }

  it.each([
    ['Math.sin(1)', 'no-restricted-properties'],
    ['Math.random()', 'no-restricted-properties'],
    ['2 ** 0.5', 'es-x/no-exponential-operators'],
    ['Date.now()', 'no-restricted-globals'],
    ['new Date()', 'no-restricted-globals'],
    ['document.title', 'no-restricted-globals'],
  ])('refuses %s in pure folders, and allows it in the app', async (expression, rule) => {
    for (const file of [
      RULES,
      'src/game/maze/bots/trial.ts',
      'src/engine/core/trial.ts',
      'src/game/maths/trial.ts',
    ]) {
      expect(await complaints(file, expression), file).toEqual([rule]);
    }
    expect(await complaints(APP, expression)).toEqual([]);
  });

  it('allows exact arithmetic in rules', async () => {
    expect(await complaints(RULES, 'Math.sqrt(Math.floor(4.5))')).toEqual([]);
  });

  it.each([
    ['[1].at(0)', 'es-x/no-array-prototype-at'],
    ['structuredClone({})', 'no-restricted-globals'],
    ['crypto.randomUUID()', 'no-restricted-properties'],
    ['new IdleDetector()', 'compat/compat'],
  ])('refuses %s in the app, which older browsers lack', async (expression, rule) => {
    expect(await complaints(APP, expression)).toContain(rule);
  });
});

describe('the import rules', () => {
  /** A folder, the folder that it imports from, and the rule that this breaks. */
  const IMPORTS = [
    ['src/game/quest/rules', 'src/game/quest/view', 'pure-imports-only-pure'],
    ['src/game/maths', 'src/storage', 'pure-imports-only-pure'],
    ['src/engine/core', 'src/formats', 'core-stands-alone'],
    ['src/engine', 'src/game/maths', 'engine-and-input-know-no-game'],
    ['src/input', 'src/game/ui', 'engine-and-input-know-no-game'],
    ['src/game/maze/view', 'src/game/quest/rules', 'no-game-imports-another'],
    ['src/game/ui', 'src/game/quest/view', 'shared-code-knows-no-game'],
    ['src/cli', 'src/storage', 'programs-import-only-pure'],
    ['src/game/shell', 'tools', 'app-imports-no-tools'],
    ['src/game/quest/view', 'src/game/quest/rules', null],
    ['src/game/quest/rules', 'src/game/maths', null],
    ['src/cli', 'src/formats', null],
  ];
  let root;
  let violations;

  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }

  beforeAll(async () => {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'import-rules-')));
    IMPORTS.forEach(([from, to], i) => {
      write(`${to}/to-${i}.ts`, 'export type Value = number;');
      write(`${from}/from-${i}.ts`, `import type { Value } from './${posix.relative(from, to)}/to-${i}.ts';`);
    });
    write('src/storage/hen.ts', "import './egg.ts';");
    write('src/storage/egg.ts', "import './hen.ts';");
    const options = { ...importRules.options, tsConfig: undefined, baseDir: root, validate: true };
    const { output } = await cruise(['src'], { ...options, ruleSet: { forbidden: importRules.forbidden } });
    violations = output.summary.violations;
  });
  afterAll(() => rmSync(root, { recursive: true }));

  it.each(IMPORTS.map((row, i) => [...row, i]))('judge %s importing %s: %s', (folder, _, rule, i) => {
    const broken = violations.filter(({ from }) => from === `${folder}/from-${i}.ts`);
    expect(broken.map(({ rule }) => `${rule.severity} ${rule.name}`)).toEqual(rule ? [`error ${rule}`] : []);
  });

  it('refuse a cycle', () => {
    expect(violations.map(({ rule }) => rule.name)).toContain('no-cycles');
  });
});
