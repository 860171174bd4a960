import { describe, expect, it } from 'vitest';
import { questSaveSchema } from '../../../src/formats/quest-save.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { playQuest } from '../../../src/game/quest/bots/play.ts';
import { hasWon } from '../../../src/game/quest/rules/campaign.ts';
import { layoutOf } from '../../../src/game/quest/rules/checkpoint.ts';
import fixture from '../../fixtures/saves/quest-v1.json';
import { dungeon, setupOf, shippedQuest, Table, typesOf } from './table.ts';

const FIRST = 'Id: first\nRight answers: 0\nMap:\nS-T\nLegend:\nS = start, chest with 3 coins';
const SECOND = `
Id: second
Right answers: 4
Map:
S-a-o-b#T
Legend:
a = gnat, chest with sun key and buckler and 2 potions and 10 coins
b = ogre
# = door locked with sun key`;
const THIRD = 'Id: third\nMap:\nS-T';

/** In the second level's empty room, hurt and shielded, with the key and 15 coins. */
function midway() {
  const table = new Table(dungeon(FIRST, SECOND, THIRD));
  table.do('use', 'walk', 'use', 'continue', 'walk');
  for (let i = 0; i < 3; i++) table.miss();
  table.win();
  table.do('use', 'walk');
  table.use('buckler');
  return table;
}

const withSecond = (from, to) => dungeon(FIRST, SECOND.replace(from, to), THIRD);
const wasChanged = (table) => table.opening[0].changed;

describe('a checkpoint', () => {
  it('leads back to the same place with the same things', () => {
    const table = midway();
    const again = table.reloaded();
    expect(again.view.hero).toEqual({
      cents: 150,
      items: { potion: 2 },
      worn: {},
      health: 9,
      charges: { shield: 2, double: 0, clover: 0, freeze: 0 },
    });
    expect(again.save()).toEqual(table.save());
    expect([again.phase, wasChanged(again)]).toEqual(['explore', false]);
  });

  it('shares nothing with the game that made it, or the game that loads it', () => {
    const table = midway();
    const { checkpoint } = table.view;
    const before = JSON.stringify(checkpoint);
    for (const game of [table, new Table(table.state.content, { save: checkpoint })]) {
      game.use('potion');
      game.go('east');
      game.hit();
    }
    expect(JSON.stringify(checkpoint)).toBe(before);
  });

  it('returns to the room of a battle, with its right answers and a way to flee', () => {
    const table = midway();
    table.go('east');
    table.hit();
    table.do('attack');
    expect(table.reloaded().view).toMatchObject({
      phase: { kind: 'choose' },
      battle: { creature: 'ogre', health: 5000, canFlee: true },
      progress: { room: '3,0', rightAnswers: 2 },
    });
  });

  it('does not slip past a guard when made in the doorway', () => {
    const table = midway();
    table.press('walk');
    expect(table.reloaded().view.battle.creature).toBe('ogre');
  });

  it('can be loaded when made with no health left', () => {
    const table = midway();
    table.go('east');
    for (let i = 0; i < 4; i++) table.miss();
    table.answer(1);
    expect([table.view.hero.health, table.reloaded().view.hero.health]).toEqual([0, 1]);
  });

  it('stays won', () => {
    const table = new Table(dungeon(FIRST));
    table.do('use', 'walk', 'use');
    expect(hasWon(table.state.content, table.reloaded().save().finishedLevels)).toBe(true);
  });
});

