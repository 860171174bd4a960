import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { answerSchema } from '../../../src/formats/answer.ts';
import { attemptAt } from '../../../src/game/learning/attempt.ts';
import { chooseProblem } from '../../../src/game/learning/choosing/choose.ts';
import { foundationsOf } from '../../../src/game/learning/choosing/ladder.ts';
import { blindGuess, carelessMiss } from '../../../src/game/learning/simulated/responses.ts';
import { addAttempt, EMPTY_SUMMARY, summarySchema } from '../../../src/game/learning/summary.ts';
import { judge, tellingMistakes } from '../../../src/game/maths/response.ts';
import { makeProblem, SKILLS } from '../../../src/game/maths/skills.ts';
import { sample } from '../sample.ts';
import { fold, posedAs, repeat, RIGHT, WRONG } from './attempts.ts';

const planOf = (skills, more = {}) => ({ skills, ceilings: {}, review: false, today: 0, ...more });
const choices = (summary, plan, count = 300) => {
  const sitting = { random: createRandom(1), recent: [] };
  return Array.from({ length: count }, () => chooseProblem(summary, plan, sitting));
};
const shareOf = (items, test) => items.filter(test).length / items.length;
const able = (ability) => ({ ...EMPTY_SUMMARY, ability, rated: 50 });
const answered = (problem, response) => {
  const { verdict } = judge(problem, response, 'en');
  return attemptAt(
    problem,
    { game: 'quest', response, verdict, hinted: false, timedOut: false, durationMs: 1 },
    0,
    'en',
  );
};

describe('the tier', () => {
  it('is the first for a newcomer, and rises with the child up to the ceiling', () => {
    const tiers = (summary, ceilings) =>
      new Set(choices(summary, planOf(['times-facts'], { ceilings }), 50).map(({ tier }) => tier));
    expect(tiers(EMPTY_SUMMARY, {})).toEqual(new Set([1]));
    expect(tiers(able(3.7), {})).toEqual(new Set([2, 3]));
    expect(tiers(able(6), {})).toEqual(new Set([3]));
    expect(tiers(able(6), { 'times-facts': 2 })).toEqual(new Set([2]));
  });

  it('reaches grade 4 within ten right answers', () => {
    const sitting = { random: createRandom(1), recent: [] };
    let summary = EMPTY_SUMMARY;
    const grades = Array.from({ length: 10 }, () => {
      const problem = chooseProblem(summary, planOf(['times-facts']), sitting);
      summary = addAttempt(summary, answered(problem, problem.answer));
      return problem.grade;
    });
    expect([grades[0], grades[9]]).toEqual([2.6, 4]);
  });

  it('gives way to easy skills that a lost child has not met, but only where review is allowed', () => {
    const missed = choices(EMPTY_SUMMARY, planOf(['times-facts']), 12).map((one) => answered(one, '9999'));
    const lost = missed.reduce(addAttempt, EMPTY_SUMMARY);
    const others = (review) =>
      shareOf(
        choices({ ...lost, rated: 50, shaky: [] }, planOf(['times-facts'], { review })),
        ({ skill }) => skill !== 'times-facts',
      );
    expect(others(true)).toBeGreaterThan(0.6);
    expect(others(false)).toBe(0);
  });

  it('gives way to prerequisites when the first is too hard, though never altogether', () => {
    const skills = choices(able(2.3), planOf(['long-division'])).map(({ skill }) => skill);
    expect(skills[0]).toBe('long-division');
    expect(shareOf(skills, (skill) => skill === 'long-division')).toBeGreaterThan(0.12);
    expect(shareOf(skills, (skill) => skill === 'long-division')).toBeLessThan(0.4);
    expect(['long-division', ...foundationsOf(['long-division'])]).toEqual(expect.arrayContaining(skills));
  });
});

