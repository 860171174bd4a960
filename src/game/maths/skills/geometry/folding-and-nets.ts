import { between, pick } from '../../../../engine/core/random.ts';
import { WHOLE_NUMBER } from '../../entry.ts';
import { box, type Figure, label, type Spot } from '../../figures/figure.ts';
import { list, numeral } from '../../numerals.ts';
import { oneOf, whole } from '../../skill.ts';
import { DEAL, dealt, drawDeal, figureCards } from '../common/cards.ts';
import { named, wordCards } from './questions/cards.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { paper } from './questions/paper-folds.ts';
import { say } from './questions/words.ts';
import { framed } from './shapes/drawing.ts';
import {
  BASE_SIDES,
  CUBE_NETS,
  isPyramid,
  LIDLESS,
  netFigure,
  type NetSolid,
  oppositeOf,
  OVERLAPPING,
} from './shapes/nets.ts';
import { around, distance } from './shapes/plane.ts';
import { drawTurn, TURN } from './shapes/polygons.ts';
import { solidFigure } from './shapes/solid.ts';
import { nameOf, patternSquares, posed, squaresFigure } from './shapes/squares.ts';

const SOLIDS = Object.keys(BASE_SIDES) as NetSolid[];
const POSE = whole(0, 7);
const CUBE_NET = whole(0, CUBE_NETS.length - 1);

/** The pyramid with a prism's base, or the prism with a pyramid's. */
function counterpartOf(solid: NetSolid): NetSolid {
  const fits = (other: NetSolid): boolean =>
    BASE_SIDES[other] === BASE_SIDES[solid] && isPyramid(other) !== isPyramid(solid);
  return around(SOLIDS.filter(fits), -1);
}

const solidOfNet = defineAsk({
  params: { solid: oneOf(SOLIDS), stretch: whole(0, 3), layout: whole(0, 35), turn: TURN, deal: DEAL },
  draw: (random, tier) => ({
    solid: pick(
      random,
      SOLIDS.filter((solid) => tier > 2 || BASE_SIDES[solid] <= 4),
    ),
    stretch: between(random, 0, 3),
    layout: between(random, 0, 35),
    turn: drawTurn(random, 90),
    deal: drawDeal(random),
  }),
  pose({ solid, stretch, layout, turn, deal }) {
    const sides = BASE_SIDES[solid];
    // A cube is a rectangular prism too, so that card would be a second right one.
    const spares = SOLIDS.filter(
      (other) =>
        BASE_SIDES[other] <= Math.max(4, sides) && !(solid === 'cube' && other === 'rectangularPrism'),
    );
    const ids = new Set([solid, counterpartOf(solid), ...dealt(deal, spares)]);
    const entry = wordCards(dealt(deal + 1, [...ids].slice(0, 4)));
    const family = isPyramid(solid) ? 'pyramid' : 'prism';
    const kind = solid === 'cube' ? 'cube' : family;
    return {
      prompt: say(`fold.net.${deal % 2}`),
      figure: netFigure(solid, stretch, layout, turn),
      entry,
      answer: solid,
      hint: say('fold.net.hint'),
      steps: [
        say(`fold.net.${kind}.faces`, { sides }),
        say(`fold.net.${kind}.fold`, { sides }),
        say('fold.net.so', named(entry, solid)),
      ],
      picture: solidFigure({ solid: family, sides, height: solid === 'cube' ? 1 : 3, tilt: 0 }),
    };
  },
  mistakes: { 'prism-pyramid-swapped': ({ solid }) => counterpartOf(solid) },
});

