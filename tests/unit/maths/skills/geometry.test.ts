import { describe, expect, it } from 'vitest';
import { diagnose } from '../../../../src/game/maths/response.ts';
import { GEOMETRY } from '../../../../src/game/maths/skills/geometry/index.ts';
import { sample } from '../../sample.ts';
import { english } from '../english.ts';
import { checkSkills, see } from './check-skills.ts';
import { isTrue } from './common/arithmetic.ts';
import { problemsOf } from './common/problems.ts';
import { ANGLE_SOLVERS } from './geometry-angle-solvers.ts';
import { SHAPE_SOLVERS } from './geometry-solvers.ts';

checkSkills(GEOMETRY, { ...ANGLE_SOLVERS, ...SHAPE_SOLVERS });

const skillOf = (id) => GEOMETRY.find((skill) => skill.id === id);

describe('geometry', () => {
  it('writes only true equations in its steps', () => {
    const steps = GEOMETRY.flatMap((skill) => problemsOf(skill, sample(20, 500))).flatMap(
      ({ steps }) => steps,
    );
    const equations = steps.flatMap((step) => english.text(step).match(/\d+( [+−×÷] \d+)+ = \d+/g) ?? []);
    expect(equations.length).toBeGreaterThan(100);
    expect(equations.filter((equation) => !isTrue(equation))).toEqual([]);
  }, 120_000);

  it('writes an equation for a missing angle that its answer solves', () => {
    const missing = problemsOf(skillOf('add-angles'), 40).filter(({ params }) => params.ask === 'missing');
    const solved = missing.map(({ steps, answer }) =>
      /: (.*)\./.exec(english.text(steps[1]))[1].replace('n', answer),
    );
    expect(solved.length).toBeGreaterThan(0);
    expect(solved.filter((equation) => !isTrue(equation))).toEqual([]);
  });

  it.each(GEOMETRY.map(({ id }) => id))('%s has over 100 different problems', (id) => {
    expect(
      new Set(problemsOf(skillOf(id), 60).map((problem) => JSON.stringify(see(problem)))).size,
    ).toBeGreaterThan(100);
  });

  it.each([
    ['symmetry', null],
    ['symmetry', { ask: 'constructor' }],
    ['symmetry', { ask: 'complete', squares: 'D1 E1 E2', across: 'columns' }],
    ['move-shapes', { ask: 'slide', squares: 'A1 A2 B2', across: -2, down: 0 }],
    [
      'classify-shapes',
      { ask: 'find', group: 'rectangle', shapes: 'kite rectangle square', turn: 0, deal: 0 },
    ],
    ['add-angles', { ask: 'missing', parts: '40 50', unknown: 2, turn: 0, story: 0 }],
    ['protractor', { task: 'read', base: 'left', angle: 42, story: 0 }],
  ])('%s refuses %j', (id, params) => {
    expect(skillOf(id).accepts(params)).toBe(false);
  });
});

const shape = (name, turn = 0) => ({ shape: name, stretch: 0, turn });
const thing = { thing: 'ray', letters: 'AB', turn: 0, deal: 0 };
const lines = (apart, turn = 0) => ({ ask: 'pair', apart, turn, gap: 25, deal: 0 });
const share = { ask: 'share', parts: 4, count: 3, start: 0, story: 0 };
const reading = { task: 'read', base: 'right', angle: 70, story: 0 };
const missing = { ask: 'missing', parts: '50 60 70', unknown: 2, turn: 0, story: 0 };
const find = (shapes) => ({ ask: 'find', group: 'rectangle', shapes, turn: 0, deal: 0 });
const box = (part) => ({ ask: 'count', solid: 'prism', sides: 4, height: 1, tilt: 0, part });
const similar = { ask: 'missing', long: 3, short: 2, factor: 3, form: 'rectangle', unknown: 'short' };
const match = { ask: 'match', squares: 'A1 A2 A3 B3', other: 'A1 A2 B1 B2', pose: 1, deal: 0 };
const slide = { ask: 'slide', squares: 'A1 A2 B2', across: 4, down: 0 };
const flip = { ask: 'flip', squares: 'B1 B2 C2', across: 'columns' };
const turn = { ask: 'turn', squares: 'D4 D5 D6 E6', way: 'clockwise' };
const join = { ask: 'join', ...shape('rectangle'), from: 1, to: 5 };
const block = { ask: 'block', long: 3, high: 2, deep: 2, story: 0 };
const paper = { ask: 'paper', folds: 3, holes: 2, level: 0, story: 0 };
const nets = { ask: 'cubeNet', net: 0, overlapping: 0, lidless: 0, pose: 0, deal: 0 };

