import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import dungeons from '../../../content/quest/dungeons.json';
import { campaignOf } from '../../../src/game/quest/rules/content.ts';
import { routesFrom } from '../../../src/game/quest/rules/routes.ts';
import { buildQuestPack } from '../../../tools/quest-pack.ts';
import { sample } from '../sample.ts';
import { minutesOf, playAlone, playPerfectly } from './bot.ts';
import { formatter, hasLoop, read, textOf, vocabulary } from './helpers.ts';

const { creatures, items, skills } = vocabulary;
const IDS = dungeons.flatMap((dungeon) => dungeon.levels);
const LEVELS = Object.fromEntries(
  [...IDS, 'tutorial'].map((id) => [id, read(textOf(`content/quest/levels/${id}.txt`)).level]),
);

const roomsOf = (level) => Object.values(level.rooms);
const enemiesOf = (level) => roomsOf(level).flatMap(({ enemies }) => enemies);
const itemsIn = (rooms) => rooms.flatMap(({ chest }) => chest?.items ?? []);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);

/** The rooms that a hero finds with no secret. */
const openRooms = (level) =>
  [...routesFrom(level, level.start, (_, { kind }) => kind !== 'secret').keys()].map((id) => level.rooms[id]);

describe("the game's levels", () => {
  it('are the files that the dungeons name, and the tutorial', () => {
    const files = readdirSync(new URL('../../../content/quest/levels', import.meta.url));
    expect(files.sort()).toEqual(
      Object.keys(LEVELS)
        .map((id) => `${id}.txt`)
        .sort(),
    );
    expect(dungeons.map(({ id }) => id)).toEqual(['facts', 'place', 'forge', 'jungle', 'desert', 'stars']);
  });

  it('are usable, and named in the catalogue', () => {
    for (const [id, level] of Object.entries(LEVELS))
      expect(level).toMatchObject({ id, name: formatter.text({ key: `level.${id}` }) });
  });

  it('teach every skill, after those that it needs', () => {
    const order = [...new Set(IDS.flatMap((id) => LEVELS[id].skills))];
    expect([...order].sort()).toEqual(Object.keys(skills).sort());
    for (const [at, id] of order.entries())
      expect(order.slice(0, at), id).toEqual(expect.arrayContaining(skills[id].prerequisites));
  });

  it('hand out every item that the shop lacks, leave it some gear to sell, and use every creature and theme', () => {
    const levels = IDS.map((id) => LEVELS[id]);
    const found = itemsIn(levels.flatMap(roomsOf));
    const onlySold = Object.keys(items).filter((id) => !found.includes(id));
    expect(onlySold.filter((id) => !items[id].stocked)).toEqual([]);
    expect(onlySold.length).toBeGreaterThanOrEqual(8);
    expect(new Set(levels.flatMap(enemiesOf))).toEqual(new Set(Object.keys(creatures)));
    expect(new Set(levels.map(({ theme }) => theme))).toEqual(new Set(Object.keys(vocabulary.themes)));
  });

  it('each have a shape of their own', () => {
    const shapes = IDS.map((id) => Object.keys(LEVELS[id].rooms).sort().join(' '));
    expect(new Set(shapes).size).toBe(IDS.length);
  });

  it('take the perfect bot 5 to 10 minutes, mostly of maths, with no need of wanderers', () => {
    const content = campaignOf(buildQuestPack());
    for (let seed = 0; seed < sample(1, 20); seed++) {
      const { won, card, wandered } = playPerfectly(content, seed);
      expect({ won, wandered }).toEqual({ won: true, wandered: new Set() });
      for (const id of IDS) {
        const played = card.levels[id];
        expect(minutesOf(played), id).toBeGreaterThanOrEqual(5);
        expect(minutesOf(played), id).toBeLessThanOrEqual(10);
        expect(played.mathsTicks / played.ticks, id).toBeGreaterThanOrEqual(0.72);
      }
    }
  }, 300_000);
});

