import { upTo } from '../../../../engine/core/numbers.ts';
import { between, pick } from '../../../../engine/core/random.ts';
import type { GridEntry } from '../../entry.ts';
import type { Spot } from '../../figures/figure.ts';
import { oneOf, whole } from '../../skill.ts';
import { drawUntil, insist } from '../common/draw.ts';
import {
  drawMirrored,
  gridQuestion,
  MIRRORED,
  mirrorQuestion,
  slidOver,
  withGapClosed,
} from './questions/mirror.ts';
import { defineAsk, mixedSkill } from './questions/mixed-skill.ts';
import { say } from './questions/words.ts';
import { around, boundsOf, distance } from './shapes/plane.ts';
import {
  growShape,
  isLopsided,
  nameOf,
  placed,
  posed,
  readSquares,
  responseOn,
  slid,
  spanOf,
  SQUARES,
  writeSquares,
} from './shapes/squares.ts';

interface Slide {
  squares: string;
  across: number;
  down: number;
}

const [COLUMNS, ROWS] = [10, 6];

function slideGrid(squares: string): GridEntry {
  return { kind: 'grid', columns: COLUMNS, rows: ROWS, given: squares.split(' ') };
}

function slideBy(squares: string, across: number, down: number): string | null {
  return responseOn(slideGrid(squares), slid(readSquares(squares), across, down));
}

const slide = defineAsk({
  params: { squares: SQUARES, across: whole(-6, 6), down: whole(-4, 4) },
  draw(random, tier) {
    const signed = (least: number, most: number): number =>
      pick(random, [-1, 1]) * between(random, least, most);
    const draw = (): Slide => {
      const shape = tier === 1 ? growShape(random, 3, 2, 2) : growShape(random, Math.min(5, tier + 2));
      const [width, height] = spanOf(shape);
      const squares = writeSquares(
        placed(shape, between(random, 0, COLUMNS - width), between(random, 0, ROWS - height)),
      );
      if (tier > 2) return { squares, across: signed(2, 5), down: signed(1, 3) };
      return {
        squares,
        ...pick(random, [
          { across: signed(2, 5), down: 0 },
          { across: 0, down: signed(2, 3) },
        ]),
      };
    };
    return drawUntil(draw, ({ squares, across, down }) => slideBy(squares, across, down) !== null);
  },
  pose({ squares, across, down }) {
    const shape = readSquares(squares);
    const image = slid(shape, across, down);
    const sideways = across === 0 ? [] : [across > 0 ? 'right' : 'left'];
    const way = [...sideways, ...(down === 0 ? [] : [down > 0 ? 'down' : 'up'])].join('-');
    const counts = { across: Math.abs(across), down: Math.abs(down) };
    return gridQuestion(slideGrid(squares), image, {
      prompt: say(`move.slide.${way}`, counts),
      hint: say('move.slide.hint'),
      steps: [
        say('move.slide.first', { from: nameOf(around(shape, 0)), to: nameOf(around(image, 0)) }),
        say('move.slide.rest'),
      ],
    });
  },
  mistakes: {
    'slide-counts-the-gap'({ squares, across, down }) {
      const [width, height] = spanOf(readSquares(squares));
      return slideBy(
        squares,
        across + Math.sign(across) * width,
        across === 0 ? down + Math.sign(down) * height : down,
      );
    },
    'slide-counts-the-start': ({ squares, across, down }) =>
      slideBy(squares, across - Math.sign(across), down - Math.sign(down)),
  },
});

const flip = defineAsk({
  params: MIRRORED,
  draw: (random, tier) =>
    drawMirrored(
      random,
      tier + between(random, 1, 2),
      pick(random, tier === 2 ? [0, 0, 1] : [0, 1, 1]),
      tier > 2,
    ),
  pose: (mirrored) => mirrorQuestion(mirrored, say(`move.flip.${mirrored.squares.length % 2}`)),
  mistakes: { 'slide-for-flip': slidOver, 'flip-closes-the-gap': withGapClosed },
});

