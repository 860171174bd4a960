import { numbersIn } from './check-skills.ts';
import {
  angleAt,
  cardSaying,
  cardsWhere,
  countType,
  heading,
  length,
  marksOf,
  nearest,
  outlineOf,
  range,
  relationByEye,
  sidesOf,
  sweepOf,
  typeByEye,
  typeOf,
} from './geometry-measures.ts';

function armAngle(figure) {
  const [first, second] = marksOf(figure, 'line').filter(({ dashed }) => !dashed);
  return angleAt(first.points[0], first.points[1], second.points[1]);
}

function linesAndRays({ prompt, figure, cards }) {
  const letterAt = (spot) => nearest(marksOf(figure, 'text'), spot, (text) => text.spot).text;
  const [, relation, asked] = /is (\w+) to side (\w+)/.exec(prompt) ?? [];
  if (relation) {
    const side = (name) => sidesOf(outlineOf(figure)).find((ends) => ends.map(letterAt).join('') === name);
    return cardsWhere(cards, ({ label }) => relationByEye(side(asked), side(label.slice(-2))) === relation);
  }
  const lines = marksOf(figure, 'line').map(({ points }) => points);
  if (lines.length === 2) return cardSaying(cards, relationByEye(...lines));
  if (lines.length === 0) return cardSaying(cards, 'point');
  const tips = marksOf(figure, 'polygon').map(({ points }) => points[0]);
  const kind = ['line segment', 'ray', 'line'][tips.length];
  const dots = marksOf(figure, 'circle').map(({ spot }) => spot);
  if (kind === 'ray') dots.sort((a, b) => length(b, tips[0]) - length(a, tips[0]));
  const [a, b] = dots.map(letterAt);
  return cardSaying(cards, kind, `${kind} ${a}${b}`, ...(kind === 'ray' ? [] : [`${kind} ${b}${a}`]));
}

function angleTypes({ prompt, figure, cards }) {
  if (!cards) return countType(outlineOf(figure), /acute|obtuse/.exec(prompt)[0]);
  if (figure) return cardSaying(cards, typeByEye(armAngle(figure)));
  if (!cards[0].figure) return cardSaying(cards, typeOf(numbersIn(prompt)[0]));
  return cardsWhere(cards, (card) => cards.every((other) => armAngle(other.figure) <= armAngle(card.figure)));
}

function angleTurns({ prompt, figure }) {
  if (figure) {
    const arrow = figure.marks.find(({ stroke }) => stroke === 'second').points;
    const swept = sweepOf(marksOf(figure, 'circle')[0].spot, arrow);
    if (prompt.includes('clock')) {
      const ends = [arrow[0], arrow.at(-1)].map(
        (end) => nearest(marksOf(figure, 'text'), end, ({ spot }) => spot).text,
      );
      if (ends.join() !== numbersIn(prompt).join()) return 'an arrow between other numbers';
    }
    return prompt.includes('quarter') ? swept / 90 : swept;
  }
  const [top, bottom] = numbersIn(prompt);
  return range(361).find((angle) =>
    prompt.includes('/') ? angle * bottom === 360 * top : angle + numbersIn(prompt).at(-1) === 360,
  );
}

function protractor({ prompt, figure }) {
  if (!figure) return numbersIn(prompt)[0];
  const [first, second] = figure.marks.filter(({ weight }) => weight === 'bold');
  return angleAt(first.points[0], first.points[1], second.points[1]);
}

/** Measures the gap between the arms around each label, and so also checks that the labels are true. */
function addAngles({ prompt, figure }) {
  const arms = marksOf(figure, 'line').map(({ points }) => points);
  const gaps = marksOf(figure, 'text').map(({ spot, text }) => {
    const offsets = arms.map((arm) => (heading(...arm) - heading(arm[0], spot) + 360) % 360);
    return { text, angle: Math.round(Math.min(...offsets) + 360 - Math.max(...offsets)) };
  });
  if (gaps.some(({ text, angle }) => text !== '?' && text !== `${angle}°`)) return 'a false label';
  const total = gaps.reduce((sum, { angle }) => sum + angle, 0);
  const unknown = gaps.find(({ text }) => text === '?');
  if (!unknown) return total;
  const stated =
    numbersIn(prompt)[0] ?? { right: 90, straight: 180, full: 360 }[/right|straight|full/.exec(prompt)[0]];
  return stated === total ? unknown.angle : 'a false whole';
}

export const ANGLE_SOLVERS = {
  'lines-and-rays': linesAndRays,
  'angle-types': angleTypes,
  'angle-turns': angleTurns,
  protractor,
  'add-angles': addAngles,
};
