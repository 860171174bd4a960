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
    expect(table.view.battle).toMatchObject({ creature: 'rat', health: 20, fullHealth: 20, boss: null });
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
    expect(events).toContainEqual({
      type: 'hit',
      attack: 'basic',
      damage: 10,
      critical: false,
      strong: false,
      comeback: false,
    });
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
      battle: { health: 10 },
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
    expect(table.view.hero).toMatchObject({ cents: 0, health: 7 });
    expect(table.win().at(-1)).toEqual({ type: 'battle-won', cents: 70, exitWoke: true });
    expect(table.view.hero).toMatchObject({ cents: 70, health: 9 });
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
      battle: { health: 5000 },
      progress: { rightAnswers: 0 },
    });
    expect(problem.steps.length).toBeGreaterThan(0);
    table.do('continue');
    expect(table.phase).toBe('choose');
  });

  it('adds half a hit to the right answer that follows a miss, but not to one that follows shown steps', () => {
    const damageAfter = (before) => {
      const table = fighting('ogre');
      before(table);
      return table.hit().find(({ type }) => type === 'hit').damage;
    };
    expect(damageAfter((table) => [table.miss(), table.miss()])).toBe(15);
    expect(damageAfter((table) => table.do('attack', 'hint', 'hint', 'continue'))).toBe(10);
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
    expect(table.view).toMatchObject({ hero: { health: 10 }, battle: { health: 4990 } });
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
      hero: { health: 10, charges: { shield: 2 } },
      battle: { health: 5000 },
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
    expect(table.view).toMatchObject({ phase: { kind: 'choose' }, battle: { bonus: true } });
    expect(table.hit()).toContainEqual(expect.objectContaining({ type: 'hit', damage: 20, critical: true }));
    expect(table.view.battle.health).toBe(health - 20);
  });

  it('costs neither health nor shield when missed, and is still explained', () => {
    const table = offeredABonus();
    table.use('buckler');
    expect(table.answer(1)).toContainEqual({ type: 'missed', damage: 0, blocked: false });
    expect(table.view).toMatchObject({
      phase: { kind: 'lesson' },
      hero: { health: 10, charges: { shield: 2 } },
    });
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

describe('fleeing', () => {
  it('leads back a room, and the enemy waits at full health', () => {
    const table = fighting('ogre');
    table.hit();
    table.escape();
    expect(table.view).toMatchObject({
      battle: null,
      hero: { cents: 0 },
      progress: { room: '0,0', cleared: [] },
    });
    table.go('east');
    expect(table.view.battle.health).toBe(5000);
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

  it('are always of its own kind from a creature that insists', () => {
    const skills = asked(fighting('crab', {}, 'Skills: area')).map(({ skill }) => skill);
    expect(skills.filter((skill) => skill === 'long-division').length).toBeGreaterThan(skills.length * 0.9);
    expect(skills).not.toContain('area');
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

describe('a special attack', () => {
  const hitIn = (events) => events.find(({ type }) => type === 'hit');

  it.each([
    ['division', 20, true],
    ['fractions', 15, false],
    ['geometry', 15, false],
  ])('by %s does the %i that the menu shows', (special, damage, strong) => {
    const table = fighting('ogre');
    expect(table.view.battle).toMatchObject({ weakness: 'division', damages: { [special]: damage } });
    expect(hitIn(table.cast(special))).toMatchObject({ attack: special, damage, strong });
    expect(table.view.battle.health).toBe(5000 - damage);
  });

  it.each(['division', 'fractions', 'geometry'])(
    'by %s begins at its lowest tier with a worked example, however able the child',
    (special) => {
      const table = fighting('ogre', { learner: { ...EMPTY_SUMMARY, ability: 7 } });
      table.do({ type: 'attack', special });
      expect(table.view.phase).toMatchObject({ kind: 'example', move: special, problem: { tier: 1 } });
      expect(table.problem.tier).toBe(1);
      expect(table.problem.params).not.toEqual(table.view.phase.problem.params);
      table.do('back');
      table.cast(special);
      table.hit();
      table.do({ type: 'attack', special });
      expect([table.phase, table.problem.tier]).toEqual(['problem', 1]);
    },
  );

  it('climbs no further than what the child has met', () => {
    const tiersAfter = (settings) => {
      const table = fighting('ogre', { learner: { ...EMPTY_SUMMARY, ability: 7 } }, settings);
      const attempts = Array.from({ length: 25 }, () => [table.hit(), attemptIn(table.cast('division'))][1]);
      return Math.max(...attempts.map(({ tier }) => tier));
    };
    const met = tiersAfter('Skills: division facts, remainder stories, long division');
    expect(met).toBe(4);
    expect(tiersAfter('Skills: area')).toBeLessThan(met);
  });

  it('rests until a basic attack is right, so that the level’s own skills are still asked', () => {
    const table = fighting('ogre');
    table.cast('division');
    expect(table.do({ type: 'attack', special: 'fractions' })).toEqual([{ type: 'uncharged' }]);
    table.miss();
    expect(table.view.battle.charged).toBe(false);
    table.hit();
    expect(table.view.battle.charged).toBe(true);
  });

  it('does not shake off the basic problem that waits', () => {
    const table = fighting('ogre');
    table.do('attack');
    const { problem } = table;
    table.do('back');
    table.cast('geometry');
    table.do('attack');
    expect(table.problem).toEqual(problem);
  });
});
