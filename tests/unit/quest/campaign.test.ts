import { describe, expect, it } from 'vitest';
import { EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { playQuest } from '../../../src/game/quest/bots/play.ts';
import { isReached, piecesOf } from '../../../src/game/quest/rules/campaign.ts';
import { skillsDue } from '../../../src/game/quest/rules/expedition.ts';
import { friendsOf } from '../../../src/game/quest/rules/friends.ts';
import { dungeon, fighting, setupOf, shippedQuest, Table } from './table.ts';

const short = (id, exit = 'T') => `Id: ${id}\nRight answers: 0\nMap:\nS-o-${exit}`;
const TWO = {
  ...dungeon(short('yard'), short('a1'), short('a2', 'F'), short('b1'), short('b2', 'F')),
  dungeons: [
    { id: 'a', levels: ['a1', 'a2'] },
    { id: 'b', levels: ['b1', 'b2'] },
  ],
  tutorial: 'yard',
  story: true,
};

/** Dismisses what waits, and names it. */
function notices(table) {
  const names = [];
  while (!['explore', 'choose', 'won'].includes(table.phase)) {
    names.push(table.view.phase.scene ?? table.phase);
    table.do('continue');
  }
  return names;
}

function finish(table) {
  table.do('walk', 'walk', 'use');
  return [...notices(table), table.phase === 'won' ? 'won' : table.view.level];
}

describe('the campaign', () => {
  it('tells its story once, gives a piece for each dungeon, and ends with the last', () => {
    const table = new Table(TWO);
    expect([notices(table), notices(table.reloaded())]).toEqual([['opening'], []]);
    expect([1, 2, 3, 4, 5].map(() => finish(table))).toEqual([
      ['level-done', 'a', 'a1'],
      ['level-done', 'a2'],
      ['a-piece', 'level-done', 'b', 'b1'],
      ['level-done', 'b2'],
      ['b-piece', 'ending', 'won'],
    ]);
  });

  it('shows again an ending that a reload cut short', () => {
    const table = new Table(TWO);
    notices(table);
    for (let i = 0; i < 4; i++) finish(table);
    table.do('walk', 'walk', 'use', 'continue');
    expect(notices(table.reloaded())).toEqual(['ending']);
  });

  it('opens any dungeon to a new player, and does not end until the others are beaten too', () => {
    const table = new Table(TWO, { goTo: { level: 'b1' } });
    expect(notices(table)).toEqual(['opening', 'b']);
    finish(table);
    expect(finish(table)).toEqual(['b-piece', 'level-done', 'a', 'a1']);
    expect(piecesOf(TWO, table.save().finishedLevels)).toEqual(['b']);
  });

  it('opens only the levels that have been reached', () => {
    expect(TWO.levels.map(({ id }) => id).filter((id) => isReached(TWO, ['a1'], id))).toEqual([
      'yard',
      'a1',
      'a2',
      'b1',
    ]);
    expect(new Table(TWO, { goTo: { level: 'b2' } }).view.level).toBe('yard');
  });

  it('keeps the place in a level that is left for another', () => {
    const first = new Table(TWO, { goTo: { level: 'a1' } });
    notices(first);
    first.do('walk');
    const away = new Table(TWO, { save: first.save(), goTo: { level: 'b1' } });
    const back = new Table(TWO, { save: away.save(), goTo: { level: 'a1' } });
    expect([away.view.progress.room, back.view.progress]).toEqual(['0,0', first.view.progress]);
  });

  it.each([
    ['skipped', (table) => table.do('leap')],
    ['left from the menu', () => []],
  ])('pays nothing more for a tutorial that is %s and begun again, but gives its key again', (_, leave) => {
    const content = shippedQuest();
    const first = new Table(content);
    notices(first);
    first.go('north', 'east');
    first.do('use');
    const { hero } = first.save();
    first.go('east');
    first.win();
    notices(first);
    first.go('east');
    first.do('use');
    leave(first);

    const again = new Table(content, { save: { ...first.save(), hero }, goTo: { level: content.tutorial } });
    notices(again);
    again.go('north', 'east');
    again.do('use');
    expect(hero.cents).toBeGreaterThan(0);
    expect(again.view.hero).toEqual(hero);
    again.win();
    notices(again);
    again.go('east');
    again.do('use');
    expect(again.view.progress.keys).toEqual(['sun']);
  });

  it('can be won in a level whose id every object has', () => {
    const table = new Table(dungeon(short('constructor', 'F')));
    expect(finish(table)).toEqual(['won']);
  });

  it('lets anyone skip the tutorial, but no other level', () => {
    const table = new Table(TWO);
    notices(table);
    table.do('leap');
    notices(table);
    expect([table.view.level, table.do('leap')]).toEqual(['a1', []]);
  });
});

describe('what a battle earns', () => {
  const LAIR = 'Tier: 3\nRight answers: 99\nWanderers: gnat\nMap:\nS-a-T\nLegend:\na = 4 rats';
  const content = { ...dungeon(LAIR, short('next')), story: true };

  function afterBattles(ability, count) {
    const table = new Table(content, { learner: { ...EMPTY_SUMMARY, ability } });
    notices(table);
    table.go('east');
    table.win();
    const seen = [];
    for (let i = 0; i < count && !seen.includes('leap'); i++) {
      seen.push(...notices(table));
      table.go(i % 2 === 0 ? 'west' : 'east');
      table.win();
    }
    return { table, seen };
  }

  it('is a friend, announced once, who follows until sent home', () => {
    const friendly = { ...dungeon('Skills: times facts\nMap:\nS-a-a-T\nLegend:\na = 4 gnats'), story: true };
    const table = new Table(friendly);
    notices(table);
    table.go('east');
    table.win();
    expect(table.view.phase).toEqual({ kind: 'befriended', creature: 'gnat' });
    expect(table.save()).toMatchObject({ friends: ['gnat'], follower: 'gnat' });
    table.do({ type: 'follow', creature: 'ogre' }, 'continue');
    expect(table.save().follower).toBe('gnat');
    table.do({ type: 'follow', creature: null }, 'walk');
    table.win();
    expect([table.phase, table.save().follower]).toEqual(['explore', null]);
    expect(new Table(friendly, { learner: table.state.learner }).save().friends).toEqual(['gnat']);
  });

  it('is no friend for one right answer in five', () => {
    const table = fighting('ogre', {}, 'Skills: times facts');
    for (let i = 0; i < 15; i++) {
      table.hit();
      for (let passed = 0; passed < 4; passed++) table.do('attack', 'hint', 'hint', 'continue');
    }
    expect(friendsOf(table.state.content, table.state.learner)).toEqual([]);
  });

  it('is a leap to the next level for a child who is ahead, which she may take later', () => {
    const { table, seen } = afterBattles(6, 8);
    expect(seen.filter((name) => name === 'leap')).toHaveLength(1);
    notices(table);
    table.do('leap');
    expect(table.save()).toMatchObject({ level: 'next', finishedLevels: ['level-1'] });
  });

  it('is a leap in the first dungeon too, where easy skills keep her rating low', () => {
    const { run } = playQuest(
      { ...BOTS.perfect, leaps: true },
      setupOf(shippedQuest()),
      1,
      ({ phase, level }) => phase.kind === 'leap' || level.id === 'facts-crystal',
    );
    expect(run.state.phase.kind).toBe('leap');
  });

  it('is no leap for the same run of easy problems', () => {
    expect(afterBattles(1, 4).seen).not.toContain('leap');
  });
});

describe('an expedition', () => {
  const content = shippedQuest();
  const { run } = playQuest(BOTS.perfect, setupOf(content), 1, ({ finishedLevels }) =>
    finishedLevels.includes('place-steps'),
  );
  const { learner } = run.state;
  const save = run.view().checkpoint;

  it('asks the skills that are longest overdue', () => {
    const skill = 'digit-value';
    const met = learner.skills[skill];
    const explorer = { content, learner, today: 0, finishedLevels: [] };
    const forgotten = {
      ...learner,
      skills: { ...learner.skills, [skill]: { ...met, review: { ...met.review, day: -99 } } },
    };
    expect(skillsDue(explorer)[0]).not.toBe(skill);
    expect(skillsDue({ ...explorer, learner: forgotten })[0]).toBe(skill);
    const table = new Table(content, { save, learner: forgotten, goTo: { expedition: 7 } });
    expect(table.state.level.skills).toContain(skill);
  });

  it('goes on floor after floor, through reloads, and leaves the campaign as it was', () => {
    const setup = { ...setupOf(content, save), learner, goTo: { expedition: 7 } };
    const deep = playQuest(
      BOTS.perfect,
      setup,
      1,
      ({ bestDepth, progress }) => bestDepth === 6 && progress.visited.length > 2,
    );
    const stored = deep.run.view().checkpoint;
    expect(stored).toMatchObject({
      level: 'expedition-7-7',
      bestDepth: 6,
      finishedLevels: save.finishedLevels,
    });
    const home = new Table(content, { save: stored, goTo: { level: save.level } });
    const again = new Table(content, { save: home.save(), goTo: { expedition: null } });
    expect([home.view.level, again.view.level]).toEqual([save.level, stored.level]);
    expect(again.view.progress).toEqual(stored.progress);
  });
});
