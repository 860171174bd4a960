import { describe, expect, it } from 'vitest';
import { SKILLS } from '../../../../src/game/maths/skills.ts';
import { balance, expectGoodPace, FEWEST_PERFECT_PROBLEMS, games, LEVELS, PATIENCE, SEEDS } from './games.ts';

describe(`over ${SEEDS} seeds of the whole game`, PATIENCE, () => {
  it('the perfect bot always wins, through every level and with no defeat', () => {
    expect(balance('perfect')).toMatchObject({ wins: SEEDS, levelsFinished: LEVELS.length, defeats: 0 });
    expect(balance('perfect').problems).toBeGreaterThanOrEqual(FEWEST_PERFECT_PROBLEMS);
  });

  it('a child who is ahead moves on fast', () => {
    expect(balance('ahead').wins).toBe(SEEDS);
    expect(balance('ahead').problems / balance('perfect').problems).toBeLessThan(0.8);
  });

  it.each(['perfect', 'ahead'])(
    'for the %s bot, play is mostly maths, and a friend comes soon',
    expectGoodPace,
  );

  it('every game of the perfect bot asks every skill', () => {
    const unasked = games('perfect').flatMap(({ card }) =>
      Object.keys(SKILLS).filter((id) => !card.skills.has(id)),
    );
    expect(unasked).toEqual([]);
  });
});
