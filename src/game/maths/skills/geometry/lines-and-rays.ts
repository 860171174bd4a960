import { upTo } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import { letter } from '../../entry.ts';
import { circle, type Figure, label, line, type Mark, type Spot } from '../../figures/figure.ts';
import { arrowhead, toward } from '../../figures/turns.ts';
import { symbol } from '../../numerals.ts';
import { oneOf, whole } from '../../skill.ts';
import { choice, DEAL, dealt, drawDeal } from '../common/cards.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { named, wordCards } from './questions/cards.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import { framed, squareCorner } from './shapes/drawing.ts';
import {
  boldSide,
  cornerLabels,
  describeWithSlopes,
  figureSized,
  outlineFigure,
  relationOf,
  sideName,
} from './shapes/outline.ts';
import { ORIGIN } from './shapes/plane.ts';
import { cornersOf, drawShape, drawTurn, type Shape, SHAPE, TURN } from './shapes/polygons.ts';

const THINGS = ['point', 'segment', 'ray', 'line'] as const;
const LETTERS = ['AB', 'DC', 'EF', 'HG', 'JK', 'NM', 'PQ', 'SR', 'XY'] as const;
const RELATIONS = ['parallel', 'perpendicular'] as const;

type Thing = (typeof THINGS)[number];
type Relation = (typeof RELATIONS)[number];

function endsOf(letters: string): Record<'first' | 'second', string> {
  return { first: letters.slice(0, 1), second: letters.slice(1) };
}

/** A ray starts at its first letter. */
function thingFigure(thing: Thing, letters: string, turn: number): Figure {
  const ends = endsOf(letters);
  const at = (reach: number): Spot => toward(ORIGIN, turn, reach);
  const dot = (reach: number, name: string): Mark[] => [
    circle(at(reach), 2, { fill: 'ink' }),
    label(toward(at(reach), turn + 90, 10), symbol(name), { size: 9 }),
  ];
  const marks = dot(-22, ends.first);
  if (thing !== 'point') {
    marks.push(
      ...dot(22, ends.second),
      line([at(thing === 'line' ? -44 : -22), at(thing === 'segment' ? 22 : 44)]),
    );
  }
  if (thing === 'ray' || thing === 'line') marks.push(arrowhead(at(44), turn));
  if (thing === 'line') marks.push(arrowhead(at(-44), turn + 180));
  return framed(marks, say(`figure.${thing}`, ends));
}

const kind = defineAsk({
  params: { thing: oneOf(THINGS), letters: oneOf(LETTERS), turn: TURN, deal: DEAL },
  draw: (random) => ({
    thing: pick(random, [...THINGS, 'segment', 'ray', 'line'] as const),
    letters: pick(random, LETTERS),
    turn: drawTurn(random),
    deal: drawDeal(random),
  }),
  pose({ thing, letters, turn, deal }) {
    const entry = wordCards(dealt(deal, THINGS));
    return {
      prompt: say(`lines.kind.${deal % 2}`),
      figure: thingFigure(thing, letters, turn),
      entry,
      answer: thing,
      hint: say('lines.kind.hint'),
      steps: [say(`lines.why.${thing}`, endsOf(letters)), say('lines.kind.so', named(entry, thing))],
    };
  },
  mistakes: { 'anything-straight-is-a-line': ({ thing }) => (thing === 'point' ? null : 'line') },
});

const name = defineAsk({
  params: { thing: oneOf(['segment', 'ray', 'line']), letters: oneOf(LETTERS), turn: TURN, deal: DEAL },
  draw: (random) => ({
    thing: pick(random, ['segment', 'ray', 'ray', 'line'] as const),
    letters: pick(random, LETTERS),
    turn: drawTurn(random),
    deal: drawDeal(random),
  }),
  pose({ thing, letters, turn, deal }) {
    const ends = endsOf(letters);
    const either = { letters: [...letters].sort().join('') };
    const entry = choice(
      {
        segment: say('lines.segment', either),
        line: say('lines.line', either),
        ray: say('lines.ray', { letters }),
        backward: say('lines.ray', { letters: ends.second + ends.first }),
      },
      deal,
    );
    return {
      prompt: say('lines.name'),
      figure: thingFigure(thing, letters, turn),
      entry,
      answer: thing,
      hint: say('lines.name.hint'),
      steps: [
        say(`lines.why.${thing}`, ends),
        ...(thing === 'ray' ? [say('lines.name.endpoint-first')] : []),
        say('lines.name.so', named(entry, thing)),
      ],
    };
  },
  mistakes: {
    'anything-straight-is-a-line': () => 'line',
    'ray-named-backward': ({ thing }) => (thing === 'ray' ? 'backward' : null),
  },
});

/** Lines this many degrees apart, or fewer, are drawn side by side without touching. */
const SIDE_BY_SIDE = 20;

function pairMarks(turn: number, apart: number, gap: number): Mark[] {
  const through = (middle: Spot, way: number): Mark[] => {
    const [back, front] = [toward(middle, way, -38), toward(middle, way, 38)];
    return [line([back, front]), arrowhead(front, way), arrowhead(back, way + 180)];
  };
  const second = apart > SIDE_BY_SIDE ? toward(ORIGIN, turn, gap - 25) : toward(ORIGIN, turn + 90, gap);
  const mark = apart === 90 ? [squareCorner(second, turn, 7)] : [];
  return [...through(ORIGIN, turn), ...through(second, turn + apart), ...mark];
}

