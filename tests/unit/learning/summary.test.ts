import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addAttempt,
  EMPTY_SUMMARY,
  isMastered,
  MAX_SHAKY,
  skillSummary,
  summarize,
} from '../../../src/game/learning/summary.ts';
import { sample } from '../sample.ts';

const RIGHT = {
  game: 'quest',
  skill: 'times',
  tier: 1,
  params: { a: 7, b: 8 },
  response: '56',
  verdict: 'right',
  mistake: null,
  hinted: false,
  timedOut: false,
  durationMs: 3000,
};
const WRONG = { ...RIGHT, response: '54', verdict: 'wrong' };
const HINTED = { ...RIGHT, hinted: true };
const TIMED_OUT = { ...WRONG, response: '', timedOut: true };

const fold = (attempts) => attempts.reduce(addAttempt, EMPTY_SUMMARY);
const repeat = (count, attempt) => Array(count).fill(attempt);
const mastered = (attempts) => isMastered(skillSummary(fold(attempts), 'times'));
const logged = (device, attempts, timeAt) =>
  attempts.map((attempt, index) => ({ ...attempt, device, sequence: index + 1, time: timeAt(index) }));

describe('the summary', () => {
  it('counts each skill apart and keeps its last ten results', () => {
    const summary = fold([WRONG, ...repeat(8, RIGHT), HINTED, WRONG, { ...RIGHT, skill: 'divide' }]);
    expect(summary.totals).toEqual({ answers: 12, right: 10 });
    expect(summary.skills).toEqual({
      times: { tries: 11, right: 9, recent: [...repeat(8, 'right'), 'hinted', 'wrong'] },
      divide: { tries: 1, right: 1, recent: ['right'] },
    });
    expect(EMPTY_SUMMARY).toEqual({ totals: { answers: 0, right: 0 }, skills: {}, shaky: [] });
  });

  it('holds nothing against a child who runs out of time', () => {
    expect(fold([RIGHT, TIMED_OUT, TIMED_OUT])).toEqual(fold([RIGHT]));
  });

  it('counts a question from a pack in the totals alone', () => {
    const summary = fold([{ ...WRONG, skill: undefined, question: 'capitals-3' }]);
    expect(summary).toEqual({ ...EMPTY_SUMMARY, totals: { answers: 1, right: 0 } });
  });

  it.each(['constructor', '__proto__'])('treats %s as any other skill id', (skill) => {
    expect(skillSummary(fold(repeat(2, { ...RIGHT, skill })), skill).tries).toBe(2);
  });
});

describe('shaky problems', () => {
  it('stay, once each, until answered right without a hint', () => {
    const missed = [{ skill: 'times', tier: 1, params: { a: 7, b: 8 } }];
    expect(fold([WRONG, WRONG, HINTED, { ...RIGHT, params: { a: 7, b: 9 } }]).shaky).toEqual(missed);
    expect(fold([WRONG, { ...RIGHT, skill: 'divide' }]).shaky).toEqual(missed);
    expect(fold([WRONG, { ...RIGHT, tier: 2, params: { b: 8, a: 7 } }]).shaky).toEqual([]);
  });

  it('are the latest misses when there are too many', () => {
    const { shaky } = fold(Array.from({ length: MAX_SHAKY + 5 }, (_, a) => ({ ...WRONG, params: { a } })));
    expect(shaky.map(({ params }) => params.a)).toEqual(Array.from({ length: MAX_SHAKY }, (_, a) => a + 5));
  });
});

describe('mastery', () => {
  it('takes nine of the last ten right without a hint', () => {
    expect(mastered([])).toBe(false);
    expect(mastered(repeat(8, RIGHT))).toBe(false);
    expect(mastered([...repeat(9, RIGHT), WRONG])).toBe(true);
    expect(mastered([...repeat(30, RIGHT), WRONG, HINTED])).toBe(false);
    expect(mastered(repeat(30, HINTED))).toBe(false);
  });

  it('is not earned by a jump of the clock', () => {
    const attempts = repeat(5, RIGHT);
    const jumping = summarize(logged('a', attempts, (index) => Date.UTC(1970 + 32 * index)));
    expect(jumping).toEqual(summarize(logged('a', attempts, () => 0)));
    expect(isMastered(jumping.skills.times)).toBe(false);
  });
});

describe('merged logs', () => {
  it('fold by time, then device, then sequence', () => {
    const log = [
      ...logged('b', [HINTED, WRONG], () => 5),
      ...logged('a', [RIGHT, RIGHT], (index) => 5 + index),
    ];
    expect(summarize(log.reverse()).skills.times.recent).toEqual(['right', 'hinted', 'wrong', 'right']);
  });

  it('give one summary in any order', () => {
    const attempts = fc.array(
      fc.constantFrom(RIGHT, WRONG, HINTED, TIMED_OUT, { ...WRONG, params: { a: 2 } }),
    );
    const start = fc.constantFrom(0, Date.UTC(2099));
    const logs = fc.tuple(attempts, attempts, start).chain(([a, b, time]) => {
      const log = [
        ...logged('a', a, (index) => index >> 1),
        ...logged('b', b, (index) => time + (index >> 1)),
      ];
      return fc.tuple(fc.constant(log), fc.shuffledSubarray(log, { minLength: log.length }));
    });
    fc.assert(
      fc.property(logs, ([log, shuffled]) => void expect(summarize(shuffled)).toEqual(summarize(log))),
      { seed: 1, numRuns: sample(200, 5000) },
    );
  });
});