/** A skill, its parameters, the right response, and what a child with each mistake gives. */
const EXAMPLES = [
  [
    'lines-and-rays',
    { ask: 'name', ...thing },
    'ray',
    { 'anything-straight-is-a-line': 'line', 'ray-named-backward': 'backward' },
  ],
  ['lines-and-rays', lines(16), 'neither', { 'not-touching-is-parallel': 'parallel' }],
  ['lines-and-rays', lines(60), 'neither', { 'crossing-is-perpendicular': 'perpendicular' }],
  [
    'lines-and-rays',
    lines(90, 30),
    'perpendicular',
    { 'tilted-right-angle-missed': 'neither', 'parallel-perpendicular-swapped': 'parallel' },
  ],
  ['angle-types', { ask: 'measured', angle: 120, story: 0 }, 'obtuse', { 'acute-obtuse-swapped': 'acute' }],
  [
    'angle-types',
    { ask: 'widest', least: 30, step: 30, longest: 'narrow', deal: 0 },
    'wide',
    { 'longer-arms-wider-angle': 'narrow' },
  ],
  [
    'angle-turns',
    share,
    270,
    { 'full-turn-is-100': 75, 'full-turn-is-180': 135, 'one-part-of-turn-only': 90 },
  ],
  [
    'angle-turns',
    { ask: 'clock', from: 11, hours: 4 },
    120,
    { 'minutes-for-degrees': 20, 'turn-measured-the-other-way': 240 },
  ],
  [
    'protractor',
    reading,
    70,
    { 'wrong-protractor-scale': 110, 'protractor-ticks-as-ones': 62, 'protractor-counted-backward': 50 },
  ],
  ['add-angles', { ask: 'total', parts: '30 50', turn: 0, story: 0 }, 80, { 'angle-parts-subtracted': 20 }],
  [
    'add-angles',
    missing,
    70,
    { 'angle-part-added-to-whole': 290, 'angle-part-left-out': 130, 'wrong-whole-angle': 250 },
  ],
  ['shape-parts', { ask: 'count', ...shape('ell'), part: 'corners' }, 6, { 'inward-corners-skipped': 5 }],
  [
    'shape-parts',
    { ask: 'count', ...shape('house'), part: 'rightAngles' },
    2,
    { 'every-corner-a-right-angle': 5 },
  ],
  [
    'shape-parts',
    { ask: 'count', ...shape('hexagon'), part: 'diagonals' },
    9,
    { 'diagonals-counted-twice': 18, 'sides-counted-as-diagonals': 15 },
  ],
  [
    'shape-parts',
    { ask: 'compare', ...shape('octagon'), other: 'house', otherTurn: 0, part: 'sides' },
    3,
    { 'one-shape-counted-only': 8 },
  ],
  [
    'classify-shapes',
    { ask: 'bySides', ...shape('house') },
    'pentagon',
    { 'pentagon-hexagon-swapped': 'hexagon' },
  ],
  [
    'classify-shapes',
    { ask: 'triangle', ...shape('halfSquare') },
    'rightTriangle',
    { 'one-acute-angle-is-enough': 'acuteTriangle' },
  ],
  [
    'classify-shapes',
    find('kite parallelogram square'),
    'square',
    { 'shape-has-one-name-only': 'none', 'right-angles-not-checked': 'parallelogram' },
  ],
  ['solids', box('faces'), 6, { 'only-the-parts-that-show': 3, 'bases-not-counted': 4 }],
  ['solids', box('edges'), 12, { 'only-the-parts-that-show': 9, 'edges-corners-swapped': 8 }],
  ['symmetry', { ask: 'check', ...shape('rectangle'), fold: 0 }, 'no', { 'diagonal-for-symmetry': 'yes' }],
  [
    'symmetry',
    { ask: 'count', ...shape('parallelogram') },
    0,
    { 'diagonal-for-symmetry': 2, 'equal-halves-for-symmetry': 4 },
  ],
  ['symmetry', { ask: 'count', ...shape('square') }, 4, { 'slanted-symmetry-missed': 2 }],
  ['similar-figures', similar, 6, { 'adds-for-similar': 8, 'stretched-one-way-only': 2 }],
  [
    'congruent-moves',
    match,
    'congruent',
    { 'similar-for-congruent': 'larger', 'same-area-for-congruent': 'other' },
  ],
  [
    'move-shapes',
    slide,
    'E1 E2 F2',
    { 'slide-counts-the-gap': 'G1 G2 H2', 'slide-counts-the-start': 'D1 D2 E2' },
  ],
  ['move-shapes', flip, 'F2 G1 G2', { 'slide-for-flip': 'F1 F2 G2', 'flip-closes-the-gap': 'E2 F1 F2' }],
  [
    'move-shapes',
    turn,
    'A4 A5 B4 C4',
    {
      'turns-the-wrong-way': 'D3 E3 F2 F3',
      'slide-for-turn': 'A4 A5 A6 B6',
      'flip-turn-confused': 'B6 C4 C5 C6',
    },
  ],
  [
    'cut-and-combine',
    { ask: 'tiles', columns: 3, rows: 2, tile: 'triangle', story: 0 },
    12,
    { 'half-squares-counted-as-squares': 6 },
  ],
  [
    'cut-and-combine',
    { ask: 'pieces', ...shape('hexagon'), from: 0, to: 6, deal: 0 },
    'pieces44',
    { 'pieces-named-like-the-whole': 'pieces66', 'cut-makes-nothing-new': 'pieces33' },
  ],
  ['cut-and-combine', join, 4, { 'joined-parts-still-counted': 8, 'lined-up-parts-counted-twice': 6 }],
  ['cut-and-combine', block, 12, { 'hidden-cubes-missed': 10, 'squares-counted-for-cubes': 16 }],
  ['folding-and-nets', paper, 16, { 'each-fold-adds-two': 12, 'folded-layers-forgotten': 2 }],
  [
    'folding-and-nets',
    { ask: 'solidOfNet', solid: 'triangularPrism', stretch: 0, layout: 0, turn: 0, deal: 0 },
    'triangularPrism',
    { 'prism-pyramid-swapped': 'triangularPyramid' },
  ],
  [
    'folding-and-nets',
    nets,
    'cube',
    { 'any-six-squares-make-a-cube': 'overlapping', 'net-missing-a-face': 'lidless' },
  ],
];

describe('mistakes in geometry', () => {
  it.each(EXAMPLES)('%s %j', (id, params, answer, responses) => {
    const problem = skillOf(id).build(params, 1);
    expect(problem.answer).toBe(String(answer));
    expect(Object.values(responses).map((response) => diagnose(problem, String(response), 'en'))).toEqual(
      Object.keys(responses),
    );
  });

  it('takes the far end of a row of four for the face opposite its first square', () => {
    // The net is a row of four, with a square above and below its first. Its labels come row by row.
    const problem = skillOf('folding-and-nets').build(
      { ask: 'opposite', net: 0, pose: 0, square: 1, deal: 0 },
      1,
    );
    const numbers = see(problem).figure.marks.flatMap(({ text }) => text ?? []);
    expect(problem.answer).toBe(numbers[3]);
    expect(diagnose(problem, numbers[4], 'en')).toBe('farthest-square-for-opposite');
  });

  it('has a worked example of each', () => {
    const shown = new Set([
      ...EXAMPLES.flatMap((example) => Object.keys(example[3])),
      'farthest-square-for-opposite',
    ]);
    expect(shown).toEqual(new Set(GEOMETRY.flatMap(({ mistakes }) => mistakes)));
  });
});
