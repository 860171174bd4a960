import { expect, it } from 'vitest';
import { skillOf } from '../../../../src/game/maths/skills.ts';
import { DECIMALS } from '../../../../src/game/maths/skills/decimals/index.ts';
import { checkSkills, numbersIn } from './check-skills.ts';
import {
  amountsIn,
  centsShown,
  checkEquations,
  checkMistakes,
  exact,
  fillSlot,
  holds,
  idsOf,
  sidesOf,
  ticksOf,
} from './common/reading.ts';
import { SMALL, TENS } from './common/number-words.ts';

const PLACES = { tenth: '1/10', hundredth: '1/100', ten: '10', hundred: '100' };

const lastNumber = (prompt) => amountsIn(prompt).at(-1).number;

function countOf(words) {
  const worth = (word) => (SMALL.includes(word) ? SMALL.indexOf(word) : 20 + 10 * TENS.indexOf(word));
  return words.split('-').reduce((sum, word) => sum + worth(word), 0);
}

/** "two and forty-one hundredths" */
function valueOfName(name) {
  const [place, count, , ones = 'zero'] = name.split(' ').reverse();
  return exact(PLACES[place.replace(/s$/, '')]).mul(countOf(count)).add(countOf(ones));
}

/** A whole is a square, so its area comes from the drawing's height. */
function partsInWhole({ marks }) {
  const side = Math.max(...marks.map(({ points }) => points[2][1])) - marks[0].points[0][1];
  const [across, down] = sidesOf(marks[0]);
  return Math.round((side * side) / (across * down));
}

function shadedShare(figure) {
  return exact(`${figure.marks.filter(({ fill }) => fill === 'first').length}/${partsInWhole(figure)}`);
}

/** The answer that the words give, which any drawing must agree with. */
function asDrawn(value, figure) {
  return !figure || shadedShare(figure).equals(value) ? value : null;
}

