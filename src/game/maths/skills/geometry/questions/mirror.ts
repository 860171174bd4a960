import { between, chance, pick, type Random } from '../../../../../engine/core/random.ts';
import type { Message } from '../../../../../text/message.ts';
import type { GridEntry } from '../../../entry.ts';
import type { Spot } from '../../../figures/figure.ts';
import { gridFigure } from '../../../figures/grid.ts';
import type { Question } from '../../../problem.ts';
import { describeResponse } from '../../../response.ts';
import { oneOf } from '../../../skill.ts';
import { drawUntil, insist } from '../../common/draw.ts';
import { around, boundsOf } from '../shapes/plane.ts';
import {
  growShape,
  nameOf,
  placed,
  readSquares,
  responseOn,
  slid,
  spanOf,
  SQUARES,
  writeSquares,
} from '../shapes/squares.ts';
import { say } from './words.ts';

/** A shape on one side of a dashed line that runs down the middle of a grid, or across it. */
export interface Mirrored {
  squares: string;
  across: 'columns' | 'rows';
}

export const MIRRORED = { squares: SQUARES, across: oneOf(['columns', 'rows']) };

const LINE = 4;
const BREADTH = 6;

function gridOf({ squares, across }: Mirrored): GridEntry {
  const [columns, rows] = across === 'columns' ? [2 * LINE, BREADTH] : [BREADTH, 2 * LINE];
  return { kind: 'grid', columns, rows, given: squares.split(' '), mirror: { across, line: LINE } };
}

function imageOf({ squares, across }: Mirrored): Spot[] {
  const over = (place: number): number => 2 * LINE - 1 - place;
  return readSquares(squares).map(([x, y]) => (across === 'columns' ? [over(x), y] : [x, over(y)]));
}

/** For each square of the image, 1 if it is the first past the line, and -1 if it is the last before it. */
function stepsFromLine(mirrored: Mirrored): number[] {
  return imageOf(mirrored)
    .map(([x, y]) => (mirrored.across === 'columns' ? x : y) - LINE)
    .map((place) => (place < 0 ? place : place + 1));
}

/** The shape where its image belongs, but still facing the same way. */
export function slidOver(mirrored: Mirrored): string | null {
  const { left, top } = boundsOf(imageOf(mirrored));
  return responseOn(gridOf(mirrored), placed(readSquares(mirrored.squares), left, top));
}

/** The image pushed up against the line. */
export function withGapClosed(mirrored: Mirrored): string | null {
  const steps = stepsFromLine(mirrored);
  const shift = -Math.sign(around(steps, 0)) * (Math.min(...steps.map(Math.abs)) - 1);
  const [across, down] = mirrored.across === 'columns' ? [shift, 0] : [0, shift];
  return responseOn(gridOf(mirrored), slid(imageOf(mirrored), across, down));
}

/** A shape whose image differs from a slide of it, with `gap` empty squares between it and the line. */
export function drawMirrored(random: Random, count: number, gap: number, mayLieAcross: boolean): Mirrored {
  const draw = (): Mirrored => {
    const shape = growShape(random, count, 3, 4);
    const [depth, length] = spanOf(shape);
    const start = chance(random, 0.5) ? LINE - gap - depth : LINE + gap;
    const squares = placed(shape, start, between(random, 0, BREADTH - length));
    const across = mayLieAcross ? pick(random, ['columns', 'rows'] as const) : 'columns';
    return { squares: writeSquares(across === 'rows' ? squares.map(([x, y]) => [y, x]) : squares), across };
  };
  return drawUntil(draw, (mirrored) => slidOver(mirrored) !== writeSquares(imageOf(mirrored)));
}

/** A question on a grid, whose last step names the squares and whose picture shows them. */
export function gridQuestion(
  entry: GridEntry,
  image: Spot[],
  words: Pick<Question, 'prompt' | 'hint' | 'steps'>,
): Question {
  const answer = responseOn(entry, image);
  insist(answer !== null, 'an answer on empty squares of the grid');
  return {
    ...words,
    entry,
    answer,
    steps: [...words.steps, say('grid.fill', { squares: describeResponse(entry, answer) })],
    picture: gridFigure(entry, answer.split(' ')),
  };
}

export function mirrorQuestion(mirrored: Mirrored, prompt: Message): Question {
  const [squares, image] = [readSquares(mirrored.squares), imageOf(mirrored)];
  const steps = stepsFromLine(mirrored).map(Math.abs);
  const match = (count: number): Message => {
    const square = steps.indexOf(count);
    return say('mirror.match', {
      count,
      from: nameOf(around(squares, square)),
      to: nameOf(around(image, square)),
    });
  };
  return gridQuestion(gridOf(mirrored), image, {
    prompt,
    hint: say('mirror.hint'),
    steps: [say('mirror.rule'), ...[...new Set([Math.min(...steps), Math.max(...steps)])].map(match)],
  });
}
