import { describe, expect, it } from 'vitest';
import { diagnose, tellingMistakes } from '../../../../src/game/maths/response.ts';
import { skillOf } from '../../../../src/game/maths/skills.ts';
import { FRACTIONS } from '../../../../src/game/maths/skills/fractions/index.ts';
import { sample } from '../../sample.ts';
import { english } from '../english.ts';
import { checkSkills, see } from './check-skills.ts';
import { SOLVERS, statementsIn } from './fractions-solvers.ts';
import { problemsOf } from './common/problems.ts';

checkSkills(FRACTIONS, SOLVERS);

describe('worked steps', () => {
  it('are read by a check that can tell true from false', () => {
    const read = statementsIn('3 1/4 = 2 5/4, so 1/8 > 1/4 and 1/2 + 1/3 = 2/5');
    expect(read.map(({ holds }) => holds)).toEqual([true, false, false]);
  });

  it.each(FRACTIONS.map((skill) => [skill.id, skill]))('of %s state only what is true', (_, skill) => {
    const steps = problemsOf(skill, sample(30, 2000)).flatMap((problem) => problem.steps.map(english.text));
    const untrue = steps.filter(
      (step) => statementsIn(step).filter(({ holds }) => holds).length !== step.split(/[=<>]/).length - 1,
    );
    expect(untrue).toEqual([]);
  });
});

it('gives at least 100 different problems for each standard', () => {
  const seen = {};
  for (const skill of FRACTIONS) {
    const shown = problemsOf(skill, 50).map((problem) => JSON.stringify(see(problem)));
    for (const standard of skill.standards) seen[standard] = [...(seen[standard] ?? []), ...shown];
  }
  for (const [standard, shown] of Object.entries(seen))
    expect(new Set(shown).size, standard).toBeGreaterThanOrEqual(100);
});

const shape = (task, top, bottom) => ['fraction-of-whole', { task, thing: 'bar', top, bottom, deal: 0 }];
const set = (task, top, bottom, size) => [
  'fraction-of-set',
  { task, kind: 'gem', top, bottom, size, deal: 0 },
];
const line = (task, top, bottom, wholes, split = 1) => [
  'fractions-on-line',
  { task, story: 'plain', written: 'fraction', top, bottom, start: 0, wholes, split },
];
const equal = (task, top, bottom, times) => [
  'equivalent-fractions',
  { task, shape: 'bar', top, bottom, times, deal: 0 },
];
const mixed = (task, wholes, rest, bottom) => ['mixed-numbers', { task, model: 'bar', wholes, rest, bottom }];
const compare = (leftTop, leftBottom, rightTop, rightBottom, small = 'neither') => [
  'compare-fractions',
  { task: 'pizza', small, leftTop, leftBottom, rightTop, rightBottom },
];
const order = (amounts) => ['order-fractions', { story: 'plain', from: 'least', amounts }];
const add = (task, first, second, bottom) => [
  'add-fractions',
  { task, first, second, third: 0, bottom, deal: 0 },
];
const subtract = (task, first, second, bottom) => ['subtract-fractions', { task, first, second, bottom }];
const sums = (operation, first, second, bottom) => [
  'mixed-number-sums',
  { operation, model: 'none', first, second, bottom },
];
const product = (times, top, bottom) => ['fraction-times-whole', { task: 'product', times, top, bottom }];
const story = (id, first, second, count, bottom) => [
  'fraction-stories',
  { story: id, first, second, count, bottom },
];

