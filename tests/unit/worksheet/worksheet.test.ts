import { DOMParser } from '@xmldom/xmldom';
import { describe, expect, it } from 'vitest';
import { boardOf } from '../../../src/game/maths/figures/board.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { columnsMarkup } from '../../../src/game/maths/worksheet/columns.ts';
import { plainProblem } from '../../../src/game/maths/worksheet/plain.ts';
import { questionMarkup } from '../../../src/game/maths/worksheet/question.ts';
import { worksheetMarkup } from '../../../src/game/maths/worksheet/sheet.ts';
import { WORKSHEET_CSS } from '../../../src/game/maths/worksheet/style.ts';
import { makeWorksheet } from '../../../src/game/maths/worksheet/worksheet.ts';
import { toHtml } from '../../../src/text/markup.ts';
import { readMessages } from '../../../tools/messages.ts';
import { everyKindOfProblem } from '../glossary/corpus.ts';
import { english } from '../maths/english.ts';
import { sample } from '../sample.ts';

const MIX = ['long-division', 'add-fractions', 'perimeter'];
const make = (more) => makeWorksheet({ skills: MIX, count: 30, seed: 5, ...more }, english);
const parsed = (markup) => new DOMParser().parseFromString(toHtml(markup), 'text/xml').documentElement;
const within = (node, name) => [...node.getElementsByClassName(name)];
const problems = everyKindOfProblem(sample(6, 100));

describe('choosing a worksheet’s problems', () => {
  it('follows from the seed', () => {
    expect(make()).toEqual(make());
    expect(make({ seed: 6 }).problems).not.toEqual(make().problems);
  });

  it('shares them evenly among the skills, easiest first', () => {
    const chosen = make().problems;
    expect(MIX.map((id) => chosen.filter(({ skill }) => skill === id).length)).toEqual([10, 10, 10]);
    const grades = chosen.map(({ grade }) => grade);
    expect(grades).toEqual([...grades].sort());
  });

  it('picks tiers by level', () => {
    const atGrade = (level) => make({ level }).problems.filter(({ grade }) => grade >= 4).length;
    expect([undefined, 'easier', 'hardest'].map(atGrade)).toEqual([24, 0, 30]);
    expect(make({ level: 'hardest' }).problems.every(({ skill, tier }) => tier === SKILLS[skill].tiers)).toBe(
      true,
    );
  });

  it.each([
    ['4.NBT.B.5', 'area-model', /×/],
    ['4.NBT.B.6', 'area-model', /÷/],
    ['4.NF.B.3', 'fraction-stories', /^[^×]*[+−]/],
    ['4.NF.B.4', 'fraction-stories', /^[^−]*×/],
  ])('keeps to %s with %s, which teaches two standards', (standard, skill, working) => {
    const chosen = make({ standard, skills: [skill] }).problems;
    expect(chosen).toHaveLength(30);
    for (const problem of chosen) expect(plainProblem(problem, english).steps.join()).toMatch(working);
  });

  it('stops when a skill has no new problem left', () => {
    const prompts = make({ skills: ['times-facts'], count: 1000 }).problems.map(({ prompt }) =>
      english.text(prompt),
    );
    expect(new Set(prompts).size).toBe(prompts.length);
    expect(prompts.length).toBeGreaterThan(130);
    expect(prompts.length).toBeLessThanOrEqual(144);
  });

  it('fills the sheet from the other skills when one runs out', () => {
    expect(make({ skills: ['times-facts', 'rounding'], count: 400 }).problems).toHaveLength(400);
  });

  it.each([
    [{ count: 0 }, 'count is a whole number from 1 to 1000'],
    [{ count: 1001 }, 'count'],
    [{ count: 2.5 }, 'count'],
    [{ seed: -1 }, 'seed'],
    [{ skills: [] }, 'at least one skill'],
    [{ skills: ['juggling'] }, 'no skill "juggling"'],
  ])('refuses %j', (request, reason) => {
    expect(() => make(request)).toThrow(reason);
  });
});

