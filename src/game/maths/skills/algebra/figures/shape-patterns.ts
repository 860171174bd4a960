import { range } from '../../../../../engine/core/numbers.ts';
import type { Message } from '../../../../../text/message.ts';
import { box, circle, type Figure, label, type Mark, polygon, spotsOf } from '../../../figures/figure.ts';
import { list, numeral } from '../../../numerals.ts';

const TILE = 9;
const SHAPE_PITCH = 22;

/** By the letter that stands for each in a pattern's parameters. */
const SHAPES: Record<string, (x: number) => Mark> = {
  c: (x) => circle([x, 10], 8, { fill: 'first' }),
  s: (x) => box([x - 7.5, 2.5], 15, 15, { fill: 'second' }),
  t: (x) => polygon(spotsOf(x, 2, x + 9, 18, x - 9, 18), { fill: 'third' }),
};

export function shapeName(letter: string): Message {
  return { key: `patterns.shape.${letter}` };
}

/** A row of numbered shapes, one for each letter. */
export function shapeRow(letters: string): Figure {
  const marks = [...letters].flatMap((letter, i) => {
    const x = (i + 0.5) * SHAPE_PITCH;
    return [SHAPES[letter]?.(x) ?? [], label([x, 26], numeral(i + 1))].flat();
  });
  const description = {
    key: 'algebra.figure.shape-row',
    params: { shapes: list([...letters].map(shapeName)) },
  };
  return { width: letters.length * SHAPE_PITCH, height: 32, marks, description };
}

/** The first three figures of a wall that starts as one tower, and gains a tower of `step` tiles each time. */
export function growingWall(start: number, step: number): Figure {
  const pitch = 54;
  const ground = Math.max(start, step) * TILE + 1;
  const marks = range(0, 2).flatMap((grown) => {
    const middle = (grown + 0.5) * pitch;
    const tiles = range(0, grown).flatMap((tower) =>
      range(1, tower === 0 ? start : step).map((level) =>
        box([middle + (tower - (grown + 1) / 2) * TILE, ground - level * TILE], TILE, TILE, {
          fill: tower === 0 ? 'first' : 'third',
        }),
      ),
    );
    return [
      ...tiles,
      label([middle, ground + 8], { key: 'algebra.figure.wall-name', params: { place: grown + 1 } }),
    ];
  });
  const params = { first: start, second: start + step, third: start + 2 * step };
  return {
    width: 3 * pitch,
    height: ground + 15,
    marks,
    description: { key: 'algebra.figure.walls', params },
  };
}
