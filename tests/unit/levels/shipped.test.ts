import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import dungeons from '../../../content/quest/dungeons.json';
import { formatter, read, textOf, vocabulary } from './helpers.ts';

const IDS = dungeons.flatMap((dungeon) => dungeon.levels);
const readShipped = (id) => read(textOf(`content/quest/levels/${id}.txt`));
const healthIn = (level, ids) =>
  ids.flatMap((id) => level.rooms[id].enemies).reduce((sum, id) => sum + vocabulary.creatures[id].health, 0);

/** The least health of enemies that a hero must beat on the way to the exit, over every route. */
function lightestRoute(level) {
  const routes = new Map([[level.start, [level.start]]]);
  let least = Infinity;
  for (const visited of routes.values()) {
    if (visited.includes(level.exit.room)) least = Math.min(least, healthIn(level, visited));
    const keys = visited.flatMap((id) => level.rooms[id].chest?.keys ?? []);
    for (const { to, lock } of visited.flatMap((id) => Object.values(level.rooms[id].passages))) {
      if (visited.includes(to) || (lock && !keys.includes(lock))) continue;
      const longer = [...visited, to].sort();
      routes.set(longer.join(' '), longer);
    }
  }
  return least;
}

describe("the game's levels", () => {
  it('are the files that the dungeons name', () => {
    const files = readdirSync(new URL('../../../content/quest/levels', import.meta.url));
    expect(files.sort()).toEqual(IDS.map((id) => `${id}.txt`).sort());
  });

  it.each(IDS)('%s is usable, and named in the catalogue', (id) => {
    const { level, problems } = readShipped(id);
    expect(problems).toEqual([]);
    expect(level).toMatchObject({ id, name: formatter.text({ key: `level.${id}` }) });
  });

  it.each(dungeons)('of $id grow harder, and end with a boss on the fortune', ({ levels: ids }) => {
    const levels = ids.map((id) => readShipped(id).level);
    const tiers = levels.map(({ tier }) => tier);
    expect(tiers).toEqual([...tiers].sort());
    const last = levels.pop();
    expect(last.exit.kind).toBe('fortune');
    expect(last.rooms[last.exit.room].enemies.some((id) => vocabulary.creatures[id].boss)).toBe(true);
    for (const level of levels) expect(level.exit.kind).toBe('teleporter');
  });

  it.each(IDS.filter((id) => readShipped(id).level?.goal))('%s rewards exploring', (id) => {
    const { level } = readShipped(id);
    expect(lightestRoute(level)).toBeLessThan(level.goal);
    expect(lightestRoute(level)).toBeGreaterThanOrEqual(level.goal * 0.75);
    expect(healthIn(level, Object.keys(level.rooms))).toBeGreaterThan(level.goal * 1.2);
  });

  it('put the first problem one step from the start', () => {
    const { rooms, start, facing } = readShipped(IDS[0]).level;
    expect(rooms[rooms[start].passages[facing].to].enemies).toEqual(['pot-goblin']);
  });
});

describe('docs/levels.md', () => {
  const page = textOf('docs/levels.md');
  const [example, output] = [...page.matchAll(/```text\n([^]*?)```/g)].map((match) => match[1]);

  it('has a usable example', () => {
    expect(read(example)).toMatchObject({ problems: [], solvable: true, level: { id: 'the-practice-hall' } });
  });

  it('shows a real message', () => {
    const [{ line, message }] = read(example.replace('split slime', 'spilt slime')).problems;
    expect(output).toBe(`my-level.txt:${line}: ${formatter.text(message)}\n`);
  });

  it('names every creature, item and theme that a level can use', () => {
    for (const id of [vocabulary.creatures, vocabulary.items, vocabulary.themes].flatMap(Object.keys))
      expect(page).toContain(id.replace(/-/g, ' '));
  });
});