describe.each(IDS)('%s', (id) => {
  const level = LEVELS[id];
  const open = openRooms(level);

  it('has a choice of route, and a secret that is worth finding and never needed', () => {
    const hidden = roomsOf(level).filter((room) => !open.includes(room));
    expect(hasLoop(level)).toBe(true);
    expect(itemsIn(hidden)).not.toEqual([]);
    expect(hidden.flatMap(({ chest }) => chest?.keys ?? [])).toEqual([]);
    expect(open).toContain(level.rooms[level.exit.room]);
  });

  it('lets the hero walk back to the start from anywhere', () => {
    for (const room of Object.keys(level.rooms))
      expect(routesFrom(level, room, () => true).has(level.start), room).toBe(true);
  });

  it('has creatures that between them ask all of its skills, and no others', () => {
    const asked = enemiesOf(level).flatMap((enemy) => {
      const { boss, favors, insists } = creatures[enemy];
      const favored = favors.filter((skill) => level.skills.includes(skill));
      return boss ? [] : favored.length > 0 ? favored : insists ? favors : level.skills;
    });
    expect(new Set(asked)).toEqual(new Set(level.skills));
  });

  it('heals, by its wins and its potions, the misses of a child who gets three in ten wrong', () => {
    const healing = itemsIn(open).map((item) => (items[item].effect === 'heal' ? items[item].amount : 0));
    const wins = open.filter(({ enemies }) => enemies.length > 0).length;
    expect(sum(healing)).toBeGreaterThan(0);
    expect(sum(healing) + wins * 2).toBeGreaterThanOrEqual((level.goal * 3) / 7);
  });
});

describe.each(dungeons)('the dungeon $id', ({ levels: ids }) => {
  const levels = ids.map((id) => LEVELS[id]);
  const [first] = levels;
  const last = levels[levels.length - 1];
  const [boss] = last.rooms[last.exit.room].enemies;

  it('grows harder over four levels or more', () => {
    const tiers = levels.map(({ tier }) => tier);
    const healths = levels.map((level) => sum(enemiesOf(level).map((id) => creatures[id].health)));
    const goals = levels.slice(0, -1).map(({ goal }) => goal);
    expect(tiers).toEqual(sorted(tiers));
    expect([...new Set(tiers.slice(0, -1))]).toEqual([2, 3, 4]);
    expect(goals).toEqual(sorted(goals));
    expect(Math.min(...healths.slice(1))).toBeGreaterThan(healths[0]);
  });

  it('ends with a sealed door, and behind it the fortune and the boss of its skills', () => {
    expect(levels.map(({ exit }) => exit.kind).indexOf('fortune')).toBe(levels.length - 1);
    expect(new Set(creatures[boss].friend.skills)).toEqual(new Set(levels.flatMap((level) => level.skills)));
    expect(routesFrom(last, last.start, (_, { sealed }) => !sealed).has(last.exit.room)).toBe(false);
  });

  it('begins with its first friend one step away, and a weapon within two', () => {
    const next = first.rooms[first.rooms[first.start].passages[first.facing].to];
    const { friend } = creatures[next.enemies[0]];
    const near = [next, ...Object.values(next.passages).map(({ to }) => first.rooms[to])];
    expect(friend.stars).toBe(1);
    expect(first.skills).toEqual(expect.arrayContaining(friend.skills));
    expect(itemsIn(near).map((item) => items[item].slot)).toContain('weapon');
  });

  it('can be begun with nothing', () => {
    const { won, card } = playAlone(first);
    expect(won).toBe(true);
    expect(minutesOf(card.levels[first.id])).toBeLessThanOrEqual(10);
  });
});

it('leads the tutorial past one new thing at a time', () => {
  const level = LEVELS.tutorial;
  const things = [...routesFrom(level, level.start, () => true)].map(([id, { last }]) => {
    const { enemies, chest, passages } = level.rooms[id];
    const ways = Object.values(passages).flatMap(({ kind, lock }) =>
      kind === 'secret' ? kind : (lock ?? []),
    );
    return [last ?? level.facing, ...enemies, ...(chest?.items ?? []), ...ways].join(' ');
  });
  expect(level).toMatchObject({ skills: ['times-facts'], tier: 1, theme: 'gate', goal: 0 });
  expect(things).toEqual([
    'north',
    'north',
    'east red-potion',
    'east sock-bat',
    'east wooden-ruler sun',
    'east split-slime sun',
    'east secret',
    'north moon-berry secret',
    'east',
  ]);
});
