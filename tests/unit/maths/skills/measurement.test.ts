import { expect, it } from 'vitest';
import { skillOf } from '../../../../src/game/maths/skills.ts';
import { MEASUREMENT } from '../../../../src/game/maths/skills/measurement/index.ts';
import { checkSkills } from './check-skills.ts';
import { checkEquations, checkMistakes } from './common/reading.ts';
import { SOLVERS } from './measurement-solvers.ts';

checkSkills(MEASUREMENT, SOLVERS);
checkEquations(MEASUREMENT);

const convert = (kind, task, pair, count, extra = 0) => [`convert-${kind}`, { task, pair, count, extra }];
const sale = (task, price, other = 0) => ['dollars-and-cents', { task, story: 'market', price, other }];
const story = (name, first, second, parts = 1) => ['measure-stories', { story: name, first, second, parts }];
const sevenByFour = (id, task) => [id, { task, story: 'garden', length: 7, width: 4 }];
/** One worm of 2/4 inch, four of 3/4 and two of 1 1/4, on a scale from 1/4 to 1 2/4. */
const plot = (task, asked) => [
  'line-plots',
  { task, story: 'worms', parts: 4, start: 1, data: '1222244', asked },
];

checkMistakes(MEASUREMENT, [
  ['converts-wrong-way', ...convert('length', 'down', 'yd-ft', 12), '4'],
  ['converts-wrong-way', ...convert('time', 'up', 'week-day', 3), '147'],
  ['adds-unit-rate', ...convert('length', 'story', 'ft-in', 3), '15'],
  ['takes-next-table-row', ...convert('time', 'table', 'hr-min', 7), '240'],
  ['drops-smaller-units', ...convert('length', 'mixed', 'ft-in', 3, 5), '36'],
  ['ignores-units', ...convert('length', 'compare', 'ft-in', 3, 30), '<'],
  ['ignores-units', ...story('march', 2, 350), '352'],
  ['metric-wrong-zeros', ...convert('mass-volume', 'down', 'kg-g', 4), '400'],
  ['customary-in-tens', ...convert('mass-volume', 'mixed', 'lb-oz', 2, 5), '25'],
  ['yard-taken-for-foot', ...convert('length', 'down', 'yd-in', 2), '24'],
  ['hundred-minute-hour', ...convert('time', 'down', 'hr-min', 3), '300'],
  // From 3:40 to 4:15, worked as 415 − 340.
  ['hundred-minute-hour', ...story('nap', 220, 35), '75'],
  ['twelve-hour-day', ...convert('time', 'story', 'day-hr', 3), '36'],
  ['counts-coins-not-cents', ...sale('coins', 41), '4'],
  ['cents-without-zero', ...sale('to-dollars', 305), '$3.50'],
  ['loses-dollar-of-cents', ...sale('total', 275, 150), '$3.25'],
  ['change-keeps-cents', ...sale('change', 345), '$2.45'],
  ['cost-for-change', ...sale('many-change', 125, 3), '$3.75'],
  ['measure-wrong-operation', ...story('ribbon', 50, 15), '65'],
  ['stops-after-converting', ...story('potion', 3, 200, 2), '1,500'],
  ['perimeter-for-area', ...sevenByFour('area', 'figure'), '22'],
  ['adds-sides-for-area', ...sevenByFour('area', 'side-story'), '21'],
  ['area-for-perimeter', ...sevenByFour('perimeter', 'story'), '28'],
  ['perimeter-of-two-sides', ...sevenByFour('perimeter', 'figure'), '11'],
  ['two-widths-for-one', ...sevenByFour('perimeter', 'side-story'), '8'],
  ['counts-plot-boundary', ...plot('longer', 2), '6'],
  ['one-x-for-each-stack', ...plot('sum', 2), '2'],
  ['uses-ends-of-plot-scale', ...plot('difference', 0), '1 1/4'],
  ['stack-height-for-length', ...plot('difference', 0), '3'],
]);

it.each([
  convert('length', 'mixed', 'ft-in', 3, 12),
  convert('time', 'down', 'kg-g', 3),
  sale('many-change', 900, 5),
  story('ribbon', 15, 50),
  story('turns', 50, 7),
  plot('complete', 0),
])('%s refuses numbers that make no problem', (id, params) => {
  expect(skillOf(id).accepts(params)).toBe(false);
});
