import { describe, expect, it } from 'vitest';
import { minutesIn } from '../../../../tools/playtest/quest.ts';
import { balance, expectGoodPace, FEWEST_PERFECT_PROBLEMS, games, LEVELS, PATIENCE, SEEDS } from './games.ts';

describe(`over ${SEEDS} seeds of the whole game`, PATIENCE, () => {
  it.each(['struggling', 'average'])(
    'the %s child always wins, seldom dies, and is not kept long',
    (name) => {
      const { wins, levelsDiedIn, problems } = balance(name);
      expect(wins).toBe(SEEDS);
      expect(levelsDiedIn).toBeLessThan(0.1);
      expect(problems / FEWEST_PERFECT_PROBLEMS).toBeLessThanOrEqual(1.5);
    },
  );

  it.each(['struggling', 'average'])(
    'for the %s bot, play is mostly maths, and a friend comes soon',
    expectGoodPace,
  );

  it('a level takes the average child 5 to 10 minutes', () => {
    const minutes = LEVELS.map((id) => [id, minutesIn(games('average'), id)]);
    expect(minutes.filter(([, taken]) => taken < 5 || taken > 10)).toEqual([]);
  });
});
