import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkpointOf, restore } from '../../../../src/game/quest/rules/checkpoint.ts';
import { campaignOf } from '../../../../src/game/quest/rules/content.ts';
import { entryTo, seedOfDay } from '../../../../src/game/quest/view/menu/destinations.ts';
import { panelsOf } from '../../../../src/game/quest/view/story/script.ts';
import { taleOf } from '../../../../src/game/quest/view/story/tale.ts';
import { readMessages } from '../../../../tools/messages.ts';
import { buildQuestPack } from '../../../../tools/quest-pack.ts';

const content = campaignOf(buildQuestPack());
const english = readMessages('en', 'quest/');
const drawings = readdirSync('content/art/quest', { recursive: true });
const taleWith = (save) => taleOf(content, { ...checkpointOf(restore(content, null)), ...save });
const SCENES = ['opening', 'ending', ...content.dungeons.flatMap(({ id }) => [id, `${id}-piece`])];

describe('the story', () => {
  it.each(SCENES)('has words and pictures for %s', (scene) => {
    const panels = panelsOf(scene, taleWith({}));
    expect(panels.length).toBeGreaterThanOrEqual(2);
    expect(panels.length).toBeLessThanOrEqual(4);
    for (const { line, speaker, cast } of panels) {
      expect(english).toHaveProperty([line]);
      if (speaker) expect(english).toHaveProperty([speaker]);
      for (const { sprite } of cast) if (sprite) expect(drawings).toContain(`${sprite}.svg`);
    }
  });

  it('shows only the pieces that are held, in whatever order they were won', () => {
    const last = content.dungeons[5];
    const [, growing] = panelsOf(`${last.id}-piece`, taleWith({ finishedLevels: last.levels }));
    expect(growing.cast.find(({ is }) => is === 'crown').held).toEqual([last.id]);
  });

  it("ends with every boss, and with the child's follower however many friends she has", () => {
    const tale = taleWith({ friends: Object.keys(content.creatures), follower: 'mirror-moth' });
    const seen = panelsOf('ending', tale).flatMap(({ cast }) => cast.map(({ sprite }) => sprite));
    expect(Object.keys(tale.bosses)).toHaveLength(6);
    for (const id of [...Object.values(tale.bosses), 'mirror-moth'])
      expect(seen).toContain(`creatures/${id}`);
  });

  it('has a line for every friend', () => {
    expect(Object.keys(content.creatures).filter((id) => !english[`friend.${id}`])).toEqual([]);
  });
});

describe('the menus', () => {
  it('open a dungeon at its first unfinished level', () => {
    const dungeon = content.dungeons[3];
    const { levels } = dungeon;
    expect(entryTo(content, dungeon, [])).toBe(levels[0]);
    expect(entryTo(content, dungeon, levels.slice(0, 2))).toBe(levels[2]);
    expect(entryTo(content, dungeon, levels)).toBe(levels[0]);
  });

  it('give each day an expedition of its own, with a seed that a save can hold', () => {
    const seeds = Array.from({ length: 1000 }, (_, day) => seedOfDay(20_000 + day));
    expect(new Set(seeds).size).toBe(seeds.length);
    expect(seeds.every((seed) => Number.isInteger(seed) && seed >= 0)).toBe(true);
  });
});