const EXAMPLES = [
  ['part-over-other-part', shape('read', 3, 8), '3/5'],
  ['part-over-other-part', set('name', 2, 5, 1), '2/3'],
  ['fraction-upside-down', shape('read', 3, 8), '8/3'],
  ['fraction-upside-down', set('name', 2, 5, 1), '5/2'],
  ['names-the-other-parts', shape('shade', 3, 8), '5'],
  ['counts-unequal-parts', shape('pick', 1, 4), 'uneven'],
  ['many-wholes-as-one', shape('read', 7, 4), '7/8'],
  ['top-as-count-of-things', set('shade', 2, 3, 4), '2'],
  ['stops-at-one-group', set('count', 2, 3, 4), '4'],
  ['counts-ticks-not-gaps', line('read', 3, 4, 1), '4/5'],
  ['counts-ticks-not-gaps', line('place', 3, 4, 1), '2'],
  ['whole-line-as-one', line('read', 5, 4, 2), '5/8'],
  ['whole-line-as-one', line('place', 1, 2, 2), '2'],
  ['counts-from-the-right', line('read', 1, 6, 1), '5/6'],
  ['ignores-size-of-gaps', line('place', 3, 4, 1, 2), '3'],
  ['adds-same-to-top-and-bottom', equal('top', 2, 3, 4), '11'],
  ['adds-same-to-top-and-bottom', equal('bottom', 2, 3, 4), '9'],
  ['changes-only-the-bottom', equal('top', 2, 3, 4), '2'],
  ['changes-only-the-top', equal('simplest', 3, 4, 2), '3/8'],
  ['many-wholes-as-one', mixed('read', 2, 1, 4), '9/12'],
  ['counts-unfinished-whole', mixed('read', 2, 1, 4), '3 1/4'],
  ['wholes-as-single-parts', mixed('to-fraction', 2, 1, 4), '3/4'],
  ['joins-whole-and-top', mixed('to-fraction', 1, 1, 2), '11/2'],
  ['drops-the-extra-parts', mixed('to-fraction', 2, 1, 4), '8/4'],
  ['swaps-wholes-and-leftover', mixed('to-mixed', 2, 3, 4), '3 2/4'],
  ['bigger-bottom-bigger-fraction', compare(1, 8, 1, 4), 'greater'],
  ['smaller-bottom-always-wins', compare(7, 8, 1, 3), 'less'],
  ['same-tops-same-fraction', compare(3, 8, 3, 4), 'equal'],
  ['same-gap-same-fraction', compare(5, 6, 7, 8), 'equal'],
  ['ignores-size-of-whole', compare(1, 2, 1, 2, 'left'), 'equal'],
  ['bigger-bottom-bigger-fraction', order('1/4,1/8,1/2'), '1over2,1over4,1over8'],
  ['orders-without-the-wholes', order('3/4,1 1/2,1/8'), '1over8,1and1over2,3over4'],
  ['mixed-number-always-greater', order('7/4,1 1/2,1/8'), '1over8,7over4,1and1over2'],
  ['adds-tops-and-bottoms', add('sum', 2, 3, 8), '5/16'],
  ['breaks-up-the-bottom', add('pick', 2, 3, 8), 'bottom'],
  ['adds-part-to-its-total', add('part', 2, 3, 8), '7'],
  ['adds-parts-to-take-away', subtract('difference', 5, 2, 8), '7/8'],
  ['subtracts-the-bottoms', subtract('difference', 5, 2, 8), '3'],
  ['wholes-as-single-parts', subtract('from-whole', 8, 3, 8), '2/8'],
  ['keeps-the-broken-whole', subtract('from-whole', 15, 1, 5), '3 4/5'],
  ['subtracts-to-find-the-start', subtract('start', 7, 2, 8), '3'],
  // 1 3/5 + 2 4/5, and then 4 1/5 − 1 3/5.
  ['adds-tops-and-bottoms', sums('add', 8, 14, 5), '3 7/10'],
  ['loses-the-new-whole', sums('add', 8, 14, 5), '3 2/5'],
  ['smaller-top-from-larger', sums('subtract', 21, 8, 5), '3 2/5'],
  // 4 1/8 − 1 3/8.
  ['keeps-the-broken-whole', sums('subtract', 33, 11, 8), '3 6/8'],
  ['regroups-whole-as-ten', sums('subtract', 33, 11, 8), '2 8/8'],
  ['multiplies-top-and-bottom', product(4, 2, 5), '8/20'],
  ['multiplies-only-the-bottom', product(4, 2, 5), '2/20'],
  ['adds-factor-to-top', product(4, 2, 5), '6/5'],
  ['product-as-mixed-number', product(4, 2, 5), '4 2/5'],
  ['adds-tops-and-bottoms', story('pizza', 1, 2, 0, 8), '3/16'],
  ['adds-parts-to-take-away', story('gold', 5, 2, 0, 8), '7/8'],
  ['smaller-top-from-larger', story('rope', 25, 11, 0, 8), '2 2/8'],
  ['multiplies-top-and-bottom', story('laps', 3, 0, 5, 4), '15/20'],
  ['stops-at-parts-used', story('flour', 5, 2, 4, 4), '1 3/4'],
];

describe('named mistakes', () => {
  it.each(EXAMPLES)('%s is named in %j from %s', (mistake, [id, params], response) => {
    expect(diagnose(skillOf(id).build(params, 1), response, 'en')).toBe(mistake);
  });

  it.each(FRACTIONS.map((skill) => [skill.id, skill]))(
    'of %s each have an example, and are mostly told apart',
    (id, skill) => {
      const problems = problemsOf(skill, sample(60, 500));
      for (const mistake of skill.mistakes) {
        expect(
          EXAMPLES.some(([shown, [of]]) => shown === mistake && of === id),
          mistake,
        ).toBe(true);
        const showing = problems.filter(({ slips }) => slips.some((slip) => slip.mistake === mistake));
        const telling = showing.filter((problem) => tellingMistakes(problem).includes(mistake));
        expect(telling.length / showing.length, mistake).toBeGreaterThan(0.6);
      }
    },
  );
});

it.each([
  shape('pick', 9, 4),
  set('shade', 1, 12, 8),
  line('place', 9, 4, 2),
  equal('simplest', 2, 4, 2),
  mixed('read', 2, 5, 4),
  compare(1, 2, 1, 3, 'left'),
  order('1/2,2/4,1/3'),
  order('1/2,1/0,1/3'),
  add('pick', 1, 1, 5),
  subtract('difference', 2, 5, 8),
  sums('subtract', 9, 11, 4),
  product(3, 7, 4),
  story('pizza', 5, 6, 0, 8),
])('%s refuses %j, which makes no problem', (id, params) => {
  expect(skillOf(id).accepts(params)).toBe(false);
});
