import { describe, expect, it } from 'vitest';
import { resultsOf } from '../../../src/game/learning/class/assignments.ts';
import { attentionOf } from '../../../src/game/learning/class/attention.ts';
import { DAY_MS } from '../../../src/game/learning/class/clocks.ts';
import { factState } from '../../../src/game/learning/class/facts.ts';
import { mistakeGroups, weakGroups } from '../../../src/game/learning/class/groups.ts';
import { bandOf, evidenceIn, levelOf, overallOf, spreadOf } from '../../../src/game/learning/class/levels.ts';
import { STORY_PAIRS, storyGapsOf } from '../../../src/game/learning/class/stories.ts';
import { SCHEMES, strandsOf } from '../../../src/game/learning/class/strands.ts';
import { slipper, withMistake } from '../../../src/game/learning/simulated/children.ts';
import { diagnose } from '../../../src/game/maths/response.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { sample } from '../sample.ts';
import { classOf, NOW, played, pupil, reportFrom, skill } from './pupils.ts';

const namesOf = (rows) => rows.map((row) => row.pupil.name);

describe('teach this next', () => {
  const maker = (name, seed, id, mistake) =>
    pupil(name, reportFrom(played(withMistake(slipper(0.08), mistake), id, seed, 25)));

  it('groups pupils by a planted mistake across skills, the largest group first', () => {
    const groups = mistakeGroups(
      [
        maker('Ann', 1, 'area', 'perimeter-for-area'),
        maker('Bo', 2, 'add-fractions', 'adds-tops-and-bottoms'),
        pupil('Cy', reportFrom(played(slipper(0.3), 'add-fractions', 3, 25))),
        maker('Di', 4, 'mixed-number-sums', 'adds-tops-and-bottoms'),
      ],
      SKILLS,
    );
    expect(groups.map(({ mistake, members }) => [mistake, namesOf(members)])).toEqual([
      ['adds-tops-and-bottoms', ['Bo', 'Di']],
      ['perimeter-for-area', ['Ann']],
    ]);
    for (const { mistake, members } of groups) {
      for (const { examples } of members)
        expect(examples.map(({ problem, response }) => diagnose(problem, response, 'en'))).toEqual(
          Array(3).fill(mistake),
        );
    }
  });

  it('makes no group of random slips, and seldom names one such pupil', () => {
    const ids = ['times-facts', 'column-subtraction', 'compare-fractions', 'area'];
    const pupils = Array.from({ length: sample(8, 200) }, (_, i) =>
      pupil(`P${i}`, reportFrom(played(slipper(0.3), ids[i % ids.length], i, 40))),
    );
    const sizes = mistakeGroups(pupils, SKILLS).map(({ members }) => members.length);
    expect(sizes.filter((size) => size > 1)).toEqual([]);
    expect(sizes.length).toBeLessThan(pupils.length / 50);
  });

  it('passes over unknown skills and mistakes, and examples that cannot be built', () => {
    const good = { tier: 1, params: { left: 8, right: 7 }, response: '15' };
    const examples = [{ ...good, tier: 0 }, { ...good, tier: 9 }, { ...good, params: { left: 'x' } }, good];
    const seen = { skill: 'times-facts', mistake: 'adds-for-times', shown: 3, chances: 4, examples };
    const mistakes = [{ ...seen, skill: 'constructor' }, { ...seen, mistake: 'new-one' }, seen];
    expect(mistakeGroups([pupil('Ann', { mistakes })], { ...SKILLS })).toMatchObject([
      { members: [{ shown: 3, examples: [{ problem: { answer: '56' }, response: '15' }] }] },
    ]);
  });

  it('groups by weak standard only those with enough answers and some misses, the lowest first', () => {
    const groups = weakGroups(
      [
        pupil('Ann', { skills: { rounding: skill(8, 3.9), area: skill(9, 3) } }),
        pupil('Di', { skills: { rounding: { ...skill(10, 3.8), right: 9 } } }),
        pupil('Bo', { skills: { rounding: skill(8, 2.5) } }),
        pupil('Cy', { skills: { rounding: skill(7, 2), area: skill(9, 4) } }),
      ],
      'common-core',
    );
    expect(groups.map(({ strand, cells }) => [strand.standard, namesOf(cells)])).toEqual([
      ['4.NBT.A.3', ['Bo', 'Ann']],
      ['4.MD.A.3', ['Ann']],
    ]);
  });
});

