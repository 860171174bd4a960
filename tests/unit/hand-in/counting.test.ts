import { describe, expect, it } from 'vitest';
import { CARRIED_SAVE } from '../../../src/formats/hand-in/carried.ts';
import { readCode } from '../../../src/formats/hand-in/link.ts';
import { standingOf } from '../../../src/formats/hand-in/standing.ts';
import { recordOf, reportOf } from '../../../src/game/learning/class/record.ts';
import { CHILDREN, slipper, withMistake } from '../../../src/game/learning/simulated/children.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { sample } from '../sample.ts';
import { afterLesson, codeOf, NOBODY, restoredFrom } from './pupils.ts';

const PLAN = { skills: ['times-facts', 'rounding'] };
const CLOCKS = [0, Date.UTC(2099), Date.UTC(2026)];
const lesson = (history, device, problems, time = undefined) =>
  afterLesson(history, CHILDREN.average(1), PLAN, { device, problems, time, seed: problems });
const triesOf = (history) => standingOf(history).record.summary.totals.answers;

/** What a device holds once it has opened another's link or file. */
function joined(a, b) {
  const carried =
    a.carried && b.carried ? CARRIED_SAVE.merge(a.carried, b.carried) : (a.carried ?? b.carried);
  const answers = new Map([...a.answers, ...b.answers].map((answer) => [answer.id, answer]));
  return { ...a, carried, answers: [...answers.values()] };
}
const linkOf = (history) => restoredFrom(codeOf(history));

describe('over twelve lessons on wiped devices, with clocks at 1970 and 2099', () => {
  const devices = [];
  for (let day = 0; day < 12; day++)
    devices.push(lesson(day === 0 ? NOBODY : linkOf(devices[day - 1]), `device-${day}`, 5, CLOCKS[day % 3]));
  const links = devices.map(linkOf);

  it('each link holds all the work so far', () => {
    expect(links.map(triesOf)).toEqual(devices.map((_, day) => 5 * (day + 1)));
  });

  it('any link and any file count their work once, whichever comes first', () => {
    for (const [day, file] of devices.entries()) {
      for (const [other, link] of links.entries()) {
        const expected = 5 * (Math.max(day, other) + 1);
        expect([triesOf(joined(link, file)), triesOf(joined(file, link))]).toEqual([expected, expected]);
      }
    }
  });

  it('all the files together give the exact history back', () => {
    const all = devices.reduce(joined, links[11]);
    expect(standingOf(all).record).toEqual(recordOf(all.answers));
    expect(standingOf(all).reach.counter).toBe(60);
  });

  it('a device that was long left out counts what it does after opening the latest link', () => {
    expect(triesOf(lesson(joined(devices[0], links[11]), 'device-0', 7, 0))).toBe(67);
  });
});

describe('two devices that went on from one link', () => {
  const start = linkOf(lesson(NOBODY, 'first', 10));
  const [a, b] = [lesson(start, 'a', 4, CLOCKS[1]), lesson(start, 'b', 9, CLOCKS[0])];

  it('each add the other’s work to their own', () => {
    expect([triesOf(joined(a, linkOf(b))), triesOf(joined(b, linkOf(a)))]).toEqual([23, 23]);
  });

  it('and the link that follows counts neither again', () => {
    const both = linkOf(joined(a, linkOf(b)));
    expect([a, b].map((device) => triesOf(joined(device, both)))).toEqual([23, 23]);
    expect(triesOf(joined(lesson(b, 'b', 3), both))).toBe(26);
  });

  it('merge to the same save in either order', () => {
    const [x, y] = [joined(a, linkOf(a)).carried, joined(b, linkOf(b)).carried];
    expect(CARRIED_SAVE.merge(x, y)).toEqual(CARRIED_SAVE.merge(y, x));
    expect(CARRIED_SAVE.merge(x, x)).toEqual(x);
  });
});

describe('short lessons add up', { timeout: 600_000 }, () => {
  it('to a named mistake, with her own wrong answer, though no one lesson could name it', () => {
    const [mistake] = SKILLS['column-subtraction'].mistakes;
    const child = withMistake(slipper(0), mistake);
    let history = NOBODY;
    const responses = [];
    for (let day = 0; day < 8; day++) {
      const played = afterLesson(
        history,
        child,
        { skills: ['column-subtraction'] },
        { device: `d${day}`, problems: 2, seed: day },
      );
      responses.push(
        ...played.answers.filter((answer) => answer.mistake === mistake).map(({ response }) => response),
      );
      history = linkOf(played);
    }
    const [named] = reportOf(readCode(history.carried.code).value.record).mistakes;
    expect(named).toMatchObject({
      mistake,
      shown: responses.length,
      examples: [{ response: responses.pop() }],
    });
  });

  it('to the ratings of a log that was never rounded, with no drift', () => {
    const gaps = Array.from({ length: sample(2, 30) }, (_, seed) => {
      const child = CHILDREN[seed % 2 ? 'ahead' : 'average'](seed);
      let history = NOBODY;
      const answers = [];
      for (let day = 0; day < sample(30, 80); day++) {
        const played = afterLesson(history, child, PLAN, {
          device: `d${day}`,
          problems: 2,
          seed: seed * 100 + day,
          time: Date.UTC(2026, 0, day + 1),
        });
        answers.push(...played.answers);
        history = linkOf(played);
      }
      const [carried, exact] = [standingOf(history).record, recordOf(answers)].map(reportOf);
      expect(carried.totals).toEqual(exact.totals);
      return PLAN.skills.map((id) => {
        expect(carried.skills[id].right).toBe(exact.skills[id].right);
        return carried.skills[id].rating - exact.skills[id].rating;
      });
    }).flat();
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(0.35);
    expect(Math.abs(gaps.reduce((sum, gap) => sum + gap) / gaps.length)).toBeLessThan(sample(0.15, 0.03));
  });
});
