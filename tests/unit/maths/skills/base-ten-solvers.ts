import { numbersIn } from './check-skills.ts';
import { SMALL, TENS } from './common/number-words.ts';
import { evaluate } from './common/arithmetic.ts';

const PLACES = ['one', 'ten', 'hundred', 'thousand', 'ten thousand', 'hundred thousand'];
const PLACE = '(hundred thousand|ten thousand|thousand|hundred|ten|one)';

const placeIn = (text, before) => PLACES.indexOf(new RegExp(`${before} ${PLACE}`).exec(text)[1]);

/** Writes amounts such as "3 hundreds" as products, and takes out commas and brackets. */
export function plain(text) {
  return text
    .replace(
      new RegExp(`(\\d) ${PLACE}s?\\b`, 'g'),
      (_, digit, name) => `${digit} × ${10 ** PLACES.indexOf(name)}`,
    )
    .replace(/(?<=\d),(?=\d{3})|[()]/g, '');
}

const valueOf = (text) => evaluate(plain(text));

/** Finds the slot's number from how far out the equation is with 0 there, and with 1. */
function balance(equation) {
  const gap = (number) => {
    const [left, right] = equation.replace('{answer}', number).split(' = ');
    return valueOf(left) - valueOf(right);
  };
  return gap(0) / (gap(0) - gap(1));
}

function sizeOf({ points }) {
  return [points[2][0] - points[0][0], points[2][1] - points[0][1]];
}

/** The cubes in a drawing of blocks, by area. A cube is a tenth as wide as the tallest block is high. */
export function cubesIn({ marks }) {
  const sizes = marks.filter(({ kind }) => kind === 'polygon').map(sizeOf);
  const cube = Math.max(...sizes.map(([, height]) => height)) / 10;
  return sizes.reduce((sum, [width, height]) => sum + (width * height) / cube ** 2, 0);
}

const worthIn = (number, digit) => Number(String(number).replace(new RegExp(`[^${digit}]`, 'g'), '0'));

function fromWords(text) {
  let [total, group] = [0, 0];
  for (const word of text.split(/[^a-z]+/)) {
    if (SMALL.includes(word)) group += SMALL.indexOf(word);
    if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    if (word === 'hundred') group *= 100;
    if (word === 'thousand' || word === 'million')
      [total, group] = [total + group * (word === 'million' ? 1e6 : 1e3), 0];
  }
  return total + group;
}

/** Walks away from a number both ways, upward first, until it meets a multiple of the unit. */
function nearest(number, unit) {
  for (let distance = 0; ; distance++) {
    if ((number + distance) % unit === 0) return number + distance;
    if ((number - distance) % unit === 0) return number - distance;
  }
}

/** Checks that the columns show the prompt's own sum, and works it by repeated adding or taking away. */
function inColumns({ prompt, columns }) {
  const [top, bottom] = numbersIn(prompt);
  const operation = { '+': 'add', '−': 'subtract', '×': 'multiply', '÷': 'divide' }[prompt.split(' ')[1]];
  if (columns.top !== top || columns.bottom !== bottom || columns.operation !== operation)
    return 'another sum';
  if (operation === 'multiply')
    return Array(bottom)
      .fill(top)
      .reduce((sum, one) => sum + one);
  if (operation !== 'divide') return balance(prompt);
  let [count, left] = [0, top];
  while (left >= bottom) [count, left] = [count + 1, left - bottom];
  return left ? `${count} R ${left}` : count;
}

/** Works from the labels around and inside the drawn boxes, and checks that they are the prompt's numbers. */
function fromAreaModel({ prompt, figure }) {
  const [left, top] = figure.marks.find(({ kind }) => kind === 'polygon').points[0];
  const total = (where) =>
    figure.marks
      .filter(({ text, spot }) => text && where(spot))
      .reduce((sum, { text }) => sum + (numbersIn(text)[0] ?? 0), 0);
  const [side, across] = [total(([x]) => x < left), total(([, y]) => y < top)];
  const inside = total(([x, y]) => x > left && y > top);
  const [shown, answer] = prompt.includes('÷')
    ? [[inside, side], inside / side]
    : [[side, across], side * across];
  return shown.join() === numbersIn(prompt).join() ? answer : 'another model';
}

export const SOLVERS = {
  'digit-value'({ prompt, figure }) {
    if (prompt.includes('blocks')) return cubesIn(figure);
    if (prompt.includes('=')) return balance(prompt);
    const [number, digit] = numbersIn(prompt);
    return digit ? worthIn(number, digit) : String(number).at(-1 - placeIn(prompt, 'in the'));
  },

  'ten-times'({ prompt }) {
    if (prompt.includes('=')) return balance(prompt);
    const [, unit, given] = /^How many (.+) make (.+)\?$/.exec(prompt) ?? [];
    if (unit) return balance(`${given} = {answer} ${unit}`);
    const numbers = numbersIn(prompt);
    if (numbers.length === 4) return worthIn(numbers[1], numbers[0]) / worthIn(numbers[3], numbers[2]);
    const number = String(Math.max(...numbers));
    return /share|packs|as what number/.test(prompt) ? number.replace(/0$/, '') : `${number}0`;
  },

  'expanded-form': ({ prompt }) => balance(prompt),

  'number-names': ({ prompt, cards }) =>
    cards
      ? cards.filter(({ label }) => fromWords(label) === numbersIn(prompt)[0]).map(({ id }) => id)
      : fromWords(prompt),

  'compare-numbers'({ prompt, cards, ends }) {
    if (ends) {
      const below = (card) => cards.filter(({ label }) => valueOf(label) < valueOf(card.label)).length;
      const rising = cards.map((_, rank) => cards.find((card) => below(card) === rank));
      if (!prompt.includes(ends.join(' to '))) return 'other ends';
      return (ends[0] === 'least' ? rising : rising.toReversed()).map(({ id }) => id).join();
    }
    const [left, right] = prompt.split('. ')[1].split(' {answer} ').map(valueOf);
    const holds = { '<': left < right, '=': left === right, '>': left > right };
    return cards.filter(({ label }) => holds[label]).map(({ id }) => id);
  },

  rounding: ({ prompt }) => nearest(numbersIn(prompt)[0], 10 ** placeIn(prompt, 'nearest')),

  'mental-sums'({ prompt }) {
    const [instruction, sum] = plain(prompt).split('. ');
    if (sum.includes('=')) return balance(sum);
    const unit = 10 ** placeIn(instruction, 'nearest');
    return valueOf(sum.split(' is about')[0].replace(/\d+/g, (number) => nearest(Number(number), unit)));
  },

  'area-model': fromAreaModel,
  'column-addition': inColumns,
  'column-subtraction': inColumns,
  'short-multiplication': inColumns,
  'long-multiplication': inColumns,
  'long-division': inColumns,
};