describe('levels', () => {
  const levelIn = (skills) => evidenceIn(pupil('Ann', { skills }).report, ['area', 'perimeter']).level;

  it('take eight answers in a standard, and weigh each skill by its answers', () => {
    expect(levelIn({ area: skill(5, 3), perimeter: skill(2, 5), rounding: skill(50, 5) })).toBeNull();
    expect(levelIn({ area: skill(6, 3), perimeter: skill(2, 5) })).toBe(3.5);
  });

  it('take twenty maths answers overall, whatever the quiz', () => {
    const after = (tries) =>
      overallOf(
        pupil('Ann', { rating: 4.2, totals: { tries: 99, right: 9 }, skills: { area: skill(tries, 3) } })
          .report,
      );
    expect([after(19).level, after(20).level]).toEqual([null, 4.2]);
  });

  it.each([
    [0.4, 2, 'below'],
    [2.99, 2.9, 'below'],
    [3, 3, 'approaching'],
    [3.99, 3.9, 'approaching'],
    [4.1, 4.1, 'meeting'],
    [6.5, 5, 'exceeding'],
  ])('show a rating of %d as %d, %s', (rating, level, band) => {
    expect([levelOf(rating), bandOf(levelOf(rating))]).toEqual([level, band]);
  });

  it('speak for a class only from three pupils with a level', () => {
    const spread = (levels) => spreadOf(levels.map((level) => ({ level })));
    expect(spread([3, 4, null, null]).middle).toBeNull();
    expect(spread([5, null, 2, 4, 3])).toMatchObject({
      placed: 4,
      atGrade: 2,
      middle: { low: 2.7, median: 3.5, high: 4.2 },
    });
  });

  it('tell a class with too few answers from one with none', () => {
    const begun = (tries) => spreadOf([{ level: null, tries }]).begun;
    expect([begun(0), begun(3)]).toEqual([0, 1]);
  });

  it.each(SCHEMES)('have skills behind every column of %s', (scheme) => {
    expect(strandsOf(scheme).length).toBeGreaterThanOrEqual(6);
    expect(strandsOf(scheme).filter(({ skills }) => skills.length === 0)).toEqual([]);
  });

  it('tell word problems from bare sums', () => {
    const listed = Object.values(STORY_PAIRS).flatMap(({ stories, sums }) => [...stories, ...sums]);
    expect(listed.filter((id) => !SKILLS[id])).toEqual([]);
    const harder = (stories) =>
      storyGapsOf(
        pupil('Ann', { skills: { 'multi-step-stories': stories, 'times-facts': skill(20, 4.1) } }).report,
      )[0].harder;
    expect([skill(9, 3.3), skill(9, 3.4), skill(9, 4.9), skill(7, 2)].map(harder)).toEqual([
      'stories',
      'neither',
      'sums',
      'unknown',
    ]);
  });

  it.each([
    [0, 0, 'unasked'],
    [0, 1, 'once'],
    [1, 1, 'once'],
    [3, 4, 'known'],
    [2, 3, 'shaky'],
    [1, 3, 'missed'],
  ])('call a fact with %d of %d right %s', (right, tries, state) => {
    expect(factState({ right, tries })).toBe(state);
  });
});

describe('who needs attention', () => {
  const latest = (marks) =>
    [...marks].map((mark) => ({ skill: mark === 'r' ? 'rounding' : 'area', right: mark === '+' }));

  it('is whoever missed four of the last six and has not recovered, those playing first', () => {
    const { stuck, playing } = attentionOf(
      classOf([
        pupil('Earlier', { latest: latest('aaaaaa') }, { answered: NOW - 16 * 60_000 }),
        pupil('Linked', { latest: latest('+aaaaa'), coarse: true }),
        pupil('Now', { latest: latest('rr+r+a') }),
        pupil('Three', { latest: latest('aaa+a+a+a') }),
        pupil('Recovered', { latest: latest('aaaa++') }),
        pupil('Gone', { latest: latest('aaaaaa') }, { answered: NOW - 8 * DAY_MS }),
      ]),
    );
    expect(stuck.map((row) => [row.pupil.name, row.skill, row.live])).toEqual([
      ['Now', 'rounding', true],
      ['Earlier', 'area', false],
      ['Linked', 'area', false],
    ]);
    expect(playing.map(({ name }) => name)).toEqual(['Now', 'Three', 'Recovered']);
  });

  it('includes those not heard from in a week', () => {
    const heard = (days) => ({ heard: days === null ? null : NOW - days * DAY_MS });
    const { quiet } = attentionOf(classOf([null, 6, 8, 30].map((days) => pupil(`${days}`, {}, heard(days)))));
    expect(quiet.map(({ name }) => name)).toEqual(['30', '8', 'null']);
  });
});

describe('an assignment’s results', () => {
  it('cover only those who were set it', () => {
    const did = (name, tries) =>
      pupil(name, { assignments: tries ? { constructor: { tries, right: 2 } } : {} });
    const work = { assignment: { id: 'constructor', problems: 5 }, pupils: ['A', 'B', 'C'] };
    expect(resultsOf(classOf([did('A', 5), did('B', 4), did('C', 0), did('D', 5)]), work)).toMatchObject({
      rows: [{ state: 'done' }, { state: 'started' }, { state: 'not-started' }],
      done: 1,
      started: 1,
      total: { tries: 9, right: 4 },
    });
  });
});