describe('a checkpoint from another release', () => {
  it('finds the layout that the first release wrote', () => {
    expect(layoutOf(dungeon(SECOND).levels[0])).toBe(3084263967);
  });

  it.each([
    ['b = ogre', 'b = 2 rats'],
    ['10 coins', '11 coins'],
    ['Right answers: 4', 'Name: New\nRight answers: 9'],
    ['S-a', 'S:a'],
  ])('keeps its place when %j has become %j', (from, to) => {
    const table = midway();
    expect(table.reloaded(withSecond(from, to)).save()).toEqual(table.save());
  });

  it.each([
    ['S-a-o-b', 'S-a-b'],
    ['o-b#T', 'o#b-T'],
    [/sun key/g, 'moon key'],
  ])('goes to the entrance with its coins, items and answers when %s has become %j', (from, to) => {
    const table = midway().reloaded(withSecond(from, to));
    expect(wasChanged(table)).toBe(true);
    expect(table.save()).toMatchObject({
      level: 'second',
      hero: { cents: 150, items: { potion: 2 } },
      progress: { room: '0,0', keys: [], opened: [], rightAnswers: 1 },
    });
    expect(wasChanged(table.reloaded())).toBe(false);
  });

  it('meets a guard who now stands in the room to which the hero flees', () => {
    const before = midway();
    before.go('east');
    const table = before.reloaded(withSecond('b = ogre', 'b = ogre\no = rat'));
    while (typesOf(table.do('flee')).includes('cornered')) table.hit();
    expect(table.view).toMatchObject({ progress: { room: '2,0' }, battle: { creature: 'rat' } });
  });

  it.each([
    ['the first unfinished level', [FIRST, THIRD], 'third'],
    ['the first level if all are finished', [FIRST], 'first'],
  ])('goes to %s when its own has gone', (_, levels, level) => {
    const table = midway().reloaded(dungeon(...levels));
    expect(table.opening).toEqual([{ type: 'level-begun', level, changed: true }]);
    expect(table.view).toMatchObject({ hero: { cents: 150 }, progress: { rightAnswers: 0 } });
  });

  it.each([{ room: '9,9' }, { visited: ['0,0', '9,9'] }, { cleared: ['toString'] }, { opened: ['9,9'] }])(
    'goes to the entrance if it names a room that is not there: %j',
    (damage) => {
      const before = midway();
      const save = before.save();
      Object.assign(save.progress, damage);
      const table = new Table(before.state.content, { save });
      expect([wasChanged(table), table.view.progress.visited]).toEqual([true, ['0,0']]);
    },
  );

  it.each(['wand', 'constructor'])('keeps an unknown item, "%s", which does nothing', (item) => {
    const before = midway();
    const save = before.save();
    save.hero.items = { [item]: 2 };
    const table = new Table(before.state.content, { save });
    expect(table.use(item)).toEqual([]);
    expect(table.view.hero).toEqual(save.hero);
  });

  it('gives no more health than a hero can have', () => {
    const before = midway();
    const save = before.save();
    save.hero.health = 99;
    expect(new Table(before.state.content, { save }).view.hero.health).toBe(10);
  });

  it('loads from the fixture of version 1, and plays on to victory', () => {
    const [content, save] = [shippedQuest(), questSaveSchema.parse(fixture)];
    expect(new Table(content, { save }).view.hero).toMatchObject({ cents: 170, items: { potion: 2 } });
    expect(playQuest(BOTS.perfect, setupOf(content, save), 1).won).toBe(true);
  });

  it('that won the one dungeon of version 1 keeps its piece, and goes on to the second', () => {
    const finishedLevels = ['facts-gate', 'facts-cellar', 'facts-crystal', 'facts-vault'];
    const save = questSaveSchema.parse({ ...fixture, level: 'facts-vault', finishedLevels, won: true });
    const content = shippedQuest();
    expect(new Table(content, { save }).save()).toMatchObject({
      level: content.dungeons[1].levels[0],
      finishedLevels,
      hero: { cents: 170, charges: { shield: 1 } },
    });
  });
});

describe('winnings', () => {
  const LEVEL = 'Right answers: 0\nMap:\nS-a-T\nLegend:\na = gnat, ogre';
  const SMALL = 'Right answers: 0\nMap:\nS-a-T\nLegend:\na = gnat, rat, chest with 10 coins';

  it('are not won by beating the first of a pair and fleeing, again and again', () => {
    const table = new Table(dungeon(LEVEL));
    for (let i = 0; i < 10; i++) {
      table.go('east');
      expect(table.hit()).toContainEqual({ type: 'enemy-down', creature: 'gnat' });
      table.escape();
    }
    expect(table.view.hero.cents).toBe(0);
  });

  it('come to the same sum after a reload at any tick of a game', () => {
    const content = dungeon(SMALL, SMALL);
    const { run } = playQuest(BOTS.perfect, setupOf(content), 1);
    const { inputs, lastTick } = run.replay();
    const table = new Table(content);
    const saves = new Set();
    for (let tick = table.state.tick + 1; tick < lastTick; tick++) {
      table.run.advance(tick, inputs.find((input) => input.tick === tick)?.commands);
      saves.add(JSON.stringify(table.view.checkpoint));
    }
    expect(saves.size).toBeGreaterThan(12);
    for (const save of saves) {
      expect(playQuest(BOTS.perfect, setupOf(content, JSON.parse(save)), 2).run.state.hero.cents, save).toBe(
        340,
      );
    }
  });
});
