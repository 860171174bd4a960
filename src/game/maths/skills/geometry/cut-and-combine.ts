import { upTo } from '../../../../engine/core/numbers.ts';
import { between, type Random } from '../../../../engine/core/random.ts';
import type { Message } from '../../../../text/message.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import {
  box,
  type Figure,
  line,
  type Mark,
  moved,
  polygon,
  type Spot,
  spotsOf,
  type Style,
} from '../../figures/figure.ts';
import { toward } from '../../figures/turns.ts';
import { oneOf, whole } from '../../skill.ts';
import { DEAL, dealt, drawDeal } from '../common/cards.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { sentences } from '../common/words.ts';
import { named, wordCards } from './questions/cards.ts';
import { block, glue, slice } from './questions/cut-solids.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import { framed } from './shapes/drawing.ts';
import {
  anglesOf,
  boldSide,
  describeDashedLine,
  describeOutline,
  figureSized,
  outlineFigure,
  sideBearing,
  stopsOf,
} from './shapes/outline.ts';
import { around, ORIGIN, scaled } from './shapes/plane.ts';
import { CONVEX, cornersOf, drawShape, type Shape, SHAPE, withSides } from './shapes/polygons.ts';

const TILE = 20;

const tiles = defineAsk({
  params: {
    columns: whole(2, 6),
    rows: whole(1, 4),
    tile: oneOf(['square', 'triangle']),
    story: whole(0, 1),
  },
  draw: (random, tier) => ({
    columns: between(random, 2, 5),
    rows: between(random, tier === 1 ? 2 : 1, 3),
    tile: tier === 1 ? ('square' as const) : ('triangle' as const),
    story: between(random, 0, 1),
  }),
  pose({ columns, rows, tile, story }) {
    const [width, height] = [columns * TILE, rows * TILE];
    const corners = spotsOf(0, 0, 1, 0, ...(tile === 'square' ? [1, 1] : []), 0, 1);
    const shape = [
      box(ORIGIN, width, height, { fill: 'paper' }),
      polygon(scaled(corners, TILE), { fill: 'third' }),
    ];
    const guides = (style: Style): Mark[] => [
      ...upTo(columns - 1).map((i) => line(spotsOf((i + 1) * TILE, 0, (i + 1) * TILE, height), style)),
      ...upTo(rows - 1).map((i) => line(spotsOf(0, (i + 1) * TILE, width, (i + 1) * TILE), style)),
    ];
    const halves = upTo(tile === 'square' ? 0 : columns * rows).map((i) => {
      const [x, y] = [i % columns, Math.floor(i / columns)];
      return line(scaled(spotsOf(x + 1, y, x, y + 1), TILE));
    });
    const squares = columns * rows;
    const numbers = { columns, rows, squares, count: tile === 'square' ? squares : 2 * squares };
    const description = say(`figure.tiles.${tile}`, { columns, rows });
    return {
      prompt: say(`cut.tiles.${tile}.${story}`),
      figure: framed([...shape, ...guides({ dashed: true, stroke: 'faint' })], description),
      entry: WHOLE_NUMBER,
      answer: String(numbers.count),
      hint: say(`cut.tiles.${tile}.hint`),
      steps: ['rows', ...(tile === 'square' ? [] : ['halves']), `${tile}.so`].map((step) =>
        say(`cut.tiles.${step}`, numbers),
      ),
      picture: framed([...shape, ...guides({}), ...halves], description),
    };
  },
  mistakes: { 'half-squares-counted-as-squares': ({ columns, rows }) => columns * rows },
});

/** A shape with a straight cut between two of its stops. */
type Cut = Shape & { from: number; to: number };

const CUT = { ...SHAPE, from: whole(0, 11), to: whole(0, 11) };
const SHAPES = withSides(CONVEX, 3, 6);

/** The cut is each piece's last side. */
function piecesOf({ from, to, ...shape }: Cut): [Spot[], Spot[]] {
  const stops = stopsOf(figureSized(cornersOf(shape)));
  const piece = (first: number, last: number): Spot[] =>
    upTo(last - first + 1)
      .map((i) => first + i)
      .filter((stop) => stop % 2 === 0 || stop === first || stop === last)
      .map((stop) => around(stops, stop));
  return [piece(from, to), piece(to, from + stops.length)];
}

/** Whether the cut goes through the shape and leaves pieces with names, whose corners can all be seen. */
function isFair(cut: Cut): boolean {
  if (!SHAPES.includes(cut.shape) || cut.from >= cut.to || cut.to >= 2 * cornersOf(cut).length) return false;
  return piecesOf(cut).every(
    (piece) =>
      piece.length >= 3 && piece.length <= 6 && anglesOf(piece).every((angle) => angle >= 22 && angle <= 152),
  );
}

