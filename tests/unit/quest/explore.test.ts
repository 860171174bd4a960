import { describe, expect, it } from 'vitest';
import { showsLock, usable } from '../../../src/game/quest/rules/explore.ts';
import { dungeon, Table, typesOf } from './table.ts';

const LOCKED = `
Right answers: 0
Facing: north
Map:
  T
  %
  m
  #
o:S-k
Legend:
k = chest with sun key and 12 coins and 2 potions
m = chest with moon key
# = door locked with sun key
% = door locked with moon key`;

const corridor = (goal) => `
Right answers: ${goal}
Wanderers: gnat
Map:
S-o-T
|
a
Legend:
a = gnat`;

const at = ({ state }) => `${state.progress.room} ${state.progress.facing}`;
const here = ({ state }) => usable(state.content.levels[0], state.progress);

describe('moving', () => {
  it('begins at the start, facing the way that the level says', () => {
    const table = new Table(dungeon(LOCKED));
    expect(table.opening).toEqual([{ type: 'level-begun', level: 'level-1', changed: false }]);
    expect([at(table), table.phase, table.run.nextTick()]).toEqual(['1,2 north', 'explore', null]);
  });

  it('goes through doors and archways, and marks rooms for the map once', () => {
    const table = new Table(dungeon(LOCKED));
    expect(table.go('east', 'west', 'west')).toEqual([
      { type: 'walked', door: true },
      { type: 'walked', door: true },
      { type: 'walked', door: false },
    ]);
    expect(table.view.progress.visited).toEqual(['1,2', '2,2', '0,2']);
  });

  it('is stopped by a wall', () => {
    const table = new Table(dungeon(LOCKED));
    expect(table.go('south')).toEqual([{ type: 'bumped' }]);
    expect(at(table)).toBe('1,2 south');
  });

  it('takes time, and tells the view where it began', () => {
    const table = new Table(dungeon(LOCKED));
    table.press({ type: 'turn', quarters: 1 });
    expect(table.view.phase).toEqual({ kind: 'turn', from: { room: '1,2', facing: 'north' } });
    table.settle();
    table.press('walk');
    expect(table.view.phase).toEqual({ kind: 'walk', from: { room: '1,2', facing: 'east' } });
    expect(table.view.phaseEnds - table.view.phaseBegan).toBeGreaterThan(10);
  });

  it('makes the latest move asked for during a move, once', () => {
    const table = new Table(dungeon(LOCKED));
    table.press({ type: 'turn', quarters: -1 });
    table.press({ type: 'turn', quarters: 2 });
    table.press('walk');
    expect(typesOf(table.settle())).toEqual(['walked']);
    expect(at(table)).toBe('0,2 west');
  });

  it('forgets a waiting move when a battle begins', () => {
    const table = new Table(dungeon(corridor(0)));
    table.do({ type: 'turn', quarters: 1 });
    table.press('walk', { type: 'turn', quarters: 1 });
    table.settle();
    table.win();
    table.do({ type: 'turn', quarters: 2 });
    expect(at(table)).toBe('0,1 north');
  });

  it('needs only "use": it walks on, and at a wall turns to a room not yet seen', () => {
    const table = new Table(dungeon('Right answers: 0\nMap:\nT\n|\no-S'));
    table.do('use', 'use', 'use', 'use');
    expect(table.phase).toBe('won');
  });

  it('ignores the commands of a battle', () => {
    const table = new Table(dungeon(LOCKED));
    expect(table.do('attack', 'flee', 'hint', 'back', 'continue', { type: 'answer', typed: '1' })).toEqual(
      [],
    );
    expect(table.phase).toBe('explore');
  });
});

describe('locks and chests', () => {
  it('name the key that is missing, and open only to that key', () => {
    const table = new Table(dungeon(LOCKED));
    expect(table.go('north')).toEqual([{ type: 'locked', key: 'sun' }]);
    table.go('east');
    table.do('use');
    table.go('west');
    expect(table.go('north', 'north')).toEqual([
      { type: 'walked', door: true },
      { type: 'unlocked', key: 'sun' },
      { type: 'locked', key: 'moon' },
    ]);
    expect(typesOf(table.go('south', 'north'))).toEqual(['walked', 'walked']);
  });

  it('show a lock until the hero has been through', () => {
    const table = new Table(dungeon(LOCKED));
    const lock = () =>
      showsLock(table.state.progress, table.state.content.levels[0].rooms['1,2'].passages.north);
    table.go('east');
    table.do('use');
    expect(lock()).toBe('sun');
    table.go('west', 'north');
    expect(lock()).toBeNull();
  });

  it.each([0, 1, 2, -1])('give their loot once, to one press, after a turn of %i quarters', (quarters) => {
    const table = new Table(dungeon(LOCKED));
    table.go('east');
    table.do({ type: 'turn', quarters });
    const loot = { coins: 12, items: ['potion', 'potion'], keys: ['sun'] };
    expect(table.do('use')).toContainEqual({ type: 'looted', loot });
    expect(['east', 'south']).toContain(table.view.progress.facing);
    expect(typesOf(table.do('use'))).not.toContain('looted');
    expect(table.view).toMatchObject({
      hero: { coins: 12, items: { potion: 2 } },
      progress: { keys: ['sun'] },
    });
  });
});