checkSkills(DECIMALS, {
  'decimal-models': ({ prompt, figure, board, form }) => {
    if (form === 'money') return centsShown(figure) / 100;
    return board ? lastNumber(prompt.replace('1 whole', '')).mul(partsInWhole(board)) : shadedShare(figure);
  },

  'decimal-names': ({ prompt, figure, cards }) => {
    if (cards) return idsOf(cards, (label) => valueOfName(label).equals(lastNumber(prompt)));
    if (figure) return shadedShare(figure).mul(prompt.includes('How many') ? 10 : 1);
    if (prompt.includes('Which digit')) return prompt.match(/\.(\d)(\d)/)[prompt.includes('tenths') ? 1 : 2];
    if (!prompt.includes('made of')) return valueOfName(prompt.match(/: "?([a-z -]+)\./)[1]);
    return [...prompt.matchAll(/(\d) (tenth|hundredth)/g)]
      .map(([, count, place]) => exact(PLACES[place]).mul(count))
      .reduce((a, b) => a.add(b));
  },

  'tenths-and-hundredths': (shown) => {
    if (shown.prompt.includes('{answer}')) return fillSlot(shown);
    if (shown.figure) return centsShown(shown.figure);
    const [first, second] = amountsIn(shown.prompt);
    return first.number.add(second.number).toFraction();
  },

  'fractions-and-decimals': (shown) => {
    const { prompt, cards, form, figure } = shown;
    if (prompt.includes('{answer}')) return fillSlot(shown);
    if (cards) return idsOf(cards, (label) => exact(label).equals(lastNumber(prompt)));
    const value = asDrawn(lastNumber(prompt), figure);
    return form === 'decimal' ? value : value.toFraction(true);
  },

  'decimals-on-line': ({ prompt, figure, board }) => {
    if (board) return ticksOf(board).findIndex(({ value }) => value.equals(lastNumber(prompt)));
    const marker = figure.marks.find(({ kind }) => kind === 'circle');
    return ticksOf(figure).find(({ x }) => x === marker.spot[0]).value;
  },

  'compare-decimals': (shown) => {
    const { prompt, cards, ends } = shown;
    if (prompt.includes('{answer}')) return fillSlot(shown);
    if (ends) {
      const way = ends[0] === 'least' ? 1 : -1;
      return [...cards].sort((a, b) => way * (a.label - b.label)).map(({ id }) => id);
    }
    const [troll, goblin] = numbersIn(prompt);
    const verdict = prompt.includes('not the same') ? 'cannot' : troll > goblin ? 'troll' : 'goblin';
    return idsOf(cards, (label) => label.includes(verdict));
  },
});

checkEquations(DECIMALS);

it('tells true equations from false ones', () => {
  const sound = ['3/10 + 4/100 = 34/100', '0.5 > 0.45', '3 ft 5 in = 41 in', '2 × (3 + 4) = 14'];
  const unsound = ['3/10 + 4/100 = 7/100', '0.45 > 0.5', '2 hours = 200 minutes', '2 × (3 + 4) = 10'];
  expect([...sound, ...unsound].filter(holds)).toEqual(sound);
});

const model = (task, amount) => ['decimal-models', { task, amount, parts: 100, wording: 'plain' }];
const name = (task, amount) => ['decimal-names', { task, amount, wording: 1, deal: 0 }];
const sum = (task) => ['tenths-and-hundredths', { task, tenths: 3, hundredths: 4 }];
const common = (task, top, bottom) => [
  'fractions-and-decimals',
  { task, ones: 0, top, bottom, wording: 'plain', deal: 0 },
];
const line = ['decimals-on-line', { task: 'read', wording: 'plain', start: 30, step: 1, gaps: 10, tick: 4 }];
const compare = (task, numbers) => ['compare-decimals', { task, numbers }];

checkMistakes(DECIMALS, [
  ['hundredths-as-tenths', ...model('read', 7), '0.7'],
  ['hundredths-as-tenths', ...name('write', 307), '3.7'],
  ['tenths-as-hundredths', ...model('shade', 30), '3 parts'],
  ['decimal-of-unshaded', ...model('read', 35), '0.65'],
  ['counts-coins-not-cents', ...model('coins', 34), '$0.07'],
  ['tenths-as-tens', ...name('read', 6), 'six hundreds'],
  ['oneths-place', ...name('tenths', 1358), '8'],
  ['decimal-digits-as-heard', ...name('build', 38), '0.83'],
  ['tenths-not-renamed', ...sum('add'), '7'],
  ['adds-ten-and-hundred', ...sum('trail'), '7/110'],
  ['denominator-after-point', ...common('to-decimal', 1, 4), '0.4'],
  ['denominator-after-point', ...common('to-fraction', 2, 5), '1/4'],
  ['fraction-bar-as-point', ...common('to-decimal', 1, 4), '1.4'],
  ['fraction-digits-copied', ...common('pick-fraction', 1, 4), '2/5'],
  ['counts-decimal-ticks', ...line, '0.35'],
  ['gap-taken-for-tenth', ...line, '0.7'],
  ['longer-is-larger', ...compare('sign', '0.45 0.5'), '>'],
  ['longer-is-larger', ...compare('rising', '0.45 0.5 0.4'), '0.4, 0.5, 0.45'],
  ['shorter-is-larger', ...compare('sign', '0.75 0.5'), '<'],
  ['ignores-zero-tenths', ...compare('sign', '0.07 0.7'), '='],
  ['ignores-decimal-whole', ...compare('other-whole', '0.6 0.45'), 'The troll'],
]);

it.each([
  ['decimal-models', { task: 'shade', amount: 35, parts: 10, wording: 'plain' }],
  common('to-decimal', 1, 3),
  compare('sign', '0.1 0.2 0.3'),
  compare('rising', '0.5 0.50 0.3'),
])('%s refuses numbers that make no problem', (id, params) => {
  expect(skillOf(id).accepts(params)).toBe(false);
});
