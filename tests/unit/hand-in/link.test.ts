import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../../src/engine/core/grid.ts';
import { createRandom, hashText } from '../../../src/engine/core/random.ts';
import { ALPHABET, seal, unseal } from '../../../src/formats/hand-in/envelope.ts';
import { exampleCodec, isCarriable } from '../../../src/formats/hand-in/example.ts';
import { Source } from '../../../src/formats/hand-in/bits.ts';
import { CODE_BUDGET, readCode, writeCode } from '../../../src/formats/hand-in/link.ts';
import { standingOf } from '../../../src/formats/hand-in/standing.ts';
import * as QUEST from '../../../src/formats/hand-in/tables/quest.ts';
import { mistakesOf, SKILLS as SKILL_TABLE } from '../../../src/formats/hand-in/tables/skills.ts';
import * as WORDS from '../../../src/formats/hand-in/tables/words.ts';
import { KEYS } from '../../../src/formats/level.ts';
import { LOOK_CHOICES } from '../../../src/formats/look.ts';
import { SAVE_FORMATS } from '../../../src/formats/player-file.ts';
import { CHARGES, GEAR_SLOTS } from '../../../src/formats/quest-content.ts';
import { readVersioned } from '../../../src/formats/versioned.ts';
import { recordSchema, reportOf } from '../../../src/game/learning/class/record.ts';
import { slipper, withMistake } from '../../../src/game/learning/simulated/children.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { BOTS } from '../../../src/game/quest/bots/bots.ts';
import { restore, resume } from '../../../src/game/quest/rules/checkpoint.ts';
import { expeditionFloor } from '../../../src/game/quest/rules/expedition-floor.ts';
import { friendsOf } from '../../../src/game/quest/rules/friends.ts';
import { SPECIALS } from '../../../src/game/quest/rules/specials/specials.ts';
import { saveAt } from '../../../tools/driver/seed.ts';
import { shippedQuest } from '../quest/table.ts';
import { sample } from '../sample.ts';
import { afterLesson, codeOf, logged, NOBODY, restoredFrom, wholeGame } from './pupils.ts';

const fixture = (path) => JSON.parse(readFileSync(`tests/fixtures/${path}`, 'utf8'));
const { code: CODE, ...FIRST } = fixture('hand-ins/v1.json');
const content = shippedQuest();
const ALL_SKILLS = [...Object.values(SKILLS), ...Object.values(SPECIALS).map(({ skill }) => skill)];

describe('the first version', () => {
  it('of a link opens', () => {
    const { player, look, reach, quest, record } = readCode(CODE).value;
    expect({ player, look, reach, quest }).toEqual({ ...FIRST, report: undefined });
    expect(reportOf(record)).toMatchObject(FIRST.report);
  });

  it('of the carried save opens, and is gone on from', () => {
    const carried = readVersioned(SAVE_FORMATS.carried, fixture('saves/carried-v1.json')).value;
    expect(carried.summary.totals.answers).toBe(30);
    expect(standingOf({ ...NOBODY, carried }).record.summary.totals.answers).toBe(30);
  });
});

