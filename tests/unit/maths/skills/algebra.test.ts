import { describe, expect, it } from 'vitest';
import { describeResponse, diagnose, tellingMistakes } from '../../../../src/game/maths/response.ts';
import { ALGEBRA } from '../../../../src/game/maths/skills/algebra/index.ts';
import { sample } from '../../sample.ts';
import { english } from '../english.ts';
import { SOLVERS } from './algebra-solvers.ts';
import { checkSkills, see } from './check-skills.ts';
import { isTrue } from './common/arithmetic.ts';
import { problemsOf } from './common/problems.ts';

checkSkills(ALGEBRA, SOLVERS);

const skillOf = (id) => ALGEBRA.find((skill) => skill.id === id);

const TERM = String.raw`\(*(?:\d+(?:,\d{3})*|\bn\b)\)*`;
const SIDE = `${TERM}(?: [+−×÷R] ${TERM})*`;
const EQUATION = new RegExp(`${SIDE} = ${SIDE}`, 'g');

describe.each(ALGEBRA.map((skill) => [skill.id, skill]))('%s', (_, skill) => {
  it('writes only true equations in its steps', () => {
    for (const { steps, entry, answer } of problemsOf(skill, sample(30, 2000))) {
      for (const step of steps.map(english.text)) {
        const equations = step.match(EQUATION) ?? [];
        expect(equations.length, step).toBe(step.split(' = ').length - 1);
        // Where the child picks a card, the value of the letter is not the answer. The solvers check those.
        const checkable = equations.filter((text) => entry.kind === 'number' || !text.includes('n'));
        expect(checkable.filter((text) => !isTrue(text.replace('n', answer)))).toEqual([]);
      }
    }
  });

  it('can tell each of its mistakes from the others, at two tiers or more', () => {
    const told = skill.grades.map((_, i) => new Set(problemsOf(skill, 80, [i + 1]).flatMap(tellingMistakes)));
    expect(skill.mistakes.filter((mistake) => told.filter((set) => set.has(mistake)).length < 2)).toEqual([]);
  });

  it('gives at least 100 different problems', () => {
    const wordings = problemsOf(skill, 150)
      .map(see)
      .map(({ prompt, figure, cards = [] }) =>
        [prompt, figure?.description, ...cards.map(({ label }) => label).sort()].join(),
      );
    expect(new Set(wordings).size).toBeGreaterThanOrEqual(100);
  });
});

const deal = 0;
const scaled = { left: 4, right: 5, leftScale: 10, rightScale: 10 };
const property = { operation: 'multiply', a: 4, b: 7, c: 25 };
const naming = { operation: 'multiply', setting: 'school', a: 4, b: 7, c: 5, deal };
const gems = { story: 'gems', smaller: 6, by: 4, shown: 'words' };
const arrows = { story: 'arrows', ask: 'solve', a: 4, b: 6, c: 5, d: 0, claim: 0, deal };
const boats = { story: 'boats', size: 4, groups: 6, left: 3, extra: 0, shown: 'words' };
const pattern = { rule: 'add', start: 3, step: 4, place: 10, unit: '', deal };