/** The dot is in the middle of a square grid twice this wide. */
const PIVOT = 3;
const QUARTERS = { clockwise: 1, half: 2, counterclockwise: 3 };

function turnGrid(squares: string): GridEntry {
  return {
    kind: 'grid',
    columns: 2 * PIVOT,
    rows: 2 * PIVOT,
    given: squares.split(' '),
    pivot: { x: PIVOT, y: PIVOT },
  };
}

function aboutPivot(squares: Spot[], quarters: number): Spot[] {
  return upTo(quarters).reduce((all) => all.map(([x, y]): Spot => [2 * PIVOT - 1 - y, x]), squares);
}

/** A shape put where the turned one belongs, but lying in another pose. */
function misposed(squares: string, quarters: number, pose: number): string | null {
  const { left, top } = boundsOf(aboutPivot(readSquares(squares), quarters));
  return responseOn(turnGrid(squares), placed(posed(readSquares(squares), pose), left, top));
}

const turn = defineAsk({
  params: { squares: SQUARES, way: oneOf(['clockwise', 'half', 'counterclockwise']) },
  draw(random, tier) {
    const count = tier === 3 ? 4 : between(random, 4, 6);
    // The shape is grown in the bottom right quarter, with a corner on the dot to turn it by.
    const shape = drawUntil(
      () => growShape(random, count),
      (grown) => isLopsided(grown) && grown.map(nameOf).includes('A1'),
    );
    return {
      squares: writeSquares(aboutPivot(placed(shape, PIVOT, PIVOT), between(random, 0, 3))),
      way: pick(
        random,
        tier === 3 ? (['half', 'clockwise'] as const) : (['clockwise', 'half', 'counterclockwise'] as const),
      ),
    };
  },
  pose({ squares, way }) {
    const fromDot = (square: Spot): number => distance(square, [PIVOT - 0.5, PIVOT - 0.5]);
    const shape = readSquares(squares).sort((a, b) => fromDot(a) - fromDot(b));
    insist(fromDot(around(shape, 0)) < 1, 'a shape that touches the dot');
    const image = aboutPivot(shape, QUARTERS[way]);
    const follow = (i: number): Record<string, string> => ({
      from: nameOf(around(shape, i)),
      to: nameOf(around(image, i)),
    });
    return gridQuestion(turnGrid(squares), image, {
      prompt: say(`move.turn.${way}`),
      hint: say(`move.turn.${way}.hint`),
      steps: [
        say(`move.turn.${way}.rule`),
        say('move.turn.near', follow(0)),
        say('move.turn.far', follow(-1)),
      ],
    });
  },
  mistakes: {
    'turns-the-wrong-way': ({ squares, way }) =>
      responseOn(turnGrid(squares), aboutPivot(readSquares(squares), 4 - QUARTERS[way])),
    'slide-for-turn': ({ squares, way }) => misposed(squares, QUARTERS[way], 0),
    'flip-turn-confused'({ squares, way }) {
      const shape = readSquares(squares);
      const side = (all: Spot[]): boolean => boundsOf(all).left < PIVOT;
      const goesAcross = side(shape) !== side(aboutPivot(shape, QUARTERS[way]));
      const flipped = shape.map(([x, y]): Spot =>
        goesAcross ? [2 * PIVOT - 1 - x, y] : [x, 2 * PIVOT - 1 - y],
      );
      return responseOn(turnGrid(squares), flipped);
    },
  },
});

/** Building a slide, a flip or a turn of a shape on a grid. */
export const moveShapes = mixedSkill({
  id: 'move-shapes',
  standards: ['4.G.7'],
  prerequisites: ['congruent-moves', 'symmetry'],
  grades: [2.8, 3.5, 4.2, 4.8],
  asks: { slide, flip, turn },
  mix: [['slide'], ['flip', 'flip', 'slide'], ['slide', 'flip', 'turn'], ['turn', 'turn', 'flip']],
});
