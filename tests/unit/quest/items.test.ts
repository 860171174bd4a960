import { describe, expect, it } from 'vitest';
import { dungeon, fighting, Table, typesOf } from './table.ts';

const withLoot = (loot, enemies = 'ogre', options = {}) => fighting(enemies, options, '', loot);
const first = (type, events) => events.find((event) => event.type === type);

describe('items', () => {
  it('heal up to full health, and are kept if there is nothing to heal', () => {
    const table = fighting('rat');
    expect(table.use('potion')).toEqual([{ type: 'item-wasted', item: 'potion' }]);
    table.miss();
    expect(table.use('potion')).toEqual([{ type: 'item-used', item: 'potion' }]);
    expect([table.view.hero.health, table.view.hero.items.potion]).toEqual([10, undefined]);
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
    expect(hits.slice(0, 4).map(({ damage }) => damage)).toEqual([30, 20, 10, 10]);
  });

  it('work outside battle, but not during a problem', () => {
    const table = fighting('rat');
    table.do('attack');
    expect(table.use('pepper')).toEqual([]);
    table.win();
    table.use('pepper');
    expect(table.view.hero.charges.double).toBe(2);
  });

  it('make the next hits critical, for a clover', () => {
    const table = withLoot('clover');
    table.use('clover');
    const hits = [1, 2, 3, 4].map(() => first('hit', table.hit()).critical);
    expect(hits).toEqual([false, true, false, true]);
  });

  it('end a battle in smoke, but are kept from a boss', () => {
    const table = withLoot('smoke');
    expect(typesOf(table.use('smoke'))).toEqual(['item-used', 'fled']);
    expect(typesOf(withLoot('smoke', 'king').use('smoke'))).toEqual(['item-wasted']);
  });

  it('draw the map once', () => {
    const table = withLoot('2 charts');
    expect(typesOf([...table.use('chart'), ...table.use('chart')])).toEqual(['item-used', 'item-wasted']);
    expect(table.view).toMatchObject({ progress: { mapped: true }, hero: { items: { chart: 1 } } });
  });
});

describe('equipment', () => {
  function resting(loot) {
    const table = new Table(dungeon(`Map:\nS-T\nLegend:\nS = start, chest with ${loot}`));
    table.do('use');
    return table;
  }

  it('goes on when found, if it is a better weapon or its slot is empty', () => {
    expect(resting('stick and axe and pig and snail').view.hero).toMatchObject({
      worn: { weapon: 'axe', charm: 'pig' },
      items: { stick: 1, snail: 1 },
    });
    expect(resting('axe and stick').view.hero.worn).toEqual({ weapon: 'axe' });
  });

  it('is swapped and taken off with nothing made or lost', () => {
    const table = resting('stick and axe and potion');
    table.do(...['stick', 'stick', 'potion', 'vest'].map((item) => ({ type: 'equip', item })));
    expect([table.view.hero.worn, table.view.hero.items]).toEqual([
      { weapon: 'stick' },
      { axe: 1, potion: 1 },
    ]);
    table.do({ type: 'unequip', slot: 'weapon' }, { type: 'unequip', slot: 'weapon' });
    expect([table.view.hero.worn, table.view.hero.items]).toEqual([{}, { stick: 1, axe: 1, potion: 1 }]);
  });

  it('cannot be changed in battle', () => {
    expect(withLoot('axe and stick').do({ type: 'equip', item: 'stick' })).toEqual([]);
  });

  it('adds hearts that come empty and go with it', () => {
    const table = resting('vest and potion');
    expect(table.view).toMatchObject({ fullHealth: 12, hero: { health: 10 } });
    table.use('potion');
    table.do({ type: 'unequip', slot: 'armor' }, { type: 'equip', item: 'vest' });
    expect(table.view.hero.health).toBe(10);
  });

  it('adds power to every hit, and more to its own special attack', () => {
    const table = withLoot('axe');
    expect(first('hit', table.cast('division')).damage).toBe(33);
    expect(first('hit', table.hit()).damage).toBe(14);
  });

  it('blocks the first miss of a battle, before a shield is spent', () => {
    const table = withLoot('shell and buckler');
    table.use('buckler');
    expect(first('missed', table.miss()).blocked).toBe(true);
    expect(table.view).toMatchObject({ battle: { guard: 0 }, hero: { charges: { shield: 2 } } });
  });

  it('mends and pays more after a win', () => {
    const table = withLoot('vest and pig', 'rat');
    for (let i = 0; i < 5; i++) table.miss();
    table.win();
    expect(table.view.hero).toMatchObject({ health: 9, cents: 75 });
  });

  it('brings more critical hits', () => {
    const criticals = (loot) =>
      withLoot(loot)
        .win()
        .filter(({ critical }) => critical).length;
    expect(criticals('horseshoe')).toBeGreaterThan(criticals('potion') * 1.7);
  });

  it('walks faster and always escapes', () => {
    for (let seed = 0; seed < 30; seed++)
      expect(typesOf(withLoot('boot', 'ogre', { seed }).do('flee'))).toEqual(['fled']);
    const [swift, plain] = ['boot', 'potion'].map((loot) => {
      const table = resting(loot);
      table.press('walk');
      return table.view.phaseEnds - table.view.phaseBegan;
    });
    expect(swift).toBeLessThan(plain);
  });
});
