import { describe, expect, it } from 'vitest';
import { diagnose, tellingMistakes } from '../../../../src/game/maths/response.ts';
import { skillOf } from '../../../../src/game/maths/skills.ts';
import { BASE_TEN } from '../../../../src/game/maths/skills/base-ten/index.ts';
import { sample } from '../../sample.ts';
import { english } from '../english.ts';
import { cubesIn, plain, SOLVERS } from './base-ten-solvers.ts';
import { checkSkills, numbersIn, see } from './check-skills.ts';
import { isTrue } from './common/arithmetic.ts';
import { problemsOf } from './common/problems.ts';

checkSkills(BASE_TEN, SOLVERS);

const sampleOf = (id) => problemsOf(skillOf(id), sample(40, 2000));

const SUM = String.raw`\d+(?: [-+−×÷] \d+)*`;
const STATEMENT = new RegExp(`${SUM} [=<>] ${SUM}(?: R \\d+)?`, 'g');

const IDS = BASE_TEN.map(({ id }) => id);
const WITHOUT_EQUATIONS = ['expanded-form', 'number-names', 'rounding'];

describe.each(IDS.filter((id) => !WITHOUT_EQUATIONS.includes(id)))('%s', (id) => {
  it('has only true equations in its steps', () => {
    const steps = sampleOf(id).flatMap((problem) => problem.steps.map((step) => plain(english.text(step))));
    const statements = steps.flatMap((step) => step.match(STATEMENT) ?? []);
    expect(statements).toHaveLength(steps.join().split(/[=<>]/).length - 1);
    expect(statements.filter((statement) => !isTrue(statement))).toEqual([]);
  });
});

describe.each(IDS)('%s', (id) => {
  it('gives over a hundred problems, and can tell each of its mistakes from the others', () => {
    const problems = problemsOf(skillOf(id), 60);
    expect(new Set(problems.map((problem) => JSON.stringify(see(problem)))).size).toBeGreaterThan(100);
    expect(new Set(problems.flatMap(tellingMistakes))).toEqual(new Set(skillOf(id).mistakes));
  });
});

/** The full-size digits of a written method, row by row, and its small ones. */
function rowsOf({ picture }) {
  const rows = new Map();
  const labels = picture.marks.filter(({ kind, anchor }) => kind === 'text' && !anchor);
  for (const { spot, text } of labels.toSorted((a, b) => a.spot[1] - b.spot[1] || a.spot[0] - b.spot[0]))
    rows.set(spot[1], [...(rows.get(spot[1]) ?? []), english.text(text)]);
  return [...rows.values()].map((row) => row.join(' '));
}

describe('pictures', () => {
  it.each([
    ['column-addition', 4768, 597, ['1 1 1', '4 7 6 8', '+ 5 9 7', '5 3 6 5']],
    ['column-subtraction', 4003, 2597, ['3 9 9 13', '4 0 0 3', '− 2 5 9 7', '1 4 0 6']],
    ['short-multiplication', 748, 6, ['2 4', '7 4 8', '× 6', '4 4 8 8']],
    ['long-multiplication', 47, 26, ['1', '4', '4 7', '× 2 6', '1', '2 8 2', '+ 9 4 0', '1 2 2 2']],
    ['long-division', 4218, 7, ['6 0 2', '7 4 2 1 8', '− 4 2', '0 1', '− 0', '1 8', '− 1 4', '4']],
  ])('set out %s of %i and %i', (id, top, bottom, rows) => {
    expect(rowsOf(skillOf(id).build({ top, bottom }, 1))).toEqual(rows);
  });

  it('put the rounding marker where its number lies', () => {
    for (const { params, picture } of sampleOf('rounding')) {
      const [low, , high] = picture.marks
        .filter(({ kind }) => kind === 'text')
        .map(({ spot, text }) => ({ x: spot[0], number: numbersIn(english.text(text))[0] }));
      const [x] = picture.marks.find(({ kind }) => kind === 'circle').spot;
      expect(low.number + ((x - low.x) / (high.x - low.x)) * (high.number - low.number)).toBeCloseTo(
        params.number,
      );
    }
  });

  it('show an expanded number with that many cubes', () => {
    const drawn = sampleOf('expanded-form').filter(({ figure }) => figure);
    expect(drawn.length).toBeGreaterThan(0);
    expect(drawn.map(({ figure }) => cubesIn(figure))).toEqual(drawn.map(({ params }) => params.number));
  });
});

const digit = (kind, number, place) => ({ kind, number, place, setting: 'plain' });
const tens = (kind, number, place = 0, other = 0) => ({ kind, number, other, place, story: 'plain' });
const name = (kind, number) => ({ kind, number, setting: 'plain' });
const round = (number, place) => ({ number, place, support: 'none', setting: 'plain' });
const mental = (kind, left, operation, right) => ({ kind, operation, left, right });
const sum = (top, bottom) => ({ top, bottom });

