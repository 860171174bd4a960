import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canFinish, explore, reachedWith } from '../../../src/formats/level-file/proof.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { campaignOf } from '../../../src/game/quest/rules/content.ts';
import { expeditionFloor } from '../../../src/game/quest/rules/expedition-floor.ts';
import { secretsOf } from '../../../src/game/quest/rules/passages.ts';
import { routesFrom } from '../../../src/game/quest/rules/routes.ts';
import { buildQuestPack } from '../../../tools/quest-pack.ts';
import { minutesOf, playAlone } from '../levels/bot.ts';
import { hasLoop } from '../levels/helpers.ts';
import { sample } from '../sample.ts';

const content = campaignOf(buildQuestPack());
const skillLists = fc.subarray(Object.keys(SKILLS), { minLength: 1, maxLength: 5 });
const expeditions = fc.record({
  seed: fc.nat(),
  depth: fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 1_000_000 })),
  skills: skillLists,
});

const floorAt = (seed, depth) => expeditionFloor(content, { seed, depth, skills: ['times-facts'] });
const roomsOf = (level) => Object.values(level.rooms);
const emptied = (level) => roomsOf(level).map((room) => ({ ...room, enemies: [] }));
const floorsOf = (depth) => Array.from({ length: 40 }, (_, seed) => floorAt(seed, depth));

describe('an expedition floor', () => {
  it('passes the proof of a level file, with a loop, a needed key and a secret that is not needed', () => {
    const property = fc.property(expeditions, (expedition) => {
      const level = expeditionFloor(content, expedition);
      const { seed, depth, skills } = expedition;
      const plain = routesFrom(level, level.start, (_, { kind, sealed }) => kind !== 'secret' && !sealed);
      const keyed = Object.keys(level.rooms).filter((id) => level.rooms[id].chest?.keys.length);
      expect(level).toMatchObject({ id: `expedition-${seed}-${depth}`, skills, tier: 4 });
      expect(canFinish(level)).toBe(true);
      expect(explore(level).reached.size).toBe(roomsOf(level).length);
      expect(reachedWith(level, []).has(level.exit.room)).toBe(false);
      expect([level.exit.room, ...keyed].map((id) => plain.has(id))).toEqual([true, true]);
      expect(hasLoop(level)).toBe(true);
      expect(secretsOf(level)).toHaveLength(1);
      expect(level.rooms[level.start].enemies).toEqual([]);
      expect(Math.max(...roomsOf(level).map(({ enemies }) => enemies.length))).toBeLessThanOrEqual(4);
      expect(level.rooms[level.exit.room].enemies.map((id) => 'boss' in content.creatures[id])).toEqual(
        depth % 5 === 0 ? [true] : [],
      );
    });
    fc.assert(property, { seed: 1, numRuns: sample(300, 30_000) });
  });

  it('has the same rooms and loot whatever its skills', () => {
    const property = fc.property(expeditions, skillLists, (expedition, skills) => {
      const level = expeditionFloor(content, expedition);
      expect(expeditionFloor(content, expedition)).toEqual(level);
      expect(emptied(expeditionFloor(content, { ...expedition, skills }))).toEqual(emptied(level));
    });
    fc.assert(property, { seed: 2, numRuns: sample(60, 5000) });
  });

  it('has no creature that would ask other skills', () => {
    const property = fc.property(expeditions, (expedition) => {
      const level = expeditionFloor(content, expedition);
      for (const id of [...level.wanderers, ...roomsOf(level).flatMap(({ enemies }) => enemies)]) {
        const { insists, favors } = content.creatures[id];
        expect(!insists || favors.some((skill) => level.skills.includes(skill)), id).toBe(true);
      }
    });
    fc.assert(property, { seed: 3, numRuns: sample(150, 5000) });
  });

  it('differs from the one before in theme, creatures and rooms', () => {
    for (let depth = 1; depth < 30; depth++) {
      const [above, below] = [floorAt(7, depth), floorAt(7, depth + 1)];
      expect(below.theme).not.toBe(above.theme);
      expect(below.wanderers.filter((id) => above.wanderers.includes(id))).toEqual([]);
      expect(emptied(below)).not.toEqual(emptied(above));
    }
  });

  it('sometimes has a sealed treasure room', () => {
    const isSealed = ({ passages }) => Object.values(passages).some(({ sealed }) => sealed);
    expect(new Set(floorsOf(2).map((level) => roomsOf(level).some(isSealed))).size).toBe(2);
  });

  it('pays more with depth, up to a limit', () => {
    const [shallow, deep, deepest] = [1, 21, 100_001].map((depth) =>
      floorsOf(depth)
        .flatMap(roomsOf)
        .reduce((sum, { chest }) => sum + (chest?.cents ?? 0), 0),
    );
    expect(deep).toBeGreaterThan(shallow * 1.5);
    expect(deepest).toBeLessThan(shallow * 5);
  });

  it.each([undefined, 'star-blade'])(
    'takes the perfect bot 4 to 8 minutes, with the weapon %s',
    (weapon) => {
      const property = fc.property(expeditions, (expedition) => {
        const level = expeditionFloor(content, expedition);
        const { won, card } = playAlone(level, expedition.seed, weapon);
        expect(won).toBe(true);
        expect(minutesOf(card.levels[level.id])).toBeGreaterThanOrEqual(4);
        expect(minutesOf(card.levels[level.id])).toBeLessThanOrEqual(8);
      });
      fc.assert(property, { seed: 4, numRuns: sample(10, 300), endOnFailure: true });
    },
    120_000,
  );
});