describe('the tables', () => {
  const tables = {
    ...QUEST,
    ...QUEST.LOOKS,
    ...WORDS,
    SKILLS: SKILL_TABLE,
    ...Object.fromEntries(SKILL_TABLE.map((skill) => [skill, mistakesOf(skill)])),
  };

  it('have only grown at their ends, and name nothing twice', () => {
    for (const [name, text] of Object.entries(fixture('hand-ins/tables-v1.json'))) {
      const first = text.split(' ').filter(Boolean);
      expect(tables[name].slice(0, first.length), name).toEqual(first);
      expect(new Set(tables[name]).size, name).toBe(tables[name].length);
    }
  });

  it('have every id of the content (add a new one at the end of its list in content/quest/link-ids.json, or of its table)', () => {
    const wanted = {
      LEVELS: content.levels.map(({ id }) => id),
      ITEMS: Object.keys(content.items),
      CREATURES: Object.keys(content.creatures),
      SCENES: content.dungeons.flatMap(({ id }) => [id, `${id}-piece`]),
      SLOTS: GEAR_SLOTS,
      CHARGES,
      KEYS,
      FACINGS: DIRECTIONS,
      ...LOOK_CHOICES,
      SKILLS: ALL_SKILLS.map(({ id }) => id),
      ...Object.fromEntries(ALL_SKILLS.map(({ id, mistakes }) => [id, mistakes])),
    };
    const lacking = Object.entries(wanted).flatMap(([name, ids]) =>
      ids.filter((id) => !tables[name]?.includes(id)),
    );
    expect(lacking).toEqual([]);
  });

  it('can spell the wrong answer of every mistake in every skill', { timeout: 300_000 }, () => {
    const random = createRandom(7);
    for (const skill of Object.values(SKILLS)) {
      for (let draw = 0; draw < sample(8, 400); draw++) {
        const tier = 1 + (draw % skill.tiers);
        const params = skill.draw(random, tier);
        for (const { response } of skill.build(params, tier).slips) {
          const example = { tier, params, response };
          expect(isCarriable(example), `${skill.id} ${JSON.stringify(example)}`).toBe(true);
          expect(exampleCodec.read(new Source(exampleCodec.write(example)))).toEqual(example);
        }
      }
    }
  });
});

function expectFaithful(history) {
  const standing = standingOf(history);
  const code = writeCode(standing);
  expect(code.length).toBeLessThanOrEqual(CODE_BUDGET);

  const link = readCode(code).value;
  const [before, after] = [standing.record, link.record].map(reportOf);
  expect(after.totals).toEqual(before.totals);
  expect(Object.keys(after.skills).sort()).toEqual(Object.keys(before.skills).sort());
  for (const [id, { rating, ...counts }] of Object.entries(before.skills)) {
    expect(after.skills[id]).toMatchObject(counts);
    expect(Math.abs(after.skills[id].rating - rating)).toBeLessThan(0.12);
  }
  expect(after.mistakes[0]?.shown).toBe(before.mistakes[0]?.shown);
  expect(friendsOf(content, link.record.summary)).toEqual(
    expect.arrayContaining(friendsOf(content, standing.record.summary)),
  );

  const inOrder = ({ progress, friends, scenes, finishedLevels, ...rest }) => ({
    ...rest,
    places: null,
    lists: [friends, scenes, finishedLevels, progress.visited, progress.cleared, progress.opened].map((ids) =>
      [...ids].sort(),
    ),
    progress: { ...progress, visited: null, cleared: null, opened: null },
  });
  expect(inOrder(link.quest)).toEqual(inOrder(history.quest));
  expect(restore(content, link.quest).changed).toBe(false);
  return after;
}