/** By skill: a mistake, a problem, and what a child with that mistake answers. */
const EXAMPLES = {
  'digit-value': [
    ['counts-blocks-as-ones', digit('blocks', 234, 0), '9'],
    ['drops-placeholder-zero', digit('blocks', 305, 0), '35'],
    ['gives-digit-for-value', digit('value', 47215, 3), '7'],
    ['counts-places-from-left', digit('value', 47215, 3), '70'],
    ['two-digits-in-one-place', digit('trade', 5350, 2), '41350'],
  ],
  'ten-times': [
    ['ten-more-for-ten-times', tens('times', 46), '56'],
    ['shifts-digits-wrong-way', tens('divide', 460), '46000'],
    ['adds-ten-for-each-place', tens('digits', 47215, 3, 3872), '20'],
    ['counts-one-place-only', tens('units', 473, 2), '3'],
    ['trades-without-changing-count', tens('trade', 4, 1), '4'],
  ],
  'expanded-form': [
    ['drops-placeholder-zero', { kind: 'join', number: 40305, place: 0 }, '435'],
    ['writes-parts-side-by-side', { kind: 'join', number: 345, place: 0 }, '300405'],
    ['writes-digits-in-given-order', { kind: 'jumbled', number: 4007, place: 0 }, '74'],
    ['gives-digit-for-value', { kind: 'missing', number: 345, place: 1 }, '4'],
  ],
  'number-names': [
    ['drops-placeholder-zero', name('write', 4052), '452'],
    ['writes-parts-side-by-side', name('write', 305), '3005'],
    ['mixes-teens-and-tens', name('write', 615), '650'],
    ['reads-past-zeros', name('read', 4005), '45'],
  ],
  'compare-numbers': [
    ['compares-first-digits-only', { kind: 'sign', numbers: '987 1234' }, 'greater'],
    ['compares-from-the-ones', { kind: 'sign', numbers: '419 491' }, 'greater'],
    ['orders-numbers-backward', { kind: 'rising', numbers: '451 98 415' }, '451,415,98'],
  ],
  rounding: [
    ['always-rounds-down', round(478, 2), '400'],
    ['rounds-to-wrong-place', round(478, 2), '480'],
    ['rounds-twice', round(447, 2), '500'],
    ['rounding-keeps-last-digits', round(478, 2), '578'],
    ['rounding-down-lowers-digit', round(73, 1), '60'],
  ],
  'column-addition': [
    ['sum-drops-carry', sum(47, 38), '75'],
    ['carries-wrong-digit', sum(47, 38), '121'],
  ],
  'column-subtraction': [
    ['takes-smaller-digit-from-larger', sum(63, 29), '46'],
    ['writes-zero-for-borrow', sum(63, 29), '40'],
    ['borrows-without-reducing', sum(63, 29), '44'],
    ['borrow-stops-at-zero', sum(503, 127), '476'],
    ['borrow-skips-zero', sum(503, 127), '286'],
  ],
  'mental-sums': [
    ['shortcut-not-adjusted', mental('shortcut', 346, 'plus', 99), '446'],
    ['shortcut-adjusted-wrong-way', mental('shortcut', 346, 'minus', 99), '245'],
    ['shortcut-adjusts-one-group', mental('shortcut', 6, 'times', 49), '299'],
    ['exact-for-estimate', mental('estimate', 489, 'plus', 312), '801'],
    ['always-rounds-down', mental('estimate', 489, 'plus', 312), '700'],
    ['estimate-loses-zero', mental('estimate', 48, 'times', 31), '150'],
  ],
  'short-multiplication': [
    ['product-drops-carry', sum(47, 6), '242'],
    ['adds-carry-before-multiplying', sum(47, 6), '482'],
    ['carries-wrong-digit', sum(47, 6), '264'],
  ],
  'area-model': [
    ['area-parts-lose-zeros', { kind: 'multiply', height: 6, width: 34 }, '42'],
    ['multiplies-first-part-only', { kind: 'multiply', height: 6, width: 34 }, '184'],
    ['multiplies-matching-places-only', { kind: 'multiply', height: 23, width: 45 }, '815'],
  ],
  'long-multiplication': [
    ['second-row-not-shifted', sum(47, 26), '376'],
    ['second-row-left-out', sum(47, 26), '282'],
    ['product-drops-carry', sum(47, 26), '1082'],
    ['sum-drops-carry', sum(47, 26), '1122'],
  ],
  'long-division': [
    ['long-division-remainder-too-big', sum(87, 4), '20 R 7'],
    ['quotient-loses-zero', sum(4218, 7), '62 R 4'],
    ['leftovers-not-passed-on', sum(75, 3), '21 R 2'],
  ],
};

describe.each(BASE_TEN.map((skill) => [skill.id, skill]))('the mistakes of %s', (id, skill) => {
  it('each have an example', () => {
    expect(EXAMPLES[id].map(([mistake]) => mistake)).toEqual(skill.mistakes);
  });

  it.each(EXAMPLES[id])('%s is named from its answer', (mistake, params, response) => {
    expect(diagnose(skill.build(params, 1), response, 'en')).toBe(mistake);
  });
});

it.each([
  ['digit-value', digit('value', 4475, 2)],
  ['ten-times', tens('digits', 47215, 3, 1234)],
  ['expanded-form', { kind: 'jumbled', number: 4000, place: 0 }],
  ['compare-numbers', { kind: 'rising', numbers: '12 12 13' }],
  ['rounding', round(400, 2)],
  ['column-subtraction', sum(29, 63)],
  ['mental-sums', mental('shortcut', 20, 'minus', 99)],
])('%s refuses parameters that make no problem together', (id, params) => {
  expect(skillOf(id).accepts(params)).toBe(false);
});