const cubeNet = defineAsk({
  params: {
    net: CUBE_NET,
    overlapping: whole(0, OVERLAPPING.length - 1),
    lidless: whole(0, LIDLESS.length - 1),
    pose: POSE,
    deal: DEAL,
  },
  draw: (random, tier) => ({
    net: between(random, 0, tier === 4 ? CUBE_NETS.length - 1 : 5),
    overlapping: between(random, 0, OVERLAPPING.length - 1),
    lidless: between(random, 0, LIDLESS.length - 1),
    pose: between(random, 0, 7),
    deal: drawDeal(random),
  }),
  pose({ net, overlapping, lidless, pose, deal }) {
    const card = (pattern: string): Figure => squaresFigure(posed(patternSquares(pattern), pose), 8);
    const entry = figureCards(deal, {
      cube: card(around(CUBE_NETS, net)),
      overlapping: card(around(OVERLAPPING, overlapping)),
      lidless: card(around(LIDLESS, lidless)),
    });
    return {
      prompt: say(`fold.cube.${deal % 2}`),
      entry,
      answer: 'cube',
      hint: say('fold.cube.hint'),
      steps: [
        say('fold.cube.rule'),
        ...['lidless', 'overlapping', 'cube'].map((id) => say(`fold.cube.${id}`, named(entry, id))),
      ],
    };
  },
  mistakes: { 'any-six-squares-make-a-cube': () => 'overlapping', 'net-missing-a-face': () => 'lidless' },
});

interface Numbered {
  net: number;
  pose: number;
  /** The place of the square that is asked about. */
  square: number;
  deal: number;
}

const squaresOf = ({ net, pose }: Numbered): Spot[] => posed(patternSquares(around(CUBE_NETS, net)), pose);
const numberOn = (square: number, deal: number): number => around(dealt(deal, [1, 2, 3, 4, 5, 6]), square);

function numberedNet(numbered: Numbered, shaded: number[]): Figure {
  const side = 20;
  const squares = squaresOf(numbered);
  const marks = squares.flatMap(([x, y], i) => [
    box([x * side, y * side], side, side, { fill: shaded.includes(i) ? 'third' : 'paper' }),
    label([(x + 0.5) * side, (y + 0.5) * side], numeral(numberOn(i, numbered.deal)), { size: 11 }),
  ]);
  const places = squares.map((spot, i) =>
    say('figure.numbered', { number: numberOn(i, numbered.deal), square: nameOf(spot) }),
  );
  return framed(marks, say('figure.numbered-net', { places: list(places) }));
}

const opposite = defineAsk({
  params: { net: CUBE_NET, pose: POSE, square: whole(0, 5), deal: DEAL },
  draw: (random, tier) => ({
    net: between(random, 0, tier === 4 ? CUBE_NETS.length - 1 : 5),
    pose: between(random, 0, 7),
    square: between(random, 0, 5),
    deal: drawDeal(random),
  }),
  pose(numbered) {
    const { net, square, deal } = numbered;
    const across = oppositeOf(around(CUBE_NETS, net), square);
    const [face, top] = [numberOn(square, deal), numberOn(across, deal)];
    const walls = list([1, 2, 3, 4, 5, 6].filter((number) => number !== face && number !== top));
    const squares = squaresOf(numbered);
    const isInLine = distance(around(squares, square), around(squares, across)) === 2;
    return {
      prompt: say(`fold.opposite.${deal % 2}`, { face }),
      figure: numberedNet(numbered, [square]),
      entry: WHOLE_NUMBER,
      answer: String(top),
      hint: say('fold.opposite.hint', { face }),
      steps: ['floor', 'walls', isInLine ? 'in-line' : 'zigzag', 'so'].map((step) =>
        say(`fold.opposite.${step}`, { face, top, walls }),
      ),
      picture: numberedNet(numbered, [square, across]),
    };
  },
  mistakes: {
    'farthest-square-for-opposite'(numbered) {
      const squares = squaresOf(numbered);
      const gaps = squares.map((spot) => distance(spot, around(squares, numbered.square)));
      const farthest = gaps.indexOf(Math.max(...gaps));
      return farthest === gaps.lastIndexOf(Math.max(...gaps)) ? numberOn(farthest, numbered.deal) : null;
    },
  },
});

/** Predicting what comes of folding paper, and of folding a net into a solid. */
export const foldingAndNets = mixedSkill({
  id: 'folding-and-nets',
  standards: ['4.G.9'],
  prerequisites: ['solids', 'symmetry'],
  grades: [2.7, 3.5, 4.1, 4.7],
  asks: { paper, solidOfNet, cubeNet, opposite },
  mix: [
    ['paper'],
    ['solidOfNet', 'solidOfNet', 'paper'],
    ['solidOfNet', 'cubeNet', 'opposite'],
    ['opposite', 'opposite', 'cubeNet', 'paper'],
  ],
});
