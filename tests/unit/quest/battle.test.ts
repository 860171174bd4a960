import { describe, expect, it } from 'vitest';
import { EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';
import { tellingMistakes } from '../../../src/game/maths/response.ts';
import { dungeon, fighting, Table, typesOf } from './table.ts';

const attemptIn = (events) => events.find(({ type }) => type === 'answered').attempt;
const seeded = (count, make) => Array.from({ length: count }, (_, seed) => make({ seed }));

function offeredABonus() {
  const table = fighting('ogre');
  while (!typesOf(table.hit()).includes('bonus-offered'));
  return table;
}

describe('a battle', () => {
  it('begins on entering a guarded room, holds the hero, and does not come back once won', () => {
    const table = new Table(dungeon('Right answers: 0\nMap:\nS-a-T\nLegend:\na = rat, chest with 9 coins'));
    expect(table.go('east')).toContainEqual({ type: 'encounter', creature: 'rat', sudden: false });
    expect(table.view.battle).toMatchObject({ creature: 'rat', health: 2, fullHealth: 2, boss: false });
    expect(table.do('walk', 'use', { type: 'turn', quarters: 1 })).toEqual([]);
    table.win();
    expect(typesOf(table.go('west', 'east'))).toEqual(['walked', 'walked']);
  });

  it('poses a problem for every attack, and a right answer hits and is recorded', () => {
    const table = fighting('rat');
    expect(table.do('attack')).toEqual([{ type: 'asked' }]);
    const { skill, tier, params, answer } = table.problem;
    table.wait(119);
    const events = table.hit();
    expect(events).toContainEqual({ type: 'hit', damage: 1, critical: false });
    expect(attemptIn(events)).toEqual({
      game: 'quest',
      skill,
      tier,
      params,
      posed: expect.objectContaining({ day: 0, grade: 2.6, options: null, fact: true }),
      response: answer,
      verdict: 'right',
      mistake: null,
      hinted: false,
      timedOut: false,
      durationMs: 2000,
    });
    expect(table.view).toMatchObject({
      phase: { kind: 'choose' },
      battle: { health: 1 },
      hero: { health: 10 },
    });
  });

  it('counts an answer that is sent twice once', () => {
    const table = fighting('ogre');
    table.do('attack');
    const answer = { type: 'answer', typed: table.problem.answer };
    expect(typesOf([...table.press(answer, answer), ...table.press(answer)])).toEqual(['answered', 'hit']);
  });

  it('brings on enemies in turn, and pays and heals only after the last', () => {
    const table = fighting('gnat, rat', {}, 'Right answers: 1');
    for (let i = 0; i < 3; i++) table.miss();
    expect(table.view.battle.waiting).toEqual(['rat']);
    expect(table.hit().slice(-2)).toEqual([
      { type: 'enemy-down', creature: 'gnat' },
      { type: 'encounter', creature: 'rat', sudden: true },
    ]);
    expect(table.view.hero).toMatchObject({ coins: 0, health: 7 });
    expect(table.win().at(-1)).toEqual({ type: 'battle-won', coins: 7, exitWoke: true });
    expect(table.view.hero).toMatchObject({ coins: 7, health: 9 });
  });

  it('takes health for a miss, and shows the way to the answer until the player goes on', () => {
    const table = fighting('ogre');
    table.do('attack');
    const { problem } = table;
    expect(table.do({ type: 'answer', typed: '999' })).toContainEqual({
      type: 'missed',
      damage: 4,
      blocked: false,
    });
    table.wait(100_000);
    expect(table.view).toMatchObject({
      phase: { kind: 'lesson', problem, response: '999' },
      hero: { health: 6 },
      battle: { health: 500 },
      progress: { rightAnswers: 0 },
    });
    expect(problem.steps.length).toBeGreaterThan(0);
    table.do('continue');
    expect(table.phase).toBe('choose');
  });

  it('explains the last miss before the defeat', () => {
    const table = fighting('ogre');
    table.miss();
    table.miss();
    table.answer(1);
    expect([table.phase, table.view.hero.health]).toEqual(['lesson', 0]);
    expect(table.do('continue')).toEqual([{ type: 'defeated' }]);
  });

  it.each(['', '  ', 'abc', '1/0', '9'.repeat(5000)])(
    'asks again for unreadable answer %#, at no cost',
    (typed) => {
      const table = fighting('ogre');
      table.do('attack');
      const before = JSON.stringify({ ...table.state, tick: 0 });
      expect(typesOf(table.do({ type: 'answer', typed }))).toEqual(['retype']);
      expect(JSON.stringify({ ...table.state, tick: 0 })).toBe(before);
    },
  );

  it('gives a hint for free, and notes it in that answer’s record alone', () => {
    const table = fighting('ogre');
    table.do('attack');
    const { problem } = table;
    table.do('hint');
    expect(table.view.battle.challenge).toMatchObject({ problem, hinted: true });
    expect(attemptIn(table.hit())).toMatchObject({ verdict: 'right', hinted: true });
    expect(table.view).toMatchObject({ hero: { health: 10 }, battle: { health: 499 } });
    expect(attemptIn(table.hit()).hinted).toBe(false);
  });

  it('shows the steps on a second hint, which costs and earns nothing, and then asks a similar problem', () => {
    const table = fighting('ogre', {}, 'Skills: times facts, division facts, area, rounding');
    table.use('buckler');
    table.do('attack', 'hint');
    const { problem } = table;
    const events = table.do('hint');
    expect(typesOf(events)).toEqual(['answered', 'steps-shown']);
    expect(attemptIn(events)).toMatchObject({ response: '', verdict: 'wrong', hinted: true, mistake: null });
    expect(table.view).toMatchObject({
      phase: { kind: 'lesson', problem, shown: true },
      hero: { health: 10, shield: 2 },
      battle: { health: 500 },
      progress: { rightAnswers: 0 },
    });
    table.do('continue', 'attack');
    expect(table.problem.skill).toBe(problem.skill);
    expect(table.problem.params).not.toEqual(problem.params);
  });

  it('names the mistake behind a miss, in the record and in the lesson', () => {
    const table = fighting('ogre', {}, 'Skills: times facts');
    table.do('attack');
    while (!tellingMistakes(table.problem).includes('adds-for-times')) {
      table.hit();
      table.do('attack');
    }
    const { left, right } = table.problem.params;
    expect(attemptIn(table.do({ type: 'answer', typed: String(left + right) })).mistake).toBe(
      'adds-for-times',
    );
    expect(table.view.phase).toMatchObject({ kind: 'lesson', mistake: 'adds-for-times', shown: false });
  });

  it('keeps the problem for a player who backs out to the menu', () => {
    const table = fighting('ogre');
    table.do('attack');
    const { problem } = table;
    table.do('back');
    expect(table.phase).toBe('choose');
    table.do('attack');
    expect(table.problem).toEqual(problem);
  });
});

describe('a critical hit', () => {
  it('is a bonus problem, one press away, for double damage', () => {
    const table = offeredABonus();
    const { health } = table.view.battle;
    expect(table.view).toMatchObject({ phase: { kind: 'choose' }, battle: { challenge: { bonus: true } } });
    expect(table.hit()).toContainEqual({ type: 'hit', damage: 2, critical: true });
    expect(table.view.battle.health).toBe(health - 2);
  });

  it('costs neither health nor shield when missed, and is still explained', () => {
    const table = offeredABonus();
    table.use('buckler');
    expect(table.answer(1)).toContainEqual({ type: 'missed', damage: 0, blocked: false });
    expect(table.view).toMatchObject({ phase: { kind: 'lesson' }, hero: { health: 10, shield: 2 } });
  });

  it('follows about one hit in six, and never another critical hit', () => {
    const hits = seeded(5, (options) => fighting('ogre', options))
      .map((table) =>
        table
          .win()
          .flatMap(({ type, critical }) => (type === 'hit' ? [critical ? '!' : '.'] : []))
          .join(''),
      )
      .join(' ');
    expect(hits).not.toContain('!!');
    expect(hits.match(/!/g).length / hits.match(/\./g).length).toBeCloseTo(1 / 6, 1);
  });
});

describe('items', () => {
  it('heal up to full health, and are kept if there is nothing to heal', () => {
    const table = fighting('rat');
    expect(table.use('potion')).toEqual([{ type: 'item-wasted', item: 'potion' }]);
    table.miss();
    expect(table.use('potion')).toEqual([{ type: 'item-used', item: 'potion' }]);
    expect(table.view.hero).toMatchObject({ health: 10, items: { potion: 0 } });
    table.miss();
    expect(table.use('potion')).toEqual([]);
  });

  it('block as many misses as they say', () => {
    const table = fighting('ogre');
    table.use('buckler');
    const misses = [...table.miss(), ...table.miss(), ...table.miss()].filter(
      ({ type }) => type === 'missed',
    );
    expect(misses.map(({ blocked, damage }) => [blocked, damage])).toEqual([
      [true, 0],
      [true, 0],
      [false, 4],
    ]);
  });

  it('double as many hits as they say, and a miss wastes none', () => {
    const table = fighting('ogre');
    table.use('pepper');
    table.miss();
    const hits = table.win().filter(({ type, critical }) => type === 'hit' && !critical);
    expect(hits.slice(0, 4).map(({ damage }) => damage)).toEqual([2, 2, 1, 1]);
  });

  it('work outside battle, but not during a problem', () => {
    const table = fighting('rat');
    table.do('attack');
    expect(table.use('pepper')).toEqual([]);
    table.win();
    table.use('pepper');
    expect(table.view.hero.power).toBe(2);
  });
});

describe('fleeing', () => {
  it('leads back a room, and the enemy waits at full health', () => {
    const table = fighting('ogre');
    table.hit();
    table.escape();
    expect(table.view).toMatchObject({
      battle: null,
      hero: { coins: 0 },
      progress: { room: '0,0', cleared: [] },
    });
    table.go('east');
    expect(table.view.battle.health).toBe(500);
  });

  it('works three times in four, and after a failure needs one answer before another try', () => {
    const tables = seeded(200, (options) => fighting('ogre', options));
    const cornered = tables.filter((table) => typesOf(table.do('flee')).includes('cornered'));
    expect(cornered.length / tables.length).toBeCloseTo(0.25, 1);
    for (const table of cornered) {
      expect([table.view.battle.canFlee, table.view.hero.health]).toEqual([false, 10]);
      expect(typesOf(table.do('flee', 'attack', 'back', 'flee'))).toEqual(['asked']);
      table.miss();
      expect(table.view.battle.canFlee).toBe(true);
    }
  });
});

describe('the boss', () => {
  it('cannot be fled', () => {
    const table = fighting('king');
    expect(table.view.battle).toMatchObject({ boss: true, canFlee: false });
    expect(table.do(...Array(20).fill('flee'))).toEqual([]);
  });

  it('strikes when its time is up, which says nothing about what the child knows', () => {
    const table = fighting('king');
    table.do('attack');
    expect(table.wait(599)).toEqual([]);
    expect(attemptIn(table.wait(1))).toMatchObject({ verdict: 'wrong', timedOut: true, durationMs: 10_000 });
    table.settle();
    expect(table.view).toMatchObject({ phase: { kind: 'lesson', timedOut: true }, hero: { health: 8 } });
    expect(table.state.learner).toEqual(EMPTY_SUMMARY);
  });

  it('takes an answer on the last tick, and gives the next problem its full time', () => {
    const table = fighting('king');
    table.do('attack');
    table.wait(598);
    expect(attemptIn(table.hit()).verdict).toBe('right');
    table.do('attack');
    expect(table.view.phaseEnds - table.state.tick).toBe(600);
  });

  it('gives no time back for a hint, a retype or a visit to the menu', () => {
    const table = fighting('king');
    table.do('attack');
    table.wait(397);
    table.do('hint', { type: 'answer', typed: '' }, 'back', 'attack');
    expect(table.view.phaseEnds - table.state.tick).toBe(200);
  });

  it('is the only enemy with a timer', () => {
    const table = fighting('ogre');
    table.do('attack');
    expect(table.run.nextTick()).toBeNull();
  });
});

describe('problems', () => {
  const SETTINGS = 'Skills: times facts, division facts\nTier: 2';
  const asked = (table) => table.win().flatMap(({ attempt }) => attempt ?? []);
  const identity = ({ skill, params }) => JSON.stringify([skill, params]);

  it('come from the level’s skills, up to its tier, and none returns within three', () => {
    const attempts = asked(fighting('ogre', {}, SETTINGS));
    expect(new Set(attempts.map(({ skill, tier }) => `${skill} ${tier}`))).toEqual(
      new Set(['times-facts 1', 'times-facts 2', 'division-facts 1', 'division-facts 2']),
    );
    const names = attempts.map(identity);
    names.forEach((name, i) => expect(names.slice(i + 1, i + 4)).not.toContain(name));
  });

  it('follow a creature’s taste only where the level has that skill', () => {
    const skills = (settings) => new Set(asked(fighting('4 rats', {}, settings)).map(({ skill }) => skill));
    expect(skills(SETTINGS)).toEqual(new Set(['division-facts']));
    expect(skills('Skills: times facts')).toEqual(new Set(['times-facts']));
  });

  it('bring back a missed one soon', () => {
    const returned = seeded(40, (options) => fighting('ogre', options, SETTINGS)).filter((table) => {
      const missed = identity(attemptIn(table.miss()));
      return Array.from({ length: 12 }, () => identity(attemptIn(table.hit()))).includes(missed);
    });
    expect(returned.length).toBeGreaterThan(34);
  });

  it('pass over remembered misses that this release cannot pose', () => {
    const shaky = [
      { skill: 'long-division', tier: 1, params: { a: 1 } },
      { skill: 'times-facts', tier: 1, params: { odd: 'one' } },
    ];
    const attempts = asked(fighting('ogre', { learner: { ...EMPTY_SUMMARY, shaky } }, SETTINGS));
    for (const missed of shaky) expect(attempts.map(identity)).not.toContain(identity(missed));
  });
});
