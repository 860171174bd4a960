import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { boardOf } from '../../../src/game/maths/figures/board.ts';
import { termOf, TERMS } from '../../../src/game/maths/glossary/terms.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { findStandard, FRAMEWORKS, skillsOf, STANDARDS } from '../../../src/game/maths/standards.ts';
import { plainProblem } from '../../../src/game/maths/worksheet/plain.ts';
import { makeWorksheet } from '../../../src/game/maths/worksheet/worksheet.ts';
import { readMessages } from '../../../tools/messages.ts';
import { everyKindOfProblem, wordsOf } from '../glossary/corpus.ts';
import { sample } from '../sample.ts';
import { english } from './english.ts';

const skills = Object.values(SKILLS);

/** The characters in a font's own table (cmap, format 4). The WOFF holds the same subset as the WOFF2 that ships. */
function charactersOf(weight) {
  const font = readFileSync(`node_modules/@fontsource/lexend/files/lexend-latin-${weight}-normal.woff`);
  const entry = font.indexOf('cmap', 44);
  const start = font.readUInt32BE(entry + 4);
  const cmap = inflateSync(font.subarray(start, start + font.readUInt32BE(entry + 8)));
  const table = cmap.subarray(cmap.readUInt32BE(8));
  expect(table.readUInt16BE(0)).toBe(4);
  const bytes = table.readUInt16BE(6);
  const characters = new Set();
  for (let at = 0; at < bytes; at += 2) {
    const [first, last] = [table.readUInt16BE(16 + bytes + at), table.readUInt16BE(14 + at)];
    for (let code = first; code <= last; code++) characters.add(String.fromCharCode(code));
  }
  return characters;
}

describe('the standards', () => {
  it('are the 14 of Massachusetts, the 28 of the Common Core, and any other that a skill cites', () => {
    const counts = FRAMEWORKS.map((name) => STANDARDS.filter(({ framework }) => framework === name).length);
    expect(counts.slice(0, 2)).toEqual([14, 28]);
    const cited = new Set(skills.flatMap(({ standards }) => standards));
    expect([...cited].sort()).toEqual(STANDARDS.map(({ id }) => id).sort());
  });

  it.each(STANDARDS)('give 100 different problems for $id', ({ id, title }) => {
    expect(english.has(title.key)).toBe(true);
    expect(findStandard(id).id).toBe(id);
    const { problems } = makeWorksheet(
      { standard: id, skills: skillsOf(id).map((skill) => skill.id), count: 100, seed: 1 },
      english,
    );
    expect(new Set(problems.map((problem) => plainProblem(problem, english).prompt)).size).toBe(100);
  });

  it.each([
    [' 4.n.12 ', '4.N.12'],
    ['4N12', '4.N.12'],
    ['4.NBT.5', '4.NBT.B.5'],
    ['CCSS.Math.Content.4.NBT.B.5', '4.NBT.B.5'],
    ['ccss.math.content.4.nf.b.3.c', '4.NF.B.3'],
    ['4.NF.3d', '4.NF.B.3'],
    ['4.G.1', '4.G.1'],
    ['4.G.2', '4.G.A.2'],
    ['CCSS.Math.Content.4.G.1', '4.G.A.1'],
    ['4.N.1', undefined],
    ['4.NBT.A.5', undefined],
    ['5.NBT.B.5', undefined],
    ['4.NBT', undefined],
    ['', undefined],
  ])('are looked up from "%s"', (typed, id) => {
    expect(findStandard(typed)?.id).toBe(id);
  });
});

describe('the skills', () => {
  it('can all be reached through their prerequisites, which so exist and have no cycle', () => {
    const learned = new Set();
    const isNext = ({ id, prerequisites }) =>
      !learned.has(id) && prerequisites.every((needed) => learned.has(needed));
    for (let next = skills.find(isNext); next; next = skills.find(isNext)) learned.add(next.id);
    expect(skills.map(({ id }) => id).filter((id) => !learned.has(id))).toEqual([]);
  });

  it('name at least 40 mistakes, for the child and for the teacher', () => {
    const mistakes = [...new Set(skills.flatMap((skill) => skill.mistakes))];
    expect(mistakes.length).toBeGreaterThanOrEqual(40);
    expect(
      mistakes.flatMap((id) => [`mistake.${id}`, `mistake.${id}.name`]).filter((key) => !english.has(key)),
    ).toEqual([]);
  });

  it('use only characters that the font has', () => {
    const problems = everyKindOfProblem(sample(10, 200));
    const figures = [
      ...problems.flatMap(({ figure, picture, entry }) => [
        figure,
        picture,
        boardOf(entry),
        ...(entry.cards ?? []).map((card) => card.figure),
      ]),
      ...TERMS.map((id) => termOf(id).picture),
    ];
    const labels = figures.flatMap((figure) => figure?.marks.flatMap((mark) => mark.text ?? []) ?? []);
    const texts = [
      ...Object.values(readMessages('en', 'maths/')),
      ...[...problems.flatMap(wordsOf), ...labels].map(english.text),
    ];
    for (const font of [500, 700].map(charactersOf)) {
      expect([font.has('÷'), font.has('≠')]).toEqual([true, false]);
      expect([...new Set(texts.join(''))].filter((character) => !font.has(character))).toEqual([]);
    }
  });

  it('are what docs/curriculum.md says, or else run "npm run curriculum"', () => {
    const folder = mkdtempSync(join(tmpdir(), 'fortune-hunter-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const fresh = join(folder, 'curriculum.md');
    execFileSync(process.execPath, ['--import', 'tsx', 'tools/curriculum.ts', fresh]);
    expect(readFileSync('docs/curriculum.md', 'utf8')).toBe(readFileSync(fresh, 'utf8'));
  });
});
