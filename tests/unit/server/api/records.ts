import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLASSES } from '../../../../src/formats/api/classes.ts';
import { SYNC } from '../../../../src/formats/api/sync.ts';
import { classReportSchema } from '../../../../src/formats/class/class.ts';
import { addToRecord, recordOf, reportOf } from '../../../../src/game/learning/class/record.ts';
import { REFOLD_AFTER_MS } from '../../../../src/server/sync/records.ts';
import { sample } from '../../sample.ts';
import { answer, answers, onEachDatabase, openServer, START } from '../harness.ts';

const DAY = 86_400_000;
const IN_2099 = Date.UTC(2099, 0, 1);

/** How many answers the server folds during some work. */
async function folded(work) {
  addToRecord.mockClear();
  await work();
  return addToRecord.mock.calls.length;
}

async function pupilOn(server, username) {
  const { pupils, asTeacher } = await server.classroom(['Ada'], username);
  const log = [];
  return {
    async send(list) {
      log.push(...list);
      await server.ok(SYNC.sendAnswers, { token: pupils[0].token, body: { answers: list } });
    },
    async check() {
      const reply = await server.ok(CLASSES.report, asTeacher);
      expect(classReportSchema.parse(reply)).toEqual(reply);
      expect(reply.pupils[0].report).toEqual(reportOf(recordOf(log)));
    },
  };
}

onEachDatabase('a report', (open, { slowTest }) => {
  slowTest('is the fold of the whole log, whatever the clocks and the order of arrival', async () => {
    const server = await open();
    const upload = fc.record({
      device: fc.constantFrom('B', 'a', 'a-', 'a_'),
      count: fc.integer({ min: 1, max: 20 }),
      clock: fc.oneof(fc.constantFrom(0, IN_2099, START), fc.integer({ min: START, max: START + 3 * DAY })),
      day: fc.integer({ min: 0, max: 3 }),
      isLate: fc.boolean(),
      isReported: fc.boolean(),
    });
    let teachers = 0;
    const property = fc.asyncProperty(fc.array(upload, { minLength: 4, maxLength: 12 }), async (uploads) => {
      const pupil = await pupilOn(server, `teacher${++teachers}`);
      const late = [];
      let sequence = 0;
      for (const { device, count, clock, day, isLate, isReported } of uploads) {
        const posed = { ...answer(1).posed, day: Math.floor(START / DAY) + day };
        const list = answers(sequence + 1, (sequence += count), (at) => ({
          device,
          posed,
          time: clock + at,
          skill: `s${at % 5}`,
        }));
        if (isLate) late.push(list);
        else await pupil.send(list);
        if (isReported) await pupil.check();
      }
      for (const list of late) await pupil.send(list).then(pupil.check);
      await pupil.check();
    });
    await fc.assert(property, { seed: 7, numRuns: sample(2, 150) });
  });
});

test('uploads fold answers that come in order, and leave a report only the last few', async () => {
  const pupil = await pupilOn(await openServer());
  expect(await folded(() => pupil.send(answers(1, 320)))).toBe(320);
  expect(await folded(() => pupil.send(answers(321, 323)))).toBe(0);
  expect(await folded(pupil.check)).toBe(3);
  expect(await folded(() => pupil.send(answers(324, 336)))).toBe(16);
  expect(await folded(pupil.check)).toBe(0);
});

test.each([
  ['2099', IN_2099, 0],
  ['next year', START + 365 * DAY, 10],
])('after a device whose clock says %s, no upload folds the old answers again', async (_, clock, between) => {
  const pupil = await pupilOn(await openServer());
  await pupil.send(answers(1, 300));
  await pupil.send(answers(1, 10, (at) => ({ device: 'wrong', time: clock + at })));
  await pupil.check();
  expect(await folded(() => pupil.send(answers(301, 340)))).toBeLessThanOrEqual(40);
  await pupil.check();
  for (let first = 341; first < 400; first += 20) {
    const work = await folded(() => pupil.send(answers(first, first + 19)).then(pupil.check));
    expect(work).toBe(20 + between);
  }
});

test('a new version of the fold refolds in the background, while other requests are served', async () => {
  const server = await openServer();
  const pupil = await pupilOn(server);
  for (let first = 1; first < 1500; first += 500) await pupil.send(answers(first, first + 499));
  await server.database.queries
    .updateTable('records')
    .set({ version: 1, report: '"old"', tip: '"old"' })
    .execute();

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  expect(await folded(() => pupil.send(answers(1501, 1520)))).toBe(0);
  // Every slice of time is then over at once, so the count below does not depend on this machine's speed.
  let clock = performance.now();
  const stepped = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 10));
  onTestFinished(() => stepped.mockRestore());
  vi.advanceTimersByTime(REFOLD_AFTER_MS);
  let longest = 0;
  while (addToRecord.mock.calls.length < 1520) {
    const before = addToRecord.mock.calls.length;
    await new Promise((resolve) => setImmediate(resolve));
    longest = Math.max(longest, addToRecord.mock.calls.length - before);
  }
  expect(longest).toBeLessThanOrEqual(100);
  expect(await folded(pupil.check)).toBe(0);
});
