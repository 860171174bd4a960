import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { playQuest } from '../../../src/game/quest/bots/play.ts';
import { saveAt } from '../../../tools/driver/seed.ts';
import { balanceOf, minutesIn, playGames } from '../../../tools/playtest/quest.ts';
import { sample } from '../sample.ts';
import { setupOf, shippedQuest } from './table.ts';

const content = shippedQuest();
const SEEDS = sample(2, 200);
const LEVELS = content.dungeons.flatMap(({ levels }) => levels);

const played = {};
const games = (name) => (played[name] ??= playGames(content, BOTS[name], SEEDS));
const balance = (name) => balanceOf(games(name));

describe(`over ${SEEDS} seeds of the whole game`, { timeout: 1_800_000 }, () => {
  it('the perfect bot always wins, through every level and with no defeat', () => {
    expect(balance('perfect')).toMatchObject({ wins: SEEDS, levelsFinished: LEVELS.length, defeats: 0 });
  });

  it('the guesser never passes a boss', () => {
    expect(balance('guesser')).toMatchObject({ wins: 0, bosses: 0 });
  });

  it.each(['struggling', 'average'])(
    'the %s child always wins, seldom dies, and is not kept long',
    (name) => {
      const { wins, levelsDiedIn, problems } = balance(name);
      expect(wins).toBe(SEEDS);
      expect(levelsDiedIn).toBeLessThan(0.1);
      expect(problems / balance('perfect').problems).toBeLessThanOrEqual(1.5);
    },
  );

  it('a child who is ahead moves on fast', () => {
    expect(balance('ahead').wins).toBe(SEEDS);
    expect(balance('ahead').problems / balance('perfect').problems).toBeLessThan(0.8);
  });

  it.each(['perfect', 'struggling', 'average', 'ahead'])(
    'for the %s bot, play is mostly maths, and a friend comes soon',
    (name) => {
      const { mathsShare, gapSeconds, gapPresses, friendMinutes } = balance(name);
      expect(mathsShare).toBeGreaterThanOrEqual(0.7);
      expect(gapSeconds).toBeLessThanOrEqual(1.5);
      expect(gapPresses).toBeLessThanOrEqual(2);
      expect(friendMinutes).toBeLessThanOrEqual(10);
    },
  );

  it('every game of the perfect bot asks every skill', () => {
    const unasked = games('perfect').flatMap(({ card }) =>
      Object.keys(SKILLS).filter((id) => !card.skills.has(id)),
    );
    expect(unasked).toEqual([]);
  });

  it('a level takes the average child 5 to 10 minutes', () => {
    const minutes = LEVELS.map((id) => [id, minutesIn(games('average'), id)]);
    expect(minutes.filter(([, taken]) => taken < 5 || taken > 10)).toEqual([]);
  });
});

describe('with the best of everything', () => {
  const supplies = Object.entries(content.items).flatMap(([id, { kind }]) =>
    kind === 'use' ? [[id, 20]] : [],
  );
  const worn = { weapon: 'star-blade', armor: 'dragon-coat', charm: 'heart-locket', tool: 'swift-boots' };

  it.each(content.dungeons.map(({ levels }) => levels.at(-1)))(
    'the guesser cannot beat the boss of %s',
    (level) => {
      const save = saveAt({ level, room: 'exit', hero: { items: Object.fromEntries(supplies), worn } });
      const hasFallen = ({ phase }) => phase.kind === 'defeated' || phase.kind === 'fortune';
      for (let seed = 0; seed < sample(2, 200); seed++) {
        const { card } = playQuest(BOTS.guesser, setupOf(content, save), seed, hasFallen);
        expect([card.bossesBeaten, card.total('problems') > 100], `seed ${seed}`).toEqual([0, true]);
      }
    },
    600_000,
  );
});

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