/** A mistake, a problem, its answer, and what a child with the mistake gives. */
const EXAMPLES = [
  ['adds-for-times', 'times-facts', { left: 6, right: 7 }, '42', '13'],
  ['one-group-too-many', 'times-facts', { left: 6, right: 7 }, '42', '49'],
  ['one-group-too-few', 'times-facts', { left: 6, right: 7 }, '42', '35'],
  ['subtracts-for-divide', 'division-facts', { divisor: 7, quotient: 8 }, '8', '49'],
  ['multiplies-for-divide', 'missing-factor', { known: 3, missing: 4 }, '4', '36'],
  ['related-fact-lost-zero', 'related-facts', { ask: 'product', ...scaled }, '2,000', '200'],
  ['related-fact-every-zero', 'related-facts', { ask: 'quotient', ...scaled }, '50', '5,000'],
  ['equals-means-work-out', 'use-properties', { ask: 'swap', ...property }, '7', '28'],
  ['identity-mixed-up', 'use-properties', { ask: 'identity', ...property }, '1', '0'],
  ['regroup-drops-number', 'use-properties', { ask: 'easy', ...property }, '700', '100'],
  [
    'order-grouping-mixed-up',
    'name-properties',
    { ask: 'name', example: 'associative', ...naming },
    'Associative',
    'Commutative',
  ],
  [
    'brackets-mean-grouping',
    'name-properties',
    { ask: 'name', example: 'moved-group', ...naming },
    'Commutative',
    'Associative',
  ],
  [
    'swaps-a-subtraction',
    'name-properties',
    { ask: 'equation', example: 'commutative', ...naming },
    '4 × 7 = 7 × 4',
    '7 − 4 = 4 − 7',
  ],
  ['times-read-as-more', 'comparison-stories', { kind: 'times', unknown: 'larger', ...gems }, '24', '10'],
  ['more-read-as-times', 'comparison-stories', { kind: 'more', unknown: 'larger', ...gems }, '10', '24'],
  ['comparison-backwards', 'comparison-stories', { kind: 'times', unknown: 'smaller', ...gems }, '6', '96'],
  ['story-stops-early', 'multi-step-stories', arrows, '19', '24'],
  ['story-last-step-opposite', 'multi-step-stories', arrows, '19', '29'],
  ['story-adds-every-number', 'multi-step-stories', arrows, '19', '15'],
  ['leftovers-left-behind', 'remainder-stories', { use: 'up', ...boats }, '7', '6'],
  ['part-group-counted', 'remainder-stories', { use: 'drop', ...boats }, '6', '7'],
  ['groups-for-leftovers', 'remainder-stories', { use: 'left', ...boats }, '3', '6'],
  ['leftovers-for-groups', 'remainder-stories', { use: 'up', ...boats }, '7', '3'],
  ['factor-pair-adds-up', 'factors', { ask: 'partner', number: 24, factor: 4, deal }, '6', '20'],
  ['factor-multiple-mixed-up', 'factors', { ask: 'which', number: 24, factor: 4, deal }, '4', '48'],
  ['factor-pair-missed', 'factors', { ask: 'pairs', number: 36, factor: 4, deal }, '5', '4'],
  ['factor-pairs-counted-twice', 'factors', { ask: 'pairs', number: 36, factor: 4, deal }, '5', '9'],
  ['multiple-by-last-digit', 'multiples', { ask: 'which', base: 6, times: 7, short: 1, deal }, '42', '46'],
  ['multiple-from-any-start', 'multiples', { ask: 'after', base: 7, times: 8, short: 6, deal }, '56', '57'],
  ['odd-means-prime', 'primes', { ask: 'next', number: 49, deal }, '53', '51'],
  ['one-taken-for-prime', 'primes', { ask: 'prime', number: 23, deal }, '23', '1'],
  ['two-taken-for-composite', 'primes', { ask: 'sort', number: 2, deal }, 'prime', 'composite'],
  ['pattern-extra-jump', 'patterns', { ask: 'term', ...pattern }, '39', '43'],
  ['pattern-start-ignored', 'patterns', { ask: 'wall', ...pattern }, '39', '40'],
  [
    'pattern-taken-for-table',
    'patterns',
    { ask: 'feature', ...pattern },
    'They are all odd',
    'All are multiples of 4',
  ],
  [
    'pattern-like-its-step',
    'patterns',
    { ask: 'feature', ...pattern },
    'They are all odd',
    'They are all even',
  ],
];

describe('the named mistakes', () => {
  it.each(EXAMPLES)('%s, in %s', (mistake, id, params, right, wrong) => {
    const problem = skillOf(id).build(params, 1);
    const inWords = (response) => english.text(describeResponse(problem.entry, response));
    const { response } = problem.slips.find((slip) => slip.mistake === mistake);
    expect([inWords(problem.answer), inWords(response)]).toEqual([right, wrong]);
    expect(diagnose(problem, response, 'en')).toBe(mistake);
  });

  it('each have an example', () => {
    expect(new Set(EXAMPLES.map(([mistake]) => mistake))).toEqual(
      new Set(ALGEBRA.flatMap((skill) => skill.mistakes)),
    );
  });

  it.each(['times-facts', 'division-facts', 'missing-factor'])(
    'are never read into a near miss in %s',
    (id) => {
      for (const problem of problemsOf(skillOf(id), 100)) {
        const near = [-10, -2, -1, 1, 2, 10].map((off) => String(Number(problem.answer) + off));
        expect(problem.slips.filter(({ response }) => near.includes(response))).toEqual([]);
      }
    },
  );
});

it('draws the bars of a comparison to scale', () => {
  for (const { picture } of problemsOf(skillOf('comparison-stories'), 40)) {
    const [short, ...pieces] = picture.marks
      .filter(({ fill }) => fill)
      .map(({ points }) => points[1][0] - points[0][0]);
    const [smaller, , larger] = english.text(picture.description).match(/\d+/g);
    expect(pieces.reduce((sum, piece) => sum + piece) / short).toBeCloseTo(larger / smaller);
  }
});

it.each([
  ['related-facts', { ask: 'product', ...scaled, leftScale: 7 }],
  ['name-properties', { ask: 'equation', example: 'moved-group', ...naming }],
  ['multi-step-stories', { ...arrows, c: 30 }],
  ['multi-step-stories', { ...arrows, story: 'markers', ask: 'equation', a: 5, b: 22, c: 5, d: 3 }],
  ['multi-step-stories', { ...arrows, ask: 'estimate', claim: 25 }],
  ['remainder-stories', { use: 'up', ...boats, left: 4 }],
  ['remainder-stories', { use: 'up', ...boats, story: 'potions' }],
  ['factors', { ask: 'partner', number: 24, factor: 5, deal }],
  ['multiples', { ask: 'which', base: 6, times: 7, short: 6, deal }],
  ['primes', { ask: 'dots', number: 25, deal }],
  ['primes', { ask: 'prime', number: 51, deal }],
  ['patterns', { ask: 'term', ...pattern, rule: 'subtract' }],
  ['patterns', { ask: 'shape', ...pattern }],
])('%s refuses parameters that make no sound problem: %j', (id, params) => {
  expect(skillOf(id).accepts(params)).toBe(false);
});
