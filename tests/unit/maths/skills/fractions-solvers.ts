import Fraction from 'fraction.js';
import { evaluate, holds } from './common/reading.ts';

// Each solver works from what a child sees: it measures drawings, and tries numbers until a statement is true.

const AMOUNT = String.raw`\d+ \d+/\d+|\d+/\d+|\d+`;
const EXPRESSION = `(?:${AMOUNT})(?: [+−×÷] (?:${AMOUNT}))*`;
const STATEMENT = new RegExp(`${EXPRESSION} [=<>] ${EXPRESSION}`, 'g');

const amountsIn = (text) => (text.match(new RegExp(AMOUNT, 'g')) ?? []).map((amount) => new Fraction(amount));
const signOf = (left, right) => '<=>'[left.compare(right) + 1];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Each equation or inequality in some text, and whether it is true. */
export function statementsIn(text) {
  return [...text.matchAll(STATEMENT)].map(([statement]) => ({
    statement,
    holds: holds(statement),
  }));
}

const isTrue = (text) => statementsIn(text)[0].holds;
const search = (fits) => Array.from({ length: 150 }, (_, i) => i + 1).find(fits);
const idsOf = (cards, fits) => cards.filter(fits).map(({ id }) => id);

/** A measured amount as the fraction that it is nearest to. */
const measured = (value) => new Fraction(value).simplify(0.002);
/** A bare fraction suits every form but a mixed number's. */
const written = (amount, form) => amount.toFraction(form === 'mixed');

function areaOf({ points }) {
  const crosses = points.map(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length];
    return x * nextY - nextX * y;
  });
  return Math.abs(sum(crosses)) / 2;
}

const partsOf = ({ marks }) => marks.filter(({ kind }) => kind === 'polygon');

/** Wholes in a row are told apart by the clear ground between them. */
function countWholes(figure) {
  const spans = partsOf(figure).map(({ points }) => {
    const across = points.map(([x]) => x);
    return [Math.min(...across), Math.max(...across)];
  });
  const starts = spans.filter(([left]) => !spans.some(([from, to]) => from < left - 0.1 && to > left - 0.1));
  return new Set(starts.map(([left]) => Math.round(left / 20))).size;
}

/** How many wholes' worth of area has this fill. */
function filled(figure, fill = 'first') {
  const parts = partsOf(figure);
  const area = sum(parts.filter((part) => part.fill === fill).map(areaOf));
  return (area * countWholes(figure)) / sum(parts.map(areaOf));
}

function shadeBoard({ prompt, board }) {
  const [wanted] = amountsIn(prompt);
  return search((count) => wanted.equals(count * countWholes(board), partsOf(board).length));
}

/** What a drawing of bars, one under another, leaves shaded or dotted once crossed parts are gone. */
function readBars(figure) {
  const parts = partsOf(figure);
  const rows = new Set(parts.map(({ points }) => points[0][1])).size;
  const crossed = figure.marks.filter(({ kind }) => kind === 'line').length / 2;
  return new Fraction((parts.filter(({ fill }) => fill !== 'paper').length - crossed) * rows, parts.length);
}

/** A drawing that disagrees with the words gives no answer at all. */
function agreed(amount, { figure, form }) {
  return !figure || readBars(figure).equals(amount) ? written(amount, form) : 'the drawing disagrees';
}

function solveEquation(shown) {
  const { prompt, kind, cards } = shown;
  if (kind === 'number') return search((number) => isTrue(prompt.replace('{answer}', number)));
  const value = evaluate(prompt.match(new RegExp(EXPRESSION))[0]);
  return cards ? idsOf(cards, ({ label }) => evaluate(label).equals(value)) : agreed(value, shown);
}

function ofWhole(shown) {
  const { prompt, figure, cards } = shown;
  if (shown.board) return shadeBoard(shown);
  if (cards) return idsOf(cards, (card) => Math.abs(filled(card.figure) - amountsIn(prompt)[0]) < 1e-6);
  return written(measured(filled(figure, prompt.includes('NOT') ? 'paper' : 'first')), shown.form);
}

function ofSet({ prompt, figure, board }) {
  if (figure) {
    const count = (fill) => figure.marks.filter((mark) => mark.fill === fill).length;
    const counts = { gems: count('first'), coins: count('third'), potions: count('second') };
    const share = new Fraction(counts[prompt.match(/(\w+)\?/)[1]], sum(Object.values(counts)));
    return (prompt.includes('NOT') ? share.neg().add(1) : share).toFraction();
  }
  const amounts = amountsIn(prompt);
  const total = board ? board.marks.length : Number(amounts[0]);
  return search((count) => amounts.at(-1).equals(count, total));
}

