import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { chance } from '../../../src/engine/core/random.ts';
import { CHILDREN } from '../../../src/game/learning/simulated/children.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { playQuest, RESTARTS_A_LEVEL } from '../../../src/game/quest/bots/play.ts';
import { sample } from '../sample.ts';
import { setupOf, shippedDungeon } from './table.ts';

const setup = setupOf(shippedDungeon());
const SEEDS = sample(50, 1000);

function games(bot) {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const { won, defeats, levelsFinished } = playQuest(bot, setup, seed);
    return { seed, won, defeats, levelsFinished };
  });
}

describe(`over ${SEEDS} seeds`, () => {
  it('the perfect bot always wins, through every level and with no defeat', () => {
    const levels = setup.content.levels.length;
    expect(
      games(BOTS.perfect).filter((game) => !game.won || game.defeats > 0 || game.levelsFinished < levels),
    ).toEqual([]);
  });

  it('the guesser never wins, though it uses all its restarts', () => {
    expect(games(BOTS.guesser).filter(({ won, defeats }) => won || defeats <= RESTARTS_A_LEVEL)).toEqual([]);
  });

  it('a child who is right three times in four nearly always wins', () => {
    const child = {
      answer: ({ answer }, random) => String(Number(answer) + (chance(random, 0.75) ? 0 : 1)),
    };
    expect(games(child).filter(({ won }) => won).length / SEEDS).toBeGreaterThanOrEqual(0.98);
  });

  it('a simulated child who is two years behind wins nine times in ten', () => {
    const wins = Array.from({ length: SEEDS }, (_, seed) => {
      const child = CHILDREN['two years behind'](seed);
      return playQuest({ answer: (problem, random) => child.answer(problem, 0, random) }, setup, seed).won;
    });
    expect(wins.filter(Boolean).length / SEEDS).toBeGreaterThanOrEqual(0.9);
  });
});

describe('the playtest command', () => {
  const playtest = (...args) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'tools/playtest.ts', ...args], { encoding: 'utf8' });

  it('prints each bot’s runs and wins as JSON, and nothing else', () => {
    const { status, stdout, stderr } = playtest('quest', '--seeds', '3', '--json');
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({
      perfect: { runs: 3, wins: 3, levelsFinished: 4, defeats: 0 },
      guesser: { runs: 3, wins: 0 },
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
