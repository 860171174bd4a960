import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { starsOf } from '../../../src/game/learning/progress.ts';
import { carelessMiss } from '../../../src/game/learning/simulated/responses.ts';
import { practiceContent } from '../../../src/game/quest/rules/practice-room.ts';
import { buildQuestPack } from '../../../tools/quest-pack.ts';
import { fighting, Table, typesOf } from './table.ts';

const content = practiceContent(buildQuestPack());
const practising = (practice, options = {}) => new Table(content, { practice, ...options });

/** Plays to the end of a round, and gives its events. */
function round(table, respond = (problem) => problem.answer) {
  const events = [];
  while (table.phase !== 'round-done') {
    table.do('attack');
    expect(table.run.nextTick()).toBeNull();
    events.push(...table.do({ type: 'answer', typed: respond(table.problem) }));
    if (table.phase === 'lesson') events.push(...table.do('continue'));
  }
  return events;
}
const attemptsIn = (events) => events.flatMap(({ attempt }) => attempt ?? []);

describe('Practice', () => {
  it('keeps to a standard where one of its skills also serves another', () => {
    const kindsOn = (options) => {
      const table = practising(['area-model', 'long-division'], options);
      const attempts = [1, 2, 3, 4].flatMap(() => [
        ...attemptsIn(round(table)),
        ...attemptsIn(table.do('continue')),
      ]);
      return new Set(attempts.filter(({ skill }) => skill === 'area-model').map(({ params }) => params.kind));
    };
    expect(kindsOn({}).size).toBeGreaterThan(1);
    expect([...kindsOn({ standards: ['4.NBT.B.6'] })]).toEqual(['divide']);
  });

  it('brings creature after creature for about ten problems, sums up, and goes on', () => {
    const table = practising(['area']);
    const events = round(table);
    const asked = attemptsIn(events).length;
    expect(asked).toBeGreaterThanOrEqual(9);
    expect(asked).toBeLessThanOrEqual(12);
    expect(typesOf(events)).toContain('encounter');
    expect(new Set(attemptsIn(events).map(({ game, skill }) => `${game} ${skill}`))).toEqual(
      new Set(['practice area']),
    );
    expect(table.view).toMatchObject({
      battle: null,
      phase: {
        asked,
        right: asked,
        stars: [{ skill: 'area', before: 0, after: starsOf(table.state.learner, 'area') }],
      },
    });

    const [{ after }] = table.view.phase.stars;
    expect(after).toBeGreaterThanOrEqual(2);
    expect(table.do('walk', 'use', 'attack')).toEqual([]);
    table.do('continue');
    expect(table.view.practice).toEqual({ skills: ['area'], round: 2, asked: 0, right: 0 });
    round(table);
    expect(table.view.phase.stars).toEqual([{ skill: 'area', before: after, after: 3 }]);
  });

  it('has no fleeing and no defeat, and ends a round that goes badly', () => {
    const table = practising(['times-facts']);
    const random = createRandom(1);
    expect([table.view.battle.canFlee, table.do('flee')]).toEqual([false, []]);
    round(table, (problem) => carelessMiss(problem, random));
    expect(table.view).toMatchObject({ hero: { health: 10 }, phase: { asked: 12, right: 0 } });
  });

  it('asks each of a standard’s skills, and never sends a boss', () => {
    const skills = ['protractor', 'symmetry', 'order-fractions'];
    const table = practising(skills);
    const events = [1, 2, 3, 4].flatMap(() => [...round(table), ...table.do('continue')]);
    expect(new Set(attemptsIn(events).map(({ skill }) => skill))).toEqual(new Set(skills));
    expect(
      events.filter(({ type, creature }) => type === 'encounter' && content.creatures[creature].boss),
    ).toEqual([]);
  });

  it('takes nothing from a save of the quest', () => {
    const save = fighting('rat').save();
    expect(practising(['area'], { save }).view).toEqual(practising(['area']).view);
  });

  it('refuses an empty list and an unknown skill', () => {
    expect(() => practising([])).toThrow('needs a skill');
    expect(() => practising(['constructor'])).toThrow('no skill "constructor"');
  });
});