function onLine({ prompt, figure, board }) {
  const { marks } = figure ?? board;
  const [first, second] = marks.filter(({ kind }) => kind === 'text');
  const valueAt = (x) => Number(first.text) + (x - first.spot[0]) / (second.spot[0] - first.spot[0]);
  if (figure) return measured(valueAt(marks.find(({ kind }) => kind === 'circle').spot[0])).toFraction();
  const ticks = marks.filter(({ kind, points }) => kind === 'line' && points[0][0] === points[1][0]);
  return ticks.findIndex(({ points }) => Math.abs(valueAt(points[0][0]) - amountsIn(prompt)[0]) < 1e-6);
}

function equivalent(shown) {
  const { prompt, figure } = shown;
  if (shown.board) return shadeBoard(shown);
  if (figure && prompt.includes('{answer}')) {
    const parts = partsOf(figure);
    const edge = Math.max(...parts.filter(({ fill }) => fill === 'first').map(({ points }) => points[1][0]));
    const lower = parts.filter(({ points }) => points[0][1] > parts[0].points[0][1]);
    const count = lower.filter(({ points }) => points[1][0] < edge + 0.01).length;
    return isTrue(prompt.replace('{answer}', count)) ? count : 'the drawing disagrees';
  }
  if (!prompt.includes('cut into')) return solveEquation(shown);
  const [top, bottom, newTop, newBottom] = prompt.match(/\d+/g).map(Number);
  return search((pieces) => top * pieces === newTop && bottom * pieces === newBottom);
}

function mixedNumbers(shown) {
  const { prompt, figure, kind, form } = shown;
  if (shown.board) return shadeBoard(shown);
  const [amount = measured(filled(figure))] = amountsIn(prompt);
  if (figure && !measured(filled(figure)).equals(amount)) return 'the drawing disagrees';
  return kind === 'number' ? solveEquation(shown) : written(amount, form);
}

/** How long the shading is in each row of a wall, by the row's label. */
function shadedLengths(figure) {
  const rows = figure.marks.filter(({ kind }) => kind === 'text');
  const inRow = (y) =>
    partsOf(figure).filter(({ points, fill }) => fill === 'first' && points[0][1] < y && y < points[2][1]);
  return new Map(rows.map(({ text, spot }) => [text, Math.round(sum(inRow(spot[1]).map(areaOf)))]));
}

const sizeOf = (name, figure) => new Fraction(figure ? shadedLengths(figure).get(name) : name);

function compare({ prompt, figure, cards }) {
  const [left, right] = prompt.match(/\d+\/\d+/g).map((name) => sizeOf(name, figure));
  if (prompt.includes('{answer}')) return idsOf(cards, ({ label }) => label === signOf(left, right));
  const [leftWhole = 1, rightWhole = 1] = (prompt.match(/small|large/g) ?? []).map((size) =>
    size === 'small' ? 1 : 2,
  );
  const winner = { '>': /Ana|elf/, '<': /Ben|troll/, '=': /same/ }[
    signOf(left.mul(leftWhole), right.mul(rightWhole))
  ];
  return idsOf(cards, ({ label }) => winner.test(label));
}

function order({ prompt, figure, cards, ends }) {
  if (!prompt.includes(`from ${ends[0]} to ${ends[1]}`)) return 'the ends disagree';
  const beaten = ({ label }) =>
    cards.filter((other) => sizeOf(other.label, figure).lt(sizeOf(label, figure))).length;
  const rising = cards.map((_, place) => cards.find((card) => beaten(card) === place).id);
  return (ends[0] === 'least' ? rising : rising.reverse()).join();
}

function story(shown) {
  const [first, ...others] = amountsIn(shown.prompt);
  const operation = /Each|each/.test(shown.prompt) ? 'mul' : /in all\?/.test(shown.prompt) ? 'add' : 'sub';
  return agreed(
    others.reduce((value, next) => value[operation](next), first),
    shown,
  );
}

export const SOLVERS = {
  'fraction-of-whole': ofWhole,
  'fraction-of-set': ofSet,
  'fractions-on-line': onLine,
  'equivalent-fractions': equivalent,
  'mixed-numbers': mixedNumbers,
  'compare-fractions': compare,
  'order-fractions': order,
  'add-fractions': solveEquation,
  'subtract-fractions': solveEquation,
  'mixed-number-sums': solveEquation,
  'fraction-times-whole': solveEquation,
  'fraction-stories': story,
};
