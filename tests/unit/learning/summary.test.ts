import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shortOfSteady } from '../../../src/game/learning/form.ts';
import { isMastered, namedMistakes, ratingOf, starsOf } from '../../../src/game/learning/progress.ts';
import {
  EMPTY_SUMMARY,
  MAX_SHAKY,
  MAX_SKILLS,
  skillSummary,
  summarize,
} from '../../../src/game/learning/summary.ts';
import { sample } from '../sample.ts';
import { fold, HINTED, posedAs, repeat, RIGHT, TIMED_OUT, WRONG } from './attempts.ts';

const mastered = (attempts) => isMastered(fold(attempts), 'times');
const logged = (device, attempts, timeAt) =>
  attempts.map((attempt, index) => ({ ...attempt, device, sequence: index + 1, time: timeAt(index) }));

describe('the summary', () => {
  it('counts each skill apart and keeps its last ten results', () => {
    const summary = fold([WRONG, ...repeat(8, RIGHT), HINTED, WRONG, { ...RIGHT, skill: 'divide' }]);
    expect(summary.totals).toEqual({ answers: 12, right: 10 });
    expect(summary.skills).toMatchObject({
      times: { tries: 11, right: 9, recent: [...repeat(8, 'right'), 'hinted', 'wrong'] },
      divide: { tries: 1, right: 1, recent: ['right'] },
    });
    expect(EMPTY_SUMMARY).toMatchObject({ totals: { answers: 0, right: 0 }, skills: {}, shaky: [] });
  });

  it('holds nothing against a child who runs out of time', () => {
    expect(fold([RIGHT, TIMED_OUT, TIMED_OUT])).toEqual(fold([RIGHT]));
  });

  it('counts a question from a pack in the totals alone', () => {
    const summary = fold([{ ...WRONG, skill: undefined, question: 'capitals-3' }]);
    expect(summary).toEqual({ ...EMPTY_SUMMARY, totals: { answers: 1, right: 0 } });
  });

  it('stops growing', () => {
    const size = (count) =>
      JSON.stringify(
        fold(Array.from({ length: count }, (_, a) => ({ ...WRONG, skill: `skill-${a}`, params: { a } }))),
      ).length;
    expect(size(MAX_SKILLS * 5)).toBeLessThan(size(MAX_SKILLS) * 1.01);
  });

  it.each(['constructor', '__proto__'])('treats %s as any other skill id', (skill) => {
    expect(skillSummary(fold(repeat(2, { ...RIGHT, skill })), skill).tries).toBe(2);
  });
});

describe('ratings', () => {
  const rating = (attempts, skill = 'times') => ratingOf(fold(attempts), skill);

  it('count a hinted answer and a lucky one for less', () => {
    const ratings = [WRONG, HINTED, RIGHT].map((attempt) => rating([attempt]));
    expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
    expect(rating([posedAs(RIGHT, { options: 2 })])).toBeLessThan(rating([RIGHT]));
  });

  it('carry over to other skills in part', () => {
    expect(rating([RIGHT], 'other')).toBeGreaterThan(rating([], 'other'));
    expect(rating([RIGHT], 'other')).toBeLessThan(rating([RIGHT]));
  });

  it('still notice a child who learns after a thousand answers', () => {
    const past = repeat(500, [RIGHT, WRONG]).flat();
    expect(rating([...past, ...repeat(15, RIGHT)]) - rating(past)).toBeGreaterThan(1);
  });
});

describe('steady success', () => {
  it('takes five of the last eight, or seven where a blind pick is right half the time', () => {
    const short = (wrong, options) => shortOfSteady(fold(repeat(wrong, posedAs(WRONG, { options }))).form);
    expect([short(3, null), short(4, null), short(1, 2), short(2, 2)]).toEqual([0, 5, 0, 7]);
  });
});

describe('a mistake', () => {
  const telling = [{ mistake: 'adds', byAccident: 0.05 }];
  const SHOWN = posedAs({ ...WRONG, mistake: 'adds' }, { telling });
  const named = (attempts) => namedMistakes(fold(attempts));

  it('is named with its evidence once it has been seen three times, until it is mended', () => {
    expect(named(repeat(2, SHOWN))).toEqual([]);
    const seen = [posedAs(RIGHT, { telling }), ...repeat(3, SHOWN)];
    expect(named([...seen, ...repeat(20, RIGHT)])).toEqual([
      { mistake: 'adds', skill: 'times', shown: 3, chances: 4 },
    ]);
    expect(named([...seen, ...repeat(5, posedAs(RIGHT, { telling }))])).toEqual([]);
  });

  it('needs more evidence where any miss would look like it', () => {
    const picked = posedAs(SHOWN, { options: 2, telling: [{ mistake: 'adds', byAccident: 1 }] });
    expect([named(repeat(4, picked)).length, named(repeat(6, picked)).length]).toEqual([0, 1]);
  });
});

describe('shaky facts', () => {
  it('do not include other problems', () => {
    expect(fold([posedAs(WRONG, { fact: false })]).shaky).toEqual([]);
  });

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
  it('takes unhinted answers at grade 4, and more of them on a choice', () => {
    expect([7, 8].map((count) => mastered(repeat(count, RIGHT)))).toEqual([false, true]);
    expect([15, 16].map((count) => mastered(repeat(count, posedAs(RIGHT, { options: 2 }))))).toEqual([
      false,
      true,
    ]);
    expect(mastered(repeat(50, HINTED))).toBe(false);
    expect(mastered(repeat(50, posedAs(RIGHT, { grade: 3.9 })))).toBe(false);
    expect(mastered(repeat(50, [RIGHT, RIGHT, WRONG]).flat())).toBe(false);
  });

  it('outlasts a slip, but not a run of misses', () => {
    expect([1, 4].map((count) => mastered([...repeat(10, RIGHT), ...repeat(count, WRONG)]))).toEqual([
      true,
      false,
    ]);
  });

  it('is the third star, while the first two are earned at any tier and kept', () => {
    const stars = (attempts) => starsOf(fold(attempts), 'times');
    const easy = posedAs(RIGHT, { grade: 2 });
    expect([0, 3, 8, 50].map((count) => stars(repeat(count, easy)))).toEqual([0, 1, 2, 2]);
    expect(stars([...repeat(8, easy), ...repeat(20, WRONG)])).toBe(2);
    expect(stars(repeat(8, RIGHT))).toBe(3);
  });

  it('is not earned by a jump of the clock', () => {
    const attempts = repeat(5, RIGHT);
    const dated = attempts.map((attempt, index) => posedAs(attempt, { day: 32 * 365 * index }));
    const jumping = summarize(logged('a', dated, (index) => Date.UTC(1970 + 32 * index)));
    const still = summarize(logged('a', attempts, () => 0));
    expect(jumping.skills.times.mastery).toEqual(still.skills.times.mastery);
    expect(ratingOf(jumping, 'times')).toBe(ratingOf(still, 'times'));
    expect(isMastered(jumping, 'times')).toBe(false);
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
