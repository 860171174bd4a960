import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../../../src/engine/core/random.ts';
import { judge } from '../../../../src/game/maths/response.ts';
import { createFormatter } from '../../../../src/text/format.ts';
import { readMessages } from '../../../../tools/messages.ts';
import { sample } from '../../sample.ts';

// What the geometry attack and the door puzzle have in common. Squares are worked out here afresh, from their names.

const text = createFormatter(readMessages('en'), 'en');

export const cellsOf = (names) =>
  names.split(' ').map((name) => [name.charCodeAt(0) - 65, Number(name[1]) - 1]);
export const nameOf = ([x, y]) => String.fromCharCode(65 + x) + (y + 1);
export const namesOf = (cells) => cells.map(nameOf).sort().join(' ');
export const shapesOf = ({ params }) => ['A1', 'A1 B1', 'A1 A2', ...params.dealt.split(',')].map(cellsOf);

export function problemsOf({ skill }, tier, count = sample(100, 10_000)) {
  const random = createRandom(tier);
  return Array.from({ length: count }, () => skill.build(skill.draw(random, tier), tier));
}

export function wins(special, problem, move) {
  const response = special.respond(problem, move);
  return response !== null && judge(problem, response, 'en').verdict === 'right';
}

/** The checks of one tier that hold for any move made of pieces. */
export function checkPieces(special, problems) {
  it('is won by its own solution, and can be built again from its record', () => {
    for (const problem of problems) {
      expect(wins(special, problem, special.solve(problem))).toBe(true);
      expect(special.skill.build(JSON.parse(JSON.stringify(problem.params)), problem.tier)).toEqual(problem);
    }
  });

  it('deals three different shapes, each of three to five joined squares', () => {
    for (const problem of problems) {
      expect(new Set(problem.params.dealt.split(',')).size).toBe(3);
      for (const shape of shapesOf(problem).slice(3)) {
        const reached = [shape[0]];
        for (const [x, y] of reached)
          reached.push(
            ...shape.filter((c) => !reached.includes(c) && Math.abs(c[0] - x) + Math.abs(c[1] - y) === 1),
          );
        expect(reached).toHaveLength(shape.length);
        expect([3, 4, 5]).toContain(shape.length);
      }
    }
  });

  it('gives legal guesses, of which under 3% win', () => {
    const random = createRandom(7);
    const guesses = problems.flatMap((problem) =>
      [0, 1, 2].map(() => [problem, special.guess(problem, random)]),
    );
    expect(guesses.filter(([problem, move]) => special.respond(problem, move) === null)).toEqual([]);
    expect(
      guesses.filter(([problem, move]) => wins(special, problem, move)).length / guesses.length,
    ).toBeLessThan(0.03);
  });

  it('has words for everything that it says', () => {
    for (const { prompt, hint, steps, slips } of problems.slice(0, 300)) {
      const advice = slips.flatMap(({ mistake }) => [
        { key: `mistake.${mistake}` },
        { key: `mistake.${mistake}.name` },
      ]);
      for (const message of [prompt, hint, ...steps, ...advice, { key: `skill.${special.skill.id}` }])
        expect(text.text(message)).toMatch(/^[^{}]+$/);
    }
  });

  it('refuses moves that could not have been made, and never throws on junk', () => {
    for (const problem of problems.slice(0, 50)) {
      const { columns, rows, given } = problem.entry;
      const free = problem.answer.slice(0, 2);
      const offGrid = [
        `1${nameOf([columns - 1, 0])}`,
        `2${nameOf([0, rows - 1])}`,
        `0${nameOf([columns, 0])}`,
      ];
      const tooMany = Array(13).fill(`0${free}`).join(' ');
      for (const move of [
        '',
        problem.answer,
        `6${free}`,
        ...offGrid,
        tooMany,
        ...given.map((name) => `0${name}`),
      ])
        expect(special.respond(problem, move), move).toBeNull();
    }
    const nearMiss = fc.stringMatching(/^[0-7][A-N][0-9]( [0-7][A-N][0-9]){0,3}$/);
    const isSafe = (move) =>
      expect(special.respond(problems[0], move) ?? 'A1').toMatch(/^[A-J][1-8]( [A-J][1-8])*$/);
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearMiss), (move) => void isSafe(move)),
      { seed: 4, numRuns: sample(200, 10_000) },
    );
  });
}
