import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../../src/engine/core/random.ts';
import { diagnose, judge } from '../../../../src/game/maths/response.ts';
import { skillOf } from '../../../../src/game/maths/skills.ts';
import { DIVISION_ATTACK, roundsOf } from '../../../../src/game/quest/rules/specials/division.ts';
import { arrange } from '../../../../src/game/quest/view/specials/division/arrangement.ts';
import { createFormatter } from '../../../../src/text/format.ts';
import { readMessages } from '../../../../tools/messages.ts';
import { sample } from '../../sample.ts';

const { skill, needs, respond, solve, guess } = DIVISION_ATTACK;
const text = createFormatter(readMessages('en'), 'en');
const COUNT = sample(200, 10_000);

const verdictOf = (problem, move) => judge(problem, respond(problem, move), 'en').verdict;
const worthOf = (pieces) => pieces.reduce((sum, { worth }) => sum + worth, 0);

function dealOut({ total, groups }) {
  let [each, left] = [0, total];
  for (; left >= groups; left -= groups) each++;
  return { each, left };
}

describe.each([
  { tier: 1, totals: [4, 20], lefts: [false] },
  { tier: 2, totals: [5, 24], lefts: [true] },
  { tier: 3, totals: [25, 48], lefts: [false, true] },
  { tier: 4, totals: [100, 599], lefts: [false, true] },
])('tier $tier', ({ tier, totals: [least, most], lefts }) => {
  const random = createRandom(tier);
  const problems = Array.from({ length: COUNT }, () => skill.build(skill.draw(random, tier), tier));

  it('agrees with dealing one at a time', () => {
    for (const problem of problems) {
      const { each, left } = dealOut(problem.params);
      expect(solve(problem)).toBe(left === 0 ? `${each}` : `${each} R ${left}`);
      expect(verdictOf(problem, solve(problem))).toBe('right');
      expect(verdictOf(problem, `${each + 1}`)).toBe('wrong');
      expect(problem.params.total).toBeGreaterThanOrEqual(least);
      expect(problem.params.total).toBeLessThanOrEqual(most);
    }
    expect([...new Set(problems.map(({ params }) => dealOut(params).left > 0))].sort()).toEqual(lefts);
  });

  it('gives a hint that stops short of the answer, and steps that end on it', () => {
    for (const { params, hint, steps, answer } of problems) {
      expect(roundsOf(params)[0]).toBeLessThan(dealOut(params).each);
      const words = [hint, ...steps].map((message) => text.text(message));
      expect(words.join()).not.toContain('{');
      expect(words.pop()).toBe(`${params.total} ÷ ${params.groups} = ${answer}`);
    }
  });

  it('is seldom won blindly', () => {
    const won = problems.filter((problem) => verdictOf(problem, guess(problem, random)) === 'right');
    expect(won.length / COUNT).toBeLessThan(0.15);
  });

  it.each([220, 300])(
    'shows equal groups and the rest, within a field %i wide, after every round',
    (width) => {
      for (const { params } of problems.slice(0, sample(10, 300))) {
        for (const dealt of [0, ...roundsOf(params)]) {
          const { pens, standing, height } = arrange(params, dealt, width);
          expect(pens.map(({ pieces }) => worthOf(pieces))).toEqual(Array(params.groups).fill(dealt));
          expect(worthOf(standing)).toBe(params.total - dealt * params.groups);
          const all = [...standing, ...pens.flatMap(({ pieces }) => pieces)];
          expect(
            all.filter(({ x, y, size }) => x < 0 || y < 0 || x + size > width || y + size > height),
          ).toEqual([]);
          expect(new Set(all.map(({ x, y }) => `${x} ${y}`)).size).toBe(all.length);
        }
      }
    },
  );
});

it('names each mistake, in words for the child and the teacher', () => {
  const problem = skill.build({ total: 14, groups: 4 }, 2);
  const named = ['2 R 6', '2 R 3', '10'].map((response) => diagnose(problem, response, 'en'));
  expect(named).toEqual(skill.mistakes);
  for (const id of named) expect(text.has(`mistake.${id}`) && text.has(`mistake.${id}.name`)).toBe(true);
});

it('asks again when only the remainder is missing', () => {
  expect(verdictOf(skill.build({ total: 14, groups: 4 }, 2), '3')).toBe('retype');
});

it('waits for remainders and long division to be met in the curriculum', () => {
  const [first, second, third, last] = needs.map((ids) => ids.map((id) => skillOf(id).id));
  expect(first).toEqual([]);
  for (const ids of [second, third]) expect(ids).toContain('remainder-stories');
  expect(last).toContain('long-division');
});
