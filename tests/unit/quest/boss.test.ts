import { describe, expect, it } from 'vitest';
import { EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';
import { dungeon, fighting, Table, typesOf } from './table.ts';

const attemptIn = (events) => events.find(({ type }) => type === 'answered').attempt;
const secondsLeft = (table) => (table.view.phaseEnds - table.state.tick) / 60;

/** A child whose right answers to times facts have taken this long. */
function learnerAt(seconds) {
  const table = fighting('ogre');
  for (let i = 0; i < 3; i++) {
    table.do('attack');
    table.wait(seconds * 60 - 1);
    table.hit();
  }
  return table.state.learner;
}

function asked(options, loot) {
  const table = fighting('king', { learner: learnerAt(2), ...options }, '', loot);
  table.do('attack');
  return table;
}

describe('the boss', () => {
  it('cannot be fled', () => {
    const table = fighting('king');
    expect(table.view.battle).toMatchObject({ boss: { phase: 0, phases: 1 }, canFlee: false });
    expect(table.do(...Array(20).fill('flee'))).toEqual([]);
  });

  it('asks every skill of its dungeon in phases, the earliest first', () => {
    const content = dungeon(
      'Skills: times facts, division facts\nRight answers: 0\nMap:\nS-T',
      'Skills: area, perimeter\nRight answers: 0\nMap:\nS-T',
      'Skills: rounding, solids\nRight answers: 0\nMap:\nS-F\nLegend:\nF = queen, fortune',
    );
    const table = new Table(content, { learner: { ...EMPTY_SUMMARY, ability: 6 } });
    table.do('walk', 'use', 'continue', 'walk', 'use', 'continue', 'walk');
    const phases = [new Set()];
    for (const { type, attempt } of table.win()) {
      if (type === 'rallied') phases.push(new Set());
      if (attempt) phases.at(-1).add(attempt.skill);
    }
    expect(phases.map((skills) => [...skills].sort().join())).toEqual([
      'division-facts,times-facts',
      'area,perimeter',
      'rounding,solids',
    ]);
  });

  it('does not fall to the best weapon until it has asked every skill', () => {
    const skills = ['area', 'division-facts', 'perimeter', 'rounding', 'solids', 'times-facts'];
    const learner = { ...EMPTY_SUMMARY, ability: 6 };
    const table = fighting('king', { learner }, `Skills: ${skills.join()}`, 'axe and pepper');
    table.use('pepper');
    const asked = table.win().flatMap(({ attempt }) => attempt?.skill ?? []);
    expect(asked.sort()).toEqual(skills);
  });

  it('loses health at every hit of a hero who is too strong for it', () => {
    const skills = 'Skills: area, division facts, perimeter, rounding, solids, times facts, primes, factors';
    const table = fighting(
      'queen',
      { learner: { ...EMPTY_SUMMARY, ability: 6 } },
      skills,
      'axe and 5 peppers',
    );
    for (let i = 0; i < 5; i++) table.use('pepper');
    const events = table.win();
    const damages = events.flatMap((event) => (event.type === 'hit' ? event.damage : []));
    expect(damages.length).toBeGreaterThanOrEqual(8);
    expect([Math.min(...damages), typesOf(events).includes('boss-holds')]).toEqual([10, false]);
  });

  it('still asks the skills of a phase that a special attack ended', () => {
    const learner = { ...EMPTY_SUMMARY, ability: 6 };
    const table = fighting('queen', { learner }, 'Skills: area, rounding, solids', 'pepper');
    table.state.battle.health = 125;
    table.cast('division');
    const asked = [1, 2].flatMap(() => table.hit().flatMap(({ attempt }) => attempt?.skill ?? []));
    expect(asked).toEqual(['area', 'rounding']);
  });

  it('allows one special attack in each phase', () => {
    const table = fighting('queen');
    const casts = [];
    while (table.state.battle) {
      if (!table.view.battle.charged) table.hit();
      else {
        casts.push(table.view.battle.boss.phase);
        table.cast('division');
      }
    }
    expect(casts).toEqual([0, 1, 2]);
  });

  it('hangs on until the answers are steadily right', () => {
    const table = fighting('king');
    const events = [];
    for (let i = 0; i < 12; i++) {
      for (let passed = 0; passed < 3; passed++) table.do('attack', 'hint', 'hint', 'continue');
      if (i > 0) events.push(...table.hit());
    }
    expect([table.view.battle.health, typesOf(events).includes('boss-holds')]).toEqual([1, true]);
    expect(table.win().filter(({ type }) => type === 'hit').length).toBeLessThanOrEqual(5);
  });
});

describe('the boss, after a long run of misses', () => {
  it('does not fall to one good streak', () => {
    const table = fighting('king');
    for (let passed = 0; passed < 40; passed++) table.do('attack', 'hint', 'hint', 'continue');
    expect(table.win().filter(({ type }) => type === 'hit')).toHaveLength(18);
  });
});

describe('the boss’s clock', () => {
  it.each([
    ['a quick child', learnerAt(2), 30],
    ['a child who takes her time', learnerAt(25), 75],
    ['a child new to the skill', EMPTY_SUMMARY, 120],
  ])('suits %s', (_, learner, seconds) => {
    expect(secondsLeft(asked({ learner }))).toBe(seconds);
  });

  it('is lengthened or removed by the option, during a problem too', () => {
    expect(secondsLeft(asked({ bossTimer: 'long' }))).toBe(60);
    expect(asked({ bossTimer: 'off' }).run.nextTick()).toBeNull();
    const table = asked();
    table.wait(599);
    table.do({ type: 'timer', bossTimer: 'long' });
    expect(secondsLeft(table)).toBe(50);
    table.do({ type: 'timer', bossTimer: 'off' });
    expect([table.phase, table.run.nextTick()]).toEqual(['problem', null]);
  });

  it('is slowed by a charm and stopped by an item', () => {
    expect(secondsLeft(asked({}, 'snail'))).toBe(45);
    const table = fighting('queen', {}, '', 'ice');
    table.use('ice');
    table.do('attack');
    expect(table.run.nextTick()).toBeNull();
    table.hit();
    table.do('attack');
    expect(secondsLeft(table)).toBe(30);
  });

  it('strikes when it runs out, which says nothing about what the child knows', () => {
    const table = asked();
    const { learner } = table.state;
    expect(table.wait(1799)).toEqual([]);
    expect(attemptIn(table.wait(1))).toMatchObject({ timedOut: true, mistake: null, durationMs: 30_000 });
    table.settle();
    expect(table.view).toMatchObject({ phase: { kind: 'lesson', timedOut: true }, hero: { health: 8 } });
    expect(table.state.learner).toEqual(learner);
  });

  it('takes an answer on the last tick', () => {
    const table = asked();
    table.wait(1798);
    expect(attemptIn(table.hit()).verdict).toBe('right');
  });

  it('gives no time back for a hint, a retype or a visit to the menu', () => {
    const table = asked();
    table.wait(597);
    table.do('hint', { type: 'answer', typed: '' }, 'back', 'attack');
    expect(secondsLeft(table)).toBe(20);
  });

  it('is the only one', () => {
    const table = fighting('ogre');
    table.do('attack');
    expect(table.run.nextTick()).toBeNull();
  });
});
