import { describe, expect, it } from 'vitest';
import { createRandom, shuffled } from '../../../src/engine/core/random.ts';
import { reportSchema } from '../../../src/formats/class/report.ts';
import { troubleOf } from '../../../src/game/learning/class/attention.ts';
import { DAY_MS } from '../../../src/game/learning/class/clocks.ts';
import { historyOf } from '../../../src/game/learning/class/history.ts';
import { EMPTY_RECORD, MOST_DAYS, recordOf, recordSchema } from '../../../src/game/learning/class/record.ts';
import { CHILDREN, withMistake } from '../../../src/game/learning/simulated/children.ts';
import { summarize } from '../../../src/game/learning/summary.ts';
import { answer, NOW, played, reportFrom, TODAY } from './pupils.ts';

const WRONG = { verdict: 'wrong', response: '15' };
const on = (day, changes = {}) => ({ posed: { ...answer(0).posed, day }, time: day * DAY_MS, ...changes });

describe('a pupil’s record', () => {
  const log = played(withMistake(CHILDREN.average(1), 'adds-for-times'), 'times-facts', 1, 60).map(
    (given, i) => ({
      ...given,
      device: `d${i % 3}`,
    }),
  );

  it('is the same in whatever order the answers arrive', () => {
    for (const seed of [1, 2, 3]) expect(recordOf(shuffled(createRandom(seed), log))).toEqual(recordOf(log));
  });

  it('carries on from its own JSON, and agrees with the pupil’s device', () => {
    const kept = recordSchema.parse(JSON.parse(JSON.stringify(recordOf(log.slice(0, 25)))));
    expect(recordOf(log.slice(25), kept)).toEqual(recordOf(log));
    expect(recordOf(log).summary).toEqual(summarize(log));
  });

  it('keeps her latest three wrong answers for a mistake', () => {
    const wrong = log.filter(({ mistake }) => mistake === 'adds-for-times').slice(-3);
    expect(reportFrom(log).mistakes).toMatchObject([
      {
        mistake: 'adds-for-times',
        examples: wrong.map(({ tier, params, response }) => ({ tier, params, response })),
      },
    ]);
  });

  it('counts running out of time for nothing, in an assignment too', () => {
    expect(recordOf([answer(1, { ...WRONG, timedOut: true, assignment: 'w' })])).toEqual(EMPTY_RECORD);
  });

  it('judges a fact by its last four answers, whichever way it was asked', () => {
    const { facts } = reportFrom([
      answer(1, WRONG),
      answer(2, { hinted: true }),
      answer(3, { params: { left: 7, right: 8 } }),
      answer(4, { skill: 'division-facts', params: { divisor: 7, quotient: 8 } }),
      answer(5, { skill: 'missing-factor', params: { known: 8, missing: 7 } }),
      answer(6, { params: { left: 13, right: '2' } }),
    ]);
    expect(facts).toEqual({ '7x8': { tries: 4, right: 3 } });
  });

  it('counts quiz questions apart, and shop sums in the totals alone', () => {
    const report = reportFrom([
      answer(1, { skill: undefined, posed: undefined, question: 'q', assignment: 'w' }),
      answer(2, { skill: 'shop-total', posed: undefined }),
    ]);
    const one = { tries: 1, right: 1 };
    expect(report).toMatchObject({ totals: { tries: 2 }, quiz: one, assignments: { w: one }, latest: [] });
    expect(report.skills).toEqual({});
  });

  it.each(['__proto__', 'constructor', 'toString'])('takes no harm from the id %s', (id) => {
    const posed = { ...answer(0).posed, telling: [{ mistake: id, byAccident: 0.01 }] };
    const odd = [1, 2, 3, 4].map((i) =>
      answer(i, { ...WRONG, skill: id, mistake: id, assignment: id, posed }),
    );
    const report = reportFrom([...odd, answer(5)]);
    expect(reportSchema.parse(JSON.parse(JSON.stringify(report)))).toEqual(report);
    expect(report.totals).toEqual({ tries: 5, right: 1 });
    expect(report.skills['times-facts'].tries).toBe(1);
  });

  it('stops growing, however many days, assignments and long answers there are', () => {
    const sizeAfter = (count) => {
      const answers = Array.from({ length: count }, (_, i) =>
        answer(
          i,
          on(TODAY + i, {
            ...WRONG,
            assignment: `w${1000 + i}`,
            mistake: `m${1000 + i}`,
            response: 'x'.repeat(i % 2 ? 5000 : 5),
          }),
        ),
      );
      expect(recordOf(answers).days).toHaveLength(MOST_DAYS);
      return JSON.stringify(recordOf(answers)).length;
    };
    expect(sizeAfter(900)).toBeLessThan(sizeAfter(300) + 200);
  });
});

describe('a run of misses', () => {
  const misses = [1, 2, 3, 4].map((sequence) => answer(sequence, WRONG));
  const quiz = { game: 'quiz', skill: undefined, posed: undefined, question: 'q1' };

  it('no longer shows her as stuck once she has moved on to the quiz', () => {
    expect(troubleOf(reportFrom(misses))?.misses).toBe(4);
    expect(troubleOf(reportFrom([...misses, answer(5, quiz)]))).toBeNull();
  });

  it('shows again if she comes back and goes on missing', () => {
    const more = [6, 7, 8, 9].map((sequence) => answer(sequence, WRONG));
    expect(troubleOf(reportFrom([...misses, answer(5, quiz), ...more]))?.misses).toBe(4);
  });
});

describe('a wrong clock', () => {
  const [Y1970, Y2099] = [0, 47_200];

  it('does not make one day in 2099 her latest work for good', () => {
    const report = reportFrom([
      answer(1, on(Y2099, { ...WRONG, device: 'future' })),
      answer(1, on(Y1970, { ...WRONG, device: 'past' })),
      answer(1, on(TODAY)),
    ]);
    expect(report.latest.map(({ right }) => right)).toEqual([false, false, true]);
    expect(historyOf(report, NOW).map(({ day }) => day)).toEqual([null, null, TODAY]);
  });

  it('keeps the order of one device whose times are held in 2099 after it is mended', () => {
    const held = { time: Y2099 * DAY_MS };
    const report = reportFrom([answer(1, on(TODAY - 2)), answer(2, on(Y2099)), answer(3, on(TODAY, held))]);
    expect(historyOf(report, NOW).map(({ day }) => day)).toEqual([TODAY - 2, null, TODAY]);
  });

  it('shows no date that has not come yet', () => {
    expect(historyOf(reportFrom([answer(1, on(TODAY + 400))]), NOW)[0].day).toBeNull();
  });
});