describe('the teleporter', () => {
  it('sleeps until the goal, and calls a wanderer when used', () => {
    const table = new Table(dungeon(corridor(2), corridor(0)));
    expect(table.go('east', 'east')).toContainEqual({ type: 'exit-asleep', missing: 2 });
    for (const exitWoke of [false, true]) {
      expect(here(table)).toBe('sleeping-exit');
      expect(table.do('use')).toEqual([{ type: 'encounter', creature: 'gnat', sudden: true }]);
      table.miss();
      expect(table.win()).toContainEqual({ type: 'battle-won', coins: 2, exitWoke });
    }
    expect(here(table)).toBe('teleporter');
  });

  it('leads to the next level with coins and items, but no keys', () => {
    const table = new Table(dungeon(LOCKED, corridor(3)));
    table.go('east');
    table.do('use');
    table.go('west', 'north');
    table.do('use');
    table.go('north');
    expect(typesOf(table.do('use'))).toEqual(['teleported']);
    expect(table.view.phase).toEqual({ kind: 'level-done', level: 'level-1', rightAnswers: 0, chests: 2 });
    expect(table.do('continue')).toEqual([{ type: 'level-begun', level: 'level-2', changed: false }]);
    expect(table.save()).toMatchObject({
      finishedLevels: ['level-1'],
      hero: { coins: 12, items: { potion: 2 } },
      progress: { room: '0,0', keys: [], visited: ['0,0'], opened: [] },
    });
  });
});

describe('wanderers', () => {
  it('keep away while a room is still guarded', () => {
    const table = new Table(dungeon(corridor(5)));
    expect(typesOf(table.go('east', 'west', 'east', 'west'))).not.toContain('encounter');
  });

  it('meet a hero who has cleared the rooms at every step, until the goal and no longer', () => {
    const table = new Table(dungeon(corridor(6)));
    table.go('south');
    table.win();
    for (const way of ['north', 'east', 'east', 'west', 'west']) {
      expect(table.go(way)).toContainEqual({ type: 'encounter', creature: 'gnat', sudden: true });
      table.win();
    }
    expect(table.view.progress.rightAnswers).toBe(6);
    expect(typesOf(table.go('south', 'north', 'east', 'east'))).toEqual(Array(4).fill('walked'));
  });

  it('are found in a level that has no enemies of its own', () => {
    const table = new Table(dungeon('Right answers: 3\nMap:\nS-o-T'));
    table.go('east');
    expect(table.view.battle).toMatchObject({ boss: false });
  });
});

describe('the end', () => {
  it('is a victory at the fortune, once its guard is beaten, and nothing follows it', () => {
    const table = new Table(dungeon('Right answers: 0\nMap:\nS-F\nLegend:\nF = king, fortune'));
    table.go('east');
    expect(table.do('use')).toEqual([]);
    table.win();
    expect(typesOf(table.do('use'))).toEqual(['fortune-opened', 'won']);
    expect(table.do('use', 'walk', 'continue')).toEqual([]);
    expect(table.save()).toMatchObject({ won: true, finishedLevels: ['level-1'], hero: { coins: 100 } });
  });

  it('of the hero’s health restarts the level with what was carried in, and keeps the answers', () => {
    const rich = 'Right answers: 0\nMap:\nS-T\nLegend:\nS = start, chest with potion and 7 coins';
    const deadly = 'Map:\nS-a-b-T\nLegend:\na = gnat, chest with sun key and pepper and 30 coins\nb = ogre';
    const table = new Table(dungeon(rich, deadly));
    table.do('use', 'walk', 'use', 'continue');
    const entrance = table.save();
    table.go('east');
    table.win();
    table.do('use');
    table.go('east');
    table.miss();
    expect(typesOf(table.use('potion'))).toEqual(['item-used']);
    expect(table.lose().at(-1)).toEqual({ type: 'defeated' });
    expect([table.phase, table.view.battle]).toEqual(['defeated', null]);
    expect(table.save()).toEqual(entrance);
    expect(table.do('walk', 'continue')).toEqual([{ type: 'level-begun', level: 'level-2', changed: false }]);
    expect(table.state.learner.totals).toEqual({ answers: 5, right: 1 });
    expect(typesOf(table.go('east'))).toContain('encounter');
  });
});
