import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { judge } from '../../../src/game/maths/response.ts';
import { makeProblem, SKILLS } from '../../../src/game/maths/skills.ts';
import { english } from './english.ts';

const PARAMS = {
  'times-facts': (left, right) => ({ left, right }),
  'division-facts': (divisor, quotient) => ({ divisor, quotient }),
  'missing-factor': (known, missing) => ({ known, missing }),
};
const TABLES = { 1: [1, 2, 5, 10], 2: [3, 4, 6, 9], 3: [7, 8, 11, 12] };
const TIERS = [1, 2, 3];
const FACTORS = Array.from({ length: 12 }, (_, index) => index + 1);
const OPERATIONS = { '+': (a, b) => a + b, '−': (a, b) => a - b, '×': (a, b) => a * b, '÷': (a, b) => a / b };

/** What a sentence claims about its numbers, other than by an equation. */
const CLAIMS = [
  [/^(\d+) tens? makes? (\d+)/, (tens, total) => tens * 10 === total],
  [/^(\d+) is (\d+) tens?/, (total, tens) => tens * 10 === total],
  [/^(\d+) is ten times (\d+)/, (total, size) => size * 10 === total],
  [/^(\d+) rows of (\d+) make (\d+) tens?/, (rows, size, tens) => rows * size === tens * 10],
  [/takes (\d+) rows? of (\d+) to make (\d+)/, (rows, size, total) => rows * size === total],
  [/^Count by (\d+)s:/, (size, ...counted) => counted.every((count, i) => count === size * (i + 1))],
];

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const equationsIn = (text) => text.match(/\d+ [+−×÷] \d+ = \d+/g) ?? [];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function isTrue(equation) {
  const [a, sign, b, , result] = equation.split(' ');
  return OPERATIONS[sign](Number(a), Number(b)) === Number(result);
}

/** A problem as the player reads it. */
function read(problem) {
  const prompt = english.text(problem.prompt);
  const fill = (answer) => prompt.replace('{answer}', answer);
  const steps = problem.steps.map(english.text);
  const solved = fill(problem.answer);
  return { problem, prompt, fill, solved, steps, hint: english.text(problem.hint) };
}

/** The picture's columns, and the rows in each band. Neighbouring bands have dots of different shapes. */
function readDots({ marks }) {
  const top = (mark) => mark.spot?.[1] ?? mark.points[0][1];
  const columns = marks.filter((mark) => top(mark) === top(marks[0])).length;
  const bands = [];
  for (let i = 0; i < marks.length; i += columns) {
    if (marks[i].kind === marks[i - 1]?.kind) bands[bands.length - 1]++;
    else bands.push(1);
  }
  return { columns, bands };
}

