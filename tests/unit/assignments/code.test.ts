import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  groupedCode,
  handoutOf,
  readCode,
  readLink,
  SERIALS,
  writeLinkPart,
} from '../../../src/formats/class/assignment-code.ts';
import {
  MAX_ASSIGNMENT_FILE_BYTES,
  readAssignmentFile,
  writeAssignmentFile,
} from '../../../src/formats/class/assignment-file.ts';
import { CODE_SIGNS, CODED_DUNGEONS, CODED_STANDARDS } from '../../../src/formats/class/assignment-tables.ts';
import { STANDARDS } from '../../../src/game/maths/standards.ts';
import { sample } from '../sample.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const CODES = JSON.parse(read('../../fixtures/assignments/codes-v1.json'));
const FILE = read('../../fixtures/assignments/file-v1.json');
const [{ handout: FIRST }] = CODES.links;
const MISTYPED = { ok: false, error: 'mistyped' };

const handouts = fc
  .tuple(
    fc.record({
      title: fc.string({ unit: 'grapheme', maxLength: 8 }),
      work: fc.oneof(
        fc.record({
          kind: fc.constant('standards' as const),
          standards: fc.shuffledSubarray([...CODED_STANDARDS], { minLength: 1, maxLength: 12 }),
        }),
        fc.record({ kind: fc.constant('dungeon' as const), dungeon: fc.constantFrom(...CODED_DUNGEONS) }),
        fc.record({
          kind: fc.constant('pack' as const),
          pack: fc.option(fc.stringMatching(/^[0-9a-f]{16}$/)),
        }),
      ),
      problems: fc.integer({ min: 1, max: 100 }),
      timers: fc.boolean(),
      hidesGames: fc.boolean(),
    }),
    fc.boolean(),
    fc.nat(SERIALS - 1),
  )
  .map((terms) => handoutOf(...terms));

describe('an assignment’s code', () => {
  it('still opens as the first version wrote it, from tables that have only grown', () => {
    for (const { part, handout } of CODES.links) expect(readLink(part)).toEqual({ ok: true, value: handout });
    expect(CODED_STANDARDS.slice(0, CODES.standards.length)).toEqual(CODES.standards);
    expect(CODED_DUNGEONS.slice(0, CODES.dungeons.length)).toEqual(CODES.dungeons);
  });

  it('can name every standard and dungeon, in ten signs', () => {
    const dungeons = JSON.parse(read('../../../content/quest/dungeons.json')).map(({ id }) => id);
    expect([...CODED_DUNGEONS].sort()).toEqual([...dungeons].sort());
    expect([...CODED_STANDARDS].sort()).toEqual(STANDARDS.map(({ id }) => id).sort());
    const works = [
      ...STANDARDS.map(({ id }) => ({ kind: 'standards', standards: [id] })),
      ...dungeons.map((dungeon) => ({ kind: 'dungeon', dungeon })),
    ];
    const terms = { title: '', problems: 100, timers: true, hidesGames: true };
    for (const work of works)
      expect(handoutOf({ ...terms, work }, true, SERIALS - 1).assignment.id).toHaveLength(10);
  });

  it('gives the same assignment by link and from the board', () => {
    const property = fc.property(handouts, (handout) => {
      const { assignment } = handout;
      const link = new URL(`https://school.example/game/#/do/${writeLinkPart(assignment)}`).href;
      expect(link).toMatch(/[\da-z+]$/i);
      expect(readLink(` ${link}\n`)).toEqual({ ok: true, value: handout });
      const untitled = { ...handout, assignment: { ...assignment, title: '' } };
      expect(readLink(groupedCode(assignment.id))).toEqual({ ok: true, value: untitled });
    });
    fc.assert(property, { seed: 7, numRuns: sample(200, 20_000) });
  });

  it('forgives case, spaces, dashes and look-alikes', () => {
    const slips = { 0: 'o', 1: 'l', 2: 'Z', 4: 'A', 5: 's', 6: 'G', 8: 'B', V: 'u', F: 'E' };
    for (const { handout } of CODES.links) {
      const { id, title } = handout.assignment;
      const typed = [...id].map((sign) => slips[sign] ?? sign.toLowerCase()).join(' - ');
      expect(readCode(typed, title)).toEqual({ ok: true, value: handout });
    }
  });

  it('notices any one or two wrong signs, and any sign left out or added', () => {
    const { id } = FIRST.assignment;
    const changed = (code, from = 0) =>
      [...code].flatMap((old, at) =>
        at < from
          ? []
          : [...CODE_SIGNS]
              .filter((sign) => sign !== old)
              .map((sign) => ({ at, code: code.slice(0, at) + sign + code.slice(at + 1) })),
      );
    const once = changed(id);
    const twice = once.flatMap(({ code, at }) => changed(code, at + 1));
    const shifted = [...id].flatMap((_, at) => [
      id.slice(0, at) + id.slice(at + 1),
      ...[...CODE_SIGNS].map((sign) => id.slice(0, at) + sign + id.slice(at)),
    ]);
    const wrong = [...[...once, ...twice].map(({ code }) => code), ...shifted];
    expect(wrong.length).toBeGreaterThan(20_000);
    expect(wrong.filter((code) => readCode(code).ok)).toEqual([]);
  });

  it.each(['', '0000000000', 'ÿÿÿÿÿÿÿÿÿÿ', '%%%?t=%', 'W'.repeat(100_000)])(
    'refuses nonsense (%#)',
    (text) => {
      expect(readLink(text)).toEqual(MISTYPED);
    },
  );

  it('asks for an update when its version is a later one', () => {
    expect(readCode('1000000099')).toEqual({ ok: false, error: 'newer' });
  });

  it('opens a link whose title was cut short', () => {
    const { part, handout } = CODES.links[1];
    for (let end = handout.assignment.id.length; end < part.length; end++)
      expect(readLink(part.slice(0, end))).toMatchObject({
        value: { assignment: { id: handout.assignment.id } },
      });
  });
});

describe('an assignment’s file', () => {
  const open = (text) => readAssignmentFile(new TextEncoder().encode(text));
  const refusal = (error) => ({ ok: false, error });

  it('still opens as the first version wrote it, with its questions, however it is laid out', () => {
    const value = { ...CODES.links[4].handout, pack: JSON.parse(FILE).pack };
    expect(open(FILE)).toEqual({ ok: true, value });
    expect(open(`\ufeff${JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n')}`)).toEqual({
      ok: true,
      value,
    });
    expect(open(writeAssignmentFile(value.assignment, value.pack))).toEqual({ ok: true, value });
  });

  it('needs no questions for other work', () => {
    expect(open(writeAssignmentFile(FIRST.assignment, null))).toEqual({
      ok: true,
      value: { ...FIRST, pack: null },
    });
  });

  it('says why it is refused', () => {
    expect(open('A shopping list')).toEqual(refusal('not-ours'));
    expect(open('{"format":"fortune-hunter-player","version":1}')).toEqual(refusal('not-ours'));
    expect(open(FILE.slice(0, 300))).toEqual(refusal('damaged'));
    expect(open(FILE.replace('"answer":8', '"answer":9'))).toEqual(refusal('damaged'));
    expect(open(writeAssignmentFile(CODES.links[4].handout.assignment, null))).toEqual(refusal('damaged'));
    expect(open(FILE.replace('"version":1', '"version":2'))).toEqual(refusal('newer'));
    expect(readAssignmentFile(new Uint8Array(MAX_ASSIGNMENT_FILE_BYTES + 1))).toEqual(refusal('too-big'));
  });
});
