import { numbersIn } from './check-skills.ts';
import {
  amountsIn,
  centsShown,
  exact,
  fillSlot,
  inSmallest,
  sidesOf,
  SIZES,
  textsOf,
  ticksOf,
} from './common/reading.ts';

const total = (amounts) => amounts.reduce((sum, amount) => sum.add(amount), exact('0'));
const search = (fits) => Array.from({ length: 200 }, (_, i) => i + 1).find(fits);

function convert(shown) {
  const { prompt, figure, cards, unit } = shown;
  if (cards) return fillSlot(shown);
  const given = amountsIn(prompt).map(inSmallest);
  if (prompt.includes('times as')) return given[0].div(given[1]);
  if (prompt.includes('table')) {
    const [big, small, ...cells] = textsOf(figure).map(({ text }) => text);
    const across = (cell) => exact(cell).mul(SIZES[big]).div(SIZES[small]);
    const isSound = [0, 2, 4].every((i) => across(cells[i]).equals(exact(cells[i + 1])));
    return isSound && across(cells.at(-2));
  }
  if (!figure) return total(given).div(SIZES[unit ?? prompt.split(' ').at(-1)]);
  const blocks = textsOf(figure).flatMap(({ text }) => amountsIn(text));
  return total(blocks.flatMap(({ number, size }) => (size === SIZES[unit] ? number : [])));
}

function shop({ prompt, figure, form }) {
  if (figure) return centsShown(figure);
  const amounts = amountsIn(prompt);
  const cents = amounts.map(inSmallest);
  if (cents.length === 1) return cents[0].div(form === 'money' ? 100 : 1);
  if (!prompt.includes('change')) return total(cents).div(100);
  const paid = cents.pop();
  const bought = prompt.includes('each') ? Array(amounts[0].number.valueOf()).fill(cents[1]) : cents;
  return bought.reduce((left, price) => left.sub(price), paid).div(100);
}

/** Winds a clock on, a minute at a time. */
function minutesBetween([hour, minute, lastHour, lastMinute]) {
  let passed = 0;
  for (; hour !== lastHour || minute !== lastMinute; passed++) {
    minute = (minute + 1) % 60;
    if (minute === 0) hour++;
  }
  return passed;
}

/** Where a jump lands, by counting the line's ticks of five from the named place. */
function landing(figure) {
  const [start, end] = figure.marks.filter(({ kind }) => kind === 'circle').map(({ spot }) => spot[0]);
  const gap = figure.marks[2].points[0][0] - figure.marks[1].points[0][0];
  return Math.round(Number(textsOf(figure)[1].text) + (5 * (end - start)) / gap);
}

function story({ prompt, figure, board, unit }) {
  if (prompt.includes('p.m.')) return minutesBetween(numbersIn(prompt));
  const [first, second] = amountsIn(prompt).map(inSmallest);
  if (board) {
    const size = SIZES[prompt.match(/line of (\w+)/)[1]];
    return ticksOf(board).findIndex(({ value }) => value.mul(size).equals(first.add(second)));
  }
  const repeats = /laps|sacks/.test(prompt) ? 'mul' : 'add';
  const method = /left\?/.test(prompt) ? 'sub' : /equal/.test(prompt) ? 'div' : repeats;
  const found = first[method](second).div(SIZES[unit]);
  return (!figure || found.equals(landing(figure))) && found;
}

const countSquares = (length, width) =>
  Array(length)
    .fill(width)
    .reduce((sum, row) => sum + row);
const walk = (length, width) => [length, width, length, width].reduce((sum, side) => sum + side);

/** The width comes from the drawing's proportions, and so a drawing that is out of scale fails. */
function measured(figure) {
  const [across, down] = sidesOf(figure.marks[0]);
  const [length] = numbersIn(textsOf(figure)[0].text);
  return [length, Math.round((1000 * length * down) / across) / 1000];
}

/** `wanted` is what the skill finds from both sides, and `other` is what may be given in place of a side. */
function rectangleSolver(wanted, other) {
  return ({ prompt, figure }) => {
    const [first, second] = numbersIn(prompt);
    if (prompt.includes('small square')) return figure.marks.filter(({ fill }) => fill).length;
    if (prompt.startsWith('A square')) return search((side) => walk(side, side) === first);
    if (prompt.includes('missing side')) return wanted(...measured(figure)) === first && measured(figure)[1];
    if (figure) return wanted(...measured(figure));
    if (prompt.includes('How wide')) return search((width) => wanted(second, width) === first);
    if (prompt.includes('wide')) return wanted(first, second);
    return wanted(
      second,
      search((width) => other(second, width) === first),
    );
  };
}

/** The length under each drawn X, from the shortest. An X is two bold strokes, and one of them falls. */
function plotted(figure) {
  return figure.marks
    .filter(({ weight, points }) => weight === 'bold' && points[0][1] < points[1][1])
    .map(({ points: [[left], [right]] }) =>
      textsOf(figure).find(({ spot }) => spot[0] === (left + right) / 2),
    )
    .map(({ text }) => exact(text))
    .sort((a, b) => a.compare(b));
}

function plot({ prompt, figure }) {
  const lengths = plotted(figure);
  const given = amountsIn(prompt).map(({ number }) => number);
  if (prompt.includes('missing')) return total(given).sub(total(lengths)).toFraction();
  if (prompt.includes('How much longer')) return lengths.at(-1).sub(lengths[0]).toFraction();
  if (prompt.includes('end to end')) return total(lengths.slice(-given[0])).toFraction();
  const wanted = prompt.includes('longer than') ? 1 : 0;
  return lengths.filter((length) => Math.sign(length.compare(given[0])) === wanted).length;
}

export const SOLVERS = {
  'convert-length': convert,
  'convert-time': convert,
  'convert-mass-volume': convert,
  'dollars-and-cents': shop,
  'measure-stories': story,
  area: rectangleSolver(countSquares, walk),
  perimeter: rectangleSolver(walk, countSquares),
  'line-plots': plot,
};
