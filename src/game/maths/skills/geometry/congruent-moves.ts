import { between, pick, type Random } from '../../../../engine/core/random.ts';
import { type Spot, spotsOf } from '../../figures/figure.ts';
import { gridFigure } from '../../figures/grid.ts';
import { oneOf, whole } from '../../skill.ts';
import { DEAL, drawDeal, figureCards } from '../common/cards.ts';
import { drawUntil, insist } from '../common/draw.ts';
import { named, wordCards } from './questions/cards.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import { around, scaled } from './shapes/plane.ts';
import {
  areCongruent,
  growShape,
  isLopsided,
  listSquares,
  nameOf,
  placed,
  posed,
  readSquares,
  slid,
  spanOf,
  SQUARES,
  squaresFigure,
  writeSquares,
} from './shapes/squares.ts';

/** The side of a square in a shape to match. A shape twice as large just fits a card. */
const SQUARE = 7;

function drawLopsided(random: Random, count: number): Spot[] {
  return drawUntil(() => growShape(random, count), isLopsided);
}

function readSmall(squares: string): Spot[] {
  const shape = placed(readSquares(squares));
  insist(Math.max(...spanOf(shape)) <= 3, 'a shape of three columns and rows at most');
  return shape;
}

function moveOf(pose: number): 'slide' | 'turn' | 'flip' {
  if (pose === 0) return 'slide';
  return pose < 4 ? 'turn' : 'flip';
}

const match = defineAsk({
  params: { squares: SQUARES, other: SQUARES, pose: whole(0, 7), deal: DEAL },
  draw(random, tier) {
    const count = tier === 1 ? between(random, 4, 5) : between(random, 5, 6);
    const shape = drawLopsided(random, count);
    const other = drawUntil(
      () => growShape(random, count),
      (drawn) => !areCongruent(shape, drawn),
    );
    const pose = tier === 1 ? 0 : between(random, 1, tier === 4 ? 7 : 3);
    return { squares: writeSquares(shape), other: writeSquares(other), pose, deal: drawDeal(random) };
  },
  pose({ squares, other, pose, deal }) {
    const shape = readSmall(squares);
    insist(!areCongruent(shape, readSmall(other)), 'a second shape that differs');
    const doubled = scaled(shape, 2).flatMap((corner) => slid(spotsOf(0, 0, 1, 0, 0, 1, 1, 1), ...corner));
    const entry = figureCards(deal, {
      congruent: squaresFigure(posed(shape, pose), SQUARE),
      larger: squaresFigure(doubled, SQUARE),
      other: squaresFigure(readSmall(other), SQUARE),
    });
    return {
      prompt: say(pose === 0 ? 'congruent.match.plain' : `congruent.match.${deal % 2}`),
      figure: squaresFigure(shape, SQUARE),
      entry,
      answer: 'congruent',
      hint: say('congruent.match.hint'),
      steps: [
        say('congruent.match.larger', named(entry, 'larger')),
        say('congruent.match.other', named(entry, 'other')),
        say(`congruent.match.${pose === 5 || pose === 7 ? 'both' : moveOf(pose)}`, named(entry, 'congruent')),
        say('congruent.match.so', named(entry, 'congruent')),
      ],
    };
  },
  mistakes: { 'similar-for-congruent': () => 'larger', 'same-area-for-congruent': () => 'other' },
});

/** A flip is across the line between the two shapes, so which pose it is depends on how they stand. */
const POSES = { slide: 0, quarter: 1, half: 2, quarterBack: 3, flip: 4 };
const UPSIDE_DOWN = 6;
/** The grid line that runs midway between the two shapes. */
const MIDDLE = 4;
const CHANGES = Object.keys(POSES) as (keyof typeof POSES)[];

const name = defineAsk({
  params: {
    squares: SQUARES,
    change: oneOf(CHANGES),
    stacked: whole(0, 1),
    shift: whole(0, 1),
    story: whole(0, 1),
  },
  draw(random, tier) {
    const turn =
      tier === 2
        ? pick(random, ['quarter', 'quarterBack'] as const)
        : pick(random, ['quarter', 'half', 'half', 'quarterBack'] as const);
    const change = pick(random, ['slide', 'flip', turn] as const);
    return {
      squares: writeSquares(drawLopsided(random, tier === 2 ? between(random, 4, 5) : between(random, 5, 6))),
      change,
      stacked: tier === 2 ? 0 : between(random, 0, 1),
      shift: change === 'flip' || tier === 2 ? 0 : between(random, 0, 1),
      story: between(random, 0, 1),
    };
  },
  pose({ squares, change, stacked, shift, story }) {
    const shape = readSmall(squares);
    insist(isLopsided(shape) && (change !== 'flip' || shift === 0), 'one move that fits');
    const moved = posed(shape, change === 'flip' && stacked ? UPSIDE_DOWN : POSES[change]);
    const [width, height] = spanOf(shape);
    const [before, after] = stacked
      ? [placed(shape, 1, MIDDLE - 1 - height), placed(moved, 1 + shift, MIDDLE + 1)]
      : [placed(shape, MIDDLE - 1 - width, 1), placed(moved, MIDDLE + 1, 1 + shift)];
    const [columns, rows] = stacked ? [5, 2 * MIDDLE] : [2 * MIDDLE, 5];
    const grid = { columns, rows, given: before.map(nameOf) };
    const answer = moveOf(POSES[change]);
    const squaresMoved = { from: nameOf(around(before, 0)), to: nameOf(around(after, 0)) };
    const mirror = { across: stacked ? 'rows' : 'columns', line: MIDDLE } as const;
    const description = say('figure.moved', { plain: listSquares(before), dotted: listSquares(after) });
    return {
      prompt: say(`congruent.name.${story}`),
      figure: { ...gridFigure(grid, after.map(nameOf)), description },
      entry: wordCards(['slide', 'flip', 'turn']),
      answer,
      hint: say('congruent.name.hint'),
      steps: [
        say('congruent.name.follow', squaresMoved),
        say(`congruent.name.${change}`),
        say(`congruent.name.${answer}.so`),
      ],
      ...(change === 'flip' && { picture: gridFigure({ ...grid, mirror }, after.map(nameOf)) }),
    };
  },
  mistakes: {
    'slide-for-flip': ({ change }) => (change === 'flip' ? 'slide' : change === 'slide' ? 'flip' : null),
    'flip-turn-confused': ({ change }) => (change === 'flip' ? 'turn' : change === 'slide' ? null : 'flip'),
  },
});

/** Telling whether shapes are congruent, and which move takes one onto the other. */
export const congruentMoves = mixedSkill({
  id: 'congruent-moves',
  standards: ['4.G.7'],
  prerequisites: ['shape-parts'],
  grades: [2.6, 3.4, 4, 4.5],
  asks: { match, name },
  mix: [['match'], ['name'], ['name', 'name', 'match'], ['name', 'match']],
});