const pair = defineAsk({
  params: { turn: TURN, apart: whole(0, 90), gap: whole(22, 34), deal: DEAL },
  draw: (random, tier) => ({
    turn: drawTurn(random, tier === 2 ? 45 : 15),
    apart: pick(random, [0, 0, 0, 90, 90, 90, 16, 20, 45, 60]),
    gap: between(random, 22, 34),
    deal: drawDeal(random),
  }),
  pose({ turn, apart, gap, deal }) {
    const answer = apart === 0 ? 'parallel' : apart === 90 ? 'perpendicular' : 'neither';
    const crosses = apart > SIDE_BY_SIDE;
    const why = answer !== 'neither' ? answer : crosses ? 'crossing' : 'closing';
    const entry = wordCards(dealt(deal, [...RELATIONS, 'neither']));
    const slopes = { first: turn % 180, second: (turn + apart) % 180 };
    const description = say(crosses ? 'figure.lines-crossing' : 'figure.lines-apart', slopes);
    const marks = pairMarks(turn, apart, gap);
    return {
      prompt: say(`lines.pair.${deal % 3}`),
      figure: framed(apart === 90 ? marks.slice(0, -1) : marks, description),
      entry,
      answer,
      hint: say('lines.pair.hint'),
      steps: [
        say(`lines.${why}.look`),
        say(`lines.${why}.means`),
        say('lines.pair.so', named(entry, answer)),
      ],
      ...(apart === 90 && { picture: framed(marks, description) }),
    };
  },
  mistakes: {
    'not-touching-is-parallel': ({ apart }) => (apart <= SIDE_BY_SIDE ? 'parallel' : null),
    'crossing-is-perpendicular': ({ apart }) => (apart > SIDE_BY_SIDE ? 'perpendicular' : null),
    'tilted-right-angle-missed': ({ apart, turn }) => (apart === 90 && turn % 90 !== 0 ? 'neither' : null),
    'parallel-perpendicular-swapped': ({ apart }) =>
      apart === 0 ? 'perpendicular' : apart === 90 ? 'parallel' : null,
  },
});

type SideQuestion = Shape & { side: number; relation: Relation };

/** The other sides, by how they stand to one. Perpendicular sides that do not touch are left out as unfair. */
function sidesAgainst({
  side,
  relation,
  ...shape
}: SideQuestion): Record<'right' | 'swapped' | 'wrong', number[]> {
  const outline = cornersOf(shape);
  const touches = (other: number): boolean => [1, outline.length - 1].includes(Math.abs(other - side));
  const that = (wanted: string): number[] =>
    upTo(outline.length).filter(
      (other) =>
        other !== side &&
        relationOf(outline, side, other) === wanted &&
        (wanted !== 'perpendicular' || touches(other)),
    );
  const swapped = that(relation === 'parallel' ? 'perpendicular' : 'parallel');
  return { right: that(relation), swapped, wrong: [...swapped, ...that('neither')].slice(0, 3) };
}

function hasOneAnswer(question: SideQuestion): boolean {
  const { right, wrong } = sidesAgainst(question);
  return question.side < cornersOf(question).length && right.length === 1 && wrong.length >= 2;
}

const sides = defineAsk({
  params: { ...SHAPE, side: whole(0, 5), relation: oneOf(RELATIONS), deal: DEAL },
  draw(random) {
    const relation = pick(random, RELATIONS);
    const names = [
      'rectangle',
      'rightTrapezoid',
      'trapezoid',
      'sail',
      'house',
      'clipped',
      'longHexagon',
    ] as const;
    const draw = (): SideQuestion => ({ ...drawShape(random, names), side: between(random, 0, 5), relation });
    return { ...drawUntil(draw, hasOneAnswer), deal: drawDeal(random) };
  },
  pose(question) {
    const { side, relation, deal } = question;
    const { right, wrong } = sidesAgainst(question);
    const [other] = right;
    insist(other !== undefined && hasOneAnswer(question), 'one side that fits');
    const outline = figureSized(cornersOf(question));
    const labels = [other, ...wrong].map((one) => [
      `side${one}`,
      say('lines.side', { side: sideName(outline, one) }),
    ]);
    const names = { side: sideName(outline, side), other: sideName(outline, other) };
    const letters = cornerLabels(outline, (corner) => symbol(letter(corner)));
    const description = describeWithSlopes(outline);
    return {
      prompt: say(`lines.sides.${relation}`, { side: names.side }),
      figure: outlineFigure(outline, letters, description),
      entry: choice(Object.fromEntries(labels), deal),
      answer: `side${other}`,
      hint: say(`lines.sides.${relation}.hint`, { side: names.side }),
      steps: ['rule', 'look', 'so'].map((step) => say(`lines.sides.${relation}.${step}`, names)),
      picture: outlineFigure(
        outline,
        [boldSide(outline, side), boldSide(outline, other), ...letters],
        description,
      ),
    };
  },
  mistakes: {
    'parallel-perpendicular-swapped'(question) {
      const [other] = sidesAgainst(question).swapped;
      return other === undefined ? null : `side${other}`;
    },
  },
});

/** Points, lines, segments and rays, and parallel and perpendicular lines, alone and inside shapes. */
export const linesAndRays = mixedSkill({
  id: 'lines-and-rays',
  standards: ['4.G.A.1'],
  prerequisites: [],
  grades: [3, 3.6, 4.1, 4.5],
  asks: { kind, name, pair, sides },
  mix: [['kind'], ['pair', 'pair', 'kind'], ['name', 'pair'], ['sides', 'sides', 'sides', 'name', 'pair']],
});
