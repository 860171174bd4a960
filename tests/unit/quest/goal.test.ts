import { describe, expect, it } from 'vitest';
import { chance, createRandom } from '../../../src/engine/core/random.ts';
import { answersMissing } from '../../../src/game/quest/rules/goal.ts';
import { dungeon, fighting, Table, typesOf } from './table.ts';

const missing = ({ state }) => answersMissing(state.level, state.progress);
const pass = (table) => table.do('attack', 'hint', 'hint', 'continue');

describe('the goal', () => {
  it('is not reached by one right answer in three', () => {
    const table = fighting('ogre', {}, 'Right answers: 10');
    for (let i = 0; i < 30; i++) {
      table.hit();
      pass(table);
      pass(table);
    }
    expect(missing(table)).toBeGreaterThan(0);
  });

  it('is always as many right answers away as it says, and once reached stays so', () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = createRandom(seed);
      const table = fighting('ogre', { seed }, 'Right answers: 10');
      for (let i = 0; i < seed; i++) {
        if (chance(random, 0.4)) table.hit();
        else pass(table);
      }
      for (let left = missing(table); left > 0; left--) {
        table.hit();
        expect(missing(table)).toBe(left - 1);
      }
      for (let i = 0; i < 8; i++) pass(table);
      expect(missing(table)).toBe(0);
    }
  });

  it('leaves every right answer in the level’s total', () => {
    const table = new Table(dungeon('Right answers: 3\nMap:\nS-a-T\nLegend:\na = 3 rats', 'Map:\nS-T'));
    table.go('east');
    const events = [...table.hit(), ...table.hit()];
    for (let i = 0; i < 8; i++) pass(table);
    events.push(...table.win(), ...table.go('east'), ...table.win());
    table.do('use');
    const rightAnswers = typesOf(events).filter((type) => type === 'hit').length;
    expect(table.view.phase).toMatchObject({ kind: 'level-done', rightAnswers });
  });

  it('bars the way to a boss at the exit, and sends wanderers meanwhile', () => {
    const table = new Table(
      dungeon('Right answers: 1\nWanderers: gnat\nMap:\nS-F\nLegend:\nF = king, fortune'),
    );
    expect(table.go('east')).toContainEqual({ type: 'boss-asleep', missing: 1 });
    expect(table.view).toMatchObject({ battle: { creature: 'gnat' }, progress: { room: '0,0' } });
    table.win();
    table.go('east');
    expect(table.view.battle.creature).toBe('king');
  });
});