describe('review', () => {
  const met = (days) => fold(days.map((day) => posedAs({ ...RIGHT, skill: 'division-facts' }, { day })));
  const reviews = (summary, today, review = true) =>
    shareOf(
      choices(summary, planOf(['times-facts'], { review, today })),
      ({ skill }) => skill !== 'times-facts',
    );

  it('takes three problems in ten, of skills that the child has met and that are due', () => {
    expect(reviews(met([100]), 101)).toBeCloseTo(0.3, 1);
    expect(reviews(met([100]), 100)).toBe(0);
    expect(reviews(met([100]), 101, false)).toBe(0);
    expect(reviews(EMPTY_SUMMARY, 101)).toBe(0);
  });

  it('waits longer each time that a skill is remembered', () => {
    expect(reviews(met([100, 101, 103]), 106)).toBe(0);
    expect(reviews(met([100, 101, 103]), 107)).toBeGreaterThan(0.2);
  });

  it('goes on when the clock goes back or stands still', () => {
    expect(reviews(met([47_000]), 0)).toBeGreaterThan(0.2);
    expect(reviews(repeat(10, RIGHT).reduce(addAttempt, met([0])), 0)).toBeGreaterThan(0.2);
  });

  it('passes over skills, tiers and problems that this release does not have', () => {
    const odd = fold([
      WRONG,
      { ...WRONG, skill: 'constructor' },
      { ...WRONG, skill: 'times-facts', tier: 99 },
      { ...WRONG, skill: 'times-facts' },
    ]);
    const plan = planOf(['times-facts'], { review: true, today: 9 });
    for (const summary of [odd, { ...odd, owed: [] }]) {
      expect(new Set(choices(summary, plan, 50).map(({ skill }) => skill))).toEqual(new Set(['times-facts']));
    }
  });
});

describe('a miss', () => {
  it('is followed by new numbers in the same skill, which can show the same mistake', () => {
    const random = createRandom(2);
    const plan = planOf(['times-facts', 'column-subtraction', 'area']);
    const missed = Array.from({ length: 30 }, () => makeProblem('column-subtraction', 3, random));
    const telling = missed.filter((problem) => tellingMistakes(problem).length > 0);
    expect(telling.length).toBeGreaterThan(10);
    for (const problem of telling) {
      const [mistake] = tellingMistakes(problem);
      const attempt = answered(problem, problem.slips.find((slip) => slip.mistake === mistake).response);
      const next = chooseProblem(addAttempt(able(4), attempt), plan, { random, recent: [] });
      expect([attempt.mistake, next.skill]).toEqual([mistake, 'column-subtraction']);
      expect(next.params).not.toEqual(problem.params);
      expect(tellingMistakes(next)).toContain(mistake);
    }
  });

  it('that follows another in its skill is followed after three other problems', () => {
    const twice = fold(repeat(2, { ...WRONG, skill: 'area', posed: { ...WRONG.posed, fact: false } }));
    const next = (others) =>
      choices(repeat(others, RIGHT).reduce(addAttempt, twice), planOf(['area', 'times-facts']), 20);
    expect(shareOf(next(2), ({ skill }) => skill === 'area')).toBeLessThan(1);
    expect(shareOf(next(3), ({ skill }) => skill === 'area')).toBe(1);
  });
});

it('every skill can be guessed at and missed, and its answers can be stored', () => {
  const random = createRandom(3);
  const place = { id: 'a-1', player: 'p', device: 'a', sequence: 1, time: 0 };
  let summary = EMPTY_SUMMARY;
  for (const { id, tiers } of Object.values(SKILLS)) {
    for (let i = 0; i < tiers * sample(2, 100); i++) {
      const problem = makeProblem(id, 1 + (i % tiers), random);
      expect(judge(problem, blindGuess(problem, random), 'en').verdict).not.toBe('retype');
      const answer = { ...answered(problem, carelessMiss(problem, random)), ...place };
      expect(answerSchema.parse(answer)).toEqual({ ...answer, verdict: 'wrong' });
      summary = addAttempt(summary, answer);
    }
  }
  expect(summarySchema.parse(JSON.parse(JSON.stringify(summary)))).toEqual(summary);
});
