import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';

describe('the playtest command', () => {
  const playtest = (...args) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'tools/playtest.ts', ...args], { encoding: 'utf8' });

  it('prints each bot’s runs and wins as JSON, and nothing else', () => {
    const { status, stdout, stderr } = playtest('quest', '--seeds', '1', '--json');
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({
      perfect: { runs: 1, wins: 1, mathsShare: expect.any(Number) },
      struggling: { runs: 1 },
      average: { runs: 1 },
      guesser: { runs: 1, wins: 0 },
    });
  });

  it.each([
    [['chess'], 'no game named "chess"'],
    [['--seeds', '100001'], 'whole number from 1 to 100000'],
    [['quest', '5'], '"5"'],
    [['--fast'], '--fast'],
  ])('refuses %j', (args, reason) => {
    const { status, stdout, stderr } = playtest(...args);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(reason);
    expect(stderr).toContain('Usage:');
  });
});