function drawCut(random: Random, tier: number): Cut {
  const names = withSides(SHAPES, 3, tier === 2 ? 4 : 6);
  const draw = (): Cut => ({
    ...drawShape(random, names, tier === 2 ? 90 : 15),
    from: between(random, 0, 11),
    to: between(random, 0, 11),
  });
  return drawUntil(draw, isFair);
}

function sidesOfPieces(cut: Cut): [number, number] {
  insist(isFair(cut), 'a cut through the shape');
  const [first, second] = piecesOf(cut);
  return [first.length, second.length];
}

/** The card for two pieces with these numbers of sides. */
function piecesCard(first: number, second: number): string {
  return `pieces${Math.min(first, second)}${Math.max(first, second)}`;
}

function withoutCutSide(cut: Cut): string | null {
  const [first, second] = sidesOfPieces(cut);
  return Math.min(first, second) > 3 ? piecesCard(first - 1, second - 1) : null;
}

function likeTheWhole(cut: Cut): string {
  return piecesCard(cornersOf(cut).length, cornersOf(cut).length);
}

function pulledApart(cut: Cut): Mark[] {
  return piecesOf(cut).flatMap((piece, i) => {
    const marks = [polygon(piece, { fill: i === 0 ? 'third' : 'paper' }), boldSide(piece, -1)];
    return moved(marks, ...toward(ORIGIN, sideBearing(piece, -1) + 90, 6));
  });
}

function describePieces(cut: Cut): Message {
  return sentences(say('figure.pieces'), ...piecesOf(cut).map(describeOutline));
}

function cutFigure(cut: Cut): Figure {
  const outline = figureSized(cornersOf(cut));
  const ends = [cut.from, cut.to].map((stop) => around(stopsOf(outline), stop));
  return outlineFigure(
    outline,
    [line(ends, { dashed: true, stroke: 'second' })],
    describeDashedLine(outline, cut.from, cut.to),
  );
}

const pieces = defineAsk({
  params: { ...CUT, deal: DEAL },
  draw: (random, tier) => ({ ...drawCut(random, tier), deal: drawDeal(random) }),
  pose({ deal, ...cut }) {
    const [first, second] = sidesOfPieces(cut);
    const answer = piecesCard(first, second);
    const spares = dealt(deal, [
      piecesCard(3, 3),
      piecesCard(3, 4),
      piecesCard(3, 5),
      piecesCard(4, 4),
      piecesCard(4, 5),
    ]);
    const ids = new Set([answer, likeTheWhole(cut), withoutCutSide(cut) ?? answer, ...spares]);
    const entry = wordCards(dealt(deal + 1, [...ids].slice(0, 4)));
    return {
      prompt: say(`cut.pieces.${deal % 3}`),
      figure: cutFigure(cut),
      entry,
      answer,
      hint: say('cut.pieces.hint'),
      steps: [
        say('cut.pieces.rule'),
        say('cut.pieces.count', { first, second }),
        say('cut.pieces.so', named(entry, answer)),
      ],
      picture: framed(pulledApart(cut), describePieces(cut)),
    };
  },
  mistakes: { 'pieces-named-like-the-whole': likeTheWhole, 'cut-makes-nothing-new': withoutCutSide },
});

const join = defineAsk({
  params: CUT,
  draw: drawCut,
  pose(cut) {
    const [first, second] = sidesOfPieces(cut);
    const merged = (cut.from % 2) + (cut.to % 2);
    const outside = first + second - 2;
    const numbers = { first, second, all: first + second, outside, merged, count: outside - merged };
    return {
      prompt: say(`cut.join.${cut.stretch % 2}`),
      figure: framed(pulledApart(cut), describePieces(cut)),
      entry: WHOLE_NUMBER,
      answer: String(numbers.count),
      hint: say('cut.join.hint'),
      steps: ['all', 'hidden', ...(merged ? ['merged'] : []), 'so'].map((step) =>
        say(`cut.join.${step}`, numbers),
      ),
      picture: cutFigure(cut),
    };
  },
  mistakes: {
    'joined-parts-still-counted': (cut) => piecesOf(cut).flat().length,
    'lined-up-parts-counted-twice': (cut) => piecesOf(cut).flat().length - 2,
  },
});

/** Predicting what comes of cutting shapes and solids apart, and of putting them together. */
export const cutAndCombine = mixedSkill({
  id: 'cut-and-combine',
  standards: ['4.G.9'],
  prerequisites: ['classify-shapes', 'solids'],
  grades: [2.6, 3.3, 4.1, 4.7],
  asks: { tiles, pieces, join, block, slice, glue },
  mix: [
    ['tiles'],
    ['tiles', 'pieces', 'pieces'],
    ['pieces', 'join', 'block'],
    ['join', 'block', 'slice', 'glue'],
  ],
});
