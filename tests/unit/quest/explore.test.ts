import { describe, expect, it } from 'vitest';
import { usable } from '../../../src/game/quest/rules/explore.ts';
import { showsLock } from '../../../src/game/quest/rules/passages.ts';
import { SPECIALS } from '../../../src/game/quest/rules/specials/specials.ts';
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
    const loot = { cents: 120, items: ['potion', 'potion'], keys: ['sun'] };
    expect(table.do('use')).toContainEqual({ type: 'looted', loot });
    expect(['east', 'south']).toContain(table.view.progress.facing);
    expect(typesOf(table.do('use'))).not.toContain('looted');
    expect(table.view).toMatchObject({
      hero: { cents: 120, items: { potion: 2 } },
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
      expect(table.win()).toContainEqual({ type: 'battle-won', cents: 20, exitWoke });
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
    expect(table.view.phase).toEqual({
      kind: 'level-done',
      level: 'level-1',
      depth: null,
      rightAnswers: 0,
      chests: [2, 2],
      secrets: [0, 0],
    });
    expect(table.do('continue')).toEqual([{ type: 'level-begun', level: 'level-2', changed: false }]);
    expect(table.save()).toMatchObject({
      finishedLevels: ['level-1'],
      hero: { cents: 120, items: { potion: 2 } },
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
    expect(table.view.battle).toMatchObject({ boss: null });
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
    expect(table.save()).toMatchObject({ finishedLevels: ['level-1'], hero: { cents: 1000 } });
  });

  it('of the hero’s health goes back to the entrance, and keeps loot, keys, cleared rooms and answers', () => {
    const rich = 'Right answers: 0\nMap:\nS-T\nLegend:\nS = start, chest with potion and 7 coins';
    const deadly = 'Map:\nS-a-b-T\nLegend:\na = gnat, chest with sun key and pepper and 30 coins\nb = ogre';
    const table = new Table(dungeon(rich, deadly));
    table.do('use', 'walk', 'use', 'continue');
    table.go('east');
    table.win();
    table.do('use');
    table.go('east');
    table.miss();
    expect(typesOf(table.use('potion'))).toEqual(['item-used']);
    expect(table.lose().at(-1)).toEqual({ type: 'defeated' });
    expect([table.phase, table.view.battle]).toEqual(['defeated', null]);
    expect(table.save()).toMatchObject({
      hero: { health: 10, cents: 390, items: { pepper: 1 }, charges: { shield: 4 } },
      progress: { room: '0,0', keys: ['sun'], cleared: ['1,0'], opened: ['1,0'] },
    });
    expect(table.do('walk', 'continue')).toEqual([{ type: 'level-begun', level: 'level-2', changed: false }]);
    expect(table.state.learner.totals).toEqual({ answers: 5, right: 1 });
    expect(typesOf(table.go('east', 'east'))).toEqual(['walked', 'walked', 'encounter']);
  });
});

describe('passages', () => {
  const across = (passage, rest = '') =>
    new Table(
      dungeon(
        `Right answers: 0\nFacing: east\nMap:\nT-S?a\nLegend:\na = chest with 5 coins\n? = ${passage}${rest}`,
      ),
    );

  it('that are secret open to a push, stay open, and are counted', () => {
    const table = across('secret passage');
    expect(here(table)).toBe('secret');
    expect(table.do('use')).toEqual([{ type: 'secret-found' }]);
    expect(typesOf(table.reloaded().go('east', 'west'))).toEqual(['walked', 'walked']);
  });

  it('that are secret are not given away by "use" at a wall', () => {
    const table = across('secret passage');
    table.do({ type: 'turn', quarters: -1 }, 'use');
    expect(table.view.progress.facing).toBe('west');
  });

  it('that are sealed open to a puzzle, after an example, and a miss costs nothing', () => {
    const table = across('door sealed with a puzzle');
    table.do('walk');
    expect(table.view.phase).toMatchObject({ kind: 'example', move: 'puzzle' });
    table.do('continue');
    const { problem } = table;
    table.do('back', 'walk', 'continue');
    expect(table.problem).toEqual(problem);
    table.do('hint', 'hint');
    expect(table.view).toMatchObject({ phase: { kind: 'lesson' }, hero: { health: 10 } });
    table.do('continue');
    const events = table.do({ type: 'answer', typed: SPECIALS.puzzle.solve(table.problem) });
    expect(typesOf(events)).toEqual(['answered', 'unsealed']);
    expect(typesOf(table.reloaded().go('east', 'west'))).toEqual(['walked', 'walked']);
  });

  it('that are one-way cannot be fled through, and never trap the hero', () => {
    const content = dungeon('Right answers: 0\nMap:\nT-S-a\nLegend:\na = rat');
    delete content.levels[0].rooms['2,0'].passages.west;
    const table = new Table(content);
    table.go('east');
    expect(table.view.battle.canFlee).toBe(false);
    table.win();
    expect(typesOf([...table.go('west'), ...table.do('return')])).toEqual(['bumped', 'returned']);
    expect(table.view.progress.room).toBe('1,0');
  });
});

describe('the shop', () => {
  it('opens at rest, or as soon as a step ends, but not in battle', () => {
    const table = new Table(dungeon(corridor(0)));
    table.press('walk');
    table.do('shop');
    expect(table.phase).toBe('shop');
    table.do('shop-leave');
    table.go('west', 'south');
    expect([table.do('shop'), table.phase]).toEqual([[], 'choose']);
  });
});