describe('a printed worksheet', () => {
  it('has a heading, numbered problems, and a key with every step', () => {
    const sheet = make({ standard: '4.NBT.B.6', skills: ['long-division'], count: 3, seed: 123456 });
    const [page, key] = [...parsed(worksheetMarkup(sheet, english)).childNodes];
    expect(page.textContent).toMatch(/^NameDateDividing big numbers.*Standard 4\.NBT\.B\.6 · Seed 123456/);
    expect(within(page, 'ws-number').map((number) => number.textContent)).toEqual(['1.', '2.', '3.']);
    expect(key.textContent).toMatch(/^Answer key: Dividing big numbers.*Seed 123456/);
    sheet.problems.forEach((problem, i) => {
      const { answer, steps } = plainProblem(problem, english);
      expect(within(key, 'ws-solution')[i].textContent).toBe(`${i + 1}.${answer}${steps.join('')}`);
      expect(page.textContent).not.toContain(steps.at(-1));
    });
  });

  it('gives every problem its drawings, unsolved, and one place to answer', () => {
    for (const problem of problems) {
      const { entry, figure } = problem;
      const question = parsed(questionMarkup(problem, 0, english));
      const count = (name) => within(question, name).length;
      const drawings = [figure, boardOf(entry), ...(entry.cards ?? []).map((card) => card.figure)].filter(
        Boolean,
      );
      expect([...question.getElementsByTagName('svg')].map((svg) => svg.getAttribute('aria-label'))).toEqual(
        drawings.map(({ description }) => english.text(description)),
      );
      const typed = ['number', 'fraction', 'columns'].includes(entry.kind);
      expect(
        [count('ws-blank') + count('ws-box'), count('ws-card'), count('ws-place'), count('ws-columns')],
        problem.skill,
      ).toEqual([
        typed ? 1 : 0,
        entry.cards?.length ?? 0,
        entry.kind === 'order' ? entry.cards.length : 0,
        entry.kind === 'columns' ? 1 : 0,
      ]);
    }
  });

  it('has a style for each of its classes', () => {
    const html = toHtml(
      worksheetMarkup({ skills: MIX, count: 1, seed: 1, problems: everyKindOfProblem(2) }, english),
    );
    const classes = new Set([...html.matchAll(/class="([^"]+)"/g)].flatMap(([, names]) => names.split(' ')));
    expect([...classes].filter((name) => !new RegExp(`\\.${name}[ ,]`).test(WORKSHEET_CSS))).toEqual([]);
  });

  it.each([
    ['add', 958, 67, ['....', '.958', '+.67', '....']],
    ['multiply', 345, 27, ['.....', '..345', '×..27', '.....', '.....', '.....']],
    ['divide', 72, 3, ['.....', '372..', '.....', '.....', '.....', '.....']],
  ])('sets out %s by place', (operation, top, bottom, rows) => {
    const table = parsed(columnsMarkup({ kind: 'columns', operation, top, bottom }));
    const squares = [...table.getElementsByTagName('tr')].map((row) =>
      [...row.childNodes].map((square) => square.textContent || '.').join(''),
    );
    expect(squares).toEqual(rows);
  });
});

describe('a problem in plain text', () => {
  it('holds its drawings and cards, and asks nothing that needs a screen', () => {
    for (const problem of problems) {
      const { prompt, answer, steps } = plainProblem(problem, english);
      const cards = (problem.entry.cards ?? []).flatMap(({ label, figure }) => [label, figure?.description]);
      const needed = [
        problem.figure?.description,
        boardOf(problem.entry)?.description,
        problem.entry.unit,
        ...cards,
      ];
      for (const message of needed.filter(Boolean)) expect(prompt).toContain(english.text(message));
      expect([prompt, answer, ...steps].join()).not.toMatch(/[{}]/);
      expect(prompt).not.toMatch(/put the marker|turn the arm|\b(tap|press|type|screen)\b/i);
    }
  });

  it('is reworded only from prompts that exist, with their placeholders', () => {
    const catalog = readMessages('en', 'maths/');
    const placeholders = (key) => catalog[key]?.match(/\{\w+/g);
    const reworded = Object.keys(catalog).filter((key) => key.startsWith('worksheet.prompt.'));
    expect(reworded.length).toBeGreaterThan(0);
    for (const key of reworded)
      expect(placeholders(key.replace('worksheet.prompt.', '')), key).toEqual(placeholders(key));
  });
});