describe.each(Object.keys(PARAMS))('%s', (id) => {
  const skill = SKILLS[id];
  const everyFact = TIERS.flatMap((tier) =>
    FACTORS.flatMap((a) => FACTORS.map((b) => read(skill.build(PARAMS[id](a, b), tier)))),
  );

  it('has the one answer that makes the prompt true', () => {
    const candidates = Array.from({ length: 200 }, (_, number) => String(number));
    for (const { problem, prompt, fill } of everyFact) {
      const solutions = candidates.filter((candidate) => isTrue(fill(candidate)));
      expect(solutions, prompt).toEqual([problem.answer]);
      expect(judge(problem, solutions[0], 'en-US').verdict).toBe('right');
    }
  });

  it('says only true things in its steps and hints', () => {
    for (const text of everyFact.flatMap(({ steps, hint }) => [...steps, hint])) {
      expect(equationsIn(text).filter(isTrue).length, text).toBe(text.split('=').length - 1);
      for (const [pattern, holds] of CLAIMS) {
        if (pattern.test(text)) expect(holds(...numbersIn(text)), text).toBe(true);
      }
    }
  });

  it('explains in two or three short steps, the last of which states the answer', () => {
    for (const { steps, solved } of everyFact) {
      expect([2, 3]).toContain(steps.length);
      expect(steps[steps.length - 1].slice(-solved.length - 1)).toBe(` ${solved}`);
      for (const step of steps) expect(step).toMatch(/^[^{}]{1,40}$/);
    }
  });

  it('hints briefly, without the answer', () => {
    for (const { problem, prompt, hint } of everyFact) {
      expect(numbersIn(hint), `${prompt}: ${hint}`).not.toContain(Number(problem.answer));
      expect(hint).toMatch(/^[^{}]{1,42}$/);
    }
  });

  it('draws the two factors as rows and columns, with as many dots as the product', () => {
    for (const { problem, solved } of everyFact) {
      const { bands, columns } = readDots(problem.picture);
      const numbers = numbersIn(solved);
      expect(sum(bands) * columns, solved).toBe(Math.max(...numbers));
      expect([sum(bands), columns].sort()).toEqual(Object.values(problem.params).sort());
      expect(numbersIn(english.text(problem.picture.description)).slice(0, 2)).toEqual([sum(bands), columns]);
    }
  });

  it('cuts the figure into the parts that the steps use', () => {
    for (const { problem, steps } of everyFact) {
      const { bands, columns } = readDots(problem.picture);
      const dots = bands.map((rows) => rows * columns);
      const working = steps.join(' ');
      const added = /(\d+) \+ (\d+)/.exec(working)?.slice(1).map(Number);
      const counted = /Count by \d+s: ([\d, ]+)/.exec(working)?.[1];
      if (added) expect([bands, dots], working).toContainEqual(added);
      else if (counted) expect(numbersIn(counted)).toEqual(dots.map((_, i) => sum(dots.slice(0, i + 1))));
      else expect(bands, working).toHaveLength(1);

      const left = /= (\d+), which is (\d+) more/.exec(working)?.slice(1).map(Number);
      if (left) expect(left, working).toEqual([dots[1], bands[1]]);
    }
  });

  describe.each(TIERS)('tier %i', (tier) => {
    const random = createRandom(tier);
    const drawn = Array.from({ length: 20_000 }, () => Object.values(skill.draw(random, tier)));
    const name = (factors) => (id === 'times-facts' ? [...factors].sort() : factors).join();

    it('draws every fact of its tables, and no other', () => {
      const facts = TABLES[tier].flatMap((table) => FACTORS.map((other) => name([table, other])));
      const names = new Set(drawn.map(name));
      expect(facts).toEqual(expect.arrayContaining([...names]));
      // 1 × 1 is too rare for a sample to be sure of it.
      expect([...names, '1,1']).toEqual(expect.arrayContaining(facts));
    });

    it('seldom draws a fact with a one in it', () => {
      expect(drawn.filter((factors) => factors.includes(1)).length / drawn.length).toBeLessThan(0.06);
    });

    it('gives the same problem for a seed, and builds it again from its recorded parameters', () => {
      for (let seed = 0; seed < 100; seed++) {
        const problem = makeProblem(id, tier, createRandom(seed));
        const recorded = JSON.parse(JSON.stringify(problem));
        expect(makeProblem(id, tier, createRandom(seed))).toStrictEqual(recorded);
        expect(recorded).toMatchObject({ skill: id, tier });
        expect(skill.accepts(recorded.params)).toBe(true);
        expect(skill.build(recorded.params, tier)).toStrictEqual(problem);
      }
    });
  });

  it('refuses a tier that it does not have', () => {
    for (const tier of [0, 1.5, skill.tiers + 1]) {
      expect(() => makeProblem(id, tier, createRandom(1))).toThrow('tiers 1 to 3');
    }
  });

  it('refuses parameters that are not a fact through 12 × 12', () => {
    const badFactors = [0, 13, -1, 2.5, NaN, Infinity, '7', undefined];
    const bad = badFactors.flatMap((factor) => [PARAMS[id](factor, 3), PARAMS[id](3, factor)]);
    for (const params of [...bad, {}, { a: 3, b: 4 }, { ...PARAMS[id](3, 4), extra: 1 }, [3, 4], null]) {
      expect(skill.accepts(params)).toBe(false);
      expect(() => skill.build(params, 1)).toThrow('cannot be built');
    }
  });
});

describe('the strategy for a fact', () => {
  it.each([
    ['times-facts', 8, 7, ['Start with 5 rows: 5 × 8 = 40', '2 more rows: 2 × 8 = 16']],
    ['times-facts', 7, 9, ['Start with 10 rows: 10 × 7 = 70', 'Take 1 row away: 70 − 7 = 63']],
    ['times-facts', 12, 6, ['Start with 10 rows: 10 × 6 = 60', '2 more rows: 2 × 6 = 12']],
    ['times-facts', 4, 7, ['Start with 2 rows: 2 × 7 = 14', 'Double 14: 14 + 14 = 28']],
    ['times-facts', 9, 2, ['Double 9: 9 + 9 = 18']],
    ['division-facts', 7, 4, ['Think: how many rows of 7 make 28?', 'Count by 7s: 7, 14, 21, 28']],
    ['missing-factor', 7, 8, ['Start with 5 rows: 5 × 7 = 35', '56 − 35 = 21, which is 3 more rows.']],
  ])('%s with %i and %i', (id, a, b, working) => {
    expect(read(SKILLS[id].build(PARAMS[id](a, b), 1)).steps.slice(0, -1)).toEqual(working);
  });
});