describe('a link', { timeout: 900_000 }, () => {
  const games = sample(
    [['struggling', 1]],
    ['struggling', 'average', 'ahead', 'perfect'].flatMap((bot) => [1, 2].map((seed) => [bot, seed])),
  );

  it.each(games)('holds the %s child all through a whole game (seed %i), within its budget', (bot, seed) => {
    const histories = wholeGame(content, BOTS[bot], seed, [25, 333, 700]);
    expect(histories[histories.length - 1].quest.finishedLevels.length).toBeGreaterThan(20);
    histories.forEach(expectFaithful);
  });

  it('holds a child who has everything, every skill and a mistake in most, over many devices', () => {
    const child = ALL_SKILLS.flatMap(({ mistakes }) => mistakes.slice(0, 1)).reduce(
      withMistake,
      slipper(0.1),
    );
    const attempts = Object.keys(SKILLS).flatMap(
      (skill, seed) =>
        afterLesson(NOBODY, child, { skills: [skill] }, { device: 'd', problems: sample(10, 100), seed })
          .answers,
    );
    const answers = attempts.map(
      (attempt, at) =>
        logged(
          [
            {
              ...attempt,
              assignment: hashText(`${at % 9}`)
                .toString(16)
                .padEnd(20, 'a'),
            },
          ],
          `device-${at % 9}`,
          { from: at + 1 },
        )[0],
    );
    const quest = saveAt({
      level: 'stars-nest',
      hero: {
        cents: 9_999_999,
        items: Object.fromEntries(Object.keys(content.items).map((id, at) => [id, 1 + (at % 7)])),
      },
      save: {
        places: Object.fromEntries(
          content.levels.map((level) => [level.id, { ...resume(level, undefined), changed: undefined }]),
        ),
      },
    });
    const { mistakes, assignments } = expectFaithful({ ...NOBODY, quest, answers });
    expect(mistakes.length).toBeGreaterThanOrEqual(1);
    expect(mistakes[0].examples).toHaveLength(1);
    expect(Object.keys(assignments)).toContain(answers[answers.length - 1].assignment);
  });

  it('holds a place on an expedition', () => {
    const expedition = { seed: 4_000_000_000, depth: 12, skills: ['area', 'rounding'] };
    const floor = expeditionFloor(content, expedition);
    const { layout, progress } = resume(floor, undefined);
    expectFaithful({
      ...NOBODY,
      quest: saveAt({ save: { level: floor.id, layout, progress, expedition, bestDepth: 11 } }),
    });
  });

  it('holds none of what a child could type in her own words', () => {
    const child = withMistake(slipper(0), SKILLS['column-subtraction'].mistakes[0]);
    const { answers } = afterLesson(
      NOBODY,
      child,
      { skills: ['column-subtraction'] },
      { device: 'd', problems: 20 },
    );
    const report = (response) =>
      reportOf(
        readCode(codeOf({ ...NOBODY, answers: answers.map((answer) => ({ ...answer, response })) })).value
          .record,
      );
    expect(report('123').mistakes[0].examples).toMatchObject([{ response: '123' }]);
    expect(report('I am Zoe').mistakes[0].examples).toEqual([]);
  });

  it('says the same after any number of restorings with no play', () => {
    let code = CODE;
    for (let turn = 0; turn < 5; turn++) code = codeOf(restoredFrom(code));
    expect(readCode(code)).toEqual(readCode(CODE));
  });
});

describe('a spoiled link', () => {
  it('is known to be cut, wherever it ends', () => {
    for (let length = 0; length < CODE.length; length++)
      expect(readCode(CODE.slice(0, length)).error).toBe('cut');
  });

  it('is refused if any character has changed, or its case', () => {
    for (let at = 0; at < CODE.length; at++) {
      const other = ALPHABET[(ALPHABET.indexOf(CODE[at]) + 1 + (at % 63)) % 64];
      expect(['damaged', 'cut']).toContain(readCode(CODE.slice(0, at) + other + CODE.slice(at + 1)).error);
    }
    expect(readCode(CODE.toLowerCase()).error).toBe('damaged');
  });

  it('is known to be newer by its version', () => {
    const text = `I${CODE.slice(1, -6)}`;
    expect(readCode(text + (hashText(text) % 36 ** 6).toString(36).padStart(6, '0')).error).toBe('newer');
  });

  it('is known to be newer if it names a skill past the end of the table', () => {
    const link = readCode(CODE).value;
    SKILL_TABLE.push('calculus');
    const skills = { calculus: link.record.summary.skills['times-facts'] };
    const code = writeCode({
      ...link,
      record: { ...link.record, summary: { ...link.record.summary, skills } },
    });
    SKILL_TABLE.pop();
    expect(readCode(code).error).toBe('newer');
  });

  it('with a good checksum over the wrong bits is refused, or gives what can be stored and written again', () => {
    const bits = unseal(CODE).value;
    const flipped = (places) => [...bits].map((bit, at) => (places.includes(at) ? 1 - bit : bit)).join('');
    fc.assert(
      fc.property(fc.array(fc.nat(bits.length), { minLength: 1, maxLength: 3 }), (places) => {
        const link = readCode(seal(flipped(places)));
        if (!link.ok) return;
        recordSchema.parse(link.value.record);
        if (link.value.quest) SAVE_FORMATS.quest.schema.parse(link.value.quest);
        expect(readCode(writeCode(link.value)).ok).toBe(true);
      }),
      { seed: 1, numRuns: sample(40, 1500) },
    );
  });
});
